"""How a simulated player chooses. He goes by the actions that he is offered, never by his role's name."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from moderator_app.practice.beliefs import CERTAIN, Beliefs, Claim, SeatView, checking_role
from moderator_app.rules.model.decisions import Move
from moderator_app.rules.roles import ROLES

# How often a pack sends one of its own to claim the checking role (悍跳).
FAKE_CLAIMS = 0.8
# How often a good player votes against the evidence.
STRAY_VOTES = 0.12


class Offer(Struct, frozen=True):
    """A legal choice of his own turn. The reasons against other seats are left out, as they tell secrets."""

    action: str
    targets: tuple[int, ...]
    picks: int = 1
    required: bool = False


class Player:
    """Made afresh for each choice. `moment` makes his dice differ from one choice to the next."""

    def __init__(self, view: SeatView, seed: int, moment: str) -> None:
        self.seat, self.seed = view.seat, seed
        self.mind = Beliefs(view, Random(f"{seed} temperament {view.seat}"))
        self.dice = Random(f"{seed} {moment} {view.seat}")

    def _chance(self, chance: float) -> bool:
        return self.dice.random() < chance

    def _best(self, seats: Sequence[int], worth: Callable[[int], float], noise: float = 0.5) -> int:
        return max(seats, key=lambda seat: worth(seat) + self.dice.gauss(0, noise))

    def _enemy(self, seat: int) -> float:
        return self.mind.threat(seat) if self.mind.wolf else self.mind.suspicion(seat)

    def _friend(self, seat: int) -> float:
        return -self._enemy(seat)

    def _agreed(self, matter: str) -> Random:
        """What the pack settled by signs at night: every member draws the same."""
        return Random(f"{self.seed} pack {self.mind.pack or self.seat} {matter}")

    def _fakes(self) -> bool:
        plan = self._agreed("claim")
        return bool(self.mind.pack) and plan.random() < FAKE_CLAIMS and plan.choice(self.mind.pack) == self.seat

    def _claims(self) -> str | None:
        role = checking_role(self.mind.cards)
        return role if self.mind.roles.get(self.seat) == role or self._fakes() else None

    def runs(self) -> bool:
        return self._claims() is not None or self._chance(0.25)

    def withdraws(self) -> bool:
        return self._claims() is None and self._chance(0.6)

    def speak(self) -> Claim | None:
        """His claim as it stands today, if he makes one."""
        mind, role = self.mind, self._claims()
        if role is None:
            return None
        before = mind.claims.get(self.seat)
        conviction = before.conviction if before else self.dice.gauss(0 if mind.wolf else 0.35, 1)
        if not mind.wolf:
            return Claim(self.seat, role, tuple(mind.checks.items()), conviction)
        reports = dict(before.reports if before else ())
        fresh = [s for s in mind.seats if s != self.seat and s not in reports and s not in mind.table.out]
        if fresh and len(reports) < mind.table.round:
            target = self.dice.choice(fresh)
            reports[target] = target not in mind.pack and self._chance(0.5)
        return Claim(self.seat, role, tuple(reports.items()), conviction)

    def elect(self, candidates: Sequence[int]) -> int | None:
        if self._chance(0.04):
            return None
        # A wolf sometimes votes with the village, to hide (倒钩).
        if self.mind.wolf and self._chance(0.3):
            return self._best(candidates, self._enemy)
        return self._best(candidates, self._friend)

    def exile(self, targets: Sequence[int]) -> int | None:
        mind = self.mind
        others = [seat for seat in targets if seat != self.seat]
        if mind.call in others and mind.table.sheriff == self.seat:
            return mind.call
        if not others or self._chance(0.03):
            return None
        if mind.wolf:
            plan = self._agreed(f"vote {mind.table.round}")
            lots = {seat: plan.random() for seat in mind.seats}
            framed = {s for claim in mind.claims.values() if claim.seat in mind.pack for s, w in claim.reports if w}
            return max(others, key=lambda s: mind.threat(s) + lots[s] + 2 * (s in framed) + 2 * (s == mind.call))
        if self.seat not in mind.claims and self._chance(STRAY_VOTES):
            return self.dice.choice(others)
        follows = mind.table.sheriff is not None and mind.suspicion(mind.table.sheriff) < 2
        return self._best(others, lambda seat: mind.suspicion(seat) + 2 * (follows and seat == mind.call))

    def break_in(self, targets: Sequence[int] | None) -> tuple[bool, int | None]:
        """Whether he uses a skill during speeches, and on whom. `targets` is `None` if it names nobody."""
        mind = self.mind
        target = self._best(targets, self._enemy) if targets else None
        if targets is not None:
            return target is not None and self._enemy(target) > 3 and self._chance(0.5), target
        if sum(seat not in mind.table.out for seat in mind.pack) < 2:
            return False, None
        if any(skill.power.id == "blast" for skill in ROLES[mind.roles[self.seat]].skills):
            # He takes a player with him only in this way.
            return self._chance(0.6 if mind.accused() else 0.12), None
        return self._chance(0.15 if mind.accused() else 0.015), None

    def act(self, offers: Sequence[Offer]) -> Move | None:
        """One move among offers that exclude each other, such as the two potions."""
        # Gifts of equal worth come in any order, but the antidote is weighed before the poison.
        for offer in sorted(offers, key=lambda offer: (offer.action != "save", self.dice.random())):
            if offer.picks > 1:
                if offer.required or self._chance(0.6):
                    ranked = sorted(offer.targets, key=self._enemy)
                    return Move(offer.action, (ranked[-1], *ranked[: offer.picks - 1]))
            elif target := self._target(offer):
                return Move(offer.action, (target,))
            elif offer.required:
                return Move(offer.action, (self._best(offer.targets, self._enemy),))
        return None

    def _target(self, offer: Offer) -> int | None:
        mind, seats, night = self.mind, offer.targets, self.mind.table.round
        match offer.action:
            case "knife" if night == 1 and mind.pack and self._chance(0.06):
                # A knife at a teammate (自刀) draws the antidote.
                return self._best(seats, self._friend)
            case "knife" | "second_knife":
                return self._best(seats, mind.threat, 0.8) if self._chance(0.98) else None
            case "save":
                return seats[0] if self._chance(0.8 if mind.suspicion(seats[0]) < 2 else 0.1) else None
            case "poison":
                target = self._best(seats, self._enemy)
                sure = mind.wolf or mind.suspicion(target) > 3
                return target if self._chance(0.75 if sure else min(0.12 * night - 0.07, 0.6)) else None
            case "protect" if night == 1:
                return self.dice.choice(seats) if self._chance(0.3) else None
            case "protect" | "shield":
                return self._best(seats, lambda seat: min(self._friend(seat), 4), 1.5)
            case "check":
                unknown = [seat for seat in seats if seat not in mind.is_wolf] or seats
                return self._best(unknown, lambda seat: -3 * (seat in mind.claims) + min(self._enemy(seat), 1), 1)
            case "learn":
                return self.dice.choice(seats) if self._chance(0.95) else None
            case "call":
                return self.exile(seats) if self._chance(0.85) else None
            case "badge":
                return self._best(seats, self._friend) if self._chance(0.9) else None
            case "pass_claw":
                return self.dice.choice(seats) if self._chance(0.35) else None
            case action if action.startswith("give_"):
                return self._best(seats, self._friend, 1) if self._chance(0.25) else None
            case "dream":
                # A second night running kills, so he repeats only a seat that he takes for a wolf.
                again = [s for s in mind.aimed("dream", night - 1) if s in seats and mind.suspicion(s) > 3]
                fresh = [s for s in seats if s not in mind.aimed("dream", night - 1)] or seats
                return again[0] if again else self._best(fresh, lambda s: min(abs(mind.suspicion(s)), 4), 1.5)
        # A gun, a charm, and any skill that has no rule of thumb here, goes at an enemy.
        target = self._best(seats, self._enemy)
        return target if self._enemy(target) > -CERTAIN and self._chance(0.92) else None
