"""What the judge is doing at the game screen: the open form, the veil, a correction under way."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, Signal

from moderator_app.journal.consequences import earlier_answer
from moderator_app.journal.describe import describe, describe_question
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.rules import engine
from moderator_app.rules.decisions import Decision, Interject
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.prompts import Interjection, Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.coach import Coach
from moderator_app.ui.game.forms.act import ActForm
from moderator_app.ui.game.forms.ballot import BallotForm
from moderator_app.ui.game.forms.base import Form
from moderator_app.ui.game.forms.cards import CardForm, DealForm
from moderator_app.ui.game.forms.end import EndForm
from moderator_app.ui.game.forms.interject import InterjectForm
from moderator_app.ui.game.forms.order import OrderForm
from moderator_app.ui.game.forms.seats import SeatsForm, SpeechesForm
from moderator_app.ui.game.session import Session
from moderator_app.ui.game.veil import DISCREET, OPEN, Veil


class Play(QObject):
    changed = Signal()
    # A correction has been entered, and waits for its preview: the moment, and the new decision or `None`.
    correction_entered = Signal(object, object)

    def __init__(self, parent: QObject, session: Session, coach: Coach | None) -> None:
        super().__init__(parent)
        self.session, self.coach, self.desk = session, coach, session.desk
        self.correcting: Moment | None = None
        self.refusal: Msg | None = None
        self.peeking = False
        self.discreet = session.kept("discreet") == "on"
        self._discreet_by_day = self.discreet
        self._last = session.game
        self._open()
        session.changed.connect(self.follow)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def state(self) -> State:
        return self.form.state

    @property
    def prompt(self) -> Prompt:
        return self.form.prompt

    @property
    def veil(self) -> Veil:
        if self.discreet and not self.peeking:
            return DISCREET
        return self.coach.veil() if self.coach else OPEN

    @property
    def held(self) -> bool:
        return bool(self.coach and self.coach.holds_input())

    def _open(self) -> None:
        """Start the form of the prompt on show."""
        line = self.game.timeline
        if self.correcting:
            state, earlier = line.state_at(line.place(self.correcting.entry.id)), self.correcting.entry.decision
            prompt = engine.prompt(state)
            offer = next(
                (
                    o
                    for o in prompt.interjections
                    if isinstance(earlier, Interject) and o.users.action == earlier.action
                ),
                None,
            )
            self.form = InterjectForm(state, prompt, offer) if offer else self._form(state, prompt)
            self.form.fill(earlier)
        else:
            self.form = self._form(line.state, self.session.prompt)
            if line.dropped and (before := earlier_answer(line)):
                self.form.fill(before)

    def _form(self, state: State, prompt: Prompt) -> Form:
        match prompt.form:
            case "act":
                return ActForm(state, prompt)
            case "seats":
                return SeatsForm(state, prompt)
            case "speeches":
                return SpeechesForm(state, prompt, None if self.correcting else self.session.clock)
            case "vote":
                return BallotForm(state, prompt)
            case "card":
                return CardForm(state, prompt)
            case "end":
                return EndForm(state, prompt)
            # A draw is seeded by the game and the moment, so that undo cannot draw again.
            case "order":
                return OrderForm(state, prompt, Random(f"{self.game.id} {prompt.question}"))
            case "deal":
                return DealForm(state, prompt, Random(f"{self.game.id} {state.decisions}"))
        return Form(state, prompt)

    def follow(self) -> None:
        """The game has changed."""
        before, after, self._last = self._last, self.game, self.game
        if after.timeline is not before.timeline:
            old, new = before.state, after.state
            if new.decisions > old.decisions:
                self._follow_the_day(old, new)
            half_entered = self.form if self._only_asides(old, new) else None
            self.correcting = None
            self._open()
            if half_entered and half_entered.prompt.choices == self.prompt.choices:
                half_entered.state, half_entered.prompt = self.state, self.prompt
                self.form = half_entered
        self.refusal = None
        self.changed.emit()

    def _only_asides(self, old: State, new: State) -> bool:
        """Whether the same question is still open, as after a foul in the middle of a ballot."""
        same = old.agenda == new.agenda and old.players == new.players and old.election == new.election
        return same and not new.outcome and not self.correcting and new.facts[: len(old.facts)] == old.facts

    def _follow_the_day(self, old: State, new: State) -> None:
        """Night lifts the discreet view and dawn restores it. Undo never lifts it: eyes may be open."""
        if self.coach:
            return
        if new.outcome or new.night or not new.round:
            if self.discreet and not (old.night and new.night):
                self._set_discreet(False)
        elif old.night and (self._discreet_by_day or self.desk.settings.discreet_at_dawn):
            self._set_discreet(True)

    def _set_discreet(self, on: bool) -> None:
        self.discreet = on
        self.session.keep("discreet", "on" if on else "off")

    def toggle_discreet(self) -> None:
        self._set_discreet(not self.discreet)
        self._discreet_by_day = self.discreet

    def peek(self, on: bool) -> None:
        if on != self.peeking:
            self.peeking, self.refusal = on, None
            self.changed.emit()

    def do(self, act: Callable[[], object]) -> None:
        """Carry out an input. If it is refused, the prompt says why."""
        game, self.refusal = self.game, None
        self.desk.attempt(act, self._refused)
        if self.game is game:
            self.changed.emit()

    def _refused(self, refused: Refusal) -> None:
        self.refusal = refused.reason

    def press(self, seat: int, variant: int = 0, by_key: bool = False) -> None:
        if self.coach and self.held:
            if seat in self.state.seats:
                self.coach.seat_pressed(seat)
            return
        try:
            (self.form.number if by_key else self.form.press)(seat, variant)
        except Refusal:
            if self.form.secret and self.veil is DISCREET:
                raise refuse("play.refused_quietly") from None
            raise

    def erase(self) -> None:
        if not self.form.erase():
            self._open()

    def break_in(self, offer: Interjection) -> None:
        if isinstance(self.form, InterjectForm) and self.form.offer == offer:
            self.form = self._form(self.state, self.prompt)
        else:
            self.form = InterjectForm(self.state, self.prompt, offer)

    def confirm(self) -> None:
        self.submit(self.form.decision())

    def submit(self, decision: Decision) -> None:
        """Make a decision; or, during a correction, offer it in place of the old one."""
        if self.correcting:
            engine.apply(self.state, decision)
            if decision == self.correcting.entry.decision:
                raise refuse("refuse.no_change")
            self.correction_entered.emit(self.correcting, decision)
        elif self.coach is None or self.coach.allows(decision):
            self.session.decide(decision)

    def may_amend(self, sees_secrets: bool = False) -> None:
        if self.coach and not self.coach.allows_undo():
            raise refuse("play.no_undo")
        if self.game.confirmed or self.game.voided:
            raise refuse("refuse.voided" if self.game.voided else "refuse.locked")
        if sees_secrets and self.discreet:
            raise refuse("play.leave_discreet")

    def undo(self) -> None:
        self.may_amend()
        if self.correcting:
            self.cancel()
        else:
            self.session.change(Game.undo)

    def redo(self) -> None:
        self.may_amend()
        self.session.change(Game.redo)

    def begin_correction(self, moment: Moment) -> None:
        self.correcting = moment
        self._open()

    def cancel(self) -> None:
        """Escape: drop what is half entered, and any correction."""
        self.correcting = None
        self._open()

    def banner(self) -> Msg | None:
        """What is unusual about the screen just now."""
        game = self.game
        if self.correcting:
            entry = self.correcting.entry
            return msg("play.correcting", question=describe_question(entry.question), old=describe(entry.decision))
        if game.voided:
            return msg("log.voided", reason=game.voided.reason)
        if game.confirmed:
            return msg("log.confirmed", judge=game.confirmed.judge)
        if game.timeline.waiting:
            return msg("play.asked_again", count=len(game.timeline.waiting))
        return None
