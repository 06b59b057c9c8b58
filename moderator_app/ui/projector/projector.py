"""Projector mode: which screen the players see, and keeping the judge's window off it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

from moderator_app.ui.at_table import AtTable
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.projector.displays import Displays
from moderator_app.ui.window import MainWindow

if TYPE_CHECKING:
    from moderator_app.ui.projector.window import ProjectorWindow

# Screens change in several steps, and a window that is being dragged cannot be moved.
_SETTLE_MS = 300


class Projector(QObject):
    """From the moment it is made, any change of screens during a game covers the judge's window."""

    changed = Signal()

    def __init__(self, judges: MainWindow, navigator: Navigator, folder: DataFolder, at_table: AtTable) -> None:
        super().__init__(judges)
        self._judges, self._navigator, self._folder, self._at_table = judges, navigator, folder, at_table
        self.active = False
        self.displays = Displays(self)
        # Once asked for, it comes back by itself whenever there is a screen for it.
        self._wanted = False
        self._presenting = False
        # The name of the screen that the players see.
        self._audience: str | None = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._arrange)
        self.displays.changed.connect(self._screens_changed)
        at_table.changed.connect(self._check_mirror)
        judges.leaving.connect(self._take_back)

    @cached_property
    def window(self) -> ProjectorWindow:
        from moderator_app.ui.projector.rankings import Rankings
        from moderator_app.ui.projector.window import ProjectorWindow

        rankings = Rankings(self._judges, self._navigator, self._folder)
        window = ProjectorWindow(self._at_table, rankings, self._judges.windowIcon())
        window.closed.connect(self._stop)
        self.destroyed.connect(window.deleteLater)
        self._judges.installEventFilter(self)
        return window

    def toggle(self) -> None:
        if self.active:
            self._stop()
        else:
            self._start()

    def present(self, widget: QWidget | None) -> bool:
        """Show a widget in place of the table, turning the projector on. False if there is no second screen.

        It stays, through any turning off and on, until `None` or leaving the screen hands it back with no parent.
        """
        if widget or self._presenting:
            self._presenting = widget is not None
            self.window.present(widget)
        if widget and not self.active and self._choices():
            self._start()
        return self.active

    def _take_back(self) -> None:
        self.present(None)

    def _choices(self) -> list[QScreen]:
        judge = self.displays.holding(self._judges, self.displays.screens())
        return self.displays.apart_from(judge) if judge else []

    def _start(self) -> bool:
        # With several to choose from, each start takes the next.
        names = [screen.name() for screen in self._choices()]
        if names:
            self._audience = names[(names.index(self._audience) + 1) % len(names) if self._audience in names else 0]
        self._wanted = True
        self._arrange()
        return self.active

    def _stop(self) -> None:
        self._wanted = False
        self._set_active(False)

    def _set_active(self, on: bool) -> None:
        if on != self.active:
            self.active = on
            keep_awake(self, on)
            if not on:
                self.window.hide()
            self.changed.emit()

    def _cover(self, why: str) -> None:
        self._judges.set_covered(True)
        if self.displays.duplicates(self._judges):
            why = "duplicated"
        if cover := self._judges.cover:
            cover.note.setText(tr(f"projector.{why}"))

    def _check_mirror(self) -> None:
        """Duplicating may have begun before the game. Practice has no secrets, and may be shown to a class."""
        session = self._at_table.session
        if session and not session.game.header.practice and self.displays.duplicates(self._judges):
            self._cover("duplicated")

    def _screens_changed(self) -> None:
        if self._wanted or self._at_table.session:
            self._cover("screens_changed")
        if self._wanted:
            self._arrange()
            self._settle.start()

    def _arrange(self) -> None:
        if not self._wanted:
            return
        displays, judges = self.displays, self._judges
        audience = displays.named(self._audience) or next(iter(self._choices()), None)
        home = displays.holding(judges, displays.apart_from(audience)) if audience else None
        if audience is None or home is None:
            self._cover("no_screen")
            self._set_active(False)
            return
        self._audience = audience.name()
        if self._strayed():
            self._cover("moved_back")
            displays.move_onto(home, judges)
        elif not self.active and judges.covered:
            self._cover("showing")
        displays.fill(audience, self.window)
        self._set_active(True)

    def _strayed(self) -> bool:
        audience = self.displays.named(self._audience)
        return audience is not None and self.displays.overlap(self._judges, audience) > 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self.active and self._strayed():
            self._cover("moved_back")
            self._settle.start()
        return False
