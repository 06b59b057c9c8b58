"""Where a game's house rules depart from the defaults, which the texts of the rules describe."""

from collections.abc import Iterable

from moderator_app.rules.board_traits import house_rules_of, usable_house_rules
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.roles import ROLES

# By rule, the house rules that change what it says. Those that change a role's text are named by its skills.
_CHANGED_BY = {
    "N3": ("witch_self_save",),
    "N4": ("seer_repeats",),
    "N8": ("learn_night", "learned_gun_from", "armored_learns_mechanical"),
    "N9": ("shield", "shield_reflects_poison"),
    "N10": ("second_knife",),
    "N11": ("merchant_dies",),
    "N13": ("claw_passes",),
    "S1": ("guard_and_antidote", "shield_and_antidote"),
    "S2": ("second_knife_pierces",),
    "S3": ("shield_reflects_poison",),
    "S4": ("inherited_knife",),
    "S5": ("night_victory",),
    "D2": ("sheriff_pk_voters",),
    "D3": ("self_destruct_gets",),
    "D4": ("badge_lost_after", "broken_election"),
    "D5": ("sheriff", "sheriff_weight", "sheriff_votes", "exile_pk_voters"),
    "D7": ("claws_unless_exiled",),
    "D10": ("self_destruct_gets",),
    "D11": ("sheriff",),
    "V1": ("win",),
    "badge": ("badge_and_push",),
    "push": ("badge_and_push",),
}


def departures(setup: Setup) -> dict[str, object]:
    """Of the house rules that matter on this board, those that are not the default."""
    chosen = {name: getattr(setup.rules, name) for name in usable_house_rules(setup.board, setup.rules)}
    return {name: value for name, value in chosen.items() if value != getattr(HouseRules(), name)}


def house_rule(name: str, value: object) -> Msg:
    return msg("explain.house", name=msg(f"house.{name}"), value=msg(f"house.{name}_{value}".lower()))


def departures_from(texts: Iterable[str], setup: Setup) -> list[Msg]:
    """The game's non-default house rules that change these texts, such as `rule.D5` or a role's `about`."""
    names: set[str] = set()
    for area, _, rule in (key.partition(".") for key in texts):
        if area in ("rule", "about"):
            powers = [skill.power for skill in ROLES[rule].skills] if rule in ROLES else []
            names |= {*_CHANGED_BY.get(rule, ()), *house_rules_of(powers, setup.board, setup.rules)}
    return [house_rule(name, value) for name, value in departures(setup).items() if name in names]
