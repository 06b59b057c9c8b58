"""How a simulated player chooses. This file names no role: each power says how it is used."""

from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar

from moderator_app.practice.beliefs import CERTAIN, Beliefs, RoleClaim, SeatKnowledge, checking_role
from moderator_app.rules.model.decisions import Move
from moderator_app.rules.model.mind import Offer, at_an_enemy
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.views import PublicView
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.roles import ROLES

# How often a pack sends one of its own to claim the checking role (悍跳).
FAKE_CLAIMS = 0.8
# How often a good player votes against the evidence.
STRAY_VOTES = 0.12


class SimulatedPlayer:
    """Made afresh for each choice. `moment` goes into his random seed, so that choices differ.

    He is the `Mind` that a power is given when it chooses its targets.
    """

    LIKELY: ClassVar[float] = 3
    CERTAIN: ClassVar[float] = CERTAIN

    def __init__(self, view: SeatKnowledge, seed: int, moment: str) -> None:
        self.seat, self.seed = view.seat, seed
        self.mind = Beliefs(view, Random(f"{seed} temperament {view.seat}"))
        self.dice = Random(f"{seed} {moment} {view.seat}")

    @property
    def wolf(self) -> bool:
        return self.mind.wolf

    @property
    def pack(self) -> tuple[int, ...]:
        return self.mind.pack

    @property
    def table(self) -> PublicView:
        return self.mind.table

    def knows(self, seat: int) -> bool:
        return seat in self.mind.is_wolf

    def claims(self, seat: int) -> bool:
        return seat in self.mind.claims

    def accused(self) -> bool:
        return self.mind.accused()

    def aimed(self, action: str, round: int | None = None) -> list[int]:
        return self.mind.aimed(action, round)

    def chance(self, chance: float) -> bool:
        return self.dice.random() < chance

    def best(self, seats: Sequence[int], worth: Callable[[int], float], noise: float = 0.5) -> int:
        return max(seats, key=lambda seat: worth(seat) + self.dice.gauss(0, noise))

    def enemy(self, seat: int) -> float:
        return self.mind.threat(seat) if self.mind.wolf else self.mind.suspicion(seat)

    def friend(self, seat: int) -> float:
        return -self.enemy(seat)

    def _agreed(self, matter: str) -> Random:
        """Random numbers that every member of the pack shares, as if agreed at night."""
        return Random(f"{self.seed} pack {self.mind.pack or self.seat} {matter}")

    def _fakes(self) -> bool:
        plan = self._agreed("claim")
        return bool(self.mind.pack) and plan.random() < FAKE_CLAIMS and plan.choice(self.mind.pack) == self.seat

    def _claims(self) -> str | None:
        role = checking_role(self.mind.cards)
        return role if self.mind.roles.get(self.seat) == role or self._fakes() else None

    def runs(self) -> bool:
        return self._claims() is not None or self.chance(0.25)

    def withdraws(self) -> bool:
        return self._claims() is None and self.chance(0.6)

    def speak(self) -> RoleClaim | None:
        """His claim as it stands today, if he makes one."""
        mind, role = self.mind, self._claims()
        if role is None:
            return None
        before = mind.claims.get(self.seat)
        conviction = before.conviction if before else self.dice.gauss(0 if mind.wolf else 0.35, 1)
        if not mind.wolf:
            return RoleClaim(self.seat, role, tuple(mind.checks.items()), conviction)
        reports = dict(before.reports if before else ())
        fresh = [s for s in mind.seats if s != self.seat and s not in reports and s not in mind.table.out]
        if fresh and len(reports) < mind.table.round:
            target = self.dice.choice(fresh)
            reports[target] = target not in mind.pack and self.chance(0.5)
        return RoleClaim(self.seat, role, tuple(reports.items()), conviction)

    def elect(self, candidates: Sequence[int]) -> int | None:
        if self.chance(0.04):
            return None
        # A wolf sometimes votes with the village, to hide (倒钩).
        if self.mind.wolf and self.chance(0.3):
            return self.best(candidates, self.enemy)
        return self.best(candidates, self.friend)

    def exile(self, targets: Sequence[int]) -> int | None:
        mind = self.mind
        others = [seat for seat in targets if seat != self.seat]
        if mind.call in others and mind.table.sheriff == self.seat:
            return mind.call
        if not others or self.chance(0.03):
            return None
        if mind.wolf:
            plan = self._agreed(f"vote {mind.table.round}")
            lots = {seat: plan.random() for seat in mind.seats}
            framed = {s for claim in mind.claims.values() if claim.seat in mind.pack for s, w in claim.reports if w}
            return max(others, key=lambda s: mind.threat(s) + lots[s] + 2 * (s in framed) + 2 * (s == mind.call))
        if self.seat not in mind.claims and self.chance(STRAY_VOTES):
            return self.dice.choice(others)
        follows = mind.table.sheriff is not None and mind.suspicion(mind.table.sheriff) < 2
        return self.best(others, lambda seat: mind.suspicion(seat) + 2 * (follows and seat == mind.call))

    def _power(self, action: str) -> Power | None:
        """The power behind an action: his own card's if that has one, or else one that he could have come by."""
        own = [ROLES[card] for card in (self.mind.roles.get(self.seat), *self.mind.cards) if card]
        skills = [*(skill for role in own for skill in role.skills + role.teaches), DOUBLE_KNIFE]
        powers = (power for skill in skills for power in (skill.power, *skill.power.gives))
        return next((power for power in powers if action in (*power.actions, power.interjection)), None)

    def break_in(self, targets: Sequence[int] | None, action: str = "") -> tuple[bool, int | None]:
        """Whether he uses a skill by day, and on whom. `targets` is `None` if it names nobody."""
        own = (skill.power for skill in ROLES[self.mind.roles[self.seat]].skills)
        power = next((power for power in own if power.interjection and action in ("", power.interjection)), None)
        return power.breaks_in(self, targets or ()) if power else (False, None)

    def act(self, offers: Sequence[Offer]) -> Move | None:
        """One move among offers that exclude each other, such as the two potions."""
        powers = {offer.action: self._power(offer.action) for offer in offers}
        urgent = {action for action, power in powers.items() if power and power.urgent}
        for offer in sorted(offers, key=lambda offer: (offer.action not in urgent, self.dice.random())):
            power = powers[offer.action]
            seats = power.choose(self, offer) if power else self._by_day(offer)
            if not seats and offer.required:
                seats = sorted(offer.targets, key=self.enemy)[-offer.picks :]
            if seats:
                return Move(offer.action, tuple(seats))
        return None

    def _by_day(self, offer: Offer) -> Sequence[int]:
        """The choices that any card can face."""
        match offer.action:
            case "call":
                return tuple(filter(None, [self.exile(offer.targets)])) if self.chance(0.85) else ()
            case "badge":
                return (self.best(offer.targets, self.friend),) if self.chance(0.9) else ()
        return at_an_enemy(self, offer)
