"""魔术师: swaps two seats for one night, so that a skill aimed at either lands on the other."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from moderator_app.rules.kit import (
    Aim,
    Case,
    Chip,
    Dice,
    Diverted,
    Drill,
    Held,
    Msg,
    Power,
    Role,
    Skill,
    State,
    Step,
    Wish,
    anyone,
    either,
    msg,
)


def _swapped(held: Held) -> tuple[int, ...]:
    return tuple(sorted(seat for aim in held.skill.aims for seat in aim.named))


class Swap(Power):
    id = "swap"
    actions = ("swap",)
    picks = 2
    on_self = True
    travels = False
    tempts: Mapping[str, float] = {"refuse.swapped_before": 0.2}

    def blocked(self, state: State, held: Held) -> Msg | None:
        return msg("refuse.no_pair") if len(set(state.living()) - set(_swapped(held))) < self.picks else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        return msg("refuse.swapped_before", target=target) if target in _swapped(held) else None

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return replace(state, tonight=replace(state.tonight, swapped=aim.named))

    def chips(self, state: State, held: Held) -> list[Chip]:
        seats = tuple(filter(state.present, _swapped(held)))
        return super().chips(state, held) + ([Chip(msg("chip.swapped_so_far", seats=seats), "info")] if seats else [])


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
