"""Questions by night: who wakes, what to sign, who died."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from moderator_app.practice.question import Question, whether, which_of, which_seats
from moderator_app.practice.table import Beat
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.facts import Answer, Event
from moderator_app.rules.model.state import State
from moderator_app.rules.night.deal import Claim
from moderator_app.rules.night.waking import Wake
from moderator_app.rules.powers.knife import WOLVES, pack
from moderator_app.rules.powers.learning import Learned
from moderator_app.rules.roles.gravekeeper import Grave, NoGrave
from moderator_app.rules.roles.miracle_merchant import GIFTS
from moderator_app.rules.roles.witch import SawVictim, victim
from moderator_app.rules.rounds import wake_order

_GIFTS = {power.id for power in GIFTS.values()}
_HARMS = {"knife", "second_knife", "poison"}
_SETTLING = (night.Knifed, night.Poisoned, night.Diverted, night.Traded, night.ShieldSpent, night.Died)


def tonight(state: State, *kinds: type[Event]) -> list[Event]:
    return [f.event for f in state.facts if f.night and f.round == state.round and isinstance(f.event, kinds)]


def effects_on(state: State, seat: int) -> set[str]:
    return {effect.kind for effect in state.tonight.effects if effect.target == seat}


def poisoned_gun(state: State, seat: int) -> bool:
    return "poison" in effects_on(state, seat) and any(s.power.id == "gun" for s in state.player(seat).skills)


def _gift_to_wolf(state: State) -> bool:
    return any(fact.round == state.round and not trade.good for fact, trade in state.events(night.Traded))


def who_wakes(beat: Beat, rng: Random) -> Iterator[Question]:
    """Asked where a step opens, and at the night's end."""
    state, task = beat.before, beat.before.agenda[0]
    opens = task.opens if isinstance(task, Claim) else isinstance(task, Wake) and not task.opened
    step = task.step if opens and isinstance(task, Claim | Wake) else None
    if step is None and task.kind != "dawn":
        return
    right = msg(f"step.{step.id}" if step else "quiz.night_over")
    order = [msg(f"step.{each.id}") for each in wake_order(state)]
    options = rng.sample(order, len(order))
    done = len(order) - sum(isinstance(each, Wake) for each in state.agenda)
    ask = msg("quiz.wakes_next", after=order[done - 1]) if done else msg("quiz.wakes_first")
    topic = "wake_first" if state.round == 1 else "wake_later"
    why = [msg("quiz.order", steps=tuple(order))]
    yield which_of(topic, ask, right, [*options, msg("quiz.night_over")], why=why)


def who_opens_eyes(beat: Beat) -> Iterator[Question]:
    """Asked where the waker is not simply the holder of a card."""
    state, prompt, task = beat.before, beat.prompt, beat.before.agenda[0]
    if not isinstance(task, Wake):
        return
    if task.step is WOLVES:
        if state.round > 1 and any(role.side == "wolf" and not role.pack for role in state.deck):
            heir = state.role(prompt.actors[0]) if prompt.actors and not pack(state) else None
            topic = "hidden_wolf" if heir and heir.shows_as else "knife_holder"
            yield which_seats(topic, msg("quiz.knife_holder"), prompt.actors)
    elif task.step.takes_target and not task.step.role:
        topic = "merchant" if _gift_to_wolf(state) else "signs"
        why = [event.text() for event in tonight(state, night.Traded)]
        yield which_seats(topic, msg("quiz.tapped", step=task.step.id), prompt.actors, "rule.N12", why)


def _sign_options(state: State, answer: Answer) -> tuple[Msg, list[Msg]] | None:
    """The right sign, among all that this kind of answer could have been."""
    cards = sorted(state.setup.board.cards)
    roles, camps = [msg(f"role.{card}") for card in cards], [msg("camp.good"), msg("camp.wolves")]
    no_grave = NoGrave(answer.seat).sign()
    match answer:
        case Grave(answer=camp):
            return msg(f"camp.{camp}"), [*camps, no_grave]
        case NoGrave():
            return no_grave, [*camps, no_grave]
        case night.CheckedRole(answer=role):
            return msg(f"role.{role}"), roles
        case night.Checked(answer=camp):
            return msg(f"camp.{camp}"), camps
        case Learned(role=role):
            return msg(f"role.{role}") if role else answer.sign(), [*roles, msg("sign.unlearned")]
        case SawVictim():
            seats = {victim(state), *(effect.target for effect in state.tonight.effects)} - {None}
            shown = [replace(answer, shown=True, target=seat) for seat in (*sorted(seats, key=str), None)]
            return answer.sign(), [each.sign() for each in (*shown, replace(answer, shown=False, target=None))]
        case night.KnifeStatus():
            return answer.sign(), [replace(answer, holds=holds).sign() for holds in (True, False)]
        case night.GunStatus():
            return answer.sign(), [replace(answer, can_shoot=can).sign() for can in (True, False)]
        case night.SkillStatus(skill=skill):
            taught = {s.power.id for role in state.deck for s in role.teaches if s.power.actions}
            learner = "learn" in {s.power.id for s in state.player(answer.seat).skills}
            skills = taught | {"double_knife"} if learner else _GIFTS
            names = sorted(skills | ({skill} if skill else set()))
            return answer.sign(), [replace(answer, skill=name).sign() for name in (*names, None)]
    return None


def _sign_topic(state: State, answer: Answer) -> str:
    if isinstance(answer, night.Checked) and not isinstance(answer, Grave):
        reached = state.tonight.reach(answer.target)
        role = state.role(reached)
        if reached != answer.target:
            return "swap"
        if state.player(reached).disguise:
            return "disguise"
        if role and role.shows_as:
            return "hidden_wolf"
    if isinstance(answer, night.GunStatus) and poisoned_gun(state, answer.seat):
        return "poisoned_hunter"
    if isinstance(answer, SawVictim) and answer.target in state.tonight.swapped:
        return "swap"
    return "knife_holder" if isinstance(answer, night.KnifeStatus) else "signs"


def _seen_through(state: State, answer: Answer) -> Iterator[Msg]:
    """Why a check does not simply give the card of the seat that was named."""
    if isinstance(answer, night.Checked) and not isinstance(answer, Grave):
        seat = state.tonight.reach(answer.target)
        if seat != answer.target:
            yield night.Diverted("check", answer.target, seat).text()
        if role := state.role(seat):
            shown = state.player(seat).disguise or role.shows_as or role
            yield msg("quiz.is_card" if shown is role else "quiz.shows_as", seat=seat, role=role.id, shown=shown.id)


def _what_to_sign(state: State, answer: Answer) -> Iterator[Question]:
    if found := _sign_options(state, answer):
        ask = msg(
            "quiz.sign_result" if type(answer) in (night.Checked, night.CheckedRole) else "quiz.sign", seat=answer.seat
        )
        yield which_of(_sign_topic(state, answer), ask, *found, f"rule.{answer.rule}", _seen_through(state, answer))
    elif seats := getattr(answer, "seats", ()):
        yield which_seats("hidden_wolf", msg("quiz.shown_seats", seat=answer.seat), seats)


def opening_signs(beat: Beat) -> Iterator[Question]:
    """What is signed before the player chooses."""
    for answer in beat.prompt.signs:
        yield from _what_to_sign(beat.before, answer)


def result_signs(beat: Beat) -> Iterator[Question]:
    """What is signed once he has pointed."""
    if beat.prompt.form == "act":
        for fact in engine.new_facts(beat.after):
            if isinstance(fact.event, night.Checked) and fact.event not in beat.prompt.signs:
                yield from _what_to_sign(beat.before, fact.event)


def _night_topic(state: State) -> str:
    """The hardest thing that happened tonight."""
    marks = [effects_on(state, seat) for seat in state.seats]
    causes = {death.cause for seat in state.unannounced() if (death := state.player(seat).death)}
    found = {
        "double_knife": any("second_knife" in kinds for kinds in marks),
        "guard_and_antidote": any({"knife", "antidote"} <= kinds and kinds & {"protect", "shield"} for kinds in marks),
        "shield": any("shield" in kinds and kinds & _HARMS for kinds in marks),
        "merchant": _gift_to_wolf(state),
        "dream": "dream" in causes or any("shelter" in kinds and kinds & _HARMS for kinds in marks),
        "charm": "charm" in causes,
        "swap": bool(tonight(state, night.Diverted)),
        "poisoned_hunter": any(poisoned_gun(state, seat) for seat in state.seats),
    }
    return next((topic for topic, happened in found.items() if happened), "deaths")


def who_died(beat: Beat) -> Iterator[Question]:
    state = beat.before
    if beat.prompt.question.kind != "dawn":
        return
    why: list[Msg] = []
    for event in tonight(state, *_SETTLING):
        why += [event.text()] * (event.text() not in why)
    rule = "rule.S3" if tonight(state, night.Poisoned) else "rule.S1"
    yield which_seats(_night_topic(state), msg("quiz.died"), state.unannounced(), rule, why)
    for shield in (effect for effect in state.tonight.effects if effect.kind == "shield"):
        spent = night.ShieldSpent(shield.held.seat) in tonight(state, night.ShieldSpent)
        yield whether("shield", msg("quiz.shield_spent", seat=shield.held.seat), spent, why=why)
