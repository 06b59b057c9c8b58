"""What the judge is doing at the game screen: the open form, the veil, a correction under way."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from moderator_app.journal.consequences import earlier_answer
from moderator_app.journal.describe import describe, describe_question
from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.rules import engine
from moderator_app.rules.decisions import Aside, Deal, Decision, Interject, Redeal, Vote
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.prompts import Interjection, Prompt
from moderator_app.rules.state import State
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.coach import Coach
from moderator_app.ui.game.discretion import Discretion
from moderator_app.ui.game.forms.base import Form
from moderator_app.ui.game.forms.choosing import form_for
from moderator_app.ui.game.forms.interject import InterjectForm
from moderator_app.ui.game.forms.seats import SpeechesForm
from moderator_app.ui.game.session import Session
from moderator_app.ui.game.veil import DISCREET, OPEN, Veil
from moderator_app.ui.kit.host import Host
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences


class Play(QObject):
    changed = Signal()
    # A correction has been entered, and waits for its preview: the moment, and the new decision or `None`.
    correction_entered = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        host: Host,
        navigator: Navigator,
        folder: DataFolder,
        preferences: Preferences,
        session: Session,
        coach: Coach | None,
    ) -> None:
        super().__init__(parent)
        self.host, self.navigator, self.folder, self.preferences = host, navigator, folder, preferences
        self.session, self.coach = session, coach
        self.correcting: Moment | None = None
        self.refusal: Msg | None = None
        self.peeking = False
        self.discretion = Discretion(session, preferences)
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
    def discreet(self) -> bool:
        return self.discretion.on

    @property
    def half_entered(self) -> bool:
        return self._touched and self.form.holds_input()

    @property
    def veil(self) -> Veil:
        if self.discreet and not self.peeking:
            return DISCREET
        return self.coach.veil() if self.coach else OPEN

    @property
    def held(self) -> bool:
        return bool(self.coach and self.coach.holds_input())

    def _form(self, state: State, prompt: Prompt, interjection: str = "") -> Form:
        return form_for(self.game, state, prompt, None if self.correcting else self.session.clock, interjection)

    def _open(self) -> None:
        """Start the form of the prompt on show, from the earlier answer if there is one."""
        line, self._touched = self.game.timeline, False
        if self.correcting:
            state, old = line.state_at(line.place(self.correcting.entry.id)), self.correcting.entry.decision
            self.form = self._form(state, engine.prompt(state), old.action if isinstance(old, Interject) else "")
            self.form.fill(old)
        else:
            self.form = self._form(line.state, self.session.prompt)
            if line.dropped and (earlier := earlier_answer(line)):
                self.form.fill(earlier)
            # An undone ballot or deal is mended, not entered afresh.
            undone = self.game.redoable[-1].entry if self.game.redoable else None
            if isinstance(undone, Decided) and isinstance(undone.decision, Vote | Deal):
                self.form.fill(undone.decision)

    def carry_over(self, old: Form) -> None:
        """Keep what is still legal of what was entered in another form for the same question."""
        if old.prompt.question == self.prompt.question and old.holds_input():
            form = self._form(self.state, self.prompt, old.action if isinstance(old, InterjectForm) else "")
            if type(form) is type(old):
                form.take_over(old)
                self.form, self._touched = form, True

    def follow(self) -> None:
        """The game has changed."""
        before, after, self._last = self._last, self.game, self.game
        if after.timeline is not before.timeline:
            if not self.coach:
                self.discretion.follow(before.state, after.state)
            old, made = self.form, after.timeline.moments[len(before.timeline.moments) :]
            # As when a foul is logged in the middle of a ballot.
            aside = not self.correcting and len(made) == 1 and isinstance(made[0].entry.decision, Aside)
            self.correcting = None
            self._open()
            if aside and not isinstance(made[0].entry.decision, Redeal) and not after.state.outcome:
                self.carry_over(old)
        self.refusal = None
        self.changed.emit()

    def peek(self, on: bool) -> None:
        if on != self.peeking:
            self.peeking, self.refusal = on, None
            self.changed.emit()

    def do(self, act: Callable[[], object]) -> None:
        """Carry out an input. If it is refused, the prompt says why."""
        game, form, self.refusal = self.game, self.form, None
        if self.host.attempt(act, self._refused) and self.form is form:
            self._touched = True
        if self.game is game:
            self.changed.emit()

    def _refused(self, refused: Refusal) -> None:
        self.refusal = refused.reason

    def press(self, seat: int, variant: int = 0, by_key: bool = False) -> None:
        if self.coach and self.held:
            if seat in self.state.seats:
                self.coach.seat_pressed(seat)
            return
        self.game.require_unlocked()
        try:
            (self.form.number if by_key else self.form.press)(seat, variant)
        except Refusal:
            if self.form.secret and self.veil is DISCREET:
                raise refuse("play.refused_quietly") from None
            raise

    def erase(self) -> None:
        if not self.form.erase():
            self.form = self._form(self.state, self.prompt)

    def break_in(self, offer: Interjection) -> None:
        if isinstance(self.form, SpeechesForm) and self.form.picked and not self.correcting:
            # They withdrew before he broke in.
            self.confirm()
        open_now = isinstance(self.form, InterjectForm) and self.form.offer == offer
        self.form, self._touched = self._form(self.state, self.prompt, "" if open_now else offer.users.action), True

    def confirm(self) -> None:
        self.submit(self.form.decision())

    def submit(self, decision: Decision) -> None:
        """Make a decision; or, during a correction, offer it in place of the old one."""
        if self.correcting:
            if isinstance(decision, Aside) and not isinstance(self.correcting.entry.decision, Aside):
                raise refuse("play.finish_correcting")
            engine.apply(self.state, decision)
            if decision == self.correcting.entry.decision:
                raise refuse("refuse.no_change")
            self.correction_entered.emit(self.correcting, decision)
        elif self.coach is None or self.coach.allows(decision):
            self.session.decide(decision)

    def may_amend(self, sees_secrets: bool = False) -> None:
        if self.coach and not self.coach.allows_undo():
            raise refuse("play.no_undo")
        self.game.require_unlocked()
        if sees_secrets and self.discreet:
            raise refuse("play.leave_discreet")

    def undo(self) -> None:
        """What is half entered goes first, then a correction under way, and only then a decision."""
        if self.half_entered:
            self.erase()
        elif self.correcting:
            self.cancel()
        else:
            self.may_amend()
            self.session.change(Game.undo)

    def redo(self) -> None:
        self.may_amend()
        self.session.change(Game.redo)

    def begin_correction(self, moment: Moment) -> None:
        self.correcting = moment
        self._open()

    def escape(self) -> None:
        """A ballot or a deal is too long to lose to a stray Escape."""
        if self.correcting or self.prompt.form not in ("vote", "deal"):
            self.cancel()

    def cancel(self) -> None:
        """Drop what is half entered, and any correction."""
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
        if dropped := game.timeline.set_aside():
            return msg("play.asked_again_because", why=dropped.why)
        if game.timeline.waiting:
            return msg("play.asked_again", count=len(game.timeline.waiting))
        return None
