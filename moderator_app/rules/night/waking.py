"""The steps of the night: what each offers, and taking its answer."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Act, Decision, Move, Proceed
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import CanAct, Diverted, Passed, Used
from moderator_app.rules.model.prompts import Choice, Prompt, Question, choice
from moderator_app.rules.model.script import Script, Sign, spoken
from moderator_app.rules.model.skill import Aim, Held, spend
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.model.task import Task, expect
from moderator_app.rules.night.deal import Look


class StepAction(Struct, frozen=True, gc=False):
    """An action of a step, who holds it, and why he cannot use it tonight, if he cannot."""

    held: Held
    blocked: Msg | None


def blocked(state: State, held: Held) -> Msg | None:
    """Why the holder cannot use this skill tonight, or `None` if he can."""
    player, skill = state.player(held.seat), held.skill
    if player.death and not state.lingers(held.seat):
        return msg("refuse.out", seat=held.seat)
    if player.benched:
        return msg("refuse.benched", seat=held.seat)
    if skill.spent:
        return msg("refuse.spent", skill=skill.power.id)
    if skill.since > state.clock:
        return msg("refuse.too_soon", skill=skill.power.id)
    if skill.power.actions and state.blocked(held.seat):
        return msg("refuse.blocked", seat=held.seat)
    return skill.power.blocked(state, held)


def offers(state: State, step: Step) -> dict[str, StepAction]:
    """The actions of a step. Where several seats hold one, the first who can use it stands for all."""
    found: dict[str, StepAction] = {}
    for seat, player in enumerate(state.players, 1):
        for slot, skill in enumerate(player.skills):
            if skill.step != step.id:
                continue
            for action in skill.power.actions:
                if action not in found or found[action].blocked:
                    held = Held(seat, slot, skill)
                    found[action] = StepAction(held, blocked(state, held))
    return found


def _refuses(state: State, offer: StepAction, target: int) -> Msg | None:
    return (
        offer.blocked
        or state.no_such(target)
        or (None if state.alive(target) else msg("refuse.out", seat=target))
        or offer.held.skill.power.refuses(state, offer.held, target)
    )


def must_use(state: State, held: Held) -> bool:
    """Whether its holder may not pass tonight."""
    return _required(state, StepAction(held, blocked(state, held)))


def _required(state: State, offer: StepAction) -> bool:
    return (
        offer.blocked is None
        and offer.held.skill.power.required(state, offer.held)
        and sum(_refuses(state, offer, seat) is None for seat in state.seats) >= offer.held.skill.power.picks
    )


class Prepare(Task, frozen=True):
    """Look at any card that a step needs, then open it."""

    step: Step

    def run(self, state: State) -> State:
        if seat := self.step.needs(state):
            return state.then(Look(seat), self)
        return self.step.begin(state)


class Wake(Task, frozen=True):
    kind = "wake"
    step: Step
    # The opening line was said when the seat was claimed.
    opened: bool = False

    def question(self, state: State) -> Question:
        return Question(state.round, True, self.kind, self.step.id)

    def actors(self, state: State) -> tuple[int, ...]:
        return self.step.wakers(state)

    def _choice(self, state: State, action: str, offer: StepAction) -> Choice:
        power = offer.held.skill.power
        return choice(
            action,
            state.seats,
            partial(_refuses, state, offer),
            picks=power.picks,
            required=_required(state, offer),
            group=power.group,
            seat=offer.held.seat,
        )

    def _may_be_blocked(self, state: State) -> bool:
        powers = (skill.power for role in state.deck for skill in role.skills)
        return self.step.can_be_blocked() and any(power.may_block(state, self.step) for power in powers)

    def signs(self, state: State) -> tuple[Answer, ...]:
        if self.step.idle(state):
            return ()
        return (*(self.step.can_act(state) if self._may_be_blocked(state) else ()), *self.step.signs(state))

    def script(self, state: State) -> Script:
        step = self.step
        status = (msg("say.can_act"), Sign((CanAct,))) if self._may_be_blocked(state) else ()
        middle = (msg("say.seat_noted"),) if step.idle(state) else (*status, *step.script(state))
        whole = (*step.opening(state), *middle, *step.closing(state))
        if not self.opened:
            return whole
        noted = (role for role in state.deck if role.id in step.claims(state))
        said = [*step.opening(state), *(line for role in noted for line in step.noting(state, role))]
        return tuple(part for part in whole if part not in said)

    def prompt(self, state: State) -> Prompt:
        step, wakers = self.step, self.step.wakers(state)
        offered = offers(state, step) if step.points(state) else {}
        choices = tuple(self._choice(state, action, offer) for action, offer in offered.items())
        cues = ([] if self.opened else step.approach(state)) + step.cues(state)
        if step.role and not wakers:
            cues.append(msg("cue.nobody_wakes", role=step.role))
        cues += [msg("cue.benched", seat=seat) for seat in wakers if state.player(seat).benched]
        if not step.points(state):
            ask = "ask.go_on"
        elif any(c.required for c in choices):
            ask = "ask.must_target"
        else:
            ask = "ask.target" if any(c.targets for c in choices) else "ask.nothing"
        script = self.script(state)
        say, close = spoken(script)
        return Prompt(
            question=self.question(state),
            form="act" if step.points(state) else "proceed",
            title=msg(f"step.{step.id}"),
            ask=msg(ask),
            say=say,
            close=close,
            script=script,
            lap_first=not self.opened and bool(step.approach(state)),
            signs=self.signs(state),
            cues=tuple(cues),
            actors=wakers,
            choices=choices,
            secret_choices=True,
            timer=step.timer,
        )

    def answer(self, state: State, decision: Decision) -> State:
        step, wakers = self.step, self.step.wakers(state)
        moves: tuple[Move, ...] = ()
        offered: dict[str, StepAction] = {}
        if step.points(state):
            moves, offered = expect(decision, Act).moves, offers(state, step)
        else:
            expect(decision, Proceed)
        if offered or moves:
            _require_legal(state, offered, moves)
        for sign in self.signs(state):
            state = state.tell(sign, wakers)
        for move in moves:
            state = _carry_out(state, offered[move.action].held, move, wakers)
        if offered and not moves and any(offer.blocked is None for offer in offered.values()):
            state = state.tell(Passed(step.id), wakers)
        return state


def _require_legal(state: State, offered: dict[str, StepAction], moves: tuple[Move, ...]) -> None:
    groups: dict[str, str] = {}
    for move in moves:
        if move.action not in offered:
            raise refuse("refuse.no_action")
        offer = offered[move.action]
        power = offer.held.skill.power
        if len(move.targets) != power.picks or len(set(move.targets)) != power.picks:
            raise refuse("refuse.picks", action=move.action, count=power.picks)
        for target in move.targets:
            require(_refuses(state, offer, target))
        if power.group in groups:
            raise refuse("refuse.one_a_night", first=groups[power.group], second=move.action)
        groups[power.group] = move.action
    for action, offer in offered.items():
        if offer.held.skill.power.group not in groups and _required(state, offer):
            raise refuse("refuse.required", action=action)


def _carry_out(state: State, held: Held, move: Move, wakers: tuple[int, ...]) -> State:
    skill, power, named = held.skill, held.skill.power, move.targets[0]
    aim = Aim(state.round, move.action, move.targets, state.tonight.reach(named) if power.travels else named)
    state = state.tell(Used(held.seat, skill.actor, move.action, move.targets, power.intent, power.together), wakers)
    for seat in move.targets if power.travels else ():
        if seat in state.tonight.swapped:
            state = state.tell(Diverted(move.action, seat, state.tonight.reach(seat), power.intent))
    state = state.with_skill(held, replace(skill, aims=(*skill.aims, aim)))
    if power.spent_by_use:
        state = spend(state, held)
    return power.use(state, held, aim)
