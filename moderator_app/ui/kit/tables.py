"""Read-only tables."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.widgets import tooltip


def by_rows(view: QTableView, row_height: int) -> QHeaderView:
    """Set a table to plain rows that are selected one at a time. Returns its header."""
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setTabKeyNavigation(False)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(theme.px(row_height))
    header = view.horizontalHeader()
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    return header


def table(name: str, headers: Sequence[str], stretch: int = -1) -> QTableWidget:
    """A read-only table of whole rows. The column `stretch` takes the spare width."""
    made = QTableWidget(0, len(headers))
    made.setAccessibleName(name)
    made.setHorizontalHeaderLabels(list(headers))
    made.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    header = by_rows(made, 30)
    header.setSectionResizeMode(stretch % len(headers), QHeaderView.ResizeMode.Stretch)
    return made


def fill_table(view: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    view.setRowCount(len(rows))
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            item = QTableWidgetItem(cell)
            item.setToolTip(tooltip(cell))
            view.setItem(y, x, item)
    for x in range(view.columnCount()):
        if view.horizontalHeader().sectionResizeMode(x) != QHeaderView.ResizeMode.Stretch:
            view.resizeColumnToContents(x)
            view.setColumnWidth(x, min(view.columnWidth(x) + 10, theme.px(320)))
