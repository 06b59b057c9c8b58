"""A half-entered decision, kept as the list of picks that made it, so that they can be taken back or replayed."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from moderator_app.journal.consequences import earlier_answer
from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.judging import inputs
from moderator_app.judging.forms.base import Form
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.decisions import Deal, Decision, Order, Seats, Vote

# These take long to enter, so after an undo the form starts from the undone answer.
_MENDED = (Vote, Deal, Seats, Order)


class SavedDraft(Struct, frozen=True):
    """The draft and the correction that were unfinished when the game screen was closed."""

    entries: int
    picks: list[inputs.Pick]
    correcting: str = ""
    correction_picks: list[inputs.Pick] = []


def answer_to_start_from(game: Game) -> Decision | None:
    undone = game.redoable[-1].entry if game.redoable else None
    if isinstance(undone, Decided) and isinstance(undone.decision, _MENDED):
        return undone.decision
    return earlier_answer(game.timeline) if game.timeline.dropped else None


class Draft:
    """`blank` makes the prompt's own form, and `earlier` is an answer to start from."""

    def __init__(self, blank: Callable[[], Form], earlier: Decision | None, picks: Iterable[inputs.Pick] = ()) -> None:
        self._blank, self._earlier = blank, earlier
        # False if some of `picks` could no longer be made.
        self.whole = self.redo(picks)

    @property
    def form(self) -> Form:
        """The one that takes the next pick: a side form, such as a self-destruct's, lies over the prompt's own."""
        return self.side or self.main

    def redo(self, picks: Iterable[inputs.Pick]) -> bool:
        """Start again, and make these picks as far as they can be made."""
        self.picks: list[inputs.Pick] = []
        self.main = self._blank()
        self.side: Form | None = None
        self._side_key = ""
        # A side form that was under way when a self-destruct broke in.
        self._under: tuple[str, Form | None] = ("", None)
        if self._earlier:
            self._side_key = self.main.side_for(self._earlier)
            self.side = self.main.sides()[self._side_key].open() if self._side_key else None
            self.form.fill(self._earlier)
        whole, skipping = True, False
        for pick in picks:
            if skipping and not isinstance(pick, inputs.Nobody | inputs.Cancel):
                continue
            try:
                self.take(pick, blind=True)
                skipping = False
            except Refusal:
                whole, skipping = False, self.form.leads_next_picks()
        return whole

    def take(self, pick: inputs.Pick, blind: bool) -> None:
        """Raises `Refusal`, and then nothing has changed."""
        before = self._contents()
        self.main.blind = self.form.blind = blind
        form = self.form
        match pick:
            case inputs.Seat(seat=seat, variant=variant, by_key=by_key):
                (form.number if by_key else form.press)(seat, variant)
            case inputs.Nobody():
                form.nobody()
            case inputs.Browse(by=by):
                form.move(by)
            case inputs.Choose(key=key) if key in self.main.sides():
                self._turn_to("" if key == self._side_key else key)
            case inputs.Choose(key=key):
                form.choose(key)
            case inputs.Cancel() if self.side:
                self._turn_to("")
            case inputs.Cancel():
                self.main = self._blank()
        if self._contents() != before:
            self.picks.append(pick)

    def _turn_to(self, key: str) -> None:
        under, self._under = self._under, ("", None)
        if key in self.main.breaking_in:
            self._under = under if self._side_key in self.main.breaking_in else (self._side_key, self.side)
        self._side_key, self.side = (key, self.main.sides()[key].open()) if key else under

    def pending(self) -> tuple[Decision, ...]:
        """What was picked beneath the side form, and so came before it."""
        under = self._under[1]
        return self.main.pending() + (under.pending() if under else ())

    def is_open(self, key: str) -> bool:
        return key == self._side_key

    def _contents(self) -> object:
        return self._side_key, self.main.contents(), self.side and self.side.contents()

    def erase(self) -> None:
        self.redo(self.picks[:-1])
