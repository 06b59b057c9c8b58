"""Settling the night (S1 to S4). It reads effects, and knows no role."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.harm import followers, immunity
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.facts import GameEvent
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.night_events import Knifed, Poisoned, Protected, Resisted, Saved
from moderator_app.rules.model.skill import Doom, Held
from moderator_app.rules.model.state import Effect, EffectKind, State
from moderator_app.rules.model.status import Status

# A role's own cause of death ranks itself against these (S3).
KNIFE_RANK, POISON_RANK = 10, 20
LAST_STAGE = 3

_KnifeResult = Literal[
    "kills",
    "both",
    "pierces",
    "guarded",
    "shielded",
    "sheltered",
    "saved",
    "saved_and_protected",
    "guarded_and_saved",
    "shielded_and_saved",
]


class Settlement(Struct, frozen=True):
    deaths: dict[int, Doom]
    events: list[GameEvent]
    spent_shields: list[Held]
    # Skills that struck back.
    spent: list[Held] = []


def death_by(cause: str, seat: int, why: Msg, rule: str, by: int, via: int | None = None) -> Doom:
    """The `Doom` of a role's own way of killing by night (X2).

    It falls in stage 2, ranks just below poison, and is stopped only by a dream or an immunity.
    """
    return Doom(seat, cause, 2, POISON_RANK - 1, why, rule, by, via, stopped_by_shelter=True)


def settle(state: State) -> Settlement:
    """The deaths and events that tonight's effects so far lead to. It changes nothing."""
    by_target: dict[int, list[Effect]] = {}
    for effect in state.tonight.effects:
        by_target.setdefault(effect.target, []).append(effect)
    result = Settlement({}, [], [])
    if not any(effect.kind == "knife" for effect in state.tonight.effects):
        result.events.append(Knifed(None, False, False, msg("why.empty_knife"), "N1"))
    dooms = list(state.tonight.dooms)
    for target, effects in by_target.items():
        dooms += _settle_seat(state, target, effects, result)
    for status in state.holding(Status):
        dooms += status.dooms(state)
    for held in (held for seat in state.living() for held in state.held(seat)):
        if not held.skill.spent and (doom := held.skill.power.targeted(state, held)):
            dooms.append(doom)
            result.spent.append(held)
    while dooms:
        doom = dooms.pop(0)
        if rule := _escape(state, doom, by_target.get(doom.target, [])):
            if (resisted := Resisted(doom.target, doom.cause, rule)) not in result.events:
                result.events.append(resisted)
            continue
        before = result.deaths.get(doom.target)
        merged = _merge(before, doom) if before else doom
        if state.alive(doom.target) and merged != before:
            result.deaths[doom.target] = merged
            for dragged in followers(state, doom.target, merged.cause):
                dooms.append(replace(dragged, stage=max(dragged.stage, merged.stage)))
    return result


def _shelter(effects: list[Effect]) -> str | None:
    """The rule of the shelter among these effects, if there is one."""
    return next((effect.held.skill.power.rule for effect in effects if effect.kind == "shelter"), None)


def _escape(state: State, doom: Doom, effects: list[Effect]) -> str | None:
    """The rule that saves its target, if one does."""
    if doom.sure:
        return None
    return immunity(state, doom.target, doom.cause, doom.by) or (_shelter(effects) if doom.stopped_by_shelter else None)


def _merge(first: Doom, second: Doom) -> Doom:
    """A player dies in the first stage that kills him, of the highest cause (S3, S4)."""
    cause = second if second.rank > first.rank else first
    return replace(cause, stage=min(first.stage, second.stage))


def _first_knife(rules: HouseRules, kinds: set[EffectKind]) -> tuple[bool, _KnifeResult]:
    """Whether the first knife kills by itself, and why (S1)."""
    if "antidote" in kinds:
        if "protect" in kinds and rules.guard_and_antidote == "dies":
            return True, "guarded_and_saved"
        if "shield" in kinds and rules.shield_and_antidote == "dies":
            return True, "shielded_and_saved"
        return False, "saved_and_protected" if kinds & {"protect", "shield"} else "saved"
    return _unsaved_knife(kinds)


def _unsaved_knife(kinds: set[EffectKind]) -> tuple[bool, _KnifeResult]:
    if "protect" in kinds:
        return False, "guarded"
    return (False, "shielded") if "shield" in kinds else (True, "kills")


def _second_knife(rules: HouseRules, kinds: set[EffectKind]) -> tuple[bool, _KnifeResult]:
    if "knife" in kinds:
        return True, "both"
    return (True, "pierces") if rules.second_knife_pierces and kinds & {"protect", "shield"} else _unsaved_knife(kinds)


def _knives(state: State, target: int, effects: list[Effect], events: list[GameEvent]) -> list[Doom]:
    kinds = {effect.kind for effect in effects}
    shelter = _shelter(effects) or immunity(state, target, "knife")
    dooms = []
    for knife in effects:
        if knife.kind not in ("knife", "second_knife"):
            continue
        second = knife.kind == "second_knife"
        result: _KnifeResult
        if shelter:
            kills, result = False, "sheltered"
        else:
            kills, result = (_second_knife if second else _first_knife)(state.rules, kinds)
        rule = shelter or ("S2" if second else "S1")
        why = msg(f"why.knife_{result}", seat=target, knife=msg("why.second_knife" if second else "why.first_knife"))
        events.append(Knifed(target, second, kills, why, rule))
        if kills:
            dooms.append(Doom(target, "knife", knife.stage, KNIFE_RANK, why, rule, knife.held.seat))
    return dooms


def _poison(state: State, poison: Effect, effects: list[Effect], events: list[GameEvent]) -> list[Doom]:
    seat, target = poison.held.seat, poison.target
    shield = next((effect.held.seat for effect in effects if effect.kind == "shield"), None)
    immune = immunity(state, target, "poison", seat)
    stopped = bool(shield or immune or _shelter(effects))
    events.append(Poisoned(seat, target, poison.held.skill.source, stopped))
    if immune:
        events.append(Resisted(target, "poison", immune))
    if shield and state.rules.shield_reflects_poison:
        why = msg("why.poison_reflected", seat=seat, target=target)
        return [Doom(seat, "poison", poison.stage, POISON_RANK, why, "N9", shield, target, stopped_by_shelter=True)]
    why = msg("why.poison", seat=target, by=seat)
    return [] if stopped else [Doom(target, "poison", poison.stage, POISON_RANK, why, "S3", seat)]


def _settle_seat(state: State, target: int, effects: list[Effect], result: Settlement) -> list[Doom]:
    kinds = {effect.kind for effect in effects}
    dooms = _knives(state, target, effects, result.events)
    knifed = bool(kinds & {"knife", "second_knife"})
    outlived_knife = knifed and not dooms
    for effect in effects:
        seat, source = effect.held.seat, effect.held.skill.source
        if effect.kind == "antidote":
            result.events.append(Saved(seat, target))
        elif effect.kind == "poison":
            dooms += _poison(state, effect, effects, result.events)
        elif effect.kind in ("protect", "shield") and outlived_knife:
            result.events.append(Protected(seat, target, source, "knife"))
        if effect.kind == "shield" and "poison" in kinds:
            result.events.append(Protected(seat, target, source, "poison"))
        if effect.kind == "shield" and (knifed or "poison" in kinds) and state.rules.shield == "once":
            result.spent_shields.append(effect.held)
    return dooms
