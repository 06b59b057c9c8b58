"""A game's result, as plain data that is stored and can be read without a replay."""

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.state import State
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.score import points_by_seat
from moderator_app.scoring.sheet import Category, Line, total
from moderator_app.scoring.table import ScoringTable


class SeatResult(Struct, frozen=True, omit_defaults=True):
    """One seat's card, outcome, prizes and points. `total` is the sum of its `lines`."""

    seat: int
    # Empty while the card is not known.
    role: str
    # Plain strings, like `fouls`, since a stored result that was edited by hand must still open.
    side: str
    won: bool
    lines: tuple[Line, ...]
    total: float
    mvp: bool
    svp: bool
    # The kind of each foul.
    fouls: tuple[str, ...]
    # Counted exile votes for another player, and how many of those were for a wolf.
    votes: int
    votes_for_wolves: int
    # The camp that he played for, where that was not his card's.
    camp: str = ""
    scapegoat: bool = False

    def subtotal(self, category: Category) -> float:
        return total(line for line in self.lines if line.category == category)


class HeldBallot(Struct, frozen=True):
    round: int
    ballot: Ballot


class Result(Struct, frozen=True):
    """A game's winner, its ballots, and a `SeatResult` for each seat in order. `winner` is `None` until the end."""

    winner: Camp | None
    why: Msg | None
    rounds: int
    seats: tuple[SeatResult, ...]
    ballots: tuple[HeldBallot, ...]


def result_of(state: State, table: ScoringTable) -> Result:
    """Score a state under a table. An unfinished game has no winner, and scores all that needs none."""
    played, outcome = SortedFacts(state), state.outcome
    cast: dict[int, list[int]] = {seat: [] for seat in state.seats}
    for (_, voter), (_, target) in played.counted_votes.items():
        if target and target != voter:
            cast[voter].append(target)
    fouls, seats = played.fouls(), []
    for seat, lines in points_by_seat(played, table).items():
        role, targets = state.role(seat), cast[seat]
        seats.append(
            SeatResult(
                seat=seat,
                role=role.id if role else "",
                side=role.side if role else "",
                won=seat in played.winners,
                lines=lines,
                total=total(lines),
                mvp=seat == state.mvp,
                svp=seat == state.svp,
                fouls=tuple(foul.kind for _, foul in fouls if foul.seat == seat),
                votes=len(targets),
                votes_for_wolves=sum(map(played.wolf, targets)),
                camp=(state.camp(seat) or "") if seat in played.turned else "",
                scapegoat=seat == state.scapegoat,
            )
        )
    ballots = tuple(HeldBallot(fact.round, ballot) for fact, ballot in played.events(Ballot))
    winner, why = (outcome.winner, outcome.why) if outcome else (None, None)
    return Result(winner, why, state.round, tuple(seats), ballots)
