"""The rules that an organiser may change. Each default is the tournament's."""

from typing import Literal, get_args

from msgspec import Struct, structs

SHERIFF_VOTES = (1.5, 2)


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """The rules that an organiser may change. Each default is the tournament's; docs/rules.md explains them.

    A value that a rule cannot take raises `ValueError`.
    """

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
    idiot: Literal["stays", "leaves"] = "stays"
    shield: Literal["once", "nightly"] = "once"
    shield_reflects_poison: bool = False
    learn_night: Literal["first", "any"] = "first"
    second_knife: Literal["forced", "optional"] = "forced"
    second_knife_pierces: bool = False
    exile_pk_voters: Literal["all_but_tied", "all"] = "all_but_tied"
    broken_election: Literal["resumes", "settles"] = "resumes"
    self_destruct_gets: Literal["nothing", "last_words", "knife_talk"] = "nothing"
    # One of `SHERIFF_VOTES`: a `Literal` cannot hold 1.5.
    sheriff_votes: int | float = 1.5
    seer_repeats: bool = True

    def __post_init__(self) -> None:
        for name, allowed in _VALUES.items():
            if getattr(self, name) not in allowed:
                raise ValueError(f"`{name}` is {' or '.join(map(repr, allowed))}")
        # A file may say 2.0, but the value is part of a text key, which needs 2.
        structs.force_setattr(self, "sheriff_votes", SHERIFF_VOTES[SHERIFF_VOTES.index(self.sheriff_votes)])


def house_rule_values() -> dict[str, tuple[str | float | bool, ...]]:
    """Every house rule with the values that it can take, the default first."""
    values = {
        field.name: (field.default, *(v for v in get_args(field.type) or (True, False) if v != field.default))
        for field in structs.fields(HouseRules)
    }
    return values | {"sheriff_votes": SHERIFF_VOTES}


_VALUES = house_rule_values()
