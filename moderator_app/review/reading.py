"""Scoring a game by another table, or by today's rules, and seeing who moves. Only `adopt` changes anything."""

from collections.abc import Sequence

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.rules.message import refuse
from moderator_app.scoring.result import Result, SeatResult
from moderator_app.scoring.table import ScoringTable


class ScoringChoice(Struct, frozen=True):
    """A way to score a game (a "reading" of the rules): a table, and the one house rule that only affects points."""

    scoring: ScoringTable
    badge_and_push_for_all: bool


class RankChange(Struct, frozen=True):
    """One player under the present reading and under another."""

    name: str
    old_total: float
    new_total: float
    old_rank: int
    new_rank: int
    # 1 if he comes above the cut line, −1 if he falls below it.
    crosses: int = 0

    @property
    def moved(self) -> bool:
        return (self.old_total, self.old_rank) != (self.new_total, self.new_rank)


def reading_of(game: Game) -> ScoringChoice:
    return ScoringChoice(game.scoring, game.badge_and_push_for_all)


def result_under(game: Game, reading: ScoringChoice) -> Result:
    return game.result_at(game.state, reading.scoring, reading.badge_and_push_for_all)


def _rank(seat: SeatResult, seats: Sequence[SeatResult]) -> int:
    return 1 + sum(other.total > seat.total for other in seats)


def game_moves(game: Game, reading: ScoringChoice) -> dict[int, RankChange]:
    """Each seat's total and rank in this game, as it is scored now and as it would be."""
    before, after = game.result().seats, result_under(game, reading).seats
    return {
        old.seat: RankChange(game.name(old.seat), old.total, new.total, _rank(old, before), _rank(new, after))
        for old, new in zip(before, after, strict=True)
    }


def replays_differently(game: Game) -> bool:
    """Whether today's rules give a confirmed game another result than was stored. Wording is ignored."""
    return bool(game.differences)


def adopt(game: Game, reading: ScoringChoice, reason: str) -> Game:
    if game.voided:
        raise refuse("refuse.voided")
    if game.confirmed and game.state.outcome is None:
        raise refuse("reading.no_ending")
    if reading == reading_of(game) and not replays_differently(game):
        raise refuse("refuse.no_change")
    return game.rescore(reading.scoring, reading.badge_and_push_for_all, reason)
