"""Who did what to whom, read from facts."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model.chip import Tone
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import DayBroke, Died, Diverted, NightFell, Used
from moderator_app.rules.model.skill_terms import INTENT_TONES


class Arrow(Struct, frozen=True):
    source: int
    target: int
    # A vote has none.
    label: Msg | None
    tone: Tone
    at: int


def this_phase(facts: Sequence[Fact]) -> Sequence[Fact]:
    """Those since night last fell or day last broke."""
    turns = (place for place, fact in enumerate(facts) if isinstance(fact.event, NightFell | DayBroke))
    return facts[max(turns, default=0) :]


def _sheriff_before(facts: Sequence[Fact], moved: Fact) -> int | None:
    holder: int | None = None
    for fact in facts[: facts.index(moved)]:
        match fact.event:
            case day.Elected(seat=holder) | day.BadgeMoved(to=holder):
                pass
    return holder


def _of_fact(fact: Fact, facts: Sequence[Fact]) -> Iterator[Arrow]:
    match fact.event:
        case Used(seat=seat, action=action, targets=targets, intent=intent, together=together):
            users = fact.audience if together and isinstance(fact.audience, tuple) else (seat,)
            label, tone = msg(f"action.{action}"), INTENT_TONES.get(intent, "info")
            yield from (Arrow(user, target, label, tone, fact.at) for user in users for target in targets)
        case Diverted(named=named, reached=reached, action=action, intent=intent):
            yield Arrow(
                named, reached, msg("review.diverted", action=action), INTENT_TONES.get(intent, "info"), fact.at
            )
        case day.Ballot(votes=votes, kind=kind):
            for voter, target in votes.items():
                if target:
                    yield Arrow(voter, target, None, "badge" if kind == "sheriff" else "spent", fact.at)
        case day.Called(seat=seat, target=int(target)):
            yield Arrow(seat, target, msg("action.call"), "badge", fact.at)
        case day.Interjected(seat=seat, action=action, target=int(target)):
            yield Arrow(seat, target, msg(f"action.{action}"), "harm", fact.at)
        case day.Out(seat=seat, by=int(by)) | day.Missed(target=seat, seat=by):
            yield Arrow(by, seat, msg("action.shoot"), "harm", fact.at)
        case Died(seat=seat, by=int(by), cause=cause) if not fact.night:
            yield Arrow(by, seat, msg(f"cause.{cause}"), "harm", fact.at)
        case day.BadgeMoved(to=int(target)):
            if holder := _sheriff_before(facts, fact):
                yield Arrow(holder, target, msg("fact.subject_badge"), "badge", fact.at)


def arrows(facts: Sequence[Fact]) -> tuple[Arrow, ...]:
    """At night, those of the whole night so far. By day, only those of the latest action."""
    found = [arrow for fact in this_phase(facts) for arrow in _of_fact(fact, facts)]
    if not found or facts[-1].night:
        return tuple(found)
    # One action can leave several facts, and the first has the most telling label.
    latest: dict[tuple[int, int, bool], Arrow] = {}
    for arrow in found:
        if arrow.at == found[-1].at:
            latest.setdefault((arrow.source, arrow.target, arrow.label is None), arrow)
    return tuple(latest.values())
