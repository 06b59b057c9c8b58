"""The preview of a roster: every line of its source, to be ticked and edited."""

from collections import Counter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from moderator_app.storage.rosters.draft import RosterDraft, RosterLine
from moderator_app.tournament.roster import same_name
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.tables import by_rows
from moderator_app.ui.kit.widgets import tooltip
from moderator_app.ui.kit.words import tr

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TICK, NAME, GROUP, TEAM, SOURCE, NOTE = range(6)
_FIELDS = {NAME: "name", GROUP: "group", TEAM: "team"}
_HEADS = (
    "roster_page.row",
    "word.column_name",
    "sheets.group",
    "roster_page.team",
    "roster_page.source",
    "roster_page.note",
)
_ROOT = QModelIndex()


class _RosterModel(QAbstractTableModel):
    edited = Signal()
    # The row of a line that was ticked, but has no name.
    name_wanted = Signal(int)

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.draft = RosterDraft()
        self._read()

    def _read(self) -> None:
        self.lines = self.draft.lines()
        self._names = Counter(same_name(line.name) for line in self.lines if not line.why)

    def show(self, draft: RosterDraft) -> None:
        self.beginResetModel()
        self.draft = draft
        self._read()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> str | None:
        return tr(_HEADS[section]) if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.column() == TICK:
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in _FIELDS else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        line, column = self.lines[index.row()], index.column()
        if role == Role.DisplayRole:
            return self._cell(line, column)
        if role == Role.ToolTipRole:
            return tooltip(self._cell(line, column))
        if role == Role.EditRole and column in _FIELDS:
            return getattr(line, _FIELDS[column]) or ""
        if role == Role.CheckStateRole and column == TICK:
            return Qt.CheckState.Unchecked if line.why else Qt.CheckState.Checked
        if role == Role.ForegroundRole and not line.why and column in (NAME, NOTE) and self._repeated(line):
            return theme.color("harm")
        if role == Role.ForegroundRole and column == NOTE and line.left and not line.why:
            return theme.color("accent")
        if role == Role.ForegroundRole and (line.why or column in (SOURCE, NOTE)):
            return theme.color("muted")
        return None

    def _repeated(self, line: RosterLine) -> bool:
        return self._names[same_name(line.name)] > 1

    def _cell(self, line: RosterLine, column: int) -> str:
        if column == TICK:
            return f"{self.draft.pages[line.sheet].name} · {line.row}" if len(self.draft.pages) > 1 else str(line.row)
        if column == SOURCE:
            return line.text
        if column != NOTE:
            return "" if line.why else getattr(line, _FIELDS[column]) or ""
        if line.why:
            return tr(f"roster_page.why_{line.why}")
        if self._repeated(line):
            return tr("roster_page.repeated")
        return tr("roster_page.left", words=line.left) if line.left else ""

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        line = self.lines[index.row()]
        if role == Role.CheckStateRole:
            self.draft.tick(line, Qt.CheckState(value) == Qt.CheckState.Checked)
        elif value == self.data(index, Role.EditRole):
            # An edit ticks the line, so opening an editor and closing it unchanged must not count as one.
            return False
        else:
            self.draft.edit(line, _FIELDS[index.column()], value)
        self._read()
        self.dataChanged.emit(self.index(0, TICK), self.index(len(self.lines) - 1, NOTE))
        self.edited.emit()
        if role == Role.CheckStateRole and line.why and self.lines[index.row()].why:
            self.name_wanted.emit(index.row())
        return True


class RosterTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("roster_page.preview"))
        self._model = _RosterModel(self)
        self.edited = self._model.edited
        self.setModel(self._model)
        triggers = QAbstractItemView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed)
        header = by_rows(self, 30)
        header.setResizeContentsPrecision(100)
        for column in (SOURCE, NOTE):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.edited.connect(self._fit)
        self._model.name_wanted.connect(self._edit_name)

    @property
    def lines(self) -> list[RosterLine]:
        return self._model.lines

    def show_draft(self, draft: RosterDraft) -> None:
        self._model.show(draft)
        self._fit()

    def _fit(self) -> None:
        for column, least, most in ((TICK, 56, 180), (NAME, 120, 200), (GROUP, 64, 110), (TEAM, 64, 130)):
            self.setColumnWidth(column, min(max(self.sizeHintForColumn(column) + 12, theme.px(least)), theme.px(most)))

    def _edit_name(self, y: int) -> None:
        self.setCurrentIndex(self._model.index(y, NAME))
        self.edit(self.currentIndex())

    def show_sheet(self, sheet: int) -> None:
        first = next((y for y, line in enumerate(self.lines) if line.sheet == sheet), -1)
        self.scrollTo(self._model.index(first, TICK), QAbstractItemView.ScrollHint.PositionAtTop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space ticks the row from any of its cells, and Enter edits it."""
        index, editing = self.currentIndex(), self.state() == QAbstractItemView.State.EditingState
        if not index.isValid() or editing:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Space:
            state = Qt.CheckState.Checked if self.lines[index.row()].why else Qt.CheckState.Unchecked
            self._model.setData(index, state, Role.CheckStateRole)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.setCurrentIndex(index if index.column() in _FIELDS else index.siblingAtColumn(NAME))
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)
