"""Tracks the discreet view, which hides secrets. The game can turn it on, but only the judge turns it off."""

from moderator_app.judging.inputs import Browse, Confirm, Input
from moderator_app.judging.session import Session
from moderator_app.rules.engine import question
from moderator_app.rules.message import refuse
from moderator_app.rules.model.state import State


def eyes_open(state: State) -> bool:
    return state.round > 0 and not state.night


class Discretion:
    def __init__(self, session: Session) -> None:
        self._session = session
        # Whether it is on now, and whether the judge wants it whenever eyes are open.
        self.on, self._by_day = (word in session.kept("discreet") for word in ("now", "day"))
        # Whether the window shows the far view, and so may be facing the table.
        self.far = bool(session.kept("far"))
        # After reopening, undo or redo, the eyes that are open may not be those of the step on show.
        self.unsure_who_looks = True
        self._out_of_turn = False

    def _set(self, on: bool, by_day: bool) -> None:
        if (on, by_day) != (self.on, self._by_day):
            self.on, self._by_day = on, by_day
            self._session.keep("discreet", f"{'now' * on} {'day' * by_day}")

    def watched(self) -> bool:
        """Whether players who must not see the cards could be looking."""
        state = self._session.game.state
        return eyes_open(state) and not state.outcome

    def toggle(self, firmly: bool) -> None:
        if self.far:
            self.toggle_far()
            return
        if self.on and self.watched() and not firmly:
            raise refuse("play.lift_firmly")
        # Turning it off at night, or to see the result, does not cancel the judge's wish to have it by day.
        self._set(not self.on, not self.on or (self._by_day and not self.watched()))

    def toggle_far(self) -> None:
        """Leaving the far view turns the discreet view on, since the screen may still face the players."""
        self.far = not self.far
        self._session.keep("far", "on" * self.far)
        if not self.far:
            self._set(True, self._by_day)

    def note(self, given: Input) -> None:
        self._out_of_turn = not isinstance(given, Confirm)
        if isinstance(given, Browse):
            self.unsure_who_looks = False

    def follow(self, old: State, new: State) -> None:
        """Call when the game has moved, forwards or by undo."""
        if question(old) != question(new):
            self.unsure_who_looks = self._out_of_turn or new.decisions < old.decisions
        resumed = old.outcome is not None and new.outcome is None
        wanted = self._by_day or self._session.settings().discreet_at_dawn
        if eyes_open(new) and (resumed or not eyes_open(old)) and wanted:
            self._set(True, self._by_day)
