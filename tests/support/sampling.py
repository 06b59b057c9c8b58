import pytest


def sampled(cases, first=3, every=4):
    """The first few cases and every nth always run; the rest run with `-m slow`. The tournament's boards come first."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [
        pytest.param(*row, marks=() if place < first or place % every == 0 else pytest.mark.slow)
        for place, row in enumerate(rows)
    ]
