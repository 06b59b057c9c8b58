"""From the facts of a game to itemised points. `score.score` and `result.result_of` are the way in."""
