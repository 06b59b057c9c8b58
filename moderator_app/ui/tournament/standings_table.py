"""A group's table, with the cut line. A click on any number opens the lines behind it."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem

from moderator_app.reports.results import places_words, round_heads, tie_words
from moderator_app.text import number, points
from moderator_app.tournament.cut import Cut
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import series_color
from moderator_app.ui.kit.line_list import points_color
from moderator_app.ui.kit.widgets import tooltip
from moderator_app.ui.kit.words import language, tr

_NAME = 1


class StandingsTable(QTableWidget):
    """`compact` is for the side panel."""

    # A player's id, and the number of a round or 0 for all.
    opened = Signal(str, int)

    def __init__(self, compact: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(tr("tour.rankings"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.NoSelection if compact else self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(QSize(8, 8))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(10)
        self.verticalHeader().setDefaultSectionSize(theme.px(23 if compact else 36))
        self.horizontalHeader().setMinimumSectionSize(8)
        self.horizontalHeader().setHighlightSections(False)
        if compact:
            self.setFont(theme.font(12))
            self.setStyleSheet("QTableWidget { border: none; } QHeaderView::section { padding: 2px 0; }")
        self.compact, self.line = compact, 0
        self._players: list[str] = []
        # Column → the number of its round.
        self._games: dict[int, int] = {}
        # The game columns that may be hidden for lack of room, in the order that they go.
        self._hideable: list[int] = []
        self._widths: dict[int, int] = {}
        self.cellClicked.connect(self._open)

    def show_group(self, ledger: Ledger, group: int, cut: Cut) -> None:
        event, compact, rounds = ledger.event, self.compact, ledger.event.rounds_of(group)
        live = [any(event.game_id(fixture) in ledger.provisional for fixture in tables) for tables in rounds.values()]
        carries = bool(event.stage(group).carry and event.format.stage_of(group))
        games = list(map(str, rounds)) if compact else round_heads(event, group, language())
        heads = ["#" if compact else tr("event.rank"), tr("word.column_name")]
        heads += [tr("tour.carried_short" if compact else "sheets.carried")] * carries
        self._games = dict(enumerate(rounds, len(heads)))
        heads += [head + "*" * mark for head, mark in zip(games, live, strict=True)]
        heads += [tr("word.column_total") + "*" * any(live)]
        total_column = len(heads) - 1
        heads += [] if compact else [tr("tie.column"), tr("sheets.remark")]
        # Qt resizes the table while it adds columns, when they are not yet safe to touch.
        self._widths = {}
        metrics = QFontMetrics(theme.font(12 if compact else 14, bold=True))
        widths = [metrics.horizontalAdvance(head) for head in heads]
        self.setColumnCount(len(heads))
        self.setHorizontalHeaderLabels(heads)
        self.setRowCount(len(cut.table))
        self._players, members = [row.id for row in cut.table], ledger.members(group)
        counted = [x for x, each in self._games.items() if any(map(ledger.result, rounds[each]))]
        self.line = cut.line if counted else 0
        remarks = [] if compact else places_words(ledger, group, cut, language())
        sat_out = [ledger.sat_out(group, each) for each in rounds]
        for y, row in enumerate(cut.table):
            entrant = row.entrant
            cells = [(str(row.rank), "muted"), ("× " * entrant.disqualified + row.name, "text")]
            cells += [(number(entrant.carried), "muted")] * carries
            for game, provisional, out, tables in zip(entrant.games, live, sat_out, rounds.values(), strict=True):
                if game:
                    cells.append((points(game.total), "accent" if provisional else points_color(game.total)))
                elif row.id in out and entrant.sat_out:
                    cells.append((f"({points(entrant.average)})", "muted"))
                else:
                    cells.append((tr("tour.bye") if row.id in tables[0].sitting_out else "·", "muted"))
            cells.append((number(row.total), "text"))
            if not compact:
                cells.append((tie_words(cut, y, language()), "muted"))
                cells.append((remarks[y], "accent"))
            for x, (words, color) in enumerate(cells):
                widths[x] = max(widths[x], metrics.horizontalAdvance(words))
                item = QTableWidgetItem(words)
                item.setForeground(theme.color(color))
                if x == _NAME:
                    item.setData(Qt.ItemDataRole.DecorationRole, series_color(members.index(row.id)))
                    item.setToolTip(tooltip(row.name))
                else:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                if x == total_column:
                    item.setFont(theme.font(12 if compact else 15, bold=True))
                self.setItem(y, x, item)
        self._hideable = [x for x in reversed(self._games) if x not in counted] + counted[:-1]
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        self.model().setHeaderData(_NAME, Qt.Orientation.Horizontal, left, Qt.ItemDataRole.TextAlignmentRole)
        self._widths = {x: width + theme.px(10 if compact else 22) for x, width in enumerate(widths) if x != _NAME}
        self._size_columns()
        self.viewport().update()

    def _size_columns(self) -> None:
        """Names take the spare width. The side panel has no room to scroll, so it hides game columns."""
        widths, room, least = dict(self._widths), self.viewport().width(), theme.px(64 if self.compact else 110)
        for x in self._hideable if self.compact else ():
            if sum(widths.values()) + least > room:
                del widths[x]
        for x, width in self._widths.items():
            self.setColumnHidden(x, x not in widths)
            self.setColumnWidth(x, width)
        self.setColumnWidth(_NAME, max(room - sum(widths.values()), least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._widths:
            self._size_columns()

    def _open(self, y: int, x: int) -> None:
        self.opened.emit(self._players[y], self._games.get(x, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._open(self.currentRow(), _NAME)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if 0 < self.line < self.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(theme.color("accent"), 2, Qt.PenStyle.DashLine))
                y = self.rowViewportPosition(self.line)
                painter.drawLine(4, y, self.viewport().width() - 4, y)
