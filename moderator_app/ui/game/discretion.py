"""When the discreet view is on. Only nightfall, or the judge, ever lifts it."""

from moderator_app.rules.state import State
from moderator_app.ui.game.session import Session
from moderator_app.ui.preferences import Preferences


def _eyes_open(state: State) -> bool:
    return state.round > 0 and not state.night


class Discretion:
    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._session, self._preferences = session, preferences
        # Whether it is on now, and whether the judge wants it whenever eyes are open.
        self.on, self._by_day = (word in (session.kept("discreet") or "") for word in ("now", "day"))

    def _set(self, on: bool, by_day: bool) -> None:
        if (on, by_day) != (self.on, self._by_day):
            self.on, self._by_day = on, by_day
            self._session.keep("discreet", f"{'now' * on} {'day' * by_day}")

    def toggle(self) -> None:
        # Lifting it at night, or to see the final points, says nothing about the days.
        state = self._session.game.state
        self._set(not self.on, not self.on if _eyes_open(state) and not state.outcome else self._by_day)

    def follow(self, old: State, new: State) -> None:
        """The game has moved, forwards or by undo."""
        if _eyes_open(new):
            resumed = old.outcome is not None and new.outcome is None
            if (resumed or not _eyes_open(old)) and (self._by_day or self._preferences.settings.discreet_at_dawn):
                self._set(True, self._by_day)
        elif _eyes_open(old) and new.decisions > old.decisions:
            self._set(False, self._by_day)
