"""隐狼: a wolf apart, who shows as a villager, knows the pack and inherits the knife (N1)."""

from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Script, Sign
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.knife import KNIFE, KNIFE_STATUS, WOLVES, Heir, pack, pack_roles
from moderator_app.rules.roles.villager import ROLE as VILLAGER


class ShownPack(Answer, frozen=True, tag="ShownPack"):
    rule = "hidden_wolf"
    seats: tuple[int, ...]

    def sign(self) -> Msg:
        return msg("sign.pack", seats=self.seats)

    def by_hand(self) -> Msg:
        return hand_signs.numbers(self.seats)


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


ROLE = Role(
    "hidden_wolf",
    "wolf",
    skills=(KNIFE,),
    steps=(Hidden("hidden_wolf", "hidden_wolf", takes_target=False), WOLVES),
    heir=2,
    shows_as=VILLAGER,
)
