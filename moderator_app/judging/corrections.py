"""Correcting an earlier decision: which can be picked, and what would follow."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.consequences import consequences
from moderator_app.journal.describe import describe, describe_change, describe_question
from moderator_app.journal.game import Game
from moderator_app.journal.log import in_public
from moderator_app.journal.timeline import Moment, ballot_held
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model.decisions import Aside, Decision, Proceed, Vote
from moderator_app.rules.model.state import State
from moderator_app.scoring.result import Result


class Correctable(Struct, frozen=True):
    entry_id: str
    time: datetime
    question: Msg
    decision: Msg


class Correction(Struct, frozen=True):
    """A correction that is yet to be previewed and accepted. With no `decision`, the entry is struck out."""

    entry_id: str
    decision: Decision | None


class CorrectionPreview(Struct, frozen=True):
    change: Msg
    # Each heading with its lines.
    sections: tuple[tuple[Msg, tuple[Msg, ...]], ...]
    caveat: Msg | None = None
    result: Result | None = None


class Recount(Struct, frozen=True):
    """A corrected ballot has another result. `standing` is the same correction with the result left as played."""

    question: Msg
    standing: Correction
    # Whether the table has played on into another night, and so can hardly go back.
    advised: bool


def is_public(moment: Moment) -> bool:
    return in_public(moment.entry.question, moment.entry.decision)


def correctable(game: Game, discreet: bool) -> list[Correctable]:
    # Going on from speeches can be corrected too: to a self-destruct or a withdrawal that was missed.
    entries = (moment.entry for moment in game.timeline.moments if not discreet or is_public(moment))
    return [
        Correctable(entry.id, entry.time, describe_question(entry.question), describe(entry.decision))
        for entry in entries
        if entry.decision != Proceed() or entry.question.kind in ("speeches", "hustings")
    ]


def nearest(game: Game, offered: list[Correctable], entry_id: str) -> int:
    """The place of an entry, or of the one before it: a death is logged at a step that may hold no choice."""
    line = game.timeline
    until = line.place(entry_id) if entry_id else len(line.moments)
    return max(sum(line.place(each.entry_id) <= until for each in offered) - 1, 0)


def recount(game: Game, correction: Correction) -> Recount | None:
    line, new = game.timeline, correction.decision
    place = line.place(correction.entry_id)
    moment = line.moments[place]
    old, was = moment.entry.decision, ballot_held(moment.state)
    if not (was and isinstance(old, Vote) and isinstance(new, Vote)):
        return None
    played = was.leaders() if old.stands is None else old.stands
    now = ballot_held(engine.apply(line.state_at(place), new))
    if now is None or now.leaders() == played:
        return None
    return Recount(
        msg("correct.let_stand", old=played, new=now.leaders()),
        Correction(correction.entry_id, replace(new, stands=played)),
        game.state.round > moment.state.round,
    )


def preview(game: Game, correction: Correction, discreet: bool) -> CorrectionPreview:
    """Deaths, answers and points all depend on cards, so the discreet preview has the change alone."""
    entry = game.timeline.moments[game.timeline.place(correction.entry_id)].entry
    old, new = describe_change(entry.decision, correction.decision)
    change = msg("change.answer_plain", question=describe_question(entry.question), old=old, new=new)
    corrected = game.correct(entry.id, correction.decision, "preview")
    if discreet:
        return CorrectionPreview(change, (), msg("correct.hidden"))
    follows = consequences(game, corrected)
    headed = {
        "correct.winner": follows.winner,
        "correct.deaths": follows.deaths,
        "correct.answers": follows.answers,
        "correct.points": follows.points,
        "correct.dropped": follows.dropped,
        "correct.asked_again": follows.asked_again,
    }
    sections = tuple((msg(key), tuple(lines)) for key, lines in headed.items() if lines)
    if follows.asked_again:
        return CorrectionPreview(
            change, sections, msg("correct.supposing" if follows.result else "correct.unknown"), follows.result
        )
    return CorrectionPreview(change, sections, None if sections else msg("correct.nothing_follows"), follows.result)


def corrected(moment: Moment, state: State, decision: Decision) -> Correction:
    """`state` is the one that the entry was made in. Raises `Refusal`."""
    old = moment.entry.decision
    if isinstance(decision, Aside) and not isinstance(old, Aside):
        raise refuse("play.finish_correcting")
    engine.apply(state, decision)
    if decision == old:
        raise refuse("refuse.no_change")
    return Correction(moment.entry.id, decision)
