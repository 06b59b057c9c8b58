"""隐狼: a wolf apart, who shows as a villager, knows the pack and inherits the knife (N1)."""

from collections.abc import Sequence
from dataclasses import dataclass

from moderator_app.rules.kit import (
    KNIFE,
    KNIFE_HOLDER,
    KNIFE_STATUS,
    PACK_OUT,
    VILLAGER,
    WOLVES,
    Answer,
    Case,
    Dice,
    Drill,
    Heir,
    Msg,
    Role,
    Script,
    Sign,
    State,
    hand_signs,
    looked_at,
    msg,
    pack,
    pack_roles,
    playing,
)


class ShownPack(Answer, frozen=True, tag="ShownPack"):
    rule = "hidden_wolf"
    seats: tuple[int, ...]

    def sign(self) -> Msg:
        return msg("sign.pack", seats=self.seats)

    def by_hand(self) -> Msg:
        return hand_signs.numbers(self.seats)

    def shown_seats(self) -> tuple[int, ...]:
        return self.seats

    def shown_wolves(self) -> tuple[int, ...]:
        return self.seats


@dataclass(frozen=True)
class Hidden(Heir):
    def claims(self, state: State) -> tuple[str, ...]:
        # He cannot be shown a pack that is not known, so they raise a hand with their eyes closed.
        return (self.role, *pack_roles(state))

    def signs(self, state: State) -> list[Answer]:
        shown = [ShownPack(seat, pack(state)) for seat in self.wakers(state) if state.round == 1]
        return [*shown, *super().signs(state)]

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.shown_pack"),) if state.round == 1 else ()

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign((ShownPack,), promised=state.round == 1), *KNIFE_STATUS)


def hiding(state: State, rng: Dice) -> Sequence[int] | None:
    return playing(ROLE.id)(state, rng)


class Hiding(Drill):
    def covers(self, case: Case) -> bool:
        holds_knife = case.about == "waking" and KNIFE_HOLDER.covers(case)
        seat = case.seat if holds_knife else looked_at(case)
        return seat in case.state.seats_of(ROLE.id) or super().covers(case)


ROLE = Role(
    "hidden_wolf",
    "wolf",
    skills=(KNIFE,),
    steps=(Hidden("hidden_wolf", "hidden_wolf", takes_target=False), WOLVES),
    heir=20,
    shows_as=VILLAGER,
    drills=(Hiding("hidden_wolf", PACK_OUT | {"check": hiding}, rank=26),),
)
