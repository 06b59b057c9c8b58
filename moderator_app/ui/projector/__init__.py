"""The second screen, which the players see."""
