"""魔术师: swaps two seats for one night, so that a skill aimed at either lands on the other."""

from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Aim, Chip, Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step


def _swapped(held: Held) -> tuple[int, ...]:
    return tuple(sorted(seat for aim in held.skill.aims for seat in aim.named))


class Swap(Power):
    id = "swap"
    actions = ("swap",)
    picks = 2
    on_self = True
    travels = False

    def blocked(self, state: State, held: Held) -> Msg | None:
        return msg("refuse.no_pair") if len(set(state.living()) - set(_swapped(held))) < self.picks else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        return msg("refuse.swapped_before", target=target) if target in _swapped(held) else None

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return replace(state, tonight=replace(state.tonight, swapped=aim.named))

    def chips(self, state: State, held: Held) -> list[Chip]:
        seats = tuple(filter(state.present, _swapped(held)))
        return super().chips(state, held) + ([Chip(msg("chip.swapped_so_far", seats=seats), "info")] if seats else [])


ROLE = Role(
    "magician",
    "god",
    skills=(Skill(Swap(), "magician", "magician"),),
    steps=(Step("magician", "magician", wakes_first=True),),
)
