"""The bar above an event's tabs: the next step and the notices, each with its buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout

from moderator_app.tournament.cut import make_cut, withdraw
from moderator_app.tournament.event import Event
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.notices import EventNotice, notices, settle
from moderator_app.tournament.paper import drop_paper
from moderator_app.tournament.substitutes import credit_as_scheduled, replaced_in, seat_as_played
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.sheet import ask_first, tell
from moderator_app.ui.kit.widgets import LabelKind, button, column, empty, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.review.doubt_sheet import ask_settle
from moderator_app.ui.routes import GameRoute, RosterRoute
from moderator_app.ui.tournament import sheets
from moderator_app.ui.tournament.ceremony import preview_poster, show_podium
from moderator_app.ui.tournament.cut_preview import preview_cut
from moderator_app.ui.tournament.next_step import NextStep
from moderator_app.ui.tournament.open_event import OpenEvent

_SHOWN = 3
_NAME_ON_BUTTON = 12
_KINDS: dict[str, LabelKind] = {"warning": "error", "doubt": "error", "cut_changed": "error", "done": "good"}
Action = tuple[str, Callable[[], object]]


class NoticeBar(QFrame):
    def __init__(
        self,
        current: OpenEvent,
        navigator: Navigator,
        folder: DataFolder,
        preferences: Preferences,
        projector: Projector,
        demo: bool,
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.current, self.navigator, self.preferences, self._demo = current, navigator, preferences, demo
        self._projector = projector
        self._next_step = NextStep(current, navigator, folder)
        self._lines = column(margin=10, gap=6)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        empty(self._lines)
        ledger, host = self.current.ledger, self.current.host
        found, step = notices(ledger), self._next_step.line()
        if not step and not ledger.organiser and not any(notice.kind == "done" for notice in found):
            step = row(label(tr("tour.await_organiser"), "accent", wrap=True))
        for line in filter(None, [step, *map(self._line, found[:_SHOWN])]):
            self._lines.addLayout(line)
        if rest := [words(notice.text) for notice in found[_SHOWN:]]:
            more = tr("tour.more_notices", count=len(rest))
            self._lines.addLayout(row(button(more, partial(tell, host, more, "\n".join(rest[:12])), "quiet"), None))
        if self._demo:
            self._lines.addWidget(label(tr("tour.demo_hint"), "accent", wrap=True))
        self.setVisible(self._lines.count() > 0)

    def _line(self, notice: EventNotice) -> QHBoxLayout:
        line = row((label(words(notice.text), _KINDS.get(notice.kind, "accent"), wrap=True), 1))
        # Where only the organiser can know the right choice, no button is the primary one.
        has_default = notice.kind not in ("warning", "left")
        for place, (text, act) in enumerate(self._actions(notice)):
            line.addWidget(button(text, act, "primary" if has_default and not place else ""))
        return line

    def _change(self, key: str, make: Callable[[Ledger], Event], /, **args: str) -> Action:
        return tr(key, **args), partial(self.current.attempt, make)

    def _actions(self, notice: EventNotice) -> list[Action]:
        current = self.current
        if notice.kind == "warning":
            return self._remedies(notice)
        if notice.kind == "done":
            podium = tr("reports.show_podium"), partial(show_podium, current, self._projector)
            return [podium, (tr("poster.title"), partial(preview_poster, current))]
        match notice.kind if current.ledger.organiser else None:
            case "roster":
                return [(tr("tour.roster"), partial(self.navigator.go, RosterRoute(current.id)))]
            case "draw":
                return [(tr("tour.draw"), partial(sheets.ask_draw, current))]
            case "tie":
                return [(tr("tour.rule_on_tie"), partial(sheets.ask_tie, current, self.preferences, notice))]
            case "doubt":
                check = partial(ask_settle, current.host, self.navigator, current.database, notice.game)
                return [(tr("differs.check"), partial(current.host.attempt, check))]
            case "left":
                gone = partial(withdraw, player=notice.players[0])
                return [self._change("tour.plays_on", partial(settle, notice=notice)), self._change("tour.gone", gone)]
            case "cut":
                preview = partial(current.host.attempt, partial(preview_cut, current))
                return [self._change("tour.make_cut", make_cut), (tr("tour.preview_cut"), preview)]
            case "cut_changed":
                title, refill = tr("tour.refill"), partial(current.change, make_cut)
                return [(title, partial(ask_first, current.host, title, words(notice.text), title, refill))]
            case "offer":
                names = {each: current.ledger.event.names[each][:_NAME_ON_BUTTON] for each in notice.players[:_SHOWN]}
                declines = (self._change("tour.declines", partial(withdraw, player=p), name=names[p]) for p in names)
                return [self._change("tour.accepts", make_cut), *declines]
        return []

    def _remedies(self, notice: EventNotice) -> list[Action]:
        """The buttons that settle a warning. There is always one, even on a table's copy of the event."""
        current, ledger = self.current, self.current.ledger
        fixture, note = ledger.event.fixture_of(notice.game), partial(settle, notice=notice)
        noted: Action = tr("tour.noted"), partial(current.attempt, note, at_table=True)
        if notice.remedy == "substitute":
            return [(tr("tour.substitute") + "…", partial(sheets.ask_substitute, current, notice.players[0])), noted]
        if notice.remedy == "game":
            return [(tr("tour.open_game"), partial(self.navigator.go, GameRoute(notice.game))), noted]
        if not ledger.organiser:
            return [noted]
        if notice.remedy == "redraw":
            return [(tr("tour.redraw") + "…", partial(sheets.ask_draw, current)), noted]
        if notice.remedy == "record" and fixture:
            use = partial(drop_paper, fixture=fixture)
            return [self._change("paper.use_record", use), self._change("paper.keep_paper", note)]
        if notice.remedy == "seats" and fixture:
            as_played, swaps = partial(seat_as_played, fixture=fixture), replaced_in(ledger, fixture)
            if not swaps:
                return [self._change("tour.as_played", as_played)]
            old, new = (
                "/".join(ledger.event.names[p] for p in each)[:_NAME_ON_BUTTON] for each in (swaps, swaps.values())
            )
            credit = partial(credit_as_scheduled, fixture=fixture)
            return [
                self._change("tour.played_it", as_played, name=old),
                self._change("tour.played_it", credit, name=new),
            ]
        return [noted]
