"""猎人: takes a player with him, unless poisoned (N7, D6)."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.powers.gun import GUN, GunSign

ROLE = Role("hunter", "god", skills=(GUN,), steps=(GunSign("hunter", "hunter"),), teaches=(GUN,))
