"""狼人."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.powers.knife import KNIFE, WOLVES
from moderator_app.rules.powers.self_destruct import SELF_DESTRUCT

ROLE = Role("werewolf", "wolf", skills=(KNIFE, SELF_DESTRUCT), steps=(WOLVES,), pack=True, repeats=True)
