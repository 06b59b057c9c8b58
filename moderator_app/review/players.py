"""Each player's record across games."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field

from moderator_app.storage.club.careers import MemberResult
from moderator_app.storage.database.library import SeatFigures, StoredResult


class Tally(Struct):
    games: int = 0
    wins: int = 0
    points: float = 0

    def add(self, seat: SeatFigures) -> None:
        self.games += 1
        self.wins += seat.won
        self.points += seat.total

    @property
    def average(self) -> float:
        return self.points / max(self.games, 1)


class Career(Struct):
    name: str
    overall: Tally = field(default_factory=Tally)
    camps: dict[str, Tally] = field(default_factory=lambda: {"good": Tally(), "wolves": Tally()})
    roles: dict[str, Tally] = {}
    mvps: int = 0
    svps: int = 0
    # Counted exile votes cast as a good player: a wolf's vote for a wolf is no sign of a sharp eye.
    votes: int = 0
    votes_for_wolves: int = 0
    # The member's.
    id: str = ""

    def add(self, seat: SeatFigures) -> None:
        self.overall.add(seat)
        self.mvps += seat.mvp
        self.svps += seat.svp
        camp = seat.camp or ("wolves" if seat.side == "wolf" else "good")
        self.camps.setdefault(camp, Tally()).add(seat)
        self.roles.setdefault(seat.role, Tally()).add(seat)
        if camp == "good":
            self.votes += seat.votes
            self.votes_for_wolves += seat.votes_for_wolves


def careers(
    results: Sequence[MemberResult | StoredResult], progress: Callable[[int, int], object] = lambda *_: None
) -> list[Career]:
    """Those with most games first. A seat with no name is left out."""
    found: dict[str, Career] = {}
    for done, result in enumerate(results):
        progress(done, len(results))
        for key, name, seat in zip(result.ids, result.names, result.seats(), strict=True):
            if key:
                if key not in found:
                    found[key] = Career(name.strip(), id=key)
                found[key].add(seat)
    return sorted(found.values(), key=lambda career: (-career.overall.games, career.name))
