"""Which lines of a table could ever score on a board."""

from collections.abc import Iterator

from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import Role
from moderator_app.rules.powers.learning import Learn
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.filters import tags_of
from moderator_app.scoring.score import BY_CAMP, is_for
from moderator_app.scoring.sheet import category_of
from moderator_app.scoring.table import TableLine
from moderator_app.scoring.triggers import TRIGGERS


def _skills(role: Role, cards: list[Role]) -> Iterator[tuple[str, Power]]:
    """All that a card could come to hold, each with the condition that names its source."""
    for skill in role.skills:
        yield "own", skill.power
        if isinstance(skill.power, Learn):
            yield from (("learned", taught.power) for card in cards for taught in card.teaches)
    if role.camp == "good":
        yield from (("gifted", gift) for card in cards for skill in card.skills for gift in skill.power.gives)


def _can_trigger(line: TableLine, power: Power) -> bool:
    """Whether this power could set off the line."""
    trigger = TRIGGERS[line.on]
    if trigger.actions and not set(trigger.actions) & set(power.actions):
        return False
    if trigger.how == "action" and line.how is not None:
        return bool(set(line.how) & set(power.actions))
    # Only these causes can be told from a skill alone.
    if line.on == "kill" and line.how is not None and set(line.how) <= {"poison", "shot", "claw"}:
        return power.takes_by in line.how or power.id in line.how
    return True


def can_score(line: TableLine, setup: Setup) -> bool:
    """Whether the line could ever score in a game with this setup. When in doubt, true."""
    trigger, cards = TRIGGERS[line.on], [ROLES[card] for card in setup.board.cards]
    if trigger.needs_sheriff and not setup.rules.sheriff:
        return False
    if line.target is not None and all(tags_of(card).isdisjoint(line.target) for card in cards):
        return False
    by_camp = category_of(trigger.rule) in BY_CAMP
    camps = [None, *(camp for card in cards for camp in card.camps if by_camp)]
    all_good = setup.rules.badge_and_push == "all_good"
    earners = [card for card in cards if any(is_for(line, tags_of(card, camp), all_good) for camp in camps)]
    if not trigger.actions and "own" not in trigger.conditions:
        return bool(earners)
    sources = {"own", "learned", "gifted"}
    sources = (sources & set(line.when) or sources) - set(line.unless)
    return any(
        source in sources and _can_trigger(line, power) for card in earners for source, power in _skills(card, cards)
    )
