"""魔术师: swaps two seats for one night, so that a skill aimed at either lands on the other."""

from collections.abc import Sequence

from msgspec.structs import replace

from moderator_app.rules.kit import (
    Aim,
    Case,
    Dice,
    Diverted,
    Drill,
    Held,
    Role,
    SeatSwap,
    Skill,
    State,
    Step,
    Wish,
    anyone,
    either,
)


class Swap(SeatSwap):
    id = "swap"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return replace(state, tonight=replace(state.tonight, swapped=aim.named))


def swapped(state: State, rng: Dice) -> Sequence[int] | None:
    return state.tonight.swapped or None


class Swaps(Drill):
    def covers(self, case: Case) -> bool:
        if case.about == "sign":
            answer = case.events[0]
            return getattr(answer, "aimed", True) and getattr(answer, "target", None) in case.state.tonight.swapped
        return any(isinstance(event, Diverted) for event in case.events)


WISHES: dict[str, Wish] = {"swap": anyone, "blow": either(0.6, swapped), "look": either(0.6, swapped)}

ROLE = Role(
    "magician",
    "god",
    skills=(Skill(Swap(), "magician", "magician"),),
    steps=(Step("magician", "magician", wakes_first=True),),
    drills=(Swaps("swap", WISHES, rules=("about.magician",), rank=30),),
)
