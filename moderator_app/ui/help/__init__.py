"""The manual inside the window: the pages of `docs/`, where each screen is in them, and the sheet that F1 opens."""
