"""Which boards a picker lists, and in what order."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.model.board import Board
from moderator_app.rules.model.role import SIDES
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import TOURNAMENT_BOARDS, is_shipped
from moderator_app.text import LANGUAGES, has, text
from moderator_app.tournament.roster import same_name
from moderator_app.ui.kit.words import language, tr

# In the order shown. The first has no heading.
Group = Literal["", "recent", "tournament", "own", "shipped"]
# Few enough that the tournament's boards stay in sight below them.
MOST_RECENT = 4
_SEATS = re.compile(r"(?<![\w.])(\d{1,2})(?![\da-z_]) ?(?:人局?|players?\b|seats?\b)?")


class PickerRow(Struct, frozen=True):
    """A row of the board picker. It has no `board` if it is a broken file, or stands for any board."""

    key: str | None
    name: str
    board: Board | None = None
    group: Group = ""
    fault: str = ""


def picker_row(board: Board) -> PickerRow:
    group: Group = "tournament" if board.id in TOURNAMENT_BOARDS else "shipped" if is_shipped(board) else "own"
    return PickerRow(board.id, board.name.get(language()), board, group)


def in_groups(lines: Iterable[PickerRow], recent: Sequence[str]) -> list[PickerRow]:
    """Sort rows into their groups. The tournament's boards never count as recent, so the same keys reach them."""
    lines = list(lines)
    movable = {
        line.board.id: line for line in lines if line.board and line.group in ("own", "shipped") and not line.fault
    }
    first = [movable[board] for board in recent if board in movable][:MOST_RECENT]
    rest = [line for line in lines if line not in first]

    def place(line: PickerRow) -> tuple[int, bool, int, bool]:
        """Of the shipped boards, those for 12 come first, and of each size the classic one."""
        board = line.board if line.group == "shipped" else None
        seats = board.seats if board else 12
        return get_args(Group).index(line.group), seats != 12, seats, not (board and "classic" in board.id)

    return sorted([*(replace(line, group="recent") for line in first), *rest], key=place)


def search_rows(lines: Iterable[PickerRow], words: str, seats: int | None = None) -> list[PickerRow]:
    """The rows that have every word in their name or roles, in either language, with the closest match first."""
    lines = [line for line in lines if seats is None or (line.board and line.board.seats == seats)]
    if not words.strip():
        return lines
    ranked = [(rank, line) for line in lines if (rank := _rank(line, words)) is not None]
    return [line for _, line in sorted(ranked, key=lambda pair: pair[0])]


def _rank(line: PickerRow, words: str) -> int | None:
    board = line.board
    names = [same_name(name) for name in (line.name, *((board.name.zh, board.name.en) if board else ()))]
    roles = [same_name(text(f"role.{role}", lang)) for role, _ in cards_of(board) for lang in LANGUAGES]
    aliases = [f"alias.{role}" for role, _ in cards_of(board)]
    roles += [same_name(text(key, lang)) for key in filter(has, aliases) for lang in LANGUAGES]
    terms = [same_name(word) for word in words.split()]
    if board and (size := _SEATS.search(words.lower())) and int(size[1]) == board.seats:
        terms = [same_name(word) for word in _SEATS.sub(" ", words.lower(), 1).split()]
    phrase = "".join(terms)

    def all_in(texts: list[str]) -> bool:
        return all(any(term in each for each in texts) for term in terms)

    closeness = (
        phrase in names or (board is not None and phrase == board.id),
        phrase in roles and all_in(names),
        any(name.startswith(phrase) for name in names),
        phrase in roles,
        all_in(names),
        all_in(names + roles),
    )
    return closeness.index(True) if any(closeness) else None


def cards_of(board: Board | None) -> list[tuple[str, int]]:
    """The board's (role, count) pairs, sorted by side. Roles that this version does not know are left out."""
    cards = [(role, count) for role, count in (board.cards if board else {}).items() if role in ROLES]
    return sorted(cards, key=lambda card: SIDES.index(ROLES[card[0]].side))


def cards_text(board: Board | None) -> str:
    """A board's cards, a side to a line."""
    lines = []
    for side in SIDES:
        roles = [(tr(f"role.{role}"), count) for role, count in cards_of(board) if ROLES[role].side == side]
        lines.append(" · ".join(f"{name} ×{count}" if count > 1 else name for name, count in roles))
    return "\n".join(filter(None, lines))
