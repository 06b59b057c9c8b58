"""The players: check-in, lateness, names, teams, substitutes and withdrawals."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QTableWidgetItem, QWidget

from moderator_app.tournament import club, roster
from moderator_app.tournament.cut import stage_to_cut, withdraw
from moderator_app.tournament.event import Participant
from moderator_app.tournament.substitutes import substitutes_in
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.sheet import ask_first, ask_text
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, column, label, line_edit, row, scrolled
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import RosterRoute
from moderator_app.ui.tournament import sheets
from moderator_app.ui.tournament.open_event import OpenEvent

_Action = Literal[
    "mark_late",
    "rename",
    "set_team",
    "strike_off",
    "substitute",
    "keep_apart",
    "swap_groups",
    "withdraw",
    "check_in_all",
    "edit_roster",
    "redraw",
]


class PlayersTab(QWidget):
    def __init__(self, current: OpenEvent, navigator: Navigator) -> None:
        super().__init__()
        self.current = current
        self.players: list[Participant] = []
        heads = [tr(key) for key in ("tour.check_in", "word.column_name", "sheets.group", "sheets.remark")]
        self.table = table(tr("tour.players"), heads)
        self.search = line_edit(tr("tour.search"), placeholder=tr("tour.search"))
        self.count = label(kind="muted")
        for_one: dict[_Action, Callable[[OpenEvent, str], object]] = {
            "mark_late": sheets.ask_late,
            "rename": _ask_name,
            "set_team": _ask_team,
        }
        for_all: dict[_Action, Callable[[], object]] = {"check_in_all": self._check_in_all}
        if current.ledger.event.format.open:
            for_one["strike_off"] = _strike_off
        else:
            for_one |= {
                "substitute": sheets.ask_substitute,
                "keep_apart": sheets.ask_apart,
                "swap_groups": sheets.ask_group_swap,
                "withdraw": _ask_withdrawal,
            }
            for_all["edit_roster"] = partial(navigator.go, RosterRoute(current.id))
            for_all["redraw"] = partial(sheets.ask_draw, current)
        self.buttons: dict[_Action, QPushButton] = {}
        side = column(label(tr("tour.this_player"), "muted"), gap=4)
        for name, ask in for_one.items():
            self.buttons[name] = button(tr(f"tour.{name}"), partial(self._for_picked, ask))
            side.addWidget(self.buttons[name])
        side.addSpacing(10)
        side.addWidget(label(tr("tour.everyone"), "muted"))
        for name, act in for_all.items():
            self.buttons[name] = button(tr(f"tour.{name}"), act)
            side.addWidget(self.buttons[name])
        side.addStretch(1)
        listed = column(row((self.search, 1), self.count, gap=14), (self.table, 1))
        self.setLayout(row((listed, 4), (card(scrolled(side), margin=12), 1), gap=12))
        self.setFocusProxy(self.table)
        self.search.textChanged.connect(self._filter)
        self.table.itemChanged.connect(self._ticked)
        self.table.currentCellChanged.connect(self._enable_buttons)

    def _remarks(self) -> dict[str, list[str]]:
        ledger, found = self.current.ledger, {}
        event = ledger.event
        seated = {player for fixture in event.fixtures for player in ledger.seats(fixture) + fixture.sitting_out}
        replaced = {made.leaving for made in event.substitutions} - {made.coming.id for made in event.substitutions}
        late = {lateness.player for fixture in event.fixtures for lateness in fixture.late}
        out = {row.id for group in event.tables for row in ledger.standings(group) if row.entrant.disqualified}
        came_in = substitutes_in(event, event.latest_stage)
        for player in event.players:
            marks = {
                "foul.late": player.id in late,
                "sheets.substitute": player.substitute or player.id in came_in,
                "tour.replaced": player.id in replaced
                or (bool(seated) and not event.format.open and player.id not in seated),
                "tie.disqualified": player.id in out,
                "sheets.through": player.id in event.advanced and not player.withdrawn,
                "sheets.withdrawn": player.withdrawn,
            }
            found[player.id] = [*filter(None, [player.team]), *(tr(key) for key, holds in marks.items() if holds)]
            if apart := [other for pair in event.apart if player.id in pair for other in pair if other != player.id]:
                found[player.id].append(tr("tour.apart_from", names=tuple(event.names[other] for other in apart)))
        return found

    def refresh(self) -> None:
        ledger, remarks = self.current.ledger, self._remarks()
        event = ledger.event
        # Each player's latest group. Those still in the event come first.
        groups = {p.id: p.group for p in event.players} | {p: g for g in event.tables for p in ledger.members(g)}
        order = {group: (-event.format.stage_of(group), group) for group in set(groups.values()) if group is not None}
        self.players = sorted(event.players, key=lambda p: (1, 0) if (g := groups[p.id]) is None else order[g])
        titles = {group: words(event.group_title(group)) for group in order}
        rows = [
            ("", p.name, "" if (g := groups[p.id]) is None else titles[g], " · ".join(remarks[p.id]))
            for p in self.players
        ]
        self.table.blockSignals(True)
        fill_table(self.table, rows)
        for y, player in enumerate(self.players):
            if item := self.table.item(y, 0):
                item.setCheckState(Qt.CheckState.Checked if player.checked_in else Qt.CheckState.Unchecked)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{tr('tour.check_in')} {player.name}")
                if not ledger.organiser:
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        self.table.blockSignals(False)
        for x, least in ((1, 240), (2, 130)):
            self.table.setColumnWidth(x, max(self.table.columnWidth(x), theme.px(least)))
        self.table.setCurrentCell(max(self.table.currentRow(), 0), 0)
        self._show_count()
        self._filter()

    def _show_count(self) -> None:
        players = self.current.ledger.event.players
        self.count.setText(tr("tour.checked_in", count=sum(each.checked_in for each in players), all=len(players)))

    def _filter(self) -> None:
        wanted = roster.same_name(self.search.text())
        shown = [y for y, player in enumerate(self.players) if wanted in roster.same_name(player.name)]
        for y in range(len(self.players)):
            self.table.setRowHidden(y, y not in shown)
        if self.table.currentRow() not in shown:
            self.table.setCurrentCell(next(iter(shown), -1), 0)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        ledger, picked = self.current.ledger, 0 <= self.table.currentRow() < len(self.players)
        event, early = ledger.event, not ledger.under_way()
        drawn = picked and bool(event.fixtures)
        stages = event.format.stages
        enabled: dict[_Action, bool] = {
            "mark_late": drawn,
            "substitute": drawn,
            "swap_groups": drawn and early and stages[0].groups > 1,
            "withdraw": drawn and len(stages) > 1 and not ledger.stage_begun(stage_to_cut(ledger) + 1),
            "check_in_all": bool(self.players),
            "edit_roster": early,
            "redraw": early and bool(event.fixtures),
        }
        for name, each in self.buttons.items():
            each.setEnabled((ledger.organiser or name == "substitute") and enabled.get(name, picked))

    def _for_picked(self, ask: Callable[[OpenEvent, str], object]) -> None:
        ask(self.current, self.players[self.table.currentRow()].id)

    def _ticked(self, item: QTableWidgetItem) -> None:
        current, player = self.current, self.players[item.row()].id
        present = item.checkState() == Qt.CheckState.Checked
        # The table is not filled again here: that would delete the item while Qt is still reporting on it.
        current.host.attempt(lambda: current.store.change(current.id, lambda x: roster.check_in(x, [player], present)))
        current.ledger = current.store.ledger(current.id)
        self.table.blockSignals(True)
        saved = current.ledger.event.player(player).checked_in
        item.setCheckState(Qt.CheckState.Checked if saved else Qt.CheckState.Unchecked)
        self.table.blockSignals(False)
        self._show_count()

    def _check_in_all(self) -> None:
        self.current.attempt(lambda ledger: roster.check_in(ledger, [player.id for player in self.players]))


def _ask_name(current: OpenEvent, player: str) -> None:
    def rename(name: str) -> None:
        current.change(lambda ledger: roster.rename(ledger, player, name))

    ask_text(current.host, tr("tour.rename"), tr("word.column_name"), rename, current.ledger.event.names[player])


def _ask_team(current: OpenEvent, player: str) -> None:
    def set_team(team: str) -> None:
        current.change(lambda ledger: roster.set_team(ledger, player, team))

    who = current.ledger.event.player(player)
    ask_text(current.host, f"{tr('tour.set_team')} · {who.name}", tr("roster_page.team"), set_team, who.team or "")


def _strike_off(current: OpenEvent, player: str) -> None:
    question = tr("club.strike_off_note", name=current.ledger.event.names[player])
    change = partial(current.change, partial(club.strike_off, player=player))
    ask_first(current.host, tr("tour.strike_off"), question, tr("ui.ok"), change)


def _ask_withdrawal(current: OpenEvent, player: str) -> None:
    who = current.ledger.event.player(player)
    stage = current.ledger.event.format.stage_title(stage_to_cut(current.ledger) + 1)
    question = tr("tour.return_note" if who.withdrawn else "tour.withdraw_note", name=who.name, stage=stage)
    change = partial(current.change, lambda ledger: withdraw(ledger, player, not who.withdrawn))
    ask_first(current.host, tr("tour.withdraw"), question, tr("ui.ok"), change)
