"""A club night's list: who has come, who is still here, and how long each has waited."""

import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QTableWidgetItem, QWidget

from moderator_app.journal.names import same_name
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.tournament import club, roster
from moderator_app.tournament.arrivals import as_members
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, column, label, line_edit, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.picking import complete_names, pick_members
from moderator_app.ui.tournament.open_event import OpenEvent

_LONGEST_PASTE = 30_000


class Attendance(QWidget):
    def __init__(self, current: OpenEvent) -> None:
        super().__init__()
        self.current = current
        self.count, self.passed_over = label(kind="heading"), label(kind="accent", wrap=True)
        self.name = line_edit(tr("club.arrives"), placeholder=tr("club.arrives_hint"), longest=_LONGEST_PASTE)
        complete_names(self.name, current.database)
        self.add, pick = button(tr("club.add"), self._add_typed), button(tr("members.pick") + "…", self._pick, "quiet")
        heads = [tr(key) for key in ("club.present", "word.column_name", "club.games", "club.waited")]
        self.table = table(tr("club.attendance"), heads, stretch=1)
        typing = row((self.name, 1), self.add)
        self.setLayout(column(card(row(self.count, None, pick), typing, self.passed_over, (self.table, 1), margin=10)))
        self.passed_over.hide()
        self.setFocusProxy(self.name)
        self.name.returnPressed.connect(self._add_typed)
        self.table.itemChanged.connect(self._ticked)

    def refresh(self) -> None:
        ledger = self.current.ledger
        players, waiting = ledger.event.players, {each.player.id: each for each in club.queue(ledger)}
        self.count.setText(tr("club.count", count=len(waiting)))
        figures = {player: (str(each.games), str(each.waited or "")) for player, each in waiting.items()}
        self.table.blockSignals(True)
        fill_table(self.table, [("", p.name, *figures.get(p.id, ("", tr("club.gone")))) for p in players])
        for y, player in enumerate(players):
            if item := self.table.item(y, 0):
                item.setCheckState(Qt.CheckState.Checked if player.checked_in else Qt.CheckState.Unchecked)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{tr('club.present')} {player.name}")
        self.table.blockSignals(False)
        self.setEnabled(ledger.organiser)

    def _add_typed(self) -> None:
        """Check in whoever was typed or pasted: one name, several, or a whole sign-up list."""
        typed, draft = self.name.text().strip(), RosterDraft()
        draft.retype(typed if "\n" in typed else re.sub("[、,，;；]", "\n", typed))
        lines = draft.lines()
        people = [(line.name, line.team) for line in lines if not line.why]
        listed = {same_name(player.name): player.name for player in self.current.ledger.event.players}
        if self.current.host.attempt(lambda: self._arrive(people)):
            unread = tuple(line.text if line.why else line.left for line in lines if line.why or line.left)
            new = [
                (name, key)
                for name in self.current.ledger.event.names.values()
                if (key := same_name(name)) not in listed
            ]
            alike = [
                (name, listed[old])
                for name, key in new
                for old in listed
                if len(min(key, old, key=len)) > 1 and (key in old or old in key)
            ]
            notes = [tr("names_form.left_out", words=unread)] if unread else []
            notes += [tr("club.alike", name=name, other=other) for name, other in alike]
            self.passed_over.setText("\n".join(notes)[:200])
            self.passed_over.setVisible(bool(notes))
            # The completer puts its choice back after Enter, so the field is emptied once that is over.
            QTimer.singleShot(0, self.name, self.name.clear)
            self.name.setFocus()

    def _pick(self) -> None:
        here = [player.name for player in self.current.ledger.event.players if player.checked_in]
        self.current.host.attempt(lambda: pick_members(self.current.host, self.current.database, self._arrive, here))

    def _arrive(self, people: list[tuple[str, str | None]]) -> None:
        known = as_members(MemberStore(self.current.database).roll(), self.current.ledger.event, people)
        self.current.change(lambda ledger: club.arrive(ledger, known))
        renamed = [(name, listed) for (name, _), (listed, _) in zip(people, known, strict=True) if name != listed]
        if renamed:
            self.current.host.notify(" ".join(tr("club.listed_as", name=name, other=other) for name, other in renamed))
        self.table.scrollToBottom()

    def _ticked(self, item: QTableWidgetItem) -> None:
        player, present = self.current.ledger.event.players[item.row()].id, item.checkState() == Qt.CheckState.Checked
        # Deferred, since refilling the table deletes the item that Qt is still reporting on.
        QTimer.singleShot(0, self, lambda: self._check_in(player, present))

    def _check_in(self, player: str, present: bool) -> None:
        self.current.attempt(lambda ledger: roster.check_in(ledger, [player], present))
        self.refresh()
