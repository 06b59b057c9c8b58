"""Triggers for skills and deaths. They go by what a skill did, and know no role."""

from collections.abc import Iterator

from moderator_app.rules.model.day_events import Shot
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import (
    DayBroke,
    Died,
    Knifed,
    NightFell,
    Passed,
    Poisoned,
    Protected,
    Resisted,
    Saved,
    Traded,
    Used,
)
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.triggers.kind import Occurrence, Trigger

_BY_SKILL = ("own", "learned", "gifted", "first_round", "target_saved", "target_has_potion")


def _gifts(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, trade in played.events(Traded):
        yield Occurrence(trade.seat, fact, trade.target)


def _by_a_skill(cause: str) -> bool:
    return cause not in ("knife", "exile", "self_destruct", "removed", "overruled", "heartbreak")


def _kills(played: SortedFacts) -> list[Occurrence]:
    """A poison counts unless it was stopped, even where something else killed its target too."""
    found = [
        Occurrence(poison.seat, fact, poison.target, "poison", poison.source)
        for fact, poison in played.events(Poisoned)
        if not poison.stopped
    ]
    for fact, shot in played.events(Shot):
        if not shot.missed:
            clawed = any(f.at == fact.at and died.cause == "claw" for f, died in played.events(Died))
            found.append(Occurrence(shot.seat, fact, shot.target, "claw" if clawed else "shot", shot.source))
    for fact, died in played.events(Died):
        if (
            died.by
            and died.by != died.seat
            and _by_a_skill(died.cause)
            and died.cause not in ("poison", "shot", "claw")
        ):
            # A death that only follows from his, as a lover's does, is not his skill's work.
            skills = [skill for skill in played.state.player(died.by).skills if skill.power.rule == died.rule]
            found += [Occurrence(died.by, fact, died.seat, died.cause, skill.source) for skill in skills[:1]]
    return sorted(found, key=lambda each: each.fact.at)


def _protections(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, kept in played.events(Protected):
        yield Occurrence(kept.seat, fact, kept.target, kept.against, kept.source)


def _antidotes(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, saved in played.events(Saved):
        yield Occurrence(saved.seat, fact, saved.target)


def _guarded_and_saved(played: SortedFacts) -> Iterator[Occurrence]:
    for _, seat, skill, aim in played.aims():
        for fact, knife in played.of_night(Knifed, aim.night) if aim.action == "protect" else ():
            if knife.target == aim.reached and knife.why.key == "why.knife_guarded_and_saved":
                yield Occurrence(seat, fact, aim.reached, source=skill.source)


def _dream_saves(played: SortedFacts) -> Iterator[Occurrence]:
    for _, seat, skill, aim in played.aims():
        if aim.action != "dream" or any(died.seat == aim.reached for _, died in played.of_night(Died, aim.night)):
            continue
        blows = [f for f, knife in played.of_night(Knifed, aim.night) if knife.target == aim.reached]
        blows += [f for f, poison in played.of_night(Poisoned, aim.night) if poison.target == aim.reached]
        resisted = [(f, each) for f, each in played.of_night(Resisted, aim.night) if each.seat == aim.reached]
        blows += [f for f, _ in resisted]
        # One who is immune needed no saving.
        if blows and all(each.rule == skill.power.rule for _, each in resisted):
            yield Occurrence(seat, blows[0], aim.reached, source=skill.source)


def _uses(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, seat, skill, aim in played.aims():
        # A skill aimed at someone immune to it scores nothing (X3).
        immune = any((e.seat, e.cause) == (aim.reached, aim.action) for _, e in played.of_night(Resisted, aim.night))
        if not immune and not skill.power.together:
            yield Occurrence(seat, fact, aim.reached, aim.action, skill.source)


def _nights_without_a_check(played: SortedFacts) -> Iterator[Occurrence]:
    state = played.state
    checked = {(used.seat, fact.round) for fact, used in played.events(Used) if used.action == "check"}
    dusks = {fact.round: fact.at for fact, _ in played.events(NightFell)}
    for seat in state.seats:
        own = [s for s in state.player(seat).skills if s.source == "own" and "check" in s.power.actions]
        for fact, _ in played.events(DayBroke) if own else ():
            night = fact.round
            if 2 * night > own[0].since and (seat, night) not in checked and played.alive_after(seat, dusks[night]):
                yield Occurrence(seat, fact)


def _passes(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    steps = {skill.step for skill in played.state.player(occasion.seat).skills}
    return [fact for fact, passed in played.of_night(Passed, occasion.fact.round) if passed.step in steps]


def _deaths(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, died in played.events(Died):
        yield Occurrence(died.seat, fact, how=died.cause)


def _uses_that_night(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    return [fact for fact, used in played.of_night(Used, occasion.fact.round) if used.seat == occasion.seat]


_SKILLS = (*(skill for role in ROLES.values() for skill in role.skills + role.teaches), DOUBLE_KNIFE)
# The pack's knife is no one player's.
NIGHT_ACTIONS = tuple(dict.fromkeys(name for each in _SKILLS if not each.power.together for name in each.power.actions))
_GIVES = ("give_check", "give_protect", "give_poison")

TRIGGERS = (
    Trigger("gift", _gifts, _uses_that_night, targets=True, conditions=("first_round",), actions=_GIVES),
    Trigger("kill", _kills, targets=True, how="cause", allows=_by_a_skill, conditions=_BY_SKILL),
    Trigger(
        "protect",
        _protections,
        targets=True,
        how="cause",
        allows=lambda cause: cause in ("knife", "poison"),
        conditions=_BY_SKILL,
        actions=("protect", "shield"),
    ),
    Trigger("antidote", _antidotes, targets=True, conditions=("first_round",), actions=("save",)),
    Trigger("guarded_and_saved", _guarded_and_saved, targets=True, conditions=_BY_SKILL, actions=("protect",)),
    Trigger(
        "dream_save", _dream_saves, _uses_that_night, targets=True, conditions=("first_round",), actions=("dream",)
    ),
    Trigger(
        "use", _uses, targets=True, how="action", allows=lambda action: action in NIGHT_ACTIONS, conditions=_BY_SKILL
    ),
    Trigger("no_check", _nights_without_a_check, _passes, conditions=("first_round", "blocked"), actions=("check",)),
    Trigger("death", _deaths, how="cause", conditions=("first_round",)),
)
