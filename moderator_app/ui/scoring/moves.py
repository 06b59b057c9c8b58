"""Who gains and who loses under another scoring table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTableWidget

from moderator_app.review.reading import RankChange
from moderator_app.text import points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.line_list import points_color
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.words import tr

# How long typing may pause before the moves are worked out again.
TYPING_MS = 120


def moves_table() -> QTableWidget:
    headers = ("word.column_name", "reading.now", "reading.then", "reading.change", "reading.rank")
    return table(tr("reading.moves"), [tr(key) for key in headers], 0)


def _cells(who: str, move: RankChange) -> list[str]:
    rise = move.old_rank - move.new_rank
    rank = f"{move.old_rank} → {move.new_rank} {'▲' if rise > 0 else '▼'}" if rise else str(move.new_rank)
    if move.crosses:
        rank += " " + tr("reading.in" if move.crosses > 0 else "reading.out")
    change = move.new_total - move.old_total
    return [who, points(move.old_total), points(move.new_total), points(change) if change else "", rank]


def show_moves(view: QTableWidget, moves: Sequence[tuple[str, RankChange]]) -> None:
    """Each move comes with what to call its player."""
    fill_table(view, [_cells(who, move) for who, move in moves])
    for y, (_, move) in enumerate(moves):
        for x, gain in ((3, move.new_total - move.old_total), (4, move.old_rank - move.new_rank or move.crosses)):
            if item := view.item(y, x):
                item.setForeground(theme.color(points_color(gain)))
