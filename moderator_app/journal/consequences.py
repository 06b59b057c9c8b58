"""What a correction would change, worked out before it is accepted."""

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.describe import describe, describe_question, fate
from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Timeline, signed
from moderator_app.rules import engine
from moderator_app.rules.defaults import passing
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Aside, Decision, Proceed, Vote
from moderator_app.rules.model.prompts import Question
from moderator_app.rules.model.state import State
from moderator_app.scoring.result import Result


class Consequences(Struct, frozen=True):
    """What a correction changes, in words.

    Where it reopens questions, this assumes that each is passed, or that a ballot keeps its votes that are still legal.
    """

    deaths: list[Msg]
    answers: list[Msg]
    winner: list[Msg]
    points: list[Msg]
    dropped: list[Msg]
    asked_again: list[Msg]
    # `None` where a question that cannot be passed comes first: deaths, winner and points then wait for its answer.
    result: Result | None


def earlier_answer(line: Timeline) -> Decision | None:
    """What was entered for the open question before a correction set it aside; of a ballot, what is still legal."""
    dropped = line.set_aside()
    old = dropped.entry.decision if dropped else None
    if not isinstance(old, Vote):
        return old
    prompt = engine.prompt(line.state)
    voters, targets = prompt.voters.targets if prompt.voters else (), prompt.choices[0].targets
    return Vote({voter: old.votes[voter] if old.votes.get(voter) in targets else None for voter in voters})


def _guess_through(line: Timeline) -> tuple[Timeline, list[Question], bool]:
    """Answer each reopened question with a guess, to see whether the later decisions still stand.

    Returns the timeline, the questions that were reopened, and whether all of them could be answered.
    """
    asked: list[Question] = []
    while line.state.outcome is None:
        earlier = earlier_answer(line)
        if not earlier and all(isinstance(entry.decision, Aside) for entry in line.waiting):
            break
        question = engine.question(line.state)
        # Passing a claim would mean that nobody has the role, which is too unlikely to assume.
        guess = None if question.kind == "claim" else passing(line.state)
        answer = earlier if isinstance(earlier, Vote) else guess
        if answer != Proceed():
            asked.append(question)
        if answer is None:
            return line, asked, False
        state = engine.apply(line.state, answer)
        line = line.add(Decided(question=question, decision=answer, signed=signed(state)), state)
    return line, asked, True


def _ending(state: State) -> Msg:
    return msg(f"wins.{state.outcome.winner}" if state.outcome else "change.undecided")


def _answers(answers: tuple[Msg, ...]) -> Msg:
    return msg("decision.clauses", parts=answers) if answers else msg("change.no_answer")


def consequences(before: Game, after: Game) -> Consequences:
    """What changes between a game and the same game with one more correction."""
    line, asked, complete = _guess_through(after.timeline)
    old, new = before.state, line.state
    result = after.result_at(new)
    signed_before = {m.entry.id: signed(m.state) for m in before.timeline.moments}
    changes = Consequences(
        deaths=[
            msg("change.seat", seat=seat, old=fate(old, seat), new=fate(new, seat))
            for seat in old.seats
            if fate(old, seat) != fate(new, seat)
        ],
        answers=[
            msg(
                "change.answer",
                question=describe_question(m.entry.question),
                old=_answers(m.entry.signed),
                new=_answers(signed(m.state)),
            )
            for m in line.moments
            if m.answers_differ and signed_before.get(m.entry.id) != signed(m.state)
        ],
        winner=[msg("change.value", old=_ending(old), new=_ending(new))] if _ending(old) != _ending(new) else [],
        points=[
            msg("change.points", seat=was.seat, old=was.total, new=now.total)
            for was, now in zip(before.result().seats, result.seats, strict=True)
            if was.total != now.total
        ],
        dropped=[
            msg(
                "change.dropped",
                question=describe_question(d.entry.question),
                decision=describe(d.entry.decision),
                why=d.why,
            )
            for d in line.dropped[len(before.timeline.dropped) :]
            if d.entry.decision != Proceed()
        ],
        asked_again=[describe_question(question) for question in asked],
        result=result,
    )
    return changes if complete else replace(changes, deaths=[], winner=[], points=[], result=None)
