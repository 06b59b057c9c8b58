"""Declared endings, and what the judge adds once the game is over (V3)."""

from functools import partial

from msgspec.structs import replace

from moderator_app.rules.day.interjections import paused
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.day_events import Awarded, FakeClaimed, VoteLocked
from moderator_app.rules.model.decisions import Award, Camp, Declare, FakeClaim, Prize, VoteLock
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.state import Outcome, State
from moderator_app.rules.rulings.conduct import barred
from moderator_app.rules.victory import finish


def not_by_day(state: State) -> Msg | None:
    """Why a vote lock or a declared ending cannot be entered now."""
    if state.outcome:
        return msg("refuse.over")
    return msg("refuse.day_only") if state.night or state.round == 0 else None


def vote_lock(state: State, decision: VoteLock) -> State:
    require(not_by_day(state))
    return state.tell(VoteLocked())


def camps_in_play(state: State) -> tuple[Camp, ...]:
    return tuple(dict.fromkeys(("good", "wolves", *filter(None, map(state.camp, state.seats)))))


def declare(state: State, decision: Declare) -> State:
    require(not_by_day(state) or paused(state))
    if decision.winner not in camps_in_play(state):
        raise refuse("refuse.no_camp", name=decision.winner[:80])
    # The lines that led up to this prompt have been said already.
    return finish(replace(state, news=()), Outcome(decision.winner, msg(f"why.{decision.reason}"), declared=True))


def refuses_award(state: State, prize: Prize, seat: int) -> Msg | None:
    if state.outcome is None:
        return msg("refuse.not_over", prize=prize)
    if reason := state.no_such(seat):
        return reason
    if (state.camp(seat) == state.outcome.winner) != (prize == "mvp"):
        return msg(f"refuse.{prize}_camp", seat=seat)
    return msg("refuse.barred", seat=seat) if prize != "scapegoat" and barred(state, seat) else None


def award(state: State, decision: Award) -> State:
    if decision.seat is not None:
        require(refuses_award(state, decision.prize, decision.seat))
    return replace(state, **{decision.prize: decision.seat}).tell(Awarded(decision.prize, decision.seat), TABLE)


def elected_wolf(state: State) -> int | None:
    """The seat that can carry the fake-claim mark."""
    return state.first_sheriff if state.first_sheriff and state.is_wolf(state.first_sheriff) else None


def fake_claim(state: State, decision: FakeClaim) -> State:
    seat = elected_wolf(state)
    if seat is None:
        raise refuse("refuse.no_elected_wolf")
    return replace(state, fake_claim=decision.marked).tell(FakeClaimed(seat, decision.marked))


def end_question(state: State) -> Question:
    return Question(state.round, False, "end")


def end_prompt(state: State, outcome: Outcome) -> Prompt:
    prizes: tuple[Prize, ...] = ("mvp", "svp")
    return Prompt(
        question=end_question(state),
        form="end",
        title=msg("title.end", winner=outcome.winner),
        ask=msg("ask.end"),
        say=(msg("say.end", winner=outcome.winner, why=outcome.why),),
        choices=tuple(choice(p, state.seats, partial(refuses_award, state, p), group=p) for p in prizes),
    )
