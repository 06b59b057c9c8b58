"""The rules that an organiser may change. Each default is the tournament's."""

from typing import Literal, get_args

from msgspec import Struct, structs


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    sheriff: bool = True
    win: Literal["side", "all"] = "side"
    witch_self_save: Literal["never", "first_night", "always"] = "never"
    guard_and_antidote: Literal["dies", "lives"] = "dies"
    shield_and_antidote: Literal["dies", "lives"] = "dies"
    night_victory: Literal["in_order", "wolves_first"] = "in_order"
    inherited_knife: Literal["stage_3", "stage_1"] = "stage_3"
    learned_gun_from: Literal["day_1", "night_1", "night_2"] = "day_1"
    armored_learns_mechanical: Literal["double_knife", "copies"] = "double_knife"
    merchant_dies: bool = True
    claw_passes: Literal[1, 2] = 1
    claws_unless_exiled: Literal["one", "all"] = "one"
    sheriff_pk_voters: Literal["all_but_tied", "never_ran"] = "all_but_tied"
    badge_lost_after: Literal[2, 1] = 2
    sheriff_weight: Literal["when_called", "always"] = "when_called"
    badge_and_push: Literal["seer", "all_good"] = "seer"


def house_rule_values() -> dict[str, tuple[str | int | bool, ...]]:
    """Every house rule with the values that it can take, the default first."""
    return {
        field.name: (field.default, *(v for v in get_args(field.type) or (True, False) if v != field.default))
        for field in structs.fields(HouseRules)
    }
