"""平民."""

from moderator_app.rules.model.role import Role

ROLE = Role("villager", "villager", repeats=True)
