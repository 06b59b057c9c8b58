"""A table in trouble: scenes that are put right with the real tools, and graded on the game that results."""

from moderator_app.practice.trouble.staging import STAGINGS, Trouble

# In teaching order. Each one's title is the text `trouble.<id>`.
TROUBLES: tuple[Trouble, ...] = tuple(STAGINGS)
