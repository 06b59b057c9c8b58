"""The preview of a workbook: a tab for each table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView, QTabWidget, QWidget

from moderator_app.reports.pages import Table, shown
from moderator_app.reports.spreadsheets import csv_bytes, workbook
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import Progress
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.tables import by_rows
from moderator_app.ui.kit.widgets import column, holding, label, scrolled, tooltip, unmnemonic
from moderator_app.ui.kit.words import tr
from moderator_app.ui.reports.preview import open_when_made
from moderator_app.ui.reports.saving import save

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
# Measuring every row of a season's ballots would take seconds.
_MEASURED_ROWS = 60


class _TableModel(QAbstractTableModel):
    def __init__(self, table: Table, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._table.heads)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        across = orientation == Qt.Orientation.Horizontal
        return self._table.heads[section] if across and role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        cell = shown(self._table.rows[index.row()][index.column()])
        return cell if role == _Role.DisplayRole else tooltip(cell)


def _tab(table: Table) -> QWidget:
    view = QTableView()
    view.setAccessibleName(table.title)
    view.setModel(_TableModel(table, view))
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    header = by_rows(view, 28)
    header.setResizeContentsPrecision(_MEASURED_ROWS)
    header.setStretchLastSection(True)
    for x in range(len(table.heads)):
        view.setColumnWidth(x, min(max(view.sizeHintForColumn(x), header.sectionSizeHint(x)) + 14, theme.px(480)))
    layout = column((view, 1))
    layout.setContentsMargins(0, 10, 0, 0)
    if table.warnings:
        warnings = scrolled(label("\n".join(table.warnings), "error", wrap=True))
        warnings.setMaximumHeight(theme.px(72))
        layout.addWidget(warnings)
    return holding(layout)


class SpreadsheetSheet(Sheet):
    def __init__(self, host: Host, name: str, tables: Sequence[Table]) -> None:
        super().__init__(host, tr("reports.results"), 1240, tall=True)
        self._name, self._tables = name, tables
        self.tabs, self.count = QTabWidget(), label(kind="muted")
        self.tabs.setAccessibleName(tr("reports.results"))
        self.tabs.currentChanged.connect(self._count_rows)
        for table in tables:
            self.tabs.addTab(_tab(table), unmnemonic(table.title))
        self.body.addWidget(self.tabs, 1)
        self.footer.insertWidget(0, self.count)
        self.csv_button = self.add_action(tr("preview.save_csv"), self._save_csv, "")
        self.save_button = self.add_action(tr("preview.save_workbook"), self._save_workbook)
        self.close_button.setText(tr("ui.close"))
        bind(self, {"Ctrl+S": self.save_button.click})

    def _count_rows(self, tab: int) -> None:
        self.count.setText(tr("preview.rows", count=len(self._tables[tab].rows)))

    def _save_csv(self) -> bool:
        table = self._tables[self.tabs.currentIndex()]
        save(self.host, table.title, f"{self._name} {table.title}.csv", lambda _: csv_bytes(table))
        return False

    def _save_workbook(self) -> bool:
        title, tables = tr("reports.results"), self._tables
        save(self.host, title, f"{self._name} {title}.xlsx", lambda _: workbook(tables))
        return False


def preview_tables(host: Host, name: str, make: Callable[[Progress], Sequence[Table]]) -> None:
    """`name` begins the names of the files, and `make` runs in a thread."""
    open_when_made(host, tr("reports.results"), make, lambda tables: SpreadsheetSheet(host, name, tables))
