"""How an event is played: its stages, the rules and the tie-breaks."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import field, structs

from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model.board import Board, DealWay, Setup
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.scoring.table import ScoringTable
from moderator_app.tournament.stage import MAX_GAMES, Places, Stage, even_sizes
from moderator_app.tournament.two_stages import Staged

TieBreak = Literal["violation", "awards", "games", "wins"]
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)
Template = Literal["tournament", "club", "cup", "league"]
# House rules by name, to be laid over others.
RuleChanges = dict[str, bool | int | float | str]


class Format(Staged, frozen=True, kw_only=True):
    """Groups are numbered through the event: the first stage's from 0 up, the later stages' up to -1."""

    # What it was made from.
    template: Template = "tournament"
    # How many places the last of several stages decides.
    places: Places = 6
    # A round that the draw has a player sit out scores his average in that stage, or nothing.
    sit_out: Literal["average", "nothing"] = "average"
    teams_by: Literal["total", "average"] = "total"
    tie_breaks: tuple[TieBreak, ...] = TIE_BREAKS
    # Those that the organiser has set, for every board. The rest are each board's own.
    house_rules: RuleChanges = field(default_factory=dict)
    # By a board's id, those set for that board alone. They outrank `house_rules`.
    board_rules: dict[str, RuleChanges] = field(default_factory=dict)
    scoring: ScoringTable
    deal: DealWay = "lap"

    @property
    def open(self) -> bool:
        return self.stages[0].open

    @property
    def group_size(self) -> int:
        """The fewest players that a group of the first stage can have."""
        first = self.stages[0]
        return max(first.seats, first.advance) if len(self.stages) > 1 else first.seats

    @property
    def players(self) -> int:
        """The fewest that can enter."""
        first = self.stages[0]
        return max(first.groups * self.group_size, first.going_on * (len(self.stages) > 1))

    @property
    def boards(self) -> list[Board]:
        """Each board once, in the order of play."""
        return list({board.id: board for stage in self.stages for board in stage.boards}.values())

    @cached_property
    def _stage_of_group(self) -> list[int]:
        return [place for place, stage in enumerate(self.stages) for _ in range(stage.groups)]

    def stage_of(self, group: int) -> int:
        return self._stage_of_group[group]

    def groups_of(self, stage: int) -> range:
        first = -sum(later.groups for later in self.stages[stage:]) if stage else 0
        return range(first, first + self.stages[stage].groups)

    def is_last(self, stage: int) -> bool:
        return stage == len(self.stages) - 1

    def stage_title(self, stage: int) -> Msg:
        if name := self.stages[stage].name:
            return msg("event.named", name=name)
        if stage == 0:
            return msg("event.overall" if self.open else "setup.group_stage")
        to_come = len(self.stages) - 1 - stage
        return msg(("event.final", "event.semi_final", "event.stage")[min(to_come, 2)], number=stage + 1)

    def event_wide(self, board: Board) -> HouseRules:
        """A board's rules before those that the event sets for it alone."""
        return structs.replace(board.house_rules, **self.house_rules)

    def setup(self, board: Board) -> Setup:
        return Setup(board, structs.replace(self.event_wide(board), **self.board_rules.get(board.id, {})), self.deal)

    def usable_house_rules(self) -> list[str]:
        """Those that could change a game on any of its boards."""
        usable = {name for board in self.boards for name in usable_house_rules(board, self.setup(board).rules)}
        return [name for name in house_rule_values() if name in usable]


def _check_games(stage: Stage) -> None:
    if not stage.boards:
        raise refuse("event.no_games")
    sizes = sorted({board.seats for board in stage.boards})
    if len(sizes) > 1 and not stage.open:
        raise refuse("event.mixed_sizes", sizes=tuple(sizes))
    # More games than seats would put somebody in the same seat twice.
    if len(stage.boards) > (most := min(sizes[0], MAX_GAMES)):
        raise refuse("event.too_many_games", most=most)


def _check_cut(format: Format, into: int) -> None:
    """Those who go on must fill the next stage, and be enough for its own cut."""
    stage, count, title = format.stages[into], format.stages[into - 1].going_on, format.stage_title(into)
    sizes = even_sizes(count, stage.groups)
    if sizes[-1] < stage.seats:
        raise refuse("event.stage_size", stage=title, count=count, wanted=stage.groups * stage.seats)
    if not all(map(stage.seats_everyone, sizes)):
        raise refuse("event.never_seated", stage=title, count=count)
    if format.is_last(into):
        if format.places > sizes[-1]:
            raise refuse("event.places_too_many", seats=sizes[-1])
    elif stage.advance > sizes[-1] or stage.going_on > count:
        raise refuse("event.cut_too_big", stage=title, count=count, going=stage.going_on)


def check_format(format: Format) -> None:
    """Refuse a format that could not be played to its end."""
    for stage in format.stages:
        _check_games(stage)
        if stage.open and (len(format.stages) > 1 or stage.groups > 1):
            raise refuse("event.open_alone")
    for into in range(1, len(format.stages)):
        _check_cut(format, into)
    if sorted(format.tie_breaks) != sorted(TIE_BREAKS):
        raise refuse("event.tie_breaks")
    known = house_rule_values()
    for changes in (format.house_rules, *format.board_rules.values()):
        for name, value in changes.items():
            if not any(value == each and type(value) is type(each) for each in known.get(name, ())):
                raise refuse("event.house_rule", name=name)
    for name in sorted(format.board_rules.keys() - {board.id for board in format.boards}):
        raise refuse("event.rules_of_no_board", name=name)
