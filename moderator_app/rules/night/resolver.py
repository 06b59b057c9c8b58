"""Settling the night (S1 to S4). It reads effects, and knows no role."""

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import msg
from moderator_app.rules.model.facts import Event
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.night_events import Knifed, Poisoned, Protected, Saved
from moderator_app.rules.model.skill import Doom, Held
from moderator_app.rules.model.state import Effect, State

# A role's own cause of death ranks itself against these (S3).
KNIFE_RANK, POISON_RANK = 10, 20
LAST_STAGE = 3


class Settlement(Struct, frozen=True):
    deaths: dict[int, Doom]
    events: list[Event]
    spent_shields: list[Held]


def settle(state: State) -> Settlement:
    """What tonight's effects so far come to."""
    by_target: dict[int, list[Effect]] = {}
    for effect in state.tonight.effects:
        by_target.setdefault(effect.target, []).append(effect)
    result = Settlement({}, [], [])
    if not any(effect.kind == "knife" for effect in state.tonight.effects):
        result.events.append(Knifed(None, False, False, msg("why.empty_knife"), "N1"))
    dooms = list(state.tonight.dooms)
    for target, effects in by_target.items():
        dooms += _settle_seat(state.rules, target, effects, result)
    while dooms:
        doom = dooms.pop(0)
        before = result.deaths.get(doom.target)
        merged = _merge(before, doom) if before else doom
        if state.alive(doom.target) and merged != before:
            result.deaths[doom.target] = merged
            for held in state.held(doom.target):
                if dragged := held.skill.power.drags(state, held, merged.cause):
                    dooms.append(replace(dragged, stage=max(dragged.stage, merged.stage)))
    return result


def _merge(first: Doom, second: Doom) -> Doom:
    """A player dies in the first stage that kills him, of the highest cause (S3, S4)."""
    cause = second if second.rank > first.rank else first
    return replace(cause, stage=min(first.stage, second.stage))


def _first_knife(rules: HouseRules, kinds: set[str]) -> tuple[bool, str]:
    """Whether the first knife kills by itself, and the words for why (S1)."""
    if "antidote" in kinds:
        if "protect" in kinds and rules.guard_and_antidote == "dies":
            return True, "guarded_and_saved"
        if "shield" in kinds and rules.shield_and_antidote == "dies":
            return True, "shielded_and_saved"
        return False, "saved_and_protected" if kinds & {"protect", "shield"} else "saved"
    return _unsaved_knife(kinds)


def _unsaved_knife(kinds: set[str]) -> tuple[bool, str]:
    if "protect" in kinds:
        return False, "guarded"
    return (False, "shielded") if "shield" in kinds else (True, "kills")


def _knives(rules: HouseRules, target: int, effects: list[Effect], events: list[Event]) -> list[Doom]:
    kinds = {effect.kind for effect in effects}
    shelter = next((effect.held.skill.power for effect in effects if effect.kind == "shelter"), None)
    dooms = []
    for knife in effects:
        if knife.kind not in ("knife", "second_knife"):
            continue
        second = knife.kind == "second_knife"
        if shelter:
            kills, words = False, "sheltered"
        elif not second:
            kills, words = _first_knife(rules, kinds)
        else:
            kills, words = (True, "both") if "knife" in kinds else _unsaved_knife(kinds)
        rule = shelter.rule if shelter else "S2" if second else "S1"
        why = msg(f"why.knife_{words}", seat=target, knife=msg("why.second_knife" if second else "why.first_knife"))
        events.append(Knifed(target, second, kills, why, rule))
        if kills:
            dooms.append(Doom(target, "knife", knife.stage, KNIFE_RANK, why, rule, knife.held.seat))
    return dooms


def _settle_seat(rules: HouseRules, target: int, effects: list[Effect], result: Settlement) -> list[Doom]:
    kinds = {effect.kind for effect in effects}
    dooms = _knives(rules, target, effects, result.events)
    knifed = bool(kinds & {"knife", "second_knife"})
    outlived_knife = knifed and not dooms
    for effect in effects:
        seat, source = effect.held.seat, effect.held.skill.source
        if effect.kind == "antidote":
            result.events.append(Saved(seat, target))
        elif effect.kind == "poison":
            stopped = bool(kinds & {"shield", "shelter"})
            result.events.append(Poisoned(seat, target, source, stopped))
            if not stopped:
                why = msg("why.poison", seat=target, by=seat)
                dooms.append(Doom(target, "poison", effect.stage, POISON_RANK, why, "S3", seat))
        elif effect.kind in ("protect", "shield") and outlived_knife:
            result.events.append(Protected(seat, target, source, "knife"))
        if effect.kind == "shield" and "poison" in kinds:
            result.events.append(Protected(seat, target, source, "poison"))
        if effect.kind == "shield" and (knifed or "poison" in kinds):
            result.spent_shields.append(effect.held)
    return dooms
