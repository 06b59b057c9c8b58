"""How an event is played: groups, boards, the cut, the rules and the tie-breaks."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, structs

from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import MAX_SEATS, Board, DealWay, Setup
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.scoring.table import ScoringTable

MAX_GROUPS = 26
MAX_GAMES = 12

TieBreak = Literal["violation", "awards", "games", "wins"]
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)
Places = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
# House rules by name, to be laid over others.
RuleChanges = dict[str, bool | int | float | str]


class Format(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] = 2
    # One board a game. With no final boards there is no final.
    group_boards: tuple[Board, ...]
    final_boards: tuple[Board, ...]
    # From each group.
    advance: Places = 6
    # How many places the final decides.
    places: Places = 6
    carry_points: bool = False
    tie_breaks: tuple[TieBreak, ...] = TIE_BREAKS
    # Those that the organiser has set, for every board. The rest are each board's own.
    house_rules: RuleChanges = {}
    # By a board's id, those set for that board alone. They outrank `house_rules`.
    board_rules: dict[str, RuleChanges] = {}
    scoring: ScoringTable
    deal: DealWay = "lap"

    @property
    def group_size(self) -> int:
        return self.group_boards[0].seats

    @property
    def players(self) -> int:
        return self.groups * self.group_size

    @property
    def boards(self) -> list[Board]:
        """Each board once, in the order of play."""
        return list({board.id: board for board in (*self.group_boards, *self.final_boards)}.values())

    def event_wide(self, board: Board) -> HouseRules:
        """A board's rules before those that the event sets for it alone."""
        return structs.replace(board.house_rules, **self.house_rules)

    def setup(self, board: Board) -> Setup:
        return Setup(board, structs.replace(self.event_wide(board), **self.board_rules.get(board.id, {})), self.deal)

    def usable_house_rules(self) -> list[str]:
        """Those that could change a game on any of its boards."""
        usable = {name for board in self.boards for name in usable_house_rules(board, self.setup(board).rules)}
        return [name for name in house_rule_values() if name in usable]


def check_format(format: Format) -> None:
    """Refuse a format that could not be played to its end."""
    if not format.group_boards:
        raise refuse("event.no_games")
    for boards in filter(None, (format.group_boards, format.final_boards)):
        sizes = sorted({board.seats for board in boards})
        if len(sizes) > 1:
            raise refuse("event.mixed_sizes", sizes=tuple(sizes))
        # More games than seats would put somebody in the same seat twice.
        if len(boards) > (most := min(sizes[0], MAX_GAMES)):
            raise refuse("event.too_many_games", most=most)
    if format.final_boards:
        seats, finalists = format.final_boards[0].seats, format.groups * format.advance
        if format.advance > format.group_size:
            raise refuse("event.advance_too_many", size=format.group_size)
        if finalists != seats:
            raise refuse("event.final_size", groups=format.groups, each=format.advance, count=finalists, seats=seats)
        if format.places > seats:
            raise refuse("event.places_too_many", seats=seats)
    if sorted(format.tie_breaks) != sorted(TIE_BREAKS):
        raise refuse("event.tie_breaks")
    known = house_rule_values()
    for changes in (format.house_rules, *format.board_rules.values()):
        for name, value in changes.items():
            if not any(value == each and type(value) is type(each) for each in known.get(name, ())):
                raise refuse("event.house_rule", name=name)
    for name in sorted(format.board_rules.keys() - {board.id for board in format.boards}):
        raise refuse("event.rules_of_no_board", name=name)
