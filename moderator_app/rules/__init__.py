"""The rules of play. No Qt, files, clock or chance: a game is a `Setup` and a list of decisions.

`engine.start`, `engine.prompt` and `engine.apply` are the way in.
"""
