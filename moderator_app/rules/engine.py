"""The two functions that everything else drives: `prompt` and `apply`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.day import election
from moderator_app.rules.day.interjections import interject, interjections
from moderator_app.rules.message import Refusal, msg, refuse, require
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.day_events import Adjusted, Attempted, Cautioned, ExileTurned, Fouled, VoteLocked, Warned
from moderator_app.rules.model.facts import TABLE, Fact
from moderator_app.rules.model.night_events import Redealt, Resisted
from moderator_app.rules.model.prompts import Prompt, Question
from moderator_app.rules.model.state import Player, State
from moderator_app.rules.night.deal import Dealing
from moderator_app.rules.roles import ROLES
from moderator_app.rules.rounds import Dusk
from moderator_app.rules.rulings import conduct, ending
from moderator_app.rules.rulings.overrule import overrule
from moderator_app.rules.type_check import type_fault
from moderator_app.rules.victory import wolves_hold_the_vote


def start(setup: Setup) -> State:
    """A game before its first decision. Raises `Refusal` for a board that cannot be played."""
    for _, reason in board_problems(setup.board):
        raise Refusal(reason)
    deck = tuple(ROLES[role] for role, count in setup.board.cards.items() for _ in range(count))
    agenda = (Dealing(),) if setup.deal == "random" else ()
    return _run_agenda(State(setup, deck, (Player(),) * len(deck), agenda))


def question(state: State) -> Question:
    """The identity of the open prompt, without the cost of building it."""
    return ending.end_question(state) if state.outcome else state.agenda[0].question(state)


def prompt(state: State) -> Prompt:
    """What the judge says, signs and enters next, and which answers are legal.

    Once the game is over its form is `end`.
    """
    if state.outcome:
        asked = ending.end_prompt(state, state.outcome)
        return replace(asked, say=state.news + asked.say)
    asked = state.agenda[0].prompt(state)
    cues = asked.cues + tuple(e.warning for fact, e in state.events(Warned) if fact.at == state.decisions)
    if not state.night:
        # Without this cue, the judge would take a redirected or failed exile for his own mistake.
        cues = (*(f.event.text() for f in new_facts(state) if isinstance(f.event, ExileTurned | Resisted)), *cues)
    if state.agenda[0].speeches() and wolves_hold_the_vote(state) and not any(state.events(VoteLocked)):
        cues += (msg("cue.vote_lock"),)
    script = state.news + asked.script if asked.script else ()
    return replace(asked, say=state.news + asked.say, script=script, cues=cues, interjections=interjections(state))


def apply(state: State, decision: d.Decision) -> State:
    """The state after a decision. Raises `Refusal`, with the reason, if the rules forbid it."""
    count = state.decisions + 1
    if aside := _ASIDES.get(type(decision)):
        require(conduct.too_many(getattr(decision, "points", 0)) or type_fault(decision))
        return _run_agenda(aside(replace(state, decisions=count), decision))
    if state.outcome:
        raise refuse("refuse.over")
    if type(decision) is d.Interject:
        return _run_agenda(interject(replace(state, decisions=count, news=()), decision))
    return _run_agenda(_answer(state, decision, count))


def play(setup: Setup, decisions: Iterable[d.Decision]) -> State:
    """The state after these decisions, from the start. Raises `Refusal` at the first that the rules forbid."""
    state = start(setup)
    for decision in decisions:
        state = apply(state, decision)
    return state


def refusal(state: State, decision: d.Decision) -> Refusal | None:
    """Why a decision would be refused, if it would."""
    try:
        apply(state, decision)
    except Refusal as refused:
        return refused
    return None


def new_facts(state: State) -> tuple[Fact, ...]:
    """The facts that followed from the latest decision."""
    first = len(state.facts)
    while first and state.facts[first - 1].at == state.decisions:
        first -= 1
    return state.facts[first:]


def _answer(state: State, decision: d.Decision, count: int) -> State:
    return state.agenda[0].answer(replace(state, agenda=state.agenda[1:], news=(), decisions=count), decision)


def _run_agenda(state: State) -> State:
    """Run the agenda up to the first task that needs an answer."""
    while state.outcome is None:
        if not state.agenda:
            return state.then(Dusk())
        done = state.agenda[0].run(replace(state, agenda=state.agenda[1:]))
        if done is None:
            break
        state = done
    return state


def _attempt(state: State, decision: d.Attempt) -> State:
    seat = decision.seat
    require(state.no_such(seat))
    state = state.tell(Attempted(seat, decision.what))
    if state.outcome is None and state.agenda[0].actors(state) == (seat,):
        # One wolf does not pass for the pack, and a choice that must be made cannot be passed: the prompt then stays.
        with suppress(Refusal):
            state = _run_agenda(_answer(state, d.Act(), state.decisions))
    if decision.foul == "disqualified":
        return conduct.disqualify(state, d.Disqualify(seat, decision.points, decision.what))
    if decision.foul:
        return conduct.foul(state, d.Foul(seat, decision.foul, decision.points, decision.what))
    return state


def _redeal(state: State, decision: d.Redeal) -> State:
    if state.outcome:
        raise refuse("refuse.over")
    kept = tuple(fact for fact in state.facts if isinstance(fact.event, Fouled | Cautioned | Adjusted | Redealt))
    fresh = replace(start(state.setup), facts=kept, decisions=state.decisions)
    return fresh.tell(Redealt(decision.reason), TABLE).say(msg("say.redeal"))


_ASIDES: dict[type, Callable[[State, Any], State]] = {
    d.Foul: conduct.foul,
    d.Attempt: _attempt,
    d.Disqualify: conduct.disqualify,
    d.Adjust: conduct.adjust,
    d.Candidates: election.mend_sign_up,
    d.VoteLock: ending.vote_lock,
    d.Declare: ending.declare,
    d.Award: ending.award,
    d.FakeClaim: ending.fake_claim,
    d.Overrule: overrule,
    d.Redeal: _redeal,
}
