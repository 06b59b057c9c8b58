"""装甲狼: a learner, the last to inherit the knife (N1, N8)."""

from moderator_app.rules.kit import learner

ROLE = learner("armored_wolf", heir=50, copies="mechanical_wolf")
