"""A result as rows of a list: each player, then the lines behind his total."""

from collections.abc import Container, Iterable

from moderator_app.scoring.result import SeatResult
from moderator_app.text import points
from moderator_app.ui.kit.line_list import Row, points_color
from moderator_app.ui.kit.words import tr, words


def score_rows(seats: Iterable[SeatResult], names: tuple[str, ...], opened: Container[int] | None = None) -> list[Row]:
    """With `opened`, only those seats show their lines, and each player's row links to his seat."""
    rows = []
    for seat in seats:
        who = " · ".join(filter(None, (tr(f"role.{seat.role}") if seat.role else "", names[seat.seat - 1])))
        unfolded, link = opened is None or seat.seat in opened, "" if opened is None else str(seat.seat)
        who += (" ‹" if unfolded else " ›") if link and seat.lines else ""
        total = points(seat.total)
        rows.append(Row(who, str(seat.seat), total, seat.side or "text", points_color(seat.total), True, link))
        rows += [
            Row(words(line.label), tail=points(line.points), color="muted", tail_color=points_color(line.points))
            for line in (seat.lines if unfolded else ())
        ]
    return rows
