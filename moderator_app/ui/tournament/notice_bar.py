"""The next step, and whatever needs the organiser's eye, each with its button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from moderator_app.tournament.cut import fill_final, withdraw
from moderator_app.tournament.notices import Notice, notices
from moderator_app.ui.kit.sheet import ask_first, tell
from moderator_app.ui.kit.widgets import LabelKind, button, column, empty, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.review.doubt_sheet import ask_settle
from moderator_app.ui.routes import RosterRoute
from moderator_app.ui.tournament import sheets
from moderator_app.ui.tournament.open_event import OpenEvent

_SHOWN = 3
_KINDS: dict[str, LabelKind] = {"warning": "error", "doubt": "error", "cut_changed": "error", "done": "good"}


class NoticeBar(QFrame):
    def __init__(self, current: OpenEvent, navigator: Navigator, preferences: Preferences, demo: bool) -> None:
        super().__init__()
        self.setObjectName("card")
        self.current, self.navigator, self.preferences, self._demo = current, navigator, preferences, demo
        self._lines = column(margin=10, gap=6)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        empty(self._lines)
        found, host = notices(self.current.ledger), self.current.host
        for notice in found[:_SHOWN]:
            line = row((label(words(notice.text), _KINDS.get(notice.kind, "accent"), wrap=True), 1))
            for place, (text, act) in enumerate(self._actions(notice) if self.current.ledger.organiser else ()):
                line.addWidget(button(text, act, "" if place else "primary"))
            self._lines.addLayout(line)
        if rest := [words(notice.text) for notice in found[_SHOWN:]]:
            more = tr("tour.more_notices", count=len(rest))
            self._lines.addLayout(row(button(more, partial(tell, host, more, "\n".join(rest[:12])), "quiet"), None))
        if self._demo:
            self._lines.addWidget(label(tr("tour.demo_hint"), "accent", wrap=True))
        self.setVisible(bool(found) or self._demo)

    def _actions(self, notice: Notice) -> list[tuple[str, Callable[[], object]]]:
        current = self.current
        match notice.kind:
            case "roster":
                return [(tr("tour.roster"), partial(self.navigator.go, RosterRoute(current.id)))]
            case "draw":
                return [(tr("tour.draw"), partial(sheets.ask_draw, current))]
            case "tie":
                return [(tr("tour.rule_on_tie"), partial(sheets.ask_tie, current, self.preferences, notice))]
            case "doubt":
                settle = partial(ask_settle, current.host, self.navigator, current.database, notice.game)
                return [(tr("differs.check"), partial(current.host.attempt, settle))]
            case "cut":
                return [(tr("tour.make_cut"), partial(current.attempt, fill_final))]
            case "cut_changed":
                title, refill = tr("tour.refill"), partial(current.change, fill_final)
                return [(title, partial(ask_first, current.host, title, words(notice.text), title, refill))]
            case "offer":
                names = current.ledger.event.names
                declines: list[tuple[str, Callable[[], object]]] = [
                    (
                        tr("tour.declines", name=names[each][:12]),
                        partial(current.attempt, partial(withdraw, player=each)),
                    )
                    for each in notice.players[:_SHOWN]
                ]
                return [(tr("tour.accepts"), partial(current.attempt, fill_final)), *declines]
        return []
