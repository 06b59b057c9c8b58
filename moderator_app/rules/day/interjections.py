"""Skills that break into speeches, such as the self-destruct (D3)."""

from functools import partial
from typing import Final

from moderator_app.rules.message import Msg, Refusal, msg, refuse, require
from moderator_app.rules.model.day_events import Interjected, Named
from moderator_app.rules.model.decisions import Decision, Interject, Proceed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.prompts import Interjection, Prompt, Question, choice
from moderator_app.rules.model.skill import Held, spend
from moderator_app.rules.model.skill_terms import DayMoment
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status
from moderator_app.rules.model.task import Task, expect, one_target

PAUSE: Final = "pause"


def breaking_in(state: State) -> dict[str, Power]:
    """The board's skills that can break into the day, by action. Those usable at more moments come first."""
    powers = [skill.power for role in state.deck for skill in role.skills if skill.power.interjection]
    return {power.interjection: power for power in sorted(powers, key=lambda p: (-len(p.during), p.interjection))}


def _usable_skill(state: State, action: str, seat: int) -> Held | Msg:
    """The skill with which the seat can take this action now, or why it cannot."""
    if reason := state.absent(seat):
        return reason
    reasons = [status.forbids(state, action) for status in state.holding(Status)]
    reasons += [held.skill.power.bars(state, held, action) for held in state.held(seat)]
    if reason := next(filter(None, reasons), None):
        return reason
    for held in state.held(seat):
        if held.skill.power.interjection == action:
            return msg("refuse.spent", skill=held.skill.power.id) if held.skill.spent else held
    return msg("refuse.cannot", seat=seat, action=action)


def _refuses(state: State, action: str, seat: int) -> Msg | None:
    held = _usable_skill(state, action, seat)
    return held if isinstance(held, Msg) else None


def interjections(state: State) -> tuple[Interjection, ...]:
    """What could break in now. Which are offered goes by the board's cards, so it is no secret."""
    speeches = state.agenda[0].speeches()
    return tuple(
        Interjection(choice(action, state.seats, partial(_refuses, state, action)), power.interjection_aims)
        for action, power in breaking_in(state).items()
        if speeches in power.during
    )


def interject(state: State, decision: Interject) -> State:
    action, target = decision.action, decision.target
    power = breaking_in(state).get(action)
    if power is None:
        raise refuse("refuse.no_interjection", name=action)
    if state.agenda[0].speeches() not in power.during:
        raise refuse("refuse.wrong_moment", action=action)
    held = _usable_skill(state, action, decision.seat)
    if isinstance(held, Msg):
        raise Refusal(held)
    if power.interjection_aims != (target is not None):
        raise refuse("refuse.picks", action=action, count=int(power.interjection_aims))
    if target is not None:
        require(state.absent(target) or power.refuses(state, held, target))
    state = spend(state, held).tell(Interjected(decision.seat, action, target), TABLE)
    return power.interject(state, held, target)


def pause_due(state: State) -> bool:
    """Whether a skill for the pause is unused, as far as the table knows. Its holder may be out."""
    used = {event.action for _, event in state.events(Interjected)}
    skills = [skill for player in state.players for skill in player.skills if PAUSE in skill.power.during]
    return any(skill.power.interjection not in used or not skill.spent for skill in skills)


class AfterBallot(Task, frozen=True):
    """The pause after a day's first exile ballot is read out, before it takes effect."""

    kind = PAUSE

    def speeches(self) -> DayMoment:
        return PAUSE

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="proceed",
            title=msg("title.pause"),
            ask=msg("ask.pause"),
            say=(msg("say.pause"),),
            cues=(msg("cue.pause"),),
            timer="skill",
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return state


def paused(state: State) -> Msg | None:
    """The reason to refuse a removal or an ending during the pause after a ballot, else `None`."""
    return msg("refuse.paused") if not state.outcome and isinstance(state.agenda[0], AfterBallot) else None


class Naming(Task, frozen=True):
    """Asks a player who broke in earlier to name his target, with the line `say.<action>_whom`.

    The answer goes to `Power.named`.
    """

    kind = "naming"
    held: Held

    def run(self, state: State) -> State | None:
        return None if state.alive(self.held.seat) else state

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, self.held.skill.power.interjection, self.held.seat)

    def _refuses(self, state: State, target: int) -> Msg | None:
        return state.absent(target) or self.held.skill.power.refuses(state, self.held, target)

    def prompt(self, state: State) -> Prompt:
        seat, action = self.held.seat, self.held.skill.power.interjection
        return Prompt(
            question=self.question(state),
            form="act",
            title=msg(f"action.{action}"),
            ask=msg("ask.naming"),
            say=(msg(f"say.{action}_whom", seat=seat),),
            choices=(choice(action, state.seats, partial(self._refuses, state), required=True, seat=seat),),
        )

    def answer(self, state: State, decision: Decision) -> State:
        power = self.held.skill.power
        target = one_target(decision, power.interjection)
        if target is None:
            raise refuse("refuse.required", action=power.interjection)
        require(self._refuses(state, target))
        return power.named(state.tell(Named(self.held.seat, power.interjection, target), TABLE), self.held, target)
