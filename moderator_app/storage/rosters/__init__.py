"""Lists of players, as they arrive."""
