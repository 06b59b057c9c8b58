"""What the organiser picks above a roster's preview: the encoding, the sheets, and each sheet's columns."""

from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from moderator_app.storage.rosters.cells import ENCODINGS
from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.storage.rosters.proposal import Block
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import column, holding, label, row
from moderator_app.ui.kit.words import tr

_SAMPLE_LENGTH = 30


class RosterPicks(QWidget):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._draft = RosterDraft()
        self.encoding, self.sheet, self.names, self.groups, self.teams = combos = [
            Combo(tr(f"roster_page.{key}"))
            for key in ("encoding", "sheet", "name_column", "group_column", "team_column")
        ]
        self.used = QCheckBox(tr("roster_page.use_sheet"))
        self.used.setAccessibleName(self.used.text())
        self._fields = {x: holding(column(label(x.accessibleName(), "muted"), x, gap=2)) for x in combos}
        self._fields[self.sheet] = holding(
            column(row(label(self.sheet.accessibleName(), "muted"), self.used, None), self.sheet, gap=2)
        )
        self.setLayout(row(*((field, 1) for field in self._fields.values())))
        self.encoding.activated.connect(self._decode)
        self.sheet.activated.connect(self._show_columns)
        self.used.clicked.connect(self._use_sheet)
        self.names.activated.connect(self._pick_names)
        self.groups.activated.connect(self._pick_groups)
        self.teams.activated.connect(self._pick_teams)

    def show_draft(self, draft: RosterDraft) -> None:
        self._draft = draft
        self.encoding.fill([(tr("roster_page.detect"), None), *((v, k) for k, v in ENCODINGS.items())], draft.encoding)
        titles = [tr("roster_page.hidden_sheet", name=page.name) if page.hidden else page.name for page in draft.pages]
        first = next((sheet for sheet, layout in enumerate(draft.layouts) if layout.used), 0)
        self.sheet.fill(((title, sheet) for sheet, title in enumerate(titles)), first)
        self._fields[self.encoding].setVisible(draft.has_encoding)
        self._fields[self.sheet].setVisible(len(titles) > 1)
        self._show_columns()

    def show_sheet(self, sheet: int) -> None:
        if sheet != self.sheet.value():
            self.sheet.select(sheet)
            self._show_columns()

    def _columns(self, sheet: int) -> list[tuple[str, int]]:
        """An option for each column that is not empty, labelled with its letter and its header or first value."""
        page, layout = self._draft.pages[sheet], self._draft.layouts[sheet]
        rows = [cells for n, cells in page.grid.items() if n == layout.header or n not in layout.passed]
        samples = (next(filter(None, cells), "") for cells in zip(*rows, *page.grid.values(), strict=True))
        return [(f"{column_letters(x)} · {sample[:_SAMPLE_LENGTH]}", x) for x, sample in enumerate(samples) if sample]

    def _show_columns(self) -> None:
        sheet = self.sheet.value()
        columns = [] if sheet is None else self._columns(sheet)
        for combo in (self.names, self.groups, self.teams):
            combo.setEnabled(bool(columns))
            combo.fill([])
        if sheet is None:
            return
        layout, proposed = self._draft.layouts[sheet], self._draft.proposed[sheet].blocks
        self.used.setChecked(layout.used)
        if not columns:
            return
        names: list[tuple[str, tuple[int, ...]]] = [(title, (x,)) for title, x in columns]
        if len(proposed) > 1:
            letters = tuple(column_letters(block.names[0]) for block in proposed)
            names.insert(0, (tr("roster_page.side_by_side", columns=letters), _name_columns(proposed)))
        self.names.fill([*names, (tr("roster_page.every_cell"), ())], _name_columns(layout.blocks))
        block = next(iter(layout.blocks), Block(()))
        for combo, value in ((self.groups, block.group), (self.teams, block.team)):
            combo.fill([(tr("roster_page.no_column"), None), *columns], value)
            combo.setEnabled(bool(layout.blocks))

    def _decode(self) -> None:
        self._draft.decode_as(self.encoding.value())
        self.show_draft(self._draft)
        self.picked.emit()

    def _use_sheet(self) -> None:
        self._draft.use_sheet(self.sheet.value(), self.used.isChecked())
        self.picked.emit()

    def _pick_names(self) -> None:
        wanted, proposed = self.names.value(), self._draft.proposed[self.sheet.value()].blocks
        known = {block.names[0]: block for block in proposed}
        blocks = tuple(known.get(x, Block((x,))) for x in wanted)
        if len(blocks) == 1 and len(proposed) < 2:
            group, team = (None if x.value() in wanted else x.value() for x in (self.groups, self.teams))
            blocks = (replace(blocks[0], group=group, team=team),)
        self._pick(blocks)

    def _pick_groups(self) -> None:
        self._pick_for_all("group", self.groups.value())

    def _pick_teams(self) -> None:
        self._pick_for_all("team", self.teams.value())

    def _pick_for_all(self, field: Literal["group", "team"], picked: int | None) -> None:
        """Set the group or team column. Where lists stand side by side, each takes the same offset from its names."""
        sheet = self.sheet.value()
        blocks = self._draft.layouts[sheet].blocks
        columns = [picked] * len(blocks)
        if picked is not None:
            moved: list[int | None] = [picked + block.names[0] - blocks[0].names[0] for block in blocks]
            free = set(range(self._draft.width(sheet))) - set(_name_columns(blocks))
            columns = moved if free.issuperset(moved) else columns
        self._pick(tuple(replace(block, **{field: x}) for block, x in zip(blocks, columns, strict=True)))

    def _pick(self, blocks: tuple[Block, ...]) -> None:
        self._draft.pick(self.sheet.value(), blocks)
        self._show_columns()
        self.picked.emit()


def _name_columns(blocks: tuple[Block, ...]) -> tuple[int, ...]:
    return tuple(block.names[0] for block in blocks)


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column: A for 0, AA for 26. Importing xlsxwriter's would cost this screen 250 ms."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
