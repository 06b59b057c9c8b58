"""A game as lines in the order that they happened, for one viewer."""

from msgspec import Struct

from moderator_app.journal.entries import Noted
from moderator_app.journal.game import Game
from moderator_app.journal.log import Kind, closing_lines, moment_lines, note_text, placed_corrections
from moderator_app.review.notes import placed_notes
from moderator_app.review.phases import last_step
from moderator_app.review.viewer import Viewer, known
from moderator_app.rules import engine
from moderator_app.rules.message import Msg
from moderator_app.rules.model.day_events import Interjected, Overruled
from moderator_app.rules.model.facts import JUDGE, Fact
from moderator_app.rules.model.night_events import DayBroke, Died, Knifed, NightFell, Poisoned

_KINDS: dict[type, Kind] = {NightFell: "phase", DayBroke: "phase", Died: "death", Overruled: "amendment"}


class StoryLine(Struct, frozen=True):
    at: int
    text: Msg
    kind: Kind
    fact: Fact | None = None
    note: Noted | None = None


def told_elsewhere(fact: Fact) -> bool:
    """Whether the judge has a fuller fact for the same thing. For a blow that killed, that is the death."""
    event = fact.event
    return (
        event.echo
        or (isinstance(event, Knifed) and event.killed)
        or (isinstance(event, Poisoned) and not event.stopped)
    )


def story(game: Game, viewer: Viewer = JUDGE) -> list[StoryLine]:
    """Notes, and whatever concerns corrections, are for the judge alone."""
    lines = []
    for at, moment in enumerate(game.timeline.moments, 1):
        for fact in known(engine.new_facts(moment.state), viewer):
            if not (told_elsewhere(fact) if viewer == JUDGE else isinstance(fact.event, Interjected)):
                lines.append(StoryLine(at, fact.event.text(), _KINDS.get(type(fact.event), "fact"), fact))
        if viewer == JUDGE and moment.answers_differ:
            lines += [StoryLine(at, line.text, "flag") for line in moment_lines(moment) if line.kind == "flag"]
    if viewer != JUDGE:
        return lines
    lines += [StoryLine(at, note_text(note), "note", note=note) for at, note in placed_notes(game)]
    corrections = placed_corrections(game)
    lines += [StoryLine(min(at, last_step(game)), line.text, line.kind) for at, line in corrections]
    placed = [line for _, line in corrections]
    lines += [StoryLine(last_step(game), line.text, line.kind) for line in closing_lines(game) if line not in placed]
    return sorted(lines, key=lambda line: line.at)
