"""A game as its header and its journal: decisions, undo, corrections and notes. Nothing is ever erased.

`game.Game` is the way in. It is immutable; each change gives a new one with one more entry.
"""
