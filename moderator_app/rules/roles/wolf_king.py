"""狼王: a pack wolf with the hunter's gun, which a self-destruct does not fire (D6)."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.powers.gun import GUN, GunSign
from moderator_app.rules.powers.knife import KNIFE, WOLVES
from moderator_app.rules.powers.self_destruct import SELF_DESTRUCT

ROLE = Role(
    "wolf_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, GUN),
    steps=(WOLVES, GunSign("wolf_king", "wolf_king")),
    pack=True,
)
