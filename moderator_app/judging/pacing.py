"""How long the voice waits for a player, so that a dead role takes as long as a living one."""

from random import Random

from moderator_app.rules.model.prompts import Question

# Seconds that every wait lasts at least, for the living too: after a question, and before eyes are closed.
_THINKING = (4.0, 8.0)
_CLOSING = (1.5, 3.0)
_REMEMBERED = 12


class Pacing:
    """A wait for nobody lasts as long as one of the latest waits of its kind for somebody."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._taken: dict[tuple[str, bool], list[float]] = {}

    def least(self, question: Question, timer: str, group: str, idle: bool) -> float:
        """`group` is the entry that is waited for, or empty before the closing line. `idle` if nobody can act."""
        lot = Random(f"{self._seed} {question} {group}")
        seconds = lot.uniform(*(_THINKING if group else _CLOSING))
        taken = self._taken.get((timer, bool(group)))
        return max(seconds, lot.choice(taken) * lot.uniform(0.9, 1.1)) if idle and taken else seconds

    def note(self, timer: str, group: str, seconds: float) -> None:
        """A living player took this long."""
        taken = self._taken.setdefault((timer, bool(group)), [])
        taken[:] = [*taken, seconds][-_REMEMBERED:]
