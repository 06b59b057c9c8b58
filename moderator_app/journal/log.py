"""The decision log: timed, plain sentences."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from moderator_app.journal import entries as e
from moderator_app.journal.describe import describe, describe_change, describe_question
from moderator_app.journal.differences import difference_clauses
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.day_events import Overruled
from moderator_app.rules.model.decisions import Aside, Award, Candidates, Decision, Declare, Proceed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import DayBroke, Died, Knifed, NightFell, Poisoned
from moderator_app.rules.model.prompts import Question

Kind = Literal["phase", "fact", "death", "flag", "amendment", "note"]

_AMENDMENT_KEYS = {e.Rescored: "log.rescored", e.Reopened: "log.reopened", e.Voided: "log.voided"}


class LogLine(Struct, frozen=True):
    time: datetime
    text: Msg
    kind: Kind
    # The decision that it belongs to, which can be corrected; empty if none.
    entry: str = ""


def moment_lines(moment: Moment, public: bool = False) -> list[LogLine]:
    """What one decision led to: all of it, or only what the table knows."""
    entry, lines = moment.entry, []
    for fact in engine.new_facts(moment.state):
        event = fact.event
        # A knife or poison that killed is left out: the death's own line tells of it.
        fatal = (isinstance(event, Knifed) and event.killed) or (isinstance(event, Poisoned) and not event.stopped)
        if (fact.audience == TABLE) if public else not (event.echo or fatal):
            kind: Kind = "death" if isinstance(event, Died) else "fact"
            lines.append(LogLine(entry.time, event.text(), kind, entry.id))
            if isinstance(event, NightFell | DayBroke):
                lines[-1] = LogLine(entry.time, event.text(), "phase")
    if moment.answers_differ and not public:
        lines.append(LogLine(entry.time, _answers_given(entry), "flag", entry.id))
    return lines


def _answers_given(entry: e.Decided) -> Msg:
    return msg("log.given", answers=entry.signed) if entry.signed else msg("log.given_nothing")


def in_public(question: Question, decision: Decision | None) -> bool:
    """Whether the whole table saw this entry made, and knows all of it."""
    by_day = question.round > 0 and not question.night
    return by_day and (not isinstance(decision, Aside) or isinstance(decision, Candidates | Declare | Award))


def _correction(game: Game, entry: e.Corrected, public: bool = False) -> LogLine | None:
    asked = next(x.question for x in game.entries if isinstance(x, e.Decided) and x.id == entry.target)
    if public and not (in_public(asked, entry.old) and in_public(asked, entry.new)):
        return None
    old, new = describe_change(entry.old, entry.new)
    change = {"question": describe_question(asked), "old": old, "new": new}
    # A reason may name a card.
    words = msg("log.corrected_quietly", **change) if public else msg("log.corrected", **change, reason=entry.reason)
    return LogLine(entry.time, words, "amendment")


def placed_corrections(game: Game, public: bool = False) -> list[tuple[int, LogLine]]:
    """Each correction's line, with the position in the timeline of the decision that it changed."""
    places = {moment.entry.id: place for place, moment in enumerate(game.timeline.moments, 1)}
    place = 0
    for entry in game.entries if game.timeline.corrections else ():
        # One that was struck out keeps the place of the entry before it.
        place = places.setdefault(entry.id, place)
    lines = ((entry, _correction(game, entry, public)) for entry in game.timeline.corrections)
    return [(places[entry.target], line) for entry, line in lines if line]


def amendments(game: Game) -> list[LogLine]:
    """Every correction, overruling, re-score, acceptance and reopening that stands, with both values and its reason."""
    lines = _journal_amendments(game)
    for moment in game.timeline.moments:
        overrulings = [f.event for f in engine.new_facts(moment.state) if isinstance(f.event, Overruled)]
        lines += [LogLine(moment.entry.time, event.text(), "amendment", moment.entry.id) for event in overrulings]
    return sorted(lines, key=lambda line: line.time.timestamp())


def _journal_amendments(game: Game) -> list[LogLine]:
    lines: list[LogLine] = []
    for entry in game.entries:
        if isinstance(entry, e.Corrected) and entry in game.timeline.corrections:
            lines += filter(None, [_correction(game, entry)])
        elif isinstance(entry, e.Rescored | e.Reopened | e.Voided):
            words = msg(_AMENDMENT_KEYS[type(entry)], reason=entry.reason)
            lines.append(LogLine(entry.time, words, "amendment"))
        elif isinstance(entry, e.Accepted):
            lines.append(LogLine(entry.time, acceptance(entry, game), "amendment"))
    return lines


def acceptance(entry: e.Accepted, game: Game) -> Msg:
    return msg("log.accepted", clauses=difference_clauses(entry.differences, game.names), reason=entry.reason)


def note_text(note: e.Noted) -> Msg:
    key = "log.claim" if note.claim else "log.remark_on" if note.seat else "log.remark"
    return msg(key, seat=note.seat, role=note.claim, text=note.text)


def closing_lines(game: Game) -> list[LogLine]:
    """The lines that belong to no decision: amendments, the decisions that they dropped, and the confirmation."""
    lines = _journal_amendments(game)
    for dropped in game.timeline.dropped:
        entry = dropped.entry
        question, decision = describe_question(entry.question), describe(entry.decision)
        if entry.decision != Proceed():
            words = msg("log.dropped", question=question, decision=decision, why=dropped.why)
            lines.append(LogLine(entry.time, words, "flag"))
        if entry.signed:
            lines.append(LogLine(entry.time, _answers_given(entry), "flag"))
    if game.confirmed:
        lines.append(LogLine(game.confirmed.time, msg("log.confirmed", judge=game.confirmed.judge), "amendment"))
    return lines


def log(game: Game, public: bool = False) -> list[LogLine]:
    """The whole log. The `public` one holds only what the table knows."""
    notes: dict[str | None, list[LogLine]] = {}
    for note in () if public else game.notes:
        notes.setdefault(note.after, []).append(LogLine(note.time, note_text(note), "note"))
    corrections = placed_corrections(game, public)
    lines = [line for at, line in corrections if at == 0] + notes.pop(None, [])
    for place, moment in enumerate(game.timeline.moments, 1):
        beside = [line for at, line in corrections if at == place]
        lines += moment_lines(moment, public) + beside + notes.pop(moment.entry.id, [])
    # A note outlives the decision that it was made on.
    lines += [line for orphans in notes.values() for line in orphans]
    return lines if public else lines + [line for line in closing_lines(game) if line not in lines]
