"""猎人: takes a player with him, unless poisoned (N7, D6)."""

from moderator_app.rules.kit import GUN, GunSign, Role

ROLE = Role("hunter", "god", skills=(GUN,), steps=(GunSign("hunter", "hunter"),), teaches=(GUN,))
