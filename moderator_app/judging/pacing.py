"""How long the voice waits for a player, so that a dead role takes as long as a living one."""

from random import Random

from moderator_app.rules.model.prompts import Question

# Seconds that every wait lasts at least, for the living too: after a question, and before eyes are closed.
_THINKING = (4.0, 8.0)
_CLOSING = (1.5, 3.0)
_REMEMBERED = 12


class Pacing:
    """The wait for a dead role copies one of the latest waits of the same kind for a living player."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._taken: dict[tuple[str, bool], list[float]] = {}

    def least(self, question: Question, timer: str, group: str, idle: bool) -> float:
        """`group` is the entry that is waited for, or empty before the closing line. `idle` if nobody can act."""
        rng = Random(f"{self._seed} {question} {group}")
        seconds = rng.uniform(*(_THINKING if group else _CLOSING))
        taken = self._taken.get((timer, bool(group)))
        return max(seconds, rng.choice(taken) * rng.uniform(0.9, 1.1)) if idle and taken else seconds

    def note(self, timer: str, group: str, seconds: float) -> None:
        """Record how long a living player took."""
        taken = self._taken.setdefault((timer, bool(group)), [])
        taken[:] = [*taken, seconds][-_REMEMBERED:]
