"""觉醒狼王: two claws, which he can pass to teammates (N13, D7)."""

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Aim, Held, Power, Skill
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.powers.gun import ARMED_DEATHS
from moderator_app.rules.powers.knife import KNIFE, WOLVES, pack
from moderator_app.rules.powers.self_destruct import SELF_DESTRUCT

CLAWS = 2


class Claw(Power):
    id = "claw"
    rule = "D7"
    actions = ("pass_claw",)
    group = "claw"
    column = "claw"
    travels = False
    takes_by = "claw"

    def blocked(self, state: State, held: Held) -> Msg | None:
        most = state.rules.claw_passes
        return msg("refuse.claw_passes", count=most) if len(held.skill.aims) >= most else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        if target not in pack(state):
            return msg("refuse.not_wolf", target=target)
        if any(target in aim.named for aim in held.skill.aims):
            return msg("refuse.has_claw", target=target)
        return super().refuses(state, held, target)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.grant(aim.reached, Skill(self, uses=1, source="passed"))

    def shots(self, state: State, held: Held, death: Death) -> int:
        if death.cause not in ARMED_DEATHS:
            return 0
        # The limit is on the king's own pair: a teammate may follow a gun with the claw that he was passed.
        limited = held.skill.source == "own" and death.cause != "exile" and state.rules.claws_unless_exiled == "one"
        return 1 if limited else CLAWS


ROLE = Role(
    "awakened_wolf_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Claw(), "wolves", "awakened_wolf_king", uses=CLAWS)),
    steps=(WOLVES,),
    pack=True,
)
