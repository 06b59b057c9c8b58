"""A game's nights and days, as spans of its decisions. `at` always counts the decisions made."""

from itertools import groupby

from msgspec import Struct

from moderator_app.journal.describe import phase
from moderator_app.journal.game import Game
from moderator_app.rules.message import Msg, msg


class Phase(Struct, frozen=True):
    round: int
    night: bool
    first: int
    last: int

    @property
    def name(self) -> Msg:
        return phase(self.round, self.night)

    @property
    def short_name(self) -> Msg:
        if not self.round:
            return msg("review.start")
        return msg("review.short_night" if self.night else "review.short_day", round=self.round)


def last_step(game: Game) -> int:
    return len(game.timeline.moments)


def phases(game: Game) -> list[Phase]:
    """Every step is in exactly one. Round 0 is the time before play, to which a redeal returns."""
    states = (game.timeline.state_at(at) for at in range(last_step(game) + 1))
    found, first = [], 0
    for (round, night), group in groupby((state.round, state.night) for state in states):
        count = len(list(group))
        found.append(Phase(round, night, first, first + count - 1))
        first += count
    return found


def played_phases(game: Game) -> list[Phase]:
    """Those of the deal that counts, from its time before play."""
    every = phases(game)
    return every[max(place for place, each in enumerate(every) if each.round == 0) :]
