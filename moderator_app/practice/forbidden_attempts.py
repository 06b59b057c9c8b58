"""Now and then a player tries what the rules forbid, and the judge must catch it (V5)."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from moderator_app.practice.table import TableTurn
from moderator_app.rules import engine
from moderator_app.rules.board_traits import powers_on
from moderator_app.rules.message import Msg
from moderator_app.rules.model import decisions as d

# How tempting each refusal is: the chance that a player tries it, where he could. Powers add their own.
_TEMPTATION = {
    "refuse.disarmed": 0.4,
    "refuse.one_shot": 0.4,
    "refuse.too_soon": 0.4,
    "refuse.no_franchise": 0.3,
    "refuse.one_a_night": 0.1,
    "refuse.two_nights": 0.15,
    "refuse.required": 0.06,
    "refuse.ran": 0.15,
    "refuse.tied": 0.2,
    "refuse.blocked": 0.3,
    "refuse.blocked_gun": 0.5,
    "refuse.spent": 0.06,
    "refuse.cannot": 0.04,
    "refuse.not_self": 0.015,
    "refuse.out": 0.015,
}


class ForbiddenAttempt(Struct, frozen=True):
    decision: d.Decision
    refusal: Msg


def _tries(beat: TableTurn) -> Iterator[tuple[str, d.Decision]]:
    """What a player could try at this prompt, by the key of the refusal that it should meet."""
    state, prompt = beat.before, beat.prompt
    if prompt.form == "act":
        acting = [c for c in prompt.choices if c.picks == 1 and (not state.night or c.seat in prompt.actors)]
        for choice in acting:
            yield from ((reason.key, d.act(choice.action, seat)) for seat, reason in choice.refusals.items())
        for choice in prompt.choices:
            if choice.required:
                yield "refuse.required", d.Act()
            if choice.picks > 1 and choice.targets:
                for seat, reason in choice.refusals.items():
                    yield reason.key, d.act(choice.action, seat, *choice.targets[-choice.picks + 1 :])
        usable = [choice for choice in acting if choice.targets and choice.group == "main"]
        if len(usable) > 1:
            yield "refuse.one_a_night", d.Act(tuple(d.Move(c.action, c.targets[-1:]) for c in usable[:2]))
    elif prompt.voters and isinstance(beat.decision, d.Vote):
        target = prompt.choices[0].targets[0]
        for seat, reason in prompt.voters.refusals.items():
            yield reason.key, d.Vote(beat.decision.votes | {seat: target})
    elif prompt.form == "speeches":
        for offer in (offer for offer in prompt.interjections if not offer.aims):
            wolves = (seat for seat in state.at_table() if state.is_wolf(seat) and seat in offer.users.refusals)
            yield from (("refuse.cannot", d.Interject(offer.users.action, seat)) for seat in wolves)


def forbidden_attempt(beat: TableTurn, rng: Random, boldness: float = 1) -> ForbiddenAttempt | None:
    """What is tried before this turn's legal move, if anything. It is always one that the rules refuse."""
    tries: dict[str, list[d.Decision]] = {}
    for key, decision in _tries(beat):
        tries.setdefault(key, []).append(decision)
    powers = powers_on(beat.before.setup.board)
    tempting = _TEMPTATION | {key: chance for power in powers for key, chance in power.tempts.items()}
    for key, decisions in tries.items():
        if rng.random() < tempting.get(key, 0) * boldness:
            decision = rng.choice(decisions)
            if refused := engine.refusal(beat.before, decision):
                return ForbiddenAttempt(decision, refused.reason)
    return None
