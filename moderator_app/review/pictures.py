"""The numbers behind the vote grid and the two curves."""

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.review.phases import Phase, played_phases
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.day_events import Ballot, ballot_name
from moderator_app.scoring.sheet import total

SIDES = ("god", "villager", "wolf")


class VoteCell(Struct, frozen=True):
    """`camp` is the target's true one. An abstention has no target and no camp."""

    target: int | None
    camp: str


class VoteColumn(Struct, frozen=True):
    day: Msg
    kind: Msg
    at: int
    # By voter. A seat with no vote on this ballot has no cell.
    cells: dict[int, VoteCell]


class Curves(Struct, frozen=True):
    """Each series has one value a phase, as things stood at its end."""

    phases: list[Phase]
    points: dict[int, list[float]]
    left: dict[str, list[int]]


def vote_grid(game: Game) -> list[VoteColumn]:
    state = game.state
    return [
        VoteColumn(
            msg("word.day", round=fact.round),
            msg(f"review.{ballot_name(ballot.kind, ballot.pk)}"),
            fact.at,
            {
                v: VoteCell(target, role.camp if target and (role := state.role(target)) else "")
                for v, target in ballot.votes.items()
            },
        )
        for fact, ballot in state.events(Ballot)
    ]


def curves(game: Game) -> Curves:
    spans, final = played_phases(game), game.state
    points = {
        # The last value is the total that stands, even where a stored line no longer has its moment.
        seat.seat: [*(total(line for line in seat.lines if line.at <= span.last) for span in spans[:-1]), seat.total]
        for seat in game.result().seats
    }
    dealt = [*map(final.side, final.seats), *(role.side for role in final.unplaced())]
    left: dict[str, list[int]] = {side: [] for side in (*SIDES, *["neutral"] * ("neutral" in dealt))}
    for span in spans:
        state = game.timeline.state_at(span.last)
        out = [final.side(seat) for seat in state.seats if not state.alive(seat)]
        for side, counts in left.items():
            counts.append(sum(each == side for each in dealt) - sum(each == side for each in out))
    return Curves(spans, points, left)


def end_labels(points: dict[int, list[float]], gap: float) -> list[tuple[float, tuple[int, ...]]]:
    """Where to write which seats at the end of their curves: level seats together, labels at least `gap` apart."""
    totals = sorted({series[-1] for series in points.values()})
    heights: list[float] = []
    for value in totals:
        heights.append(max(value, heights[-1] + gap) if heights else value)
    sink = (heights[-1] - totals[-1]) / 2
    return [
        (height - sink, tuple(seat for seat, series in points.items() if series[-1] == value))
        for height, value in zip(heights, totals, strict=True)
    ]
