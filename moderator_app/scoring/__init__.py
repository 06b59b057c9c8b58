"""From the facts of a game to itemised points. `score.score` and `result.result_of` are the way in.

A table is a list of lines. Each names one of `triggers`, and narrows it with `filters`.
"""
