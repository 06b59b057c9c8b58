"""The sheets that change the list of members."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from moderator_app.reports.season import day
from moderator_app.rules.message import refuse
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.occasions import Occasion, check_mergeable, occasions
from moderator_app.tournament import membership
from moderator_app.tournament.members import Member, Roll, name_key
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.long_table import Column, LongTable
from moderator_app.ui.kit.sheet import Sheet, ask_first
from moderator_app.ui.kit.widgets import fields, label, line_edit
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.members.order import by_name
from moderator_app.ui.members.picking import complete_names
from moderator_app.ui.members.tick_list import TickList, TickRow


def occasion_title(occasion: Occasion) -> str:
    if occasion.board is None:
        return occasion.name
    return f"{occasion.name or tr('home.new_game')} · {occasion.board.get(language())}"


def _lines_edit(name: str, lines: Sequence[str], height: int) -> QPlainTextEdit:
    edit = QPlainTextEdit("\n".join(lines), tabChangesFocus=True, placeholderText=tr("members.one_a_line"))
    edit.setAccessibleName(name)
    edit.setFixedHeight(theme.px(height))
    return edit


class MemberSheets:
    """`changed` is called with the id of the member to show, once a change is saved."""

    def __init__(self, host: Host, store: MemberStore, changed: Callable[[str], object]) -> None:
        self._host, self._store, self._changed = host, store, changed

    def _change(self, make: Callable[[Roll], Member | None]) -> None:
        member = self._store.change(make)
        self._changed(member.id if member else "")

    def add(self) -> None:
        sheet = Sheet(self._host, tr("members.add"))
        names, team = _lines_edit(tr("members.name"), (), 180), line_edit(tr("members.team"))
        team.setPlaceholderText(tr("members.optional"))
        sheet.body.addLayout(fields((tr("members.name"), names), (tr("members.team"), team)))

        def add(roll: Roll) -> Member:
            given = [name for name in re.split(r"[\n\t,，、;；]", names.toPlainText()) if name.strip()] or [""]
            once = {name_key(name): name for name in given}
            added = [membership.add(roll, name, team.text()) for name in once.values()]
            return added[0]

        sheet.add_action(tr("ui.save"), lambda: self._change(add))
        self._host.open(sheet)

    def edit(self, member: Member, merged: Sequence[Member]) -> None:
        """The entries that were `merged` into him keep their own names, so that a merge can be undone."""
        sheet = Sheet(self._host, tr("members.edit_title", name=member.name))
        name, team = line_edit(tr("members.name"), member.name), line_edit(tr("members.team"), member.team or "")
        former = _lines_edit(tr("members.former"), member.former, 84)
        retired = QCheckBox(tr("members.retire"))
        retired.setChecked(member.retired)
        sheet.body.addLayout(fields(*((each.accessibleName(), each) for each in (name, team, former))))
        if merged:
            sheet.body.addWidget(label(tr("members.merged", names=tuple(each.name for each in merged)), wrap=True))
        sheet.body.addWidget(retired)
        sheet.body.addWidget(label(tr("members.edit_note"), "muted", wrap=True))

        def edit(roll: Roll) -> Member:
            others = former.toPlainText().splitlines()
            return membership.edit(roll, member.id, name.text(), team.text(), others, retired.isChecked())

        sheet.add_action(tr("ui.save"), lambda: self._change(edit))
        self._host.open(sheet)
        name.selectAll()

    def remove(self, member: Member) -> None:
        def remove(roll: Roll) -> None:
            membership.remove(roll, member.id, occasions(self._store.database))

        question = tr("members.remove_question", name=member.name)
        ask_first(self._host, tr("members.remove"), question, tr("members.remove"), lambda: self._change(remove))

    def merge(self, roll: Roll, member: Member) -> None:
        """Ask which other entry is the same person. The likeliest names come first."""
        sheet, former = Sheet(self._host, tr("members.merge_title", name=member.name), 620, True), roll.former_names()
        columns: list[Column[Member]] = [
            Column(tr("members.name"), 0, lambda each: each.name),
            Column(tr("members.team"), 140, lambda each: each.team or ""),
            Column(tr("members.former"), 200, lambda each: tr("members.names", names=former[each.id])),
        ]
        search = line_edit(tr("members.search"), placeholder=tr("members.search"))
        table = LongTable(tr("members.title"), columns)
        others = [each for each in sorted(roll.members(), key=by_name) if each.id != member.id]
        others.sort(key=lambda each: -SequenceMatcher(None, name_key(member.name), name_key(each.name)).ratio())

        def narrow() -> None:
            table.set_items([each for each in others if matches(search.text(), each, former[each.id])])

        def choose() -> None:
            if (other := table.current()) is None:
                raise refuse("members.none_chosen")
            check_mergeable(self._store.database, roll, member.id, other.id)
            self._confirm_merge(roll, member, other)

        sheet.body.addWidget(search)
        sheet.body.addWidget(table, 1)
        search.textChanged.connect(narrow)
        table.picked.connect(sheet.error.hide)
        table.opened.connect(sheet.add_action(tr("members.next"), choose).click)
        narrow()
        self._host.open(sheet)

    def _confirm_merge(self, roll: Roll, one: Member, other: Member) -> None:
        sheet = Sheet(self._host, tr("members.merge"))
        # The name that has been used more is the likelier to be right.
        pair = sorted((one, other), key=lambda each: -len(roll.sources(each.id)))
        keep = Combo(tr("members.keep_name"), [(pair[0].name, pair), (pair[1].name, pair[::-1])])
        sheet.body.addWidget(label(tr("members.merge_question", one=one.name, other=other.name), wrap=True))
        sheet.body.addLayout(fields((tr("members.keep_name"), keep)))

        def merge(roll: Roll) -> Member:
            keeper, absorbed = keep.value()
            membership.merge(roll, keeper.id, absorbed.id)
            return roll.member(keeper.id)

        sheet.add_action(tr("members.merge"), lambda: self._change(merge))
        self._host.open(sheet)

    def unmerge(self, member: Member, entries: Sequence[Member]) -> None:
        sheet = Sheet(self._host, tr("members.unmerge"))
        entry = Combo(tr("members.unmerge_which"), [(each.name, each.id) for each in entries])
        sheet.body.addWidget(label(tr("members.unmerge_question", name=member.name), wrap=True))
        sheet.body.addLayout(fields((tr("members.unmerge_which"), entry)))
        sheet.add_action(tr("members.unmerge"), lambda: self._change(lambda r: membership.unmerge(r, entry.value())))
        self._host.open(sheet)

    def hand_over(self, member: Member, played: Sequence[tuple[Occasion, str]]) -> None:
        """`played` has each of his events and games, with the name that he had there."""
        sheet = Sheet(self._host, tr("members.hand_over_title", name=member.name), 680, tall=True)
        lines = [TickRow(each.id, (occasion_title(each), day(each), name)) for each, name in played]
        heads = [tr("members.occasion"), tr("library.date"), tr("members.played_as")]
        ticks, name = TickList(tr("members.occasions"), heads, lines), line_edit(tr("members.really"))
        name.setPlaceholderText(tr("members.really_hint"))
        complete_names(name, self._store.database)
        sheet.body.addWidget(label(tr("members.hand_over_note"), "muted", wrap=True))
        sheet.body.addWidget(ticks, 1)
        sheet.body.addLayout(fields((tr("members.really"), name)))

        def move(roll: Roll) -> Member:
            return membership.hand_over(roll, member.id, ticks.value(), name.text())

        sheet.add_action(tr("members.move"), lambda: self._change(move))
        self._host.open(sheet)


def matches(words: str, member: Member, former: Sequence[str]) -> bool:
    held = " ".join(map(name_key, (member.name, member.team or "", *former)))
    return all(name_key(word) in held for word in words.split())
