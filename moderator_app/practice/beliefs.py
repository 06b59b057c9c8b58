"""What a simulated player believes, from his own seat's facts and the claims made aloud."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.facts import Answer, Fact
from moderator_app.rules.model.views import view_of
from moderator_app.rules.roles import ROLES

# Suspicion at or above this is as good as proof.
CERTAIN = 10.0


class RoleClaim(Struct, frozen=True):
    """A player says that he has a checking role, and what he found: (seat, is a wolf)."""

    seat: int
    role: str
    reports: tuple[tuple[int, bool], ...]
    # How convincing he is. A true claim scores a little higher on average.
    conviction: float


class SeatKnowledge(Struct, frozen=True):
    """All that a simulated player is given. The board's cards and the claims are public."""

    seat: int
    cards: dict[str, int]
    facts: Sequence[Fact]
    claims: tuple[RoleClaim, ...]


def checking_role(cards: dict[str, int]) -> str | None:
    """The good role that checks every night, and so leads the village."""
    return next((card for card in cards if ROLES[card].leads), None)


class Beliefs:
    def __init__(self, view: SeatKnowledge, temperament: Random) -> None:
        self.seat, self.cards = view.seat, view.cards
        self.table = view_of(sum(view.cards.values()), view.facts)
        self.seats = range(1, self.table.seats + 1)
        self.claims = {claim.seat: claim for claim in view.claims}
        self.hunch = {seat: temperament.gauss(0, 1) for seat in self.seats}
        self.roles: dict[int, str] = dict(self.table.revealed)
        self.is_wolf: dict[int, bool] = {}
        self.pack: tuple[int, ...] = ()
        self.checks: dict[int, bool] = {}
        self.used: list[tuple[int, night.Used]] = []
        self.saved: set[int] = set()
        # The seats that the judge has signed to him, such as the witch's victim.
        self.shown: set[int | None] = set()
        self.ballots: list[day.Ballot] = []
        self.call: int | None = None
        for fact in view.facts:
            self._take(fact)
        self.is_wolf |= {seat: ROLES[role].camp == "wolves" for seat, role in self.roles.items()}
        self.is_wolf |= dict.fromkeys(self.pack, True)
        # The lucky one may wake before the judge has noted his card. Only the good are lucky.
        self.wolf = self.is_wolf.setdefault(self.seat, False)
        self.trusted = self._most_credible()

    def _take(self, fact: Fact) -> None:
        event = fact.event
        if isinstance(event, night.Dealt):
            self.roles[event.seat] = event.role
        elif isinstance(event, night.MetPack):
            self.pack = event.seats
        elif isinstance(event, night.Checked):
            role = ROLES.get(event.answer)
            self.checks[event.target] = self.is_wolf[event.target] = (role.camp if role else event.answer) == "wolves"
            if role:
                self.roles[event.target] = role.id
        elif isinstance(event, Answer):
            self.shown.add(getattr(event, "target", None))
            # A wolf outside the pack may be shown the pack, or told the card that he learned.
            self.is_wolf |= dict.fromkeys(event.shown_wolves(), True)
            if (card := getattr(event, "role", None)) and (target := getattr(event, "target", None)):
                self.roles.setdefault(target, card)
        elif isinstance(event, night.Used):
            self.used.append((fact.round, event))
            self.saved |= {seat for seat in event.targets if event.intent == "help" and seat in self.shown}
        elif isinstance(event, day.Ballot):
            self.ballots.append(event)
            self.call = None
        elif isinstance(event, day.Called):
            self.call = event.target
        elif isinstance(event, day.Out) and event.how == "self_destruct":
            self.is_wolf[event.seat] = True

    def _credibility(self, claim: RoleClaim) -> float:
        if claim.seat == self.seat:
            return -CERTAIN if self.wolf else 2 * CERTAIN
        if self.is_wolf.get(claim.seat) or any(self.is_wolf.get(seat, wolf) != wolf for seat, wolf in claim.reports):
            return -CERTAIN
        gone = self.table.out.get(claim.seat)
        knifed = gone is not None and gone.how == "night"
        return claim.conviction + 0.6 * self.hunch[claim.seat] + 2 * knifed

    def _most_credible(self) -> RoleClaim | None:
        best = max(self.claims.values(), key=self._credibility, default=None)
        return best if best and self._credibility(best) > -CERTAIN else None

    def aimed(self, action: str, round: int | None = None) -> list[int]:
        """The seats at which he has used an action, on any night or on one."""
        return [s for at, used in self.used if used.action == action and round in (None, at) for s in used.targets]

    def suspicion(self, seat: int) -> float:
        """How much `seat` looks like a wolf to a good player."""
        if seat in self.is_wolf:
            return CERTAIN if self.is_wolf[seat] else -CERTAIN
        trusted = self.trusted
        # Wolves seldom knife one of their own, so a player whom he has saved (银水) looks good.
        score = 0.6 * self.hunch[seat] - 2 * (seat in self.saved)
        if trusted is None:
            return score + 4 * (seat in self.claims)
        if seat in self.claims:
            return score + (-6 if seat == trusted.seat else 4)
        score += sum(5 if wolf else -3 for target, wolf in trusted.reports if target == seat)
        for ballot in self.ballots:
            if (target := ballot.votes.get(seat)) in self.claims:
                sided_with_him = (target == trusted.seat) == (ballot.kind == "sheriff")
                score += -0.5 if sided_with_him else 0.8
        return score

    def threat(self, seat: int) -> float:
        """How much a wolf wants `seat` out."""
        if self.is_wolf.get(seat):
            return -CERTAIN
        role = self.roles.get(seat)
        leads = self.trusted is not None and seat == self.trusted.seat
        return 3 * leads + 2 * bool(role and ROLES[role].side == "god") + (seat == self.table.sheriff)

    def accused(self) -> bool:
        """Whether a claimant has named him as a wolf."""
        return any((self.seat, True) in claim.reports for claim in self.claims.values())
