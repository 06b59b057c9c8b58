"""A table's lines, one a row, with their points and caps to be typed in place."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from moderator_app.judging.point_rules import title
from moderator_app.scoring.lines import lines_of, named, with_line
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.scoring.wording import cap_id, describe
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.inputs import Number
from moderator_app.ui.kit.widgets import button, column, empty, label, row, tooltip
from moderator_app.ui.kit.words import tr, words


class LineRows(QWidget):
    # A number was typed, in the field of this name.
    changed = Signal(str)
    edit_asked = Signal(int)
    removal_asked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.lines: tuple[TableLine, ...] = ()
        self.rows: list[QWidget] = []
        self.points: list[Number] = []
        self.caps: dict[int, Number] = {}
        # The tournament's values, by the names that version 1 has for them.
        self.fields: dict[str, Number] = {}
        self._stale, self._column = False, column(gap=0)
        self.setLayout(self._column)

    def set_table(self, table: ScoringTable) -> None:
        self._table, self.lines, self._stale = table, lines_of(table), True
        if self.isVisible():
            self._make_rows()

    def showEvent(self, event: QShowEvent) -> None:
        # Not before: the rows are half the time that an event's setup takes to open, on a tab that few look at.
        if self._stale:
            self._make_rows()

    def _make_rows(self) -> None:
        table = self._table
        self.points, self.caps, self.fields, self._stale = [], {}, {}, False
        empty(self._column)
        self.rows = [self._row(place, line, words(title(table, line))) for place, line in enumerate(self.lines)]
        for each in self.rows or [label(tr("scoring.no_lines"), "muted", wrap=True)]:
            self._column.addWidget(each)
            # Qt would show it a turn later, and meanwhile scroll the shortened list to its top.
            each.show()
        self._column.addStretch(1)

    def _row(self, place: int, line: TableLine, name: str) -> QWidget:
        caption = label(name, wrap=True)
        caption.setToolTip(tooltip(words(describe(line))))
        self.points.append(self._number(name, place, "points", line.points))
        if known := named(line).id:
            self.fields[known] = self.points[-1]
        parts = row((caption, 1), gap=6)
        if line.cap is not None:
            self.caps[place] = self._number(f"{name} · {tr('scoring.cap')}", place, "cap", line.cap)
            if known := cap_id([named(each) for each in self.lines if line.pool and each.pool == line.pool]):
                self.fields[known] = self.caps[place]
            parts.addWidget(label(tr("scoring.cap_of", pool=line.pool) if line.pool else tr("scoring.cap"), "muted"))
            parts.addWidget(self.caps[place])
        parts.addWidget(self.points[-1])
        for key, signal in (("scoring.edit", self.edit_asked), ("scoring.remove", self.removal_asked)):
            made = button(tr(key), partial(signal.emit, place), "quiet")
            made.setAccessibleDescription(name)
            parts.addWidget(made)
        parts.setContentsMargins(2, 2, 4, 2)
        frame = QFrame()
        frame.setObjectName("ruled")
        frame.setLayout(parts)
        return frame

    def _number(self, name: str, place: int, field: str, value: float) -> Number:
        made = Number(name, value)
        made.setFixedWidth(theme.px(84))
        made.valueChanged.connect(partial(self._typed, place, field))
        return made

    def _typed(self, place: int, field: str, value: float) -> None:
        self.lines = with_line(self.lines, place, replace(self.lines[place], **{field: value}))
        for other, cap in self.caps.items():
            if other != place:
                with QSignalBlocker(cap):
                    cap.setValue(self.lines[other].cap or 0)
        self.changed.emit(f"{place} {field}")
