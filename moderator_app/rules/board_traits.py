"""What can come up on a board, going by its cards and its wake order alone."""

from collections.abc import Iterable

from moderator_app.rules.engine import start
from moderator_app.rules.model.board import Board, Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.power import Power
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.powers.learning import Learn
from moderator_app.rules.roles import ROLES, STEPS

# House rules that matter on every board. Any rule that is in neither list is named by a `Power.house_rules`.
_ALWAYS = ("sheriff", "win", "night_victory", "badge_and_push", "exile_pk_voters")
_WITH_A_SHERIFF = ("sheriff_pk_voters", "sheriff_weight", "sheriff_votes")


def _taught(board: Board) -> list[Power]:
    """The powers that a learner could get on this board. Empty if it has no learner."""
    roles = [ROLES[role] for role in board.cards if role in ROLES]
    learner = any(isinstance(skill.power, Learn) for role in roles for skill in role.skills)
    skills = [skill for role in roles for skill in role.teaches]
    return [skill.power for skill in (*skills, DOUBLE_KNIFE)] if learner else []


def powers_on(board: Board) -> list[Power]:
    """Every skill that somebody could hold: dealt, given or learned."""
    dealt = [skill.power for role in board.cards if role in ROLES for skill in ROLES[role].skills]
    return [*dealt, *(gift for power in dealt for gift in power.gives), *_taught(board)]


def house_rules_of(powers: Iterable[Power], board: Board, rules: HouseRules) -> set[str]:
    """The house rules that matter on this board because of these skills."""
    present = {power.id for power in powers_on(board)} | {f"learned {power.id}" for power in _taught(board)}
    present |= {*board.cards, *(["badge"] if rules.sheriff else [])}
    return {name for power in powers for name in power.house_rules(present)}


def usable_house_rules(board: Board, rules: HouseRules) -> list[str]:
    """The house rules that could change a game on this board."""
    usable = {*_ALWAYS, *(_WITH_A_SHERIFF if rules.sheriff else ())}
    usable |= house_rules_of(powers_on(board), board, rules)
    return [name for name in HouseRules.__struct_fields__ if name in usable]


def needs_a_lap(board: Board) -> bool:
    """Whether the judge must note all cards in a lap first.

    If seats were noted only as roles wake, a secret choice could send him to look at a card, which gives it away.
    """
    state = start(Setup(board, board.house_rules, "claim"))
    unknown = list(state.deck)
    for step in (STEPS[name] for name in board.first_night):
        unknown = [role for role in unknown if role.id not in step.claims(state) and (role.plain or not step.knows_all)]
        if step.may_look(unknown):
            return True
    return False
