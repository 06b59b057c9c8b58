"""What can come up on a board, going by its cards and its wake order alone."""

from moderator_app.rules.engine import start
from moderator_app.rules.model.board import Board, Setup
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.rules.model.skill import Power
from moderator_app.rules.powers.learning import LEARN, Told
from moderator_app.rules.roles import ROLES, STEPS

# The skills that must all be on the board for a house rule to matter.
_NEEDS = {
    "witch_self_save": {"antidote"},
    "guard_and_antidote": {"antidote", "protect"},
    "shield_and_antidote": {"antidote", "shield"},
    "inherited_knife": {"learn"},
    "learned_gun_from": {"learn", "learned gun"},
    "armored_learns_mechanical": {"copied lesson"},
    "merchant_dies": {"trade"},
    "claw_passes": {"claw"},
    "claws_unless_exiled": {"claw"},
    "sheriff_pk_voters": {"badge"},
    "badge_lost_after": {"badge", "self_destruct"},
    "sheriff_weight": {"badge"},
}


def _taught(board: Board) -> list[Power]:
    roles = [ROLES[role] for role in board.cards if role in ROLES]
    learner = any(skill.power is LEARN for role in roles for skill in role.skills)
    return [skill.power for role in roles for skill in role.teaches] if learner else []


def powers_on(board: Board) -> list[Power]:
    """Every skill that somebody could hold: dealt, given or learned."""
    dealt = [skill.power for role in board.cards if role in ROLES for skill in ROLES[role].skills]
    return [*dealt, *(gift for power in dealt for gift in power.gives), *_taught(board)]


def usable_house_rules(board: Board, rules: HouseRules) -> list[str]:
    """The house rules that could change a game on this board."""
    present = {power.id for power in powers_on(board)} | {f"learned {power.id}" for power in _taught(board)}
    if rules.sheriff:
        present.add("badge")
    if any(isinstance(step := STEPS.get(name), Told) and step.copies in board.cards for name in board.first_night):
        present.add("copied lesson")
    return [name for name in house_rule_values() if _NEEDS.get(name, set()) <= present]


def needs_a_lap(board: Board) -> bool:
    """Whether, with seats noted as roles wake, a secret choice could send the judge off to look at a card."""
    state = start(Setup(board, board.house_rules, "claim"))
    unknown = list(state.deck)
    for step in (STEPS[name] for name in board.first_night):
        unknown = [role for role in unknown if role.id not in step.claims(state)]
        if step.may_look(unknown):
            return True
    return False
