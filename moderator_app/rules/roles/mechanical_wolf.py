"""机械狼: a learner, who inherits the knife before the armored wolf (N1, N8)."""

from moderator_app.rules.kit import learner

ROLE = learner("mechanical_wolf", heir=40)
