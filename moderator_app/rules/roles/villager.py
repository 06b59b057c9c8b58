"""平民."""

from moderator_app.rules.kit import VILLAGER

ROLE = VILLAGER
