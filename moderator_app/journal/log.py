"""The decision log: timed, plain sentences."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from moderator_app.journal import entries as e
from moderator_app.journal.describe import describe, describe_question
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.rules import engine
from moderator_app.rules.day_events import Overruled
from moderator_app.rules.decisions import Proceed
from moderator_app.rules.facts import TABLE
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.night_events import DayBroke, Died, Knifed, NightFell, Poisoned

Kind = Literal["phase", "fact", "death", "flag", "amendment", "note"]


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
        # A blow that killed is told by its death.
        fatal = (isinstance(event, Knifed) and event.killed) or (isinstance(event, Poisoned) and not event.stopped)
        if (fact.audience == TABLE) if public else not (event.echo or fatal):
            kind: Kind = "death" if isinstance(event, Died) else "fact"
            lines.append(LogLine(entry.time, event.text(), kind, entry.id))
            if isinstance(event, NightFell | DayBroke):
                lines[-1] = LogLine(entry.time, event.text(), "phase")
    if moment.answers_differ and not public:
        lines.append(LogLine(entry.time, _given(entry), "flag", entry.id))
    return lines


def _given(entry: e.Decided) -> Msg:
    return msg("log.given", answers=entry.signed) if entry.signed else msg("log.given_nothing")


def _correction(game: Game, entry: e.Corrected) -> Msg:
    asked = next(x.question for x in game.entries if isinstance(x, e.Decided) and x.id == entry.target)
    old, new = describe(entry.old), describe(entry.new)
    return msg("log.corrected", question=describe_question(asked), old=old, new=new, reason=entry.reason)


def amendments(game: Game) -> list[LogLine]:
    """Every correction, overruling, re-score and reopening that stands, with old value, new value and reason."""
    lines = _journal_amendments(game)
    for moment in game.timeline.moments:
        overrulings = [f.event for f in engine.new_facts(moment.state) if isinstance(f.event, Overruled)]
        lines += [LogLine(moment.entry.time, event.text(), "amendment", moment.entry.id) for event in overrulings]
    return sorted(lines, key=lambda line: line.time.timestamp())


def _journal_amendments(game: Game) -> list[LogLine]:
    lines = []
    for entry in game.entries:
        if isinstance(entry, e.Corrected) and entry in game.timeline.corrections:
            lines.append(LogLine(entry.time, _correction(game, entry), "amendment"))
        elif isinstance(entry, e.Rescored | e.Reopened | e.Voided):
            words = msg(f"log.{entry.__struct_config__.tag}", reason=entry.reason)
            lines.append(LogLine(entry.time, words, "amendment"))
    return lines


def note_text(note: e.Noted) -> Msg:
    key = "log.claim" if note.claim else "log.remark_on" if note.seat else "log.remark"
    return msg(key, seat=note.seat, role=note.claim, text=note.text)


def closing_lines(game: Game) -> list[LogLine]:
    """What stands outside the run of play: amendments, decisions that they set aside, the confirmation."""
    lines = _journal_amendments(game)
    for dropped in game.timeline.dropped:
        entry = dropped.entry
        question, decision = describe_question(entry.question), describe(entry.decision)
        if entry.decision != Proceed():
            words = msg("log.dropped", question=question, decision=decision, why=dropped.why)
            lines.append(LogLine(entry.time, words, "flag"))
        if entry.signed:
            lines.append(LogLine(entry.time, _given(entry), "flag"))
    if game.confirmed:
        lines.append(LogLine(game.confirmed.time, msg("log.confirmed", judge=game.confirmed.judge), "amendment"))
    return lines


def log(game: Game, public: bool = False) -> list[LogLine]:
    """The whole log. The `public` one holds only what the table knows."""
    notes: dict[str | None, list[LogLine]] = {}
    for note in () if public else game.notes:
        notes.setdefault(note.after, []).append(LogLine(note.time, note_text(note), "note"))
    lines = notes.pop(None, [])
    for moment in game.timeline.moments:
        lines += moment_lines(moment, public) + notes.pop(moment.entry.id, [])
    # A note outlives the decision that it was made on.
    lines += [line for orphans in notes.values() for line in orphans]
    return lines if public else lines + closing_lines(game)
