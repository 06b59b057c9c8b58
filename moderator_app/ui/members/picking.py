"""Picking players from the list of members."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit, QPushButton

from moderator_app.rules.message import refuse
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.tournament.members import name_key
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.names_form import NamesForm
from moderator_app.ui.kit.sheet import Sheet, tell
from moderator_app.ui.kit.widgets import button, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.order import by_name
from moderator_app.ui.members.tick_list import TickList, TickRow

_MOST_OFFERED = 50
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def pick_members(
    host: Host,
    database: Database,
    take: Callable[[list[tuple[str, str | None]]], object],
    without: Iterable[str] = (),
) -> Sheet:
    """Hand `take` the (name, team) of those ticked, in the order of ticking. It may raise a `Refusal`.

    The members who answer to the names in `without` are not offered.
    """
    roll = MemberStore(database).roll()
    there = {roll.member(entry.id).id for name in without if (entry := roll.find(name))}
    members = sorted(roll.members(), key=by_name)
    offered = {member.id: member for member in members if not member.retired and member.id not in there}
    if not offered:
        return tell(host, tr("members.pick"), tr("members.all_picked" if there else "members.empty"))
    former = roll.former_names()
    lines = [
        TickRow(member.id, (member.name, member.team or "", tr("members.names", names=former[member.id])))
        for member in offered.values()
    ]
    sheet = Sheet(host, tr("members.pick"), 620, tall=True)
    ticks = TickList(tr("members.title"), [tr("members.name"), tr("members.team"), tr("members.former")], lines)
    ticks.search.setPlaceholderText(tr("members.pick_hint"))
    sheet.body.addWidget(ticks, 1)

    def add() -> object:
        if not ticks.value():
            raise refuse("members.none_ticked")
        return take([(offered[each].name, offered[each].team) for each in ticks.value()])

    sheet.add_action(tr("members.take"), add)
    return host.open(sheet)


class _Completer(QCompleter):
    """It reads the members when the first letter is typed, so a form of many fields opens no slower."""

    def __init__(self, edit: QLineEdit, database: Database) -> None:
        super().__init__(edit)
        self._edit, self._database = edit, database
        # Each member's name, and every name that he answers to.
        self._known: dict[str, list[str]] | None = None
        self._offered = QStringListModel(self)
        self.setModel(self._offered)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def _read(self) -> dict[str, list[str]]:
        if self._known is None:
            self._known = {}
            # The name can still be typed, and saving it will report the trouble.
            with suppress(StorageError):
                roll = MemberStore(self._database).roll()
                former, members = roll.former_names(), (each for each in roll.members() if not each.retired)
                self._known = {each.name: [*map(name_key, (each.name, *former[each.id]))] for each in members}
            if popup := self.popup():
                theme.style(popup)
                popup.setFont(theme.font())
                popup.setAccessibleName(tr("members.title"))
        return self._known

    def offer(self, typed: str) -> None:
        key = name_key(typed)
        found = [name for name, keys in self._read().items() if any(key in each for each in keys)] if key else []
        found.sort(key=lambda name: not name_key(name).startswith(key))
        self._offered.setStringList([] if found == [typed] else found[:_MOST_OFFERED])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With no offer marked, Enter does what it would with no list. Qt would spend it on closing the list."""
        entered = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTER
        if entered and (popup := self.popup()) is watched and popup and not popup.selectedIndexes():
            popup.hide()
            QApplication.sendEvent(self._edit, event)
            return True
        return super().eventFilter(watched, event)

    def splitPath(self, path: str) -> list[str]:
        # `offer` has done the matching, which takes in former names.
        return [""]


def complete_names(edit: QLineEdit, database: Database) -> QCompleter:
    """Offer the members whose present or former name holds what is typed."""
    completer = _Completer(edit, database)
    edit.textEdited.connect(completer.offer)
    edit.setCompleter(completer)
    return completer


def offer_members(host: Host, database: Database, form: NamesForm) -> QPushButton:
    """Let the seats of a quick game be filled from the members. Gives the button that it adds."""

    def pick() -> None:
        pick_members(host, database, lambda picked: form.seat([name for name, _ in picked]), form.value())

    for edit, following in zip(form.edits, [*form.edits[1:], form.edits[-1]], strict=True):
        complete_names(edit, database).activated.connect(lambda _, following=following: following.setFocus())
    made = button(tr("members.pick") + "…", lambda: host.attempt(pick))
    form.below.addLayout(row(made, None))
    return made
