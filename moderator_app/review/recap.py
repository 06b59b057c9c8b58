"""A game's recap, to be read aloud with every card known: a chapter for each night and each day."""

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.review.phases import Phase, played_phases
from moderator_app.review.scene import answer_word
from moderator_app.review.story import StoryLine, story
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.facts import Answer, GameEvent
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.learning import Learned
from moderator_app.text import has

# The seats' cards and the chapter headings already show these.
_NEVER = (night.Dealt, night.NightFell, night.DayBroke, night.MetPack, night.ShownRole)
# Procedure, which a listener can do without.
_ROUTINE = (
    night.Passed,
    night.ShieldSpent,
    night.Protected,
    day.Speaking,
    day.Declined,
    day.LastWordsGiven,
    day.Tied,
    day.Warned,
    day.Cautioned,
    day.Awarded,
)


class RecapChapter(Struct, frozen=True):
    phase: Phase
    lines: tuple[StoryLine, ...]


def who(state: State, seat: int) -> Msg:
    """A seat with its card: 9 号平民."""
    role = state.role(seat)
    return msg("recap.who", seat=seat, role=role.id) if role else msg("fact.subject_seat", seat=seat)


def _wording(state: State, event: GameEvent) -> Msg:
    match event:
        case night.Used(seat=seat, action=action, targets=targets):
            key = f"recap.{action}" if has(f"recap.{action}") else "recap.used"
            return msg(key, who=who(state, seat), action=action, whom=tuple(who(state, each) for each in targets))
        case night.Checked(seat=seat, target=target):
            return msg("recap.checked", who=who(state, seat), whom=who(state, target), answer=answer_word(event))
        case Learned(seat=seat, role=str(role)):
            return msg("recap.learned", who=who(state, seat), role=role)
        case night.Died(seat=seat, cause="exile"):
            return msg("recap.exile", who=who(state, seat))
        case night.Died(seat=seat, cause="self_destruct"):
            return msg("recap.self_destruct", who=who(state, seat))
        case day.Elected(seat=seat):
            return msg("recap.elected", who=who(state, seat))
    return event.text()


def _wanted(event: GameEvent, brief: bool) -> bool:
    # A check is told with its answer.
    if isinstance(event, _NEVER) or (isinstance(event, night.Used) and event.intent == "look"):
        return False
    if not brief:
        return True
    if isinstance(event, Answer):
        return isinstance(event, night.Checked) or (isinstance(event, Learned) and event.role is not None)
    return not isinstance(event, _ROUTINE) and not (isinstance(event, day.Called) and event.target is None)


def chapters(game: Game, brief: bool = True, notes: bool = True) -> list[RecapChapter]:
    """Those of the deal that counts. `brief` leaves out routine steps and the signs of each night."""
    lines = []
    for line in story(game):
        if line.fact and _wanted(line.fact.event, brief):
            lines.append(StoryLine(line.at, _wording(game.state, line.fact.event), line.kind, line.fact))
        elif line.note and notes:
            lines.append(line)
    spans = played_phases(game)
    told = [RecapChapter(span, tuple(line for line in lines if span.first <= line.at <= span.last)) for span in spans]
    return [chapter for chapter in told if chapter.lines]
