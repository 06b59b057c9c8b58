"""Setting up a quick game."""
