"""Which facts led to a death, an answer or a point. It goes by skills and facts, and knows no role."""

from collections.abc import Callable, Iterable, Sequence

from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.facts import Answer, Fact, GameEvent, clock_of
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status
from moderator_app.rules.powers.learning import Learned
from moderator_app.scoring.evidence import evidence, origin
from moderator_app.scoring.score import Earned
from moderator_app.scoring.sheet import Line
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.scoring_file import default_scoring

_BLOWS = (night.Knifed, night.Poisoned, night.Protected)
_BLOW_RULES = ("S1", "S2", "S3")
# The deaths that the rules settle from all the night's blows, so that a failed blow is part of the reason (S3).
_SETTLED_WITH_BLOWS = ("knife", "poison", "trade")


class Causes:
    """Searches the facts of one deal. Each method gives facts in any order, and may repeat one."""

    def __init__(self, state: State) -> None:
        self.state, self.facts = state, state.facts

    def where(self, test: Callable[[GameEvent], object], until: Fact | None = None, rounds: int = 0) -> list[Fact]:
        """Facts that pass `test`, no later than `until` and, if `rounds` is given, from its last so many rounds."""
        return [
            fact
            for fact in self.facts
            if test(fact.event)
            and (until is None or (fact.at <= until.at and (not rounds or until.round - fact.round < rounds)))
        ]

    def in_order(self, facts: Iterable[Fact]) -> list[Fact]:
        """Each once, as they happened. A night's deaths are logged by seat, so one that follows another is moved."""
        wanted = set(map(id, facts))

        def follows(fact: Fact) -> bool:
            return isinstance(fact.event, night.Died) and fact.night and (fact.event.follows or bool(fact.event.via))

        return sorted((fact for fact in self.facts if id(fact) in wanted), key=lambda fact: (fact.at, follows(fact)))

    def dawn(self, at: int) -> bool:
        return any(fact.at == at and isinstance(fact.event, night.DayBroke) for fact in self.facts)

    def card(self, seat: int) -> list[Fact]:
        return self.where(lambda e: isinstance(e, night.Dealt) and e.seat == seat)

    def _diversion(self, used: Fact) -> list[Fact]:
        """That a skill was diverted, and the swap that did it."""
        event = used.event
        assert isinstance(event, night.Used)
        turned = [f for f in self.facts if f.at == used.at and isinstance(f.event, night.Diverted)]
        turned = [f for f in turned if getattr(f.event, "action", "") == event.action]
        pairs = [{f.event.named, f.event.reached} for f in turned if isinstance(f.event, night.Diverted)]
        return turned + self.where(lambda e: isinstance(e, night.Used) and set(e.targets) in pairs, used, 1)[:1]

    def uses_on(
        self,
        seat: int,
        until: Fact,
        rounds: int = 1,
        by: int | None = None,
        test: Callable[[GameEvent], object] = lambda _: True,
    ) -> list[Fact]:
        """The blows and the help that landed on a seat, or else all that `by` aimed there.

        It includes any diversion, and how the user got a skill that is not on his card.
        """
        found = []
        for fact in self.where(lambda e: isinstance(e, night.Used) and by in (None, e.seat) and test(e), until, rounds):
            used, turned = fact.event, self._diversion(fact)
            assert isinstance(used, night.Used)
            moved = {f.event.named: f.event.reached for f in turned if isinstance(f.event, night.Diverted)}
            reached = [moved.get(target, target) for target in used.targets]
            if seat in reached and (used.intent in ("blow", "help") if by is None else not used.together):
                found += [fact, *turned, *(self.origin(used.seat, fact) if self._borrowed(used) else ())]
        return found

    def statuses(self, fact: Fact, test: Callable[[Status], bool] = lambda _: True) -> list[Fact]:
        """The actions that caused the statuses which bear on a fact."""
        found = []
        for status in self.state.holding(Status, clock=clock_of(fact.round, fact.night)):
            if test(status) and status.explains(self.state, fact.event):
                found += self._cause_of(status, fact)
        return found

    def _cause_of(self, status: Status, until: Fact) -> list[Fact]:
        """The skill or the shown card that caused a status, in the phase in which it began or the one before."""

        def caused_it(event: GameEvent) -> bool:
            if isinstance(event, night.Used) and event.seat == status.by:
                return not event.together and not self._borrowed(event) and status.laid_by(event.action)
            return isinstance(event, day.Revealed) and event.seat == status.by

        return [f for f in self.where(caused_it, until) if 0 <= status.when.start - clock_of(f.round, f.night) <= 1]

    def _borrowed(self, use: GameEvent) -> bool:
        """Whether this is a use of a skill that is not on its user's card."""
        if not isinstance(use, night.Used):
            return isinstance(use, night.ShieldSpent)
        held = self.state.player(use.seat).skills
        return any(s.source != "own" and s.actor == use.actor and use.action in s.power.actions for s in held)

    def origin(self, seat: int, until: Fact) -> list[Fact]:
        """How a seat came by a skill that is not on its card."""

        def gave(event: GameEvent) -> bool:
            match event:
                case Learned(seat=learner, role=str()):
                    return learner == seat
                case night.Traded(target=target, good=True) | night.Used(intent="gift", targets=(target,)):
                    return target == seat
            return False

        return self.where(gave, until)

    def blows_on(self, seat: int, until: Fact) -> list[Fact]:
        return self.where(lambda e: isinstance(e, _BLOWS) and e.target == seat, until, 1)

    def _blows_behind(self, died: night.Died, fact: Fact) -> list[Fact]:
        """The night's blows and help on one who died, less those that had no part in it."""
        seat, blows = died.seat, self.blows_on(died.seat, fact)
        knives = [f.event for f in blows if isinstance(f.event, night.Knifed)]
        if died.cause in _SETTLED_WITH_BLOWS:
            knife = all(each.rule in _BLOW_RULES for each in knives)
            poison = not self.where(
                lambda e: isinstance(e, night.Resisted) and (e.seat, e.cause) == (seat, "poison"), fact, 1
            )
        else:
            knife = any(each.killed for each in knives)
            poison = any(isinstance(f.event, night.Poisoned) and not f.event.stopped for f in blows)

        def had_part(event: GameEvent) -> bool:
            return poison if isinstance(event, night.Poisoned) or getattr(event, "action", "") == "poison" else knife

        return self.uses_on(seat, fact, test=had_part) + [f for f in blows if had_part(f.event)]

    def _disarming(self, seat: int, signed: Fact) -> list[Fact]:
        """What had been done, by the time of a gun sign, to bring about his death that night."""
        deaths = [f for f, died in self.state.events(night.Died) if died.seat == seat and f.night]
        chain = [cause for f in deaths if f.round == signed.round for cause in self.death(f)]
        return [f for f in chain if f.at < signed.at and isinstance(f.event, night.Used | night.Diverted)]

    def ballots(self, until: Fact, kind: str = "exile") -> list[Fact]:
        """That day's exile ballots, or the whole election's."""

        def part(event: GameEvent) -> bool:
            if isinstance(event, day.Ballot | day.ResultStood | day.Tied):
                return event.kind == kind
            if isinstance(event, day.BallotVoided):
                return kind == "exile"
            return isinstance(
                event, day.Called if kind == "exile" else day.Ran | day.SignUpMended | day.Withdrew | day.Elected
            )

        return self.where(part, until, int(kind == "exile"))

    def death_of(self, seat: int, until: Fact) -> list[Fact]:
        return self.where(lambda e: isinstance(e, night.Died) and e.seat == seat, until)[-1:]

    def death(self, fact: Fact, seen: Sequence[int] = ()) -> list[Fact]:
        died = fact.event
        assert isinstance(died, night.Died)
        seat, found = died.seat, [fact, *self.statuses(fact)]
        same_step = [f for f in self.facts if f.at == fact.at]
        found += [
            f for f in same_step if isinstance(f.event, day.Overruled | day.Interjected | day.Named | day.Revealed)
        ]
        if died.cause == "removed":
            return found + self.where(lambda e: isinstance(e, day.Fouled) and e.seat == seat, fact)[-1:]
        if died.cause == "overruled":
            return found
        if died.cause == "exile":
            return found + self.ballots(fact)
        if fact.night:
            found += self._blows_behind(died, fact)
        if died.via:
            # His own skill turned on him.
            found += self.uses_on(died.via, fact, by=seat) + self.card(died.via)
            found += self.where(lambda e: isinstance(e, night.Traded) and e.seat == seat, fact, 1)
            return found + (self.uses_on(died.via, fact, by=died.by) if died.by not in (None, seat) else [])
        if died.by is None:
            return found
        shot = any(isinstance(f.event, day.Shot) and f.event.target == seat for f in same_step)
        if shot:
            found += self.card(died.by) + self.origin(died.by, fact)
        elif died.follows:
            # A skill laid on him earlier took him along.
            found += self.statuses(fact) or self.uses_on(seat, fact, 2, died.by) or self.uses_on(seat, fact, 0, died.by)
        elif fact.night and died.rule not in _BLOW_RULES:
            found += self.uses_on(seat, fact, 1, died.by)
        for earlier in self.death_of(died.by, fact) if (shot or died.follows) and died.by not in seen else ():
            found += self.death(earlier, (*seen, seat))
        return found

    def answer(self, fact: Fact) -> list[Fact]:
        answer = fact.event
        assert isinstance(answer, Answer)
        seat, found = answer.seat, [fact, *self.statuses(fact)]
        found += [f for f in self.where(lambda _: True, fact) if answer.rests_on(f.event, fact.round - f.round)]
        match answer:
            case night.Checked(target=target) | Learned(target=int(target)):
                asked = self.where(lambda e: isinstance(e, night.Used) and e.seat == seat and not e.together, fact, 1)
                asked = [f for f in asked if getattr(f.event, "targets", ()) == (target,)][-1:]
                turned = self._diversion(asked[0]) if asked else []
                target = next((f.event.reached for f in turned if isinstance(f.event, night.Diverted)), target)
                disguise = self.where(lambda e: isinstance(e, Learned) and e.role and e.seat == target, fact)
                return found + asked + turned + self.card(target) + (disguise if asked else self.death_of(target, fact))
            case night.GunStatus(can_shoot=can_shoot):
                found += [] if can_shoot else self._disarming(seat, fact)
                return found + self.card(seat) + self.origin(seat, fact) + self.uses_on(seat, fact)
            case night.KnifeStatus():
                wolves = [other for other in self.state.seats if self.state.is_wolf(other)]
                return found + [f for wolf in wolves for f in self.card(wolf) + self.death_of(wolf, fact)]
            case night.SkillStatus():
                spent = self.where(lambda e: isinstance(e, night.Used | night.ShieldSpent) and e.seat == seat, fact)
                return (
                    found + self.origin(seat, fact) + [f for f in spent if f.at < fact.at and self._borrowed(f.event)]
                )
        return (
            found
            if len(found) > 1
            else found + [f for shown in (seat, *answer.shown_seats()) for f in self.card(shown)]
        )

    def point(self, seat: int, line: Line, table: ScoringTable | None = None) -> list[Fact]:
        """`table` is the one that gave the line, by default the tournament's."""
        earned = origin(self.state, table or default_scoring(), seat, line)
        return self.earned(earned) if earned else self.card(seat)

    def earned(self, earned: Earned) -> list[Fact]:
        """The line's own evidence, and what led up to its occasion."""
        found, occasion = evidence(self.state, earned), earned.occasion
        if occasion is None:
            return found
        fact, seat, target = occasion.fact, occasion.seat, occasion.target
        match fact.event:
            case night.Died():
                return found + self.death(fact)
            case day.Shot(target=taken):
                return found + [f for died in self.death_of(taken, fact) for f in self.death(died)]
            case day.Exiled():
                return found + self.ballots(fact)
            case day.Elected() | day.Ballot(kind="sheriff"):
                return found + self.ballots(fact, "sheriff")
            case day.Interjected(seat=user):
                return found + [f for f in self.death_of(user, fact) if f.at == fact.at]
            case day.Ended():
                # Another seat's camp bears on his result only where it takes that seat off its side.
                return found + self.statuses(fact, lambda status: status.seat == seat or status.off_side(self.state))
            case day.Fouled():
                return found + [f for f in self.facts if f.at == fact.at and isinstance(f.event, day.Attempted)]
            case night.Used():
                return found + self._diversion(fact)
            case night.Poisoned() | night.Protected() | night.Knifed() | night.Saved() | night.Resisted() if target:
                found += self.uses_on(target, fact) + self.blows_on(target, fact)
                return found + [f for f in self.death_of(target, fact) if f.at == fact.at]
        return found
