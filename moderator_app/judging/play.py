"""The game screen's controller: it takes each input, and tracks the draft, any correction, and what is hidden."""

from functools import partial

from moderator_app.journal.describe import describe
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import Moment
from moderator_app.judging import finishing, inputs, joined
from moderator_app.judging.beats import said_before_aside
from moderator_app.judging.coach import Coach
from moderator_app.judging.corrections import Correction, corrected, is_public
from moderator_app.judging.discretion import Discretion
from moderator_app.judging.draft import Draft, SavedDraft, answer_to_start_from
from moderator_app.judging.finishing import WindowRequest
from moderator_app.judging.forms.base import Form
from moderator_app.judging.forms.cards import CardForm, DealForm
from moderator_app.judging.forms.choosing import form_for
from moderator_app.judging.forms.end import EndForm
from moderator_app.judging.forms.speeches import SpeakerForm
from moderator_app.judging.session import Session
from moderator_app.judging.slips import Presses, TwoDigits
from moderator_app.judging.veil import DISCREET, OPEN, Veil
from moderator_app.judging.view import Notice
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.prompts import Prompt, Question
from moderator_app.rules.model.state import State
from moderator_app.storage.database.connection import StorageError

STRIKE_KEY = "K"
_FOULS = (d.Foul, d.Attempt, d.Disqualify)

Request = WindowRequest | Correction


class Play:
    def __init__(self, session: Session, coach: Coach | None = None) -> None:
        self.session, self.coach = session, coach
        self.discretion = Discretion(session)
        self.presses = Presses()
        self.peeking = False
        # The entry that is being entered again.
        self.correcting: Moment | None = None
        self.notice: Notice | None = None
        self.doubt: TwoDigits | None = None
        # How far the judge has moved through the beats by hand.
        self.beat = 0
        # While the voice is behind the screen: what it is waiting for, and what it said last.
        self.voice_note: Msg | None = None
        self.voice_line: Msg | None = None
        self._doubt_blocks_confirm = False
        # Picks that were interrupted, as by a foul or a correction, until their question is asked again.
        self._interrupted: dict[Question, list[inputs.Pick]] = {}
        self._last_game, self._saved_draft = session.game, session.kept_data("draft", SavedDraft)
        self._open_draft()
        self._restore_draft()
        session.listeners.append(self._game_changed)

    # What is on show

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def form(self) -> Form:
        return self.draft.form

    @property
    def state(self) -> State:
        return self.form.state

    @property
    def prompt(self) -> Prompt:
        return self.form.prompt

    @property
    def veil(self) -> Veil:
        if self.discretion.far:
            return OPEN if self.game.state.night else DISCREET
        if self.discretion.on and not self.peeking:
            return DISCREET
        return self.coach.veil() if self.coach else OPEN

    @property
    def discreet(self) -> bool:
        """Whether a sheet must keep to what is public."""
        return self.discretion.on or self.discretion.far

    @property
    def held(self) -> bool:
        return bool(self.coach and self.coach.holds_input())

    @property
    def locked(self) -> bool:
        return bool(self.game.confirmed or self.game.voided)

    @property
    def curtained(self) -> bool:
        """Whether the discreet view hides the whole prompt, as at night. No entry is taken then."""
        if self.veil is not DISCREET:
            return False
        if self.correcting and not is_public(self.correcting):
            return True
        return self.state.night or self.prompt.form in ("deal", "end")

    def lead(self) -> tuple[Msg, ...]:
        """What is said before the form's own lines."""
        return () if self.correcting or self.coach or self.draft.side else joined.morning_lines(self.game)

    def line_reached(self) -> int:
        """How many of the lines that are due the judge has already said."""
        return self.beat + (0 if self.correcting or self.draft.picks else said_before_aside(self.game, self.form))

    # Forms

    def _open_draft(self) -> None:
        """Start the draft of the prompt on show."""
        line, self.beat, self.doubt = self.game.timeline, 0, None
        clockwise = self.session.settings().seats_clockwise
        if self.correcting:
            state = line.state_at(line.place(self.correcting.entry.id))
            blank = partial(form_for, self.game, state, engine.prompt(state), None, clockwise)
            self.draft = Draft(blank, self.correcting.entry.decision)
            return
        prompt, clock = self.session.prompt, None if self.coach else self.session.clock
        blank = partial(form_for, self.game, line.state, prompt, clock, clockwise)
        self.draft = Draft(blank, answer_to_start_from(self.game), self._interrupted.pop(prompt.question, ()))
        if not self.draft.whole:
            self.notice = Notice("doubt", msg("play.picks_dropped"))

    def _set_draft_aside(self) -> None:
        if self.draft.picks and not self.correcting:
            self._interrupted[engine.question(self.state)] = self.draft.picks

    def start_afresh(self) -> None:
        """Drop what is half entered, and any correction."""
        self.correcting = self.notice = None
        self._open_draft()

    def refit(self) -> None:
        """Make the form again with the same picks, since the floor has moved or a setting has changed."""
        if not self.correcting:
            beat, doubt = self.beat, self.doubt
            self._set_draft_aside()
            self._open_draft()
            self.beat, self.doubt = beat, doubt

    def _game_changed(self) -> None:
        before, after, self._last_game = self._last_game, self.game, self.game
        self.notice = None
        if after.timeline is before.timeline:
            return
        if not self.coach:
            self.discretion.follow(before.state, after.state)
        self._set_draft_aside()
        if any(isinstance(m.entry.decision, d.Redeal) for m in after.timeline.moments[len(before.timeline.moments) :]):
            self._interrupted.clear()
        self.correcting = None
        self._open_draft()

    def leave(self) -> None:
        self.session.listeners.remove(self._game_changed)
        self.remember()

    def remember(self) -> None:
        """Keep what is half entered for the next time that this game is opened."""
        left = SavedDraft(len(self.game.entries), self.draft.picks)
        if self.correcting:
            waiting = self._interrupted.get(self.session.prompt.question, [])
            left = SavedDraft(left.entries, waiting, self.correcting.entry.id, left.picks)
        if left != self._saved_draft and (left.picks or left.correcting or self._saved_draft):
            self._saved_draft = left
            self.session.keep_data("draft", left)

    def _restore_draft(self) -> None:
        left = self._saved_draft
        if left and left.entries == len(self.game.entries):
            self._interrupted[self.session.prompt.question] = left.picks
            self._open_draft()
            if left.correcting:
                self._correct(left.correcting)
                self.draft.redo(left.correction_picks)

    # Inputs

    def take(self, given: inputs.Input) -> Request | None:
        """Carry out an input. If it is refused, the view says why. Raises only `StorageError`."""
        now, last, form = self.session.now(), self.presses.last, self.form
        digits = None if isinstance(form, CardForm) else self.presses.two_digits(given, now, len(form.state.seats))
        if self.presses.doubles(given, now) and not self._expects_again(given):
            self._query_two_digits(digits, form)
            self.notice = self.notice or Notice("note", msg("play.pressed_twice"))
            return None
        self.presses.count(given, now)
        self.notice = None
        self.discretion.note(given)
        if isinstance(given, inputs.Seat) and self.doubt and (given.seat == self.doubt.meant or not form.many):
            self.doubt = None
        request = None
        try:
            request = self._carry_out(given)
        except StorageError:
            raise
        except Refusal as refused:
            self.notice = Notice("refusal", refused.reason)
            if self.coach:
                self.coach.refused(refused.reason)
        else:
            if isinstance(given, inputs.Seat) and isinstance(last, inputs.Nobody) and self._overrode(form):
                self.notice = Notice("doubt", msg("play.seat_after_space", seat=given.seat))
        self._query_two_digits(digits, self.form)
        return request

    def _expects_again(self, given: inputs.Input) -> bool:
        if isinstance(given, inputs.Browse):
            return not isinstance(self.form, SpeakerForm)
        return isinstance(given, inputs.Erase) or (isinstance(given, inputs.Pick) and self.form.expects_again(given))

    def _overrode(self, form: Form) -> bool:
        """Whether the last pick came straight after a pass in the same entry."""
        return self.form is form and form.prompt.form == "act" and inputs.Nobody() in self.draft.picks[-2:]

    def _query_two_digits(self, digits: TwoDigits | None, form: Form) -> None:
        """Warn that two seat keys may have meant one number. If one replaced the other, confirm refuses once."""
        if digits and not self.held and not (digits.typed == digits.meant and 1 not in form.marks()):
            self.doubt, self._doubt_blocks_confirm = digits, not form.many

    def _carry_out(self, given: inputs.Input) -> Request | None:
        clock = self.session.clock
        match given:
            case inputs.Discreet(firmly=firmly):
                self.discretion.toggle(firmly)
            case inputs.Far():
                self.discretion.toggle_far()
            case inputs.Undo():
                self._undo()
            case inputs.Redo():
                self.may_amend()
                self.session.change(joined.redo)
            case inputs.Pause():
                clock.toggle()
                self.refit()
            case inputs.Extend():
                clock.extend()
            case inputs.Seat(seat=seat) if self.coach and self.held:
                if seat in self.state.seats:
                    self.coach.seat_pressed(seat)
            case inputs.Cancel() if self.correcting:
                self.start_afresh()
            case _ if self.curtained:
                raise refuse("play.lift_first" if not self.discretion.watched() else "play.lift_firmly")
            case _ if not self.held:
                return self._enter(given)
        return None

    def _enter(self, given: inputs.Input) -> Request | None:
        if self.correcting and given == inputs.Choose(STRIKE_KEY):
            return Correction(self.correcting.entry.id, None)
        if self.locked or isinstance(self.form, EndForm):
            return self._finish(given)
        speaking, clock = isinstance(self.form, SpeakerForm), self.session.clock
        match given:
            case inputs.Confirm():
                return self._confirm()
            case inputs.Erase():
                self._erase()
            # A clicker's start button sends F5 and Escape by turns.
            case inputs.Nobody() | inputs.Cancel() if speaking and (given == inputs.Nobody() or not self.draft.picks):
                return self._carry_out(inputs.Pause())
            case inputs.Browse(by=by) if clock.speakers and not (self.correcting or self.coach or self.draft.side):
                if by < 0:
                    clock.go_back()
                elif speaking and clock.waiting():
                    clock.give_floor(clock.waiting()[0])
                self._open_draft()
            case inputs.Browse(by=by) if not isinstance(self.form, DealForm):
                self.beat = min(max(self.beat + by, 0), max(self._lines_due() - 1, 0))
            case inputs.Seat() | inputs.Nobody() | inputs.Choose() | inputs.Browse() | inputs.Cancel():
                self.draft.take(given, blind=self.veil.roles)
                self.beat = 0
                if isinstance(given, inputs.Cancel):
                    self.doubt = None
        return None

    def _lines_due(self) -> int:
        script = self.lead() + self.form.script()
        return sum(isinstance(part, Msg) for part in script[slice(*self.form.due(script))])

    def _erase(self) -> None:
        self.draft.erase()
        self.beat, self.doubt = 0, None

    def _confirm(self) -> Correction | None:
        if self.doubt and self._doubt_blocks_confirm:
            self._doubt_blocks_confirm = False
            raise refuse("play.two_digits_stop", typed=self.doubt.typed % 10, meant=self.doubt.meant)
        form = self.form
        decisions = form.confirm()
        if not decisions:
            self._open_draft()
            return None
        if self.draft.side and not self.correcting:
            decisions = self.draft.pending() + decisions
        if form.secret and self.veil.roles and engine.refusal(form.state, decisions[-1]):
            raise refuse("play.refused_quietly")
        return self._record(decisions, answers=True)

    def _finish(self, given: inputs.Input) -> Request | None:
        game, form, stored = self.game, self.form, self.session.stored
        match given:
            case inputs.Seat(seat=seat):
                game.require_unlocked()
                assert isinstance(form, EndForm)
                return self.submit(form.award(seat, self.correcting.entry.decision if self.correcting else None))
            case inputs.Choose(key=finishing.FAKE_CLAIM_KEY) if finishing.asks_fake_claim(game):
                return self.submit(d.FakeClaim(not self.state.fake_claim))
            case inputs.Choose(key=key) if key in finishing.errands(game, stored) and not self.correcting:
                return finishing.errands(game, stored)[key][1]
            case inputs.Confirm() if not self.correcting:
                return finishing.next_step(game, stored)[1]
        return None

    def submit(self, decision: d.Decision) -> Correction | None:
        """Record what was entered beside the prompt, as in a sheet. Raises `Refusal`."""
        request = self._record((decision,), answers=False)
        if request is None and not self.coach:
            if isinstance(decision, _FOULS):
                self.session.clock.hold()
                self.refit()
            self.notice = self.notice or Notice("recorded", msg("play.recorded", what=describe(decision)))
        return request

    def _record(self, decisions: tuple[d.Decision, ...], answers: bool) -> Correction | None:
        """`answers` is true if the decisions came from the draft, which is then cleared."""
        if self.correcting:
            return corrected(self.correcting, self.state, decisions[-1])
        if self.coach:
            self.coach.decide(decisions[-1])
            return None
        draft, picks = self.draft, self.draft.picks
        if answers:
            draft.picks = []
        try:
            self.session.change(partial(joined.decide, decisions=decisions))
        except Refusal:
            draft.picks = picks
            raise
        return None

    # Going back

    def may_amend(self, sees_secrets: bool = False) -> None:
        if self.coach:
            raise refuse("play.no_undo")
        self.game.require_unlocked()
        if sees_secrets and self.discreet:
            raise refuse("play.leave_discreet")

    def _undo(self) -> None:
        """Take back the first of: a pick, a correction under way, a turn to speak, a decision."""
        if self.draft.picks and not self.curtained:
            self._erase()
        elif self.correcting:
            self.start_afresh()
        elif self.session.clock.can_go_back():
            self.session.clock.go_back()
            self._open_draft()
        else:
            self.may_amend()
            self.session.change(joined.undo)

    def begin_correction(self, entry_id: str) -> d.Decision:
        """Go back to an entry, to enter it as it should have been. Gives what it was. Raises `Refusal`."""
        line = self.game.timeline
        moment = line.moments[line.place(entry_id)]
        self.may_amend(sees_secrets=not is_public(moment))
        self._correct(entry_id)
        return moment.entry.decision

    def _correct(self, entry_id: str) -> None:
        self._set_draft_aside()
        self.correcting, self.notice = self.game.timeline.moments[self.game.timeline.place(entry_id)], None
        self._open_draft()

    def accept(self, correction: Correction, reason: str) -> None:
        self.session.change(lambda game: game.correct(correction.entry_id, correction.decision, reason))

    def peek(self, on: bool) -> None:
        """Show what the discreet view hides, for as long as a key is held."""
        if on != self.peeking:
            self.peeking, self.notice = on, None
