"""Steering simulated players into a drill's situation. The rules still decide the outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from moderator_app.practice.topics import DRILLS
from moderator_app.rules.board_traits import powers_on
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.drill import Wish
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State
from moderator_app.rules.wishes import anyone, armed, either, nobody


@dataclass(frozen=True)
class Plot:
    # The skills that a board must have.
    needs: tuple[str, ...] = ()
    # As in `Drill`.
    wishes: dict[str, Wish] = field(default_factory=dict)
    # Whether ballots are split evenly between two players.
    splits: bool = False

    def direct(self, rng: Random, state: State, prompt: Prompt) -> d.Decision | None:
        if prompt.form == "act":
            return self._act(rng, state, prompt)
        if prompt.voters:
            return self._vote(rng, state, prompt, prompt.voters.targets)
        return self._break_in(rng, state, prompt) if prompt.form in ("speeches", "proceed") else None

    def _wished(self, rng: Random, state: State, action: str, legal: Sequence[int]) -> list[int] | None:
        intents = [power.intent for power in powers_on(state.setup.board) if action in power.actions]
        wish = next((self.wishes[key] for key in (action, *intents, "*") if key in self.wishes), None)
        seats = wish(state, rng) if wish else None
        return None if seats is None else [seat for seat in legal if seat in seats]

    def _act(self, rng: Random, state: State, prompt: Prompt) -> d.Act | None:
        moves: dict[str, d.Move] = {}
        steered = False
        for choice in rng.sample(prompt.choices, len(prompt.choices)):
            seats = self._wished(rng, state, choice.action, choice.targets)
            steered |= seats is not None
            if choice.required and len(seats or ()) < choice.picks:
                others = [seat for seat in choice.targets if seat not in (seats or ())]
                seats = [*(seats or ()), *rng.sample(others, choice.picks - len(seats or ()))]
            if seats and len(seats) >= choice.picks:
                moves[choice.group] = d.Move(choice.action, tuple(rng.sample(seats, choice.picks)))
        return d.Act(tuple(moves.values())) if steered else None

    def _vote(self, rng: Random, state: State, prompt: Prompt, voters: tuple[int, ...]) -> d.Vote | None:
        targets = prompt.choices[0].targets
        if self.splits and len(targets) > 1:
            return _split(rng, state, targets, voters)
        seats = self._wished(rng, state, "vote", targets) if prompt.question.kind == "exile_vote" else None
        if seats is None:
            return None
        target = rng.choice(seats) if seats else None
        strays = rng.sample(voters, len(voters) // 4) if target else ()
        return d.Vote({voter: rng.choice((*targets, None)) if voter in strays else target for voter in voters})

    def _break_in(self, rng: Random, state: State, prompt: Prompt) -> d.Decision | None:
        for offer in prompt.interjections:
            if users := self._wished(rng, state, offer.users.action, offer.users.targets):
                seat = rng.choice(users)
                others = [other for other in state.at_table() if other != seat]
                return d.Interject(offer.users.action, seat, rng.choice(others) if offer.aims else None)
        return None


def _split(rng: Random, state: State, targets: tuple[int, ...], voters: tuple[int, ...]) -> d.Vote:
    """As many hands for one as for the other. The sheriff often, but not always, votes as he called."""
    call = getattr(state.agenda[0], "call", None)
    first = call or rng.choice(targets)
    pair = [first, rng.choice([seat for seat in targets if seat != first])]
    if rng.random() < 0.35:
        pair.reverse()
    order = sorted(voters, key=lambda voter: (voter != state.sheriff, rng.random()))
    cast = len(order) - len(order) % 2 - 2 * (len(order) > 5 and rng.random() < 0.3)
    return d.Vote({voter: pair[place % 2] if place < cast else None for place, voter in enumerate(order)})


PLOTS: dict[str, Plot] = {
    **{topic: Plot(drill.needs, dict(drill.wishes), drill.splits) for topic, drill in DRILLS.items()},
    "ballot": Plot((), {"call": either(0.75, anyone, nobody)}, splits=True),
    "last_words": Plot((), {"vote": either(0.5, armed), "blow": either(0.4, armed), "help": either(0.6, nobody)}),
    "shots": Plot((), {"vote": either(0.5, armed), "blow": either(0.3, armed)}),
}
