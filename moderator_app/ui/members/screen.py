"""The list of members, and where each has played."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt

from moderator_app.reports.season import day
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.occasions import Occasion, occasions
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.library import Search
from moderator_app.tournament.members import Member
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.long_table import Column, LongTable
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, holding, label, line_edit, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.order import by_name
from moderator_app.ui.members.sheets import MemberSheets, matches, occasion_title
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute, LibraryRoute, MembersRoute, ReviewRoute, Route

_CAREERS_TAB = 1
_Action = Literal["edit", "merge", "career", "hand_over", "unmerge", "remove"]


class MembersScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, database: Database, route: MembersRoute) -> None:
        super().__init__(tr("members.title"))
        self.host, self.navigator, self._store = host, navigator, MemberStore(database)
        self._occasions = occasions(database)
        self._sheets = sheets = MemberSheets(host, self._store, self._changed)
        self.search = line_edit(tr("members.search"), route.words, tr("members.search_hint"))
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(theme.px(340))
        self.count = label(kind="muted")
        self.table = LongTable(tr("members.title"), self._columns())
        self.empty = label(kind="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name, self.about = Elided("", "title"), Elided("", "muted")
        columns: list[Column[tuple[Occasion, str]]] = [
            Column(tr("library.date"), 100, lambda line: day(line[0]), color=lambda _: "muted"),
            Column(tr("members.occasion"), 0, lambda line: occasion_title(line[0])),
            Column(tr("members.played_as"), 104, lambda line: line[1]),
        ]
        self.played = LongTable(tr("members.occasions"), columns)
        self.buttons = {
            name: button(tr(f"members.{name}") + "…" * (name != "career"), self._for_current(act))
            for name, act in self._actions().items()
        }
        main, rare = list(self.buttons.values())[:3], list(self.buttons.values())[3:]
        for each in rare:
            each.setProperty("kind", "quiet")
        self.detail = card(column(self.name, self.about, gap=2), row(*main, None), (self.played, 1), row(*rare, None))
        self.detail.setFixedWidth(min(theme.px(480), 540))
        self.add_button = button(tr("members.add") + "…", sheets.add, "primary")
        self.body.addLayout(row(self.search, self.count, None, self.add_button, gap=12))
        self.body.addLayout(row(holding(column(self.table, self.empty)), self.detail, gap=12), 1)
        self.search.textChanged.connect(lambda: self._fill())
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.picked.connect(self._show_member)
        self.table.opened.connect(self.buttons["edit"].click)
        self.played.opened.connect(self._open_occasion)
        bind(self, {"Ctrl+F": self.search.setFocus, "Ctrl+N": sheets.add})
        self._read()
        self._fill(route.chosen)

    def _columns(self) -> list[Column[Member]]:
        def ink(member: Member) -> str:
            return "muted" if member.retired else "text"

        def last(member: Member) -> str:
            played = self._played[member.id]
            return tr("members.retired") if member.retired else day(played[0][0]) if played else ""

        def times(member: Member) -> int:
            return len(self._played[member.id])

        return [
            Column(tr("members.name"), 170, lambda m: m.name, by_name, ink),
            Column(tr("members.team"), 120, lambda m: m.team or "", color=ink),
            Column(tr("members.former"), 0, lambda m: tr("members.names", names=self._former[m.id]), color=ink),
            Column(tr("members.times"), 90, lambda m: str(times(m)), times, ink),
            Column(tr("members.last"), 112, last, color=ink),
        ]

    def _actions(self) -> dict[_Action, Callable[[Member], object]]:
        sheets = self._sheets
        return {
            "edit": lambda member: sheets.edit(member, self._roll.merged_into(member.id)),
            "merge": lambda member: sheets.merge(self._roll, member),
            "career": lambda m: self.navigator.go(LibraryRoute(wanted=Search(player=m.name), tab=_CAREERS_TAB)),
            "hand_over": lambda member: sheets.hand_over(member, self.played.items),
            "unmerge": lambda member: sheets.unmerge(member, self._roll.merged_into(member.id)),
            "remove": sheets.remove,
        }

    def _for_current(self, act: Callable[[Member], object]) -> Callable[[], object]:
        return lambda: (member := self.table.current()) and act(member)

    def _read(self) -> None:
        self._roll = roll = self._store.roll()
        self._members, self._former, owners = sorted(roll.members(), key=by_name), roll.former_names(), roll.owners()
        # For each member, the latest first, with the name that he had there.
        self._played: dict[str, list[tuple[Occasion, str]]] = {member.id: [] for member in self._members}
        for source, occasion in self._occasions.items():
            # After a merge, one event can list a member under two names.
            links = (link for link in roll.links.get(source, {}).values() if link.member in owners)
            for member, name in {owners[link.member].id: link.name for link in links}.items():
                self._played[member].append((occasion, name))

    def _changed(self, member_id: str) -> None:
        self._read()
        changed = self._roll.entries.get(member_id)
        if changed and not matches(self.search.text(), changed, self._former[member_id]):
            self.search.clear()
        self._fill(member_id)

    def _fill(self, chosen: str = "") -> None:
        found = [each for each in self._members if matches(self.search.text(), each, self._former[each.id])]
        self.table.set_items(found, self._roll.entries.get(chosen))
        self.table.setVisible(bool(found))
        self.empty.setVisible(not found)
        self.empty.setText(tr("members.none_found" if self._members else "members.empty"))
        narrowed = len(found) < len(self._members)
        self.count.setText(
            tr("members.some" if narrowed else "members.all", found=len(found), count=len(self._members))
        )

    def _show_member(self) -> None:
        member = self.table.current()
        self.detail.setVisible(member is not None)
        if member is None:
            return
        played, former = self._played[member.id], self._former[member.id]
        about = (member.team, former and tr("members.formerly", names=former), member.retired and tr("members.retired"))
        self.name.setText(member.name)
        self.about.setText(" · ".join(str(part) for part in about if part))
        self.played.set_items(played)
        self.buttons["merge"].setEnabled(len(self._members) > 1)
        self.buttons["career"].setEnabled(bool(played))
        self.buttons["hand_over"].setVisible(bool(played))
        self.buttons["unmerge"].setVisible(bool(self._roll.merged_into(member.id)))
        self.buttons["remove"].setVisible(not played)

    def _open_occasion(self) -> None:
        if line := self.played.current():
            self.navigator.go(ReviewRoute(line[0].id) if line[0].board else EventRoute(line[0].id))

    def route(self) -> Route:
        member = self.table.current()
        return MembersRoute(member.id if member else "", self.search.text())

    def keys(self) -> list[tuple[str, str]]:
        return [("Ctrl+F", tr("members.search")), ("Enter", tr("members.edit")), ("Ctrl+N", tr("members.add"))]

    def enter(self) -> None:
        (self.focusWidget() or (self.search if self._members else self.add_button)).setFocus()
