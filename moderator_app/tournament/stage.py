"""One stage of an event: its groups, its games, what it starts from and who goes on."""

from typing import Annotated

from msgspec import Meta, Struct

from moderator_app.rules.model.board import Board

MAX_GROUPS = 26
MAX_GAMES = 12
MAX_PLAYERS = 1000
MAX_STAGE_NAME = 40
Places = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]


class Stage(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each group has its own ranking. One that fills several tables is reshuffled among them each round."""

    # Empty for the usual name of a stage in its place.
    name: Annotated[str, Meta(max_length=MAX_STAGE_NAME)] = ""
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] = 1
    # One board a round. An open stage offers these first.
    boards: tuple[Board, ...]
    # The share of his total in the stage before with which a player starts.
    carry: Annotated[float, Meta(ge=0, le=1)] = 0
    # How many go on from each group, and how many more: the best of the rest, across all groups.
    advance: Places = 6
    wildcards: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)] = 0
    # A club night: nothing is drawn, and games are added one by one for whoever is there.
    open: bool = False

    @property
    def seats(self) -> int:
        return self.boards[0].seats

    @property
    def going_on(self) -> int:
        return self.groups * self.advance + self.wildcards

    def sitting_out(self, players: int) -> int:
        """How many of a group of this size sit out each round."""
        return players % self.seats

    def seats_everyone(self, players: int) -> bool:
        """Whether each player of a group of this size gets a game."""
        return (players - self.sitting_out(players)) * len(self.boards) >= players


def even_sizes(players: int, groups: int) -> list[int]:
    return [players // groups + (group < players % groups) for group in range(groups)]
