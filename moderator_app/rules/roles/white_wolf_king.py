"""白狼王: a pack wolf who takes a player with him, but only when he self-destructs."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Held, Power, Skill
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.powers.knife import KNIFE, WOLVES
from moderator_app.rules.powers.self_destruct import SELF_DESTRUCT


class Blast(Power):
    """The last wolf takes nobody, since the game is over before he is asked (V2)."""

    id = "blast"
    rule = "white_wolf_king"
    takes_by = "shot"

    def shots(self, state: State, held: Held, death: Death) -> int:
        return int(death.cause == "self_destruct")


ROLE = Role(
    "white_wolf_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Blast(), uses=1)),
    steps=(WOLVES,),
    pack=True,
)
