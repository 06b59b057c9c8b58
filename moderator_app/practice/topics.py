"""What a judge is graded on. A topic's name is the text `topic.<id>`."""

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.roles import ROLES, STEPS

# Each topic, with the texts that state its rule. A general topic has none: its questions bring their own.
TOPICS: dict[str, tuple[str, ...]] = {
    "wake_first": ("rule.W1",),
    "wake_later": ("rule.W1",),
    "guard_and_antidote": ("rule.S1",),
    "shield": ("rule.N9",),
    "double_knife": ("rule.N10", "rule.S2"),
    "knife_holder": ("rule.N1",),
    "disguise": ("rule.N8",),
    "poisoned_hunter": ("rule.N7", "rule.D6"),
    "claws": ("rule.D7", "rule.D8"),
    "merchant": ("rule.N11",),
    "broken_election": ("rule.D4",),
    "ballot": (),
    "both_out": ("rule.S4", "rule.S5"),
    "last_words": ("rule.D10",),
    "scoring": (),
    "tie_break": (),
    "wolf_king": ("about.wolf_king",),
    "dream": ("about.dreamweaver",),
    "swap": ("about.magician",),
    "idiot": ("about.idiot",),
    "duel": ("about.knight",),
    "white_wolf_king": ("about.white_wolf_king",),
    "charm": ("about.wolf_beauty",),
    "hidden_wolf": ("about.hidden_wolf",),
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
_STEP_RULES = {"wolves": "N1", "lap": "W2", "lucky": "N12"}


def reason_for(prompt: Prompt) -> Msg:
    """The rule that makes the judge do what a prompt asks."""
    asked = prompt.question
    if asked.kind == "wake":
        role = STEPS[asked.step].role
        return msg(f"about.{role}" if role else f"rule.{_STEP_RULES.get(asked.step, 'W1')}")
    if asked.step == "pk" and asked.kind in ("hustings", "sheriff_vote"):
        return msg("rule.D2")
    if asked.kind == "hustings" and asked.round > 1:
        return msg("rule.D4")
    return msg(f"rule.{_PROMPT_RULES.get(asked.kind, 'V1')}")


def powers_on(board: Board) -> set[str]:
    """The id of every skill that a seat can come to hold by the deal or by learning."""
    roles = [ROLES[card] for card in board.cards]
    powers = {skill.power.id for role in roles for skill in role.skills}
    if "learn" in powers:
        powers |= {"double_knife", *(skill.power.id for role in roles for skill in role.teaches)}
    return powers
