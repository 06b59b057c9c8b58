"""平民."""

from moderator_app.rules.role import Role

ROLE = Role("villager", "villager", repeats=True)
