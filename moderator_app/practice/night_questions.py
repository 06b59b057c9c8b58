"""Questions by night: who wakes, what to sign, who died."""

from collections.abc import Iterator
from functools import partial
from random import Random

from moderator_app.practice.question import QuizQuestion, which_of, which_seats
from moderator_app.practice.table import TableTurn
from moderator_app.practice.topics import topic_of
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.drill import Case
from moderator_app.rules.model.facts import Answer, GameEvent
from moderator_app.rules.model.state import State
from moderator_app.rules.night.deal import Claim
from moderator_app.rules.night.waking import Wake
from moderator_app.rules.powers.knife import WOLVES, knife_holders
from moderator_app.rules.powers.learning import Learned
from moderator_app.rules.rounds import wake_order

_SETTLING = (night.Knifed, night.Poisoned, night.Diverted, night.Traded, night.ShieldSpent, night.Resisted, night.Died)


def tonight(state: State, *kinds: type[GameEvent]) -> list[GameEvent]:
    return [f.event for f in state.facts if f.night and f.round == state.round and isinstance(f.event, kinds)]


def who_wakes(beat: TableTurn, rng: Random) -> Iterator[QuizQuestion]:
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


def who_opens_eyes(beat: TableTurn) -> Iterator[QuizQuestion]:
    """Asked where the waker is not simply the holder of a card."""
    state, prompt, task = beat.before, beat.prompt, beat.before.agenda[0]
    if not isinstance(task, Wake):
        return
    topic = partial(topic_of, Case("waking", state, (), next(iter(prompt.actors), 0)))
    if task.step is WOLVES:
        if state.round > 1 and any(role.side == "wolf" and not role.pack for role in state.deck):
            yield which_seats(topic("signs"), msg("quiz.knife_holder"), knife_holders(state), "rule.N1")
    elif not task.step.role and task.step.approach(state):
        why = [event.text() for event in tonight(state, night.Traded)]
        ask = msg("quiz.tapped", step=task.step.id)
        yield which_seats(topic("signs"), ask, prompt.actors, f"rule.{task.step.rule}", why)


def _grounds(state: State, answer: Answer) -> Iterator[Msg]:
    """What the answer rests on: the card that its player learned, or why a check does not give the plain card."""
    if isinstance(answer, Learned) and answer.target and (card := state.role(answer.target)):
        yield msg("quiz.learned_from", seat=answer.seat, target=answer.target, role=card.id)
    if isinstance(answer, night.Checked) and answer.aimed:
        seat = state.tonight.reach(answer.target)
        if seat != answer.target:
            yield msg("quiz.swapped", named=answer.target, reached=seat)
        if role := state.role(seat):
            shown = state.player(seat).disguise or role.shows_as or role
            yield msg("quiz.is_card" if shown is role else "quiz.shows_as", seat=seat, role=role.id, shown=shown.id)


def _what_to_sign(state: State, answer: Answer) -> Iterator[QuizQuestion]:
    topic, rule = topic_of(Case("sign", state, (answer,), answer.seat), "signs"), f"rule.{answer.rule}"
    if options := answer.options(state):
        aimed = isinstance(answer, night.Checked) and answer.aimed
        ask = msg("quiz.sign_result" if aimed else "quiz.sign", seat=answer.seat)
        yield which_of(topic, ask, answer.gist(), options, rule, _grounds(state, answer))
    elif seats := answer.shown_seats():
        yield which_seats(topic, msg("quiz.shown_seats", seat=answer.seat), seats, rule)


def opening_signs(beat: TableTurn) -> Iterator[QuizQuestion]:
    """What is signed before the player chooses."""
    for answer in beat.prompt.signs:
        yield from _what_to_sign(beat.before, answer)


def result_signs(beat: TableTurn) -> Iterator[QuizQuestion]:
    """What is signed once he has pointed."""
    if beat.prompt.form == "act":
        for fact in engine.new_facts(beat.after):
            if isinstance(fact.event, Answer) and fact.event not in beat.prompt.signs:
                yield from _what_to_sign(beat.before, fact.event)


def who_died(beat: TableTurn) -> Iterator[QuizQuestion]:
    state = beat.before
    if beat.prompt.question.kind != "dawn":
        return
    why: list[Msg] = []
    for event in tonight(state, *_SETTLING):
        why += [event.text()] * (event.text() not in why)
    rule = "rule.S3" if tonight(state, night.Poisoned) else "rule.S1"
    # What was only signed decides no death.
    deciding = [event for event in tonight(state, GameEvent) if not isinstance(event, Answer)]
    topic = topic_of(Case("dawn", state, deciding), "deaths")
    yield which_seats(topic, msg("quiz.died"), state.unannounced(), rule, why)
