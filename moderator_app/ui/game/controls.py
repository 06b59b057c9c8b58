"""Passes keys, clicks and sheets' decisions to `Play`, and signals when the screen must be refreshed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from moderator_app.judging.inputs import Input
from moderator_app.judging.play import Play
from moderator_app.judging.view import Notice
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.decisions import Decision
from moderator_app.ui.kit.host import Host


class Controls(QObject):
    changed = Signal()
    # A `Request` from `Play`: a correction to preview, or an errand.
    requested = Signal(object)

    def __init__(self, parent: QObject, host: Host, play: Play) -> None:
        super().__init__(parent)
        self.host, self.play = host, play
        self._busy = False
        play.session.listeners.append(self._game_changed)

    def _game_changed(self) -> None:
        if not self._busy:
            self.changed.emit()

    def take(self, given: Input) -> None:
        self.do(lambda: self._pass_on(self.play.take(given)))

    def submit(self, decision: Decision) -> None:
        """For a sheet, which shows the `Refusal` itself."""
        self._pass_on(self.play.submit(decision))
        self.changed.emit()

    def do(self, act: Callable[[], object]) -> None:
        """Run `act`. If it is refused, the reason goes to the notice line."""
        self._busy = True
        try:
            self.host.attempt(act, self._refused)
        finally:
            self._busy = False
        self.changed.emit()

    def _refused(self, refused: Refusal) -> None:
        self.play.notice = Notice("refusal", refused.reason)

    def _pass_on(self, request: object) -> None:
        if request is not None:
            self.requested.emit(request)

    def leave(self) -> None:
        self.play.session.listeners.remove(self._game_changed)
        self.play.leave()
