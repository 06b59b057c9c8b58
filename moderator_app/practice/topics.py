"""What a judge is graded on. A topic's name is the text `topic.<id>`."""

from collections.abc import Iterable

from moderator_app.rules import board_traits
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.drill import Case, Drill
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.role import Role
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.scoring.table import PointValues
from moderator_app.text import has


def drills_of(roles: Iterable[Role], powers: Iterable[Power]) -> list[Drill]:
    """Each once, the highest rank first."""
    brought = [*(drill for role in roles for drill in role.drills), *(d for power in powers for d in power.drills)]
    return sorted(dict.fromkeys(brought), key=lambda drill: (-drill.rank, drill.topic))


def drills_on(board: Board) -> list[Drill]:
    return drills_of((ROLES[card] for card in board.cards), board_traits.powers_on(board))


def _role_texts(role: str) -> tuple[str, ...]:
    """Its description, and the rulings on it. A score line may share the role's name, and is no ruling."""
    ruled = has(f"rule.{role}") and role not in PointValues.__struct_fields__
    return (f"about.{role}", *[f"rule.{role}"] * ruled)


_POWERS = [skill.power for role in ROLES.values() for skill in role.skills + role.teaches]
DRILLS = {drill.topic: drill for drill in drills_of(ROLES.values(), _POWERS)}

# Each topic, with the texts that state its rule. A general topic has none: its questions bring their own.
TOPICS: dict[str, tuple[str, ...]] = {
    "wake_first": ("rule.W1",),
    "wake_later": ("rule.W1",),
    **{topic: drill.rules or _role_texts(topic) for topic, drill in DRILLS.items()},
    "ballot": (),
    "last_words": ("rule.D10",),
    "scoring": (),
    "tie_break": (),
    "signs": (),
    "deaths": (),
    "shots": (),
    "votes": (),
    "victory": (),
    "illegal": (),
    "entry": (),
}

_PROMPT_RULES = {
    "dusk": "W1",
    "deal": "W2",
    "claim": "W2",
    "unclaimed": "W2",
    "look": "W2",
    "answer": "W2",
    "dawn": "S4",
    "announce": "D1",
    "run": "D1",
    "hustings": "D1",
    "sheriff_vote": "D1",
    "skill": "W4",
    "last_words": "D10",
    "badge": "D9",
    "order": "D11",
    "speeches": "D3",
    "call": "D5",
    "exile_vote": "D5",
}


def topic_of(case: Case, otherwise: str) -> str:
    """The topic of the highest-ranked drill that covers the case."""
    return next((drill.topic for drill in drills_on(case.state.setup.board) if drill.covers(case)), otherwise)


def reason_for(prompt: Prompt) -> Msg:
    """The rule that makes the judge do what a prompt asks."""
    asked = prompt.question
    if asked.kind == "wake":
        step = STEPS[asked.step]
        return msg(f"about.{step.role}" if step.role else f"rule.{step.rule}")
    if asked.kind in ("pause", "naming"):
        actions = {asked.step, *(offer.users.action for offer in prompt.interjections)} - {""}
        return msg(f"rule.{next(power.rule for power in _POWERS if power.interjection in actions)}")
    if asked.step == "pk" and asked.kind in ("hustings", "sheriff_vote"):
        return msg("rule.D2")
    if asked.kind == "hustings" and asked.round > 1:
        return msg("rule.D4")
    return msg(f"rule.{_PROMPT_RULES.get(asked.kind, 'V1')}")


def powers_on(board: Board) -> set[str]:
    """The id of every skill that a seat can come to hold."""
    return {power.id for power in board_traits.powers_on(board)}
