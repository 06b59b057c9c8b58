"""What narrows a trigger: groups of players, and conditions. Their ids are stored in tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from moderator_app.rules.model.day_events import Exiled, FakeClaimed
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import Saved, Used
from moderator_app.rules.model.role import Role
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.triggers.kind import Evidence, Occurrence, no_evidence

# Each is named by the text `group.<id>`.
GROUPS = ("good", "wolves", "gods", "villagers", "third_camp")
Tags = frozenset[str]
_SIDES = {"god": "gods", "villager": "villagers"}


@cache
def tags_of(role: Role | None, camp: str | None = None) -> Tags:
    """The names by which a line can pick this card. `camp` is the one that it wins with, where that counts."""
    if role is None:
        return frozenset()
    camp = camp or role.camp
    names = (role.id, role.scores_as, _SIDES.get(role.side), camp if camp in GROUPS else "third_camp")
    return frozenset(filter(None, names))


@dataclass(frozen=True)
class Condition:
    """A test on an occurrence. Its words are `condition.<id>` and `condition.not_<id>`."""

    holds: Callable[[SortedFacts, Occurrence], bool]
    evidence: Evidence = no_evidence


def _saves(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    earlier = [(fact, saved) for fact, saved in played.events(Saved) if fact.round < occasion.fact.round]
    return [fact for fact, saved in earlier if (saved.seat, saved.target) == (occasion.seat, occasion.target)]


def _potions_used(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    uses = [(fact, used) for fact, used in played.events(Used) if fact.at < occasion.fact.at]
    return [fact for fact, used in uses if used.seat == occasion.target and used.action in ("save", "poison")]


def _has_potion(played: SortedFacts, occasion: Occurrence) -> bool:
    """Whether the target had a potion at the time: one still unused, or one used later."""
    later = {e.action for f, e in played.events(Used) if e.seat == occasion.target and f.at > occasion.fact.at}
    skills = played.state.player(occasion.target).skills if occasion.target else ()
    potions = [s for s in skills if s.source == "own" and s.power.actions in (("save",), ("poison",))]
    return any(not skill.spent or skill.power.actions[0] in later for skill in potions)


def _alive(played: SortedFacts, occasion: Occurrence) -> bool:
    event = occasion.fact.event
    if isinstance(event, Exiled):
        return occasion.seat in event.living
    return played.alive_after(occasion.seat, occasion.fact.at - 1)


CONDITIONS = {
    "own": Condition(lambda _, occasion: occasion.source == "own"),
    "learned": Condition(lambda _, occasion: occasion.source == "learned"),
    "gifted": Condition(lambda _, occasion: occasion.source == "gift"),
    "first_round": Condition(lambda _, occasion: occasion.fact.round == 1),
    "target_saved": Condition(lambda played, occasion: bool(_saves(played, occasion)), _saves),
    "target_has_potion": Condition(_has_potion, _potions_used),
    "blocked": Condition(lambda played, occasion: played.state.blocked(occasion.seat, 2 * occasion.fact.round - 1)),
    "alive": Condition(_alive, lambda played, occasion: played.deaths(occasion.seat, occasion.fact)[-1:]),
    "won": Condition(lambda played, occasion: occasion.seat in played.winners),
    "fake_claim": Condition(
        lambda played, _: played.state.fake_claim, lambda played, _: [f for f, _ in played.events(FakeClaimed)][-1:]
    ),
}
