"""Ranking one group: points, then each tie-break only where all before it are level."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from moderator_app.rules.message import Msg, msg
from moderator_app.scoring.result import SeatResult
from moderator_app.tournament.format import TIE_BREAKS, TieBreak

# What the tie-breaks count, over a player's games.
CountKey = Literal[
    "violation", "mvp", "svp", "wolf_games", "god_games", "villager_games", "wolf_wins", "god_wins", "villager_wins"
]
# What orders two players with the same points: `level` if nothing does, and empty if their points differ.
TieKey = Literal[CountKey, "disqualified", "ruling", "level", ""]
_Marks = dict[Literal[CountKey, "disqualified", "total"], float]


class Entrant(Struct, frozen=True):
    id: str
    name: str
    # One for each round of the stage; `None` where he has no result in it.
    games: tuple[SeatResult | None, ...]
    carried: float = 0
    # Disqualified in a game that was then voided.
    expelled: bool = False
    # How many rounds he sat out that score his average.
    sat_out: int = 0

    @property
    def earned(self) -> list[float]:
        return [game.total for game in self.games if game]

    @property
    def average(self) -> float:
        """Rounded as it is shown, so that a total can be checked by hand."""
        earned = self.earned
        return round(sum(earned) / len(earned), 2) + 0.0 if earned else 0.0

    @property
    def total(self) -> float:
        return round(self.carried + sum(self.earned) + (self.sat_out and self.sat_out * self.average), 6) + 0.0

    @property
    def disqualified(self) -> bool:
        return self.expelled or any(game and "disqualified" in game.fouls for game in self.games)

    def count(self, key: str) -> int:
        """In how many games a key of `COUNTS` holds for him."""
        return sum(COUNTS[key](game) for game in self.games if game)


COUNTS: dict[str, Callable[[SeatResult], bool]] = {
    "violation": lambda game: "violation" in game.fouls,
    "mvp": lambda game: game.mvp,
    "svp": lambda game: game.svp,
    "wolf_games": lambda game: game.side == "wolf",
    "god_games": lambda game: game.side == "god",
    "villager_games": lambda game: game.side == "villager",
    "wolf_wins": lambda game: game.won and game.side == "wolf",
    "god_wins": lambda game: game.won and game.side == "god",
    "villager_wins": lambda game: game.won and game.side == "villager",
}
_KEYS: dict[TieBreak, tuple[CountKey, ...]] = {
    "violation": ("violation",),
    "awards": ("mvp", "svp"),
    "games": ("wolf_games", "god_games", "villager_games"),
    "wins": ("wolf_wins", "god_wins", "villager_wins"),
}


class Standing(Struct, frozen=True):
    rank: int
    entrant: Entrant
    # What puts him above the next player.
    over_next: TieKey = ""

    @property
    def id(self) -> str:
        return self.entrant.id

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def total(self) -> float:
        return self.entrant.total


def _marks(entrant: Entrant, tie_breaks: Sequence[TieBreak]) -> _Marks:
    """What he is sorted by, in order; lower is better. Several violations count as one."""
    marks: _Marks = {"disqualified": entrant.disqualified, "total": -entrant.total}
    for key in (key for tie_break in tie_breaks for key in _KEYS[tie_break]):
        marks[key] = entrant.count(key) > 0 if key == "violation" else -entrant.count(key)
    return marks


def _deciding_key(above: _Marks, below: _Marks) -> TieKey:
    if above["total"] != below["total"]:
        return ""
    return next(key for key in above if key != "total" and above[key] != below[key])


def rank(
    entrants: Iterable[Entrant], tie_breaks: Sequence[TieBreak] = TIE_BREAKS, rulings: Iterable[Sequence[str]] = ()
) -> list[Standing]:
    """Best first. Level players share a rank, unless a ruling orders exactly those players."""
    marked = sorted(((_marks(each, tie_breaks), each) for each in entrants), key=lambda pair: list(pair[0].values()))
    orders = {frozenset(order): order for order in rulings}
    blocks = [(marks, [each for _, each in pairs]) for marks, pairs in groupby(marked, lambda pair: pair[0])]
    table: list[Standing] = []
    for place, (marks, level) in enumerate(blocks):
        over_next_block = _deciding_key(marks, blocks[place + 1][0]) if place + 1 < len(blocks) else ""
        order = orders.get(frozenset(each.id for each in level))
        if order:
            by_id = {each.id: each for each in level}
            level = [by_id[player] for player in order]
        first = len(table) + 1
        for step, each in enumerate(level):
            key: TieKey = over_next_block if each is level[-1] else "ruling" if order else "level"
            table.append(Standing(first + step if order else first, each, key))
    return table


def tie_key(table: Sequence[Standing], place: int) -> TieKey:
    """The key that settles this row against a neighbour with the same points; empty if it has none."""
    below, above = table[place].over_next, table[place - 1].over_next if place else ""
    return "level" if "level" in (below, above) else below or above


def tie_reason(table: Sequence[Standing], place: int) -> Msg:
    """In a sentence, how this row stands to the next, which has the same points."""
    above, below = table[place], table[place + 1]
    key = above.over_next
    match key:
        case "violation" | "disqualified" | "ruling" | "level":
            return msg(f"tie.by_{key}", above=above.name, below=below.name)
    more, fewer = above.entrant.count(key), below.entrant.count(key)
    return msg("tie.by_count", above=above.name, below=below.name, key=key, more=more, fewer=fewer)


def level_blocks(table: Iterable[Standing]) -> list[list[Standing]]:
    """The rows that share a rank, rank by rank."""
    return [block for _, rows in groupby(table, lambda row: row.rank) if len(block := list(rows)) > 1]
