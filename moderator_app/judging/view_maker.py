"""Builds the view of the game screen. This is the one place where secrets are removed from it."""

from msgspec.structs import replace

from moderator_app.journal.describe import describe, describe_question
from moderator_app.journal.differences import warning
from moderator_app.journal.log import LogLine, in_public, log
from moderator_app.judging import finishing, seating
from moderator_app.judging.beats import beats
from moderator_app.judging.forms.act import pass_text
from moderator_app.judging.forms.choosing import interjection_keys
from moderator_app.judging.forms.end import EndForm
from moderator_app.judging.night_grid import night_grid
from moderator_app.judging.play import STRIKE_KEY, Play
from moderator_app.judging.veil import Veil
from moderator_app.judging.view import Beat, Button, Grid, Notice, SeatView, View
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Act, Aside, Decision, Proceed
from moderator_app.rules.model.prompts import Question
from moderator_app.rules.model.state import State
from moderator_app.rules.night.waking import Wake
from moderator_app.rules.rounds import wake_order

# The group of options that comes after the form's own.
_LAST = 9


class ViewMaker:
    def __init__(self, play: Play) -> None:
        self._play = play
        # Most presses only pick a seat, so the seats and the grid are kept until their inputs change.
        self._table_inputs: tuple[object, ...] = ()
        self._last_table: tuple[tuple[SeatView, ...], Grid | None] = ((), None)

    def log(self) -> list[LogLine]:
        return log(self._play.game, public=self._play.veil.scores)

    def view(self) -> View:
        play = self._play
        game, veil = play.game, play.veil
        state = game.state if play.curtained else play.state
        seats, grid = self._table(state, veil)
        view = View(
            round=state.round,
            night=state.night,
            counts=seating.counts(state, veil),
            seats=seats,
            discreet=play.discretion.on,
            locked=play.locked,
            banner=_banner(play),
            interjections=_interjections(play),
            scores=None if veil.scores else game.result().seats,
            can_undo=bool(game.undoable or play.draft.picks) and not (play.coach or play.locked),
            can_redo=bool(game.redoable) and not (play.coach or play.locked),
        )
        if play.curtained:
            return _curtained(view, play)
        view = replace(view, seats=seating.with_entry(seats, play))
        return view if play.held else _with_prompt(replace(view, grid=grid), play)

    def _table(self, state: State, veil: Veil) -> tuple[tuple[SeatView, ...], Grid | None]:
        basis = state, self._play.game.names, veil
        if not self._table_inputs or any(now is not then for now, then in zip(basis, self._table_inputs, strict=True)):
            self._table_inputs = basis
            self._last_table = seating.seats_at_rest(*basis), None if veil.chips else night_grid(state)
        return self._last_table


def _curtained(view: View, play: Play) -> View:
    """The view of a wholly hidden prompt: what the table has been told, and how to leave the discreet view."""
    state = play.game.state
    lines = play.session.prompt.say if state.outcome else (msg("say.dusk"),) if state.night else ()
    how = (
        "play.lift_firmly" if play.discretion.watched() else "play.lift_by_night" if state.night else "play.lift_first"
    )
    refusal = play.notice if play.notice and play.notice.text.key.startswith("play.lift") else None
    return replace(
        view,
        title=msg("command.discreet"),
        beats=(*(Beat("say", line, "now") for line in lines), Beat("enter", msg(how), "now")),
        notice=refusal,
        options=_lift_button(play),
    )


def _lift_button(play: Play) -> tuple[Button, ...]:
    """Leaves the discreet view. It is away from the button that enters it, so a double click cannot do both."""
    return (Button(msg("play.lift"), "Shift+D" if play.discretion.watched() else "D", group=_LAST),)


def _with_prompt(view: View, play: Play) -> View:
    form, veil, game = play.form, play.veil, play.game
    state = form.state
    form.blind = veil.roles or veil.targets
    steps = wake_order(state) if state.night and not veil.targets else []
    to_come = sum(isinstance(task, Wake) for task in state.agenda)
    over = play.locked or isinstance(form, EndForm)
    nobody = None if over else form.nobody_text()
    confirm = finishing.next_step(game, play.session.stored)[0] if over else form.confirm_text()
    timed = not (play.correcting or veil.targets or over or (play.coach and play.prompt.speakers))
    return replace(
        view,
        title=None if veil.lines else form.title(),
        steps=tuple(msg(f"step.{step.id}") for step in steps),
        step=-1 if form.prompt.form == "deal" or not steps else len(steps) - to_come,
        beats=beats(form, veil, play.lead(), play.line_reached(), entering=not play.locked),
        clock=play.session.clock.view(game.names) if timed else None,
        ballot=None if over else form.ballot(),
        ending=finishing.ending(game) if isinstance(form, EndForm) and not game.voided else None,
        notice=_notice(play),
        options=_options(play, over),
        wants_option=form.wants_option(),
        nobody=Button(nobody) if nobody else None,
        confirm=None if over and play.correcting else Button(confirm),
    )


def _options(play: Play, over: bool) -> tuple[Button, ...]:
    draft = play.draft
    if over and not play.correcting:
        return tuple(finishing.buttons(play.game, play.session.stored))
    buttons = [option.button for option in draft.form.options()]
    sides = draft.main.sides().items()
    buttons += [Button(side.text, key, draft.is_open(key)) for key, side in sides if not side.interjection]
    if play.correcting:
        buttons += [
            Button(msg("play.strike"), STRIKE_KEY, group=_LAST),
            Button(msg("play.stop_correcting"), "Esc", group=_LAST),
        ]
    if play.notice and play.notice.text.key == "play.lift_firmly":
        # First, since rows are stacked up from the main buttons, and so no other button moves.
        buttons[:0] = _lift_button(play)
    return tuple(buttons)


def _interjections(play: Play) -> tuple[Button, ...]:
    """A button for each interjection on the board, enabled or not, so that each keeps its place."""
    offered = {} if play.curtained or play.held or play.locked else play.draft.main.breaking_in
    return tuple(
        Button(msg(f"action.{action}"), key, key in offered and play.draft.is_open(key), key in offered)
        for action, key in interjection_keys(play.state).items()
    )


def _answer(question: Question, decision: Decision) -> Msg:
    """A decision in words. A pass has the words of its button."""
    return pass_text(question.kind) if decision == Act() else describe(decision)


def _notice(play: Play) -> Notice | None:
    """The most pressing of: a refusal, a doubt, a remark on the last pick, and the last thing recorded."""
    notice, doubt = play.notice, play.doubt
    if notice and notice.kind == "refusal":
        return notice
    if doubt:
        return Notice("doubt", msg("play.two_digits", typed=doubt.typed % 10, meant=doubt.meant))
    if notice:
        return notice
    if remark := play.form.remark():
        return Notice("doubt", remark)
    if play.voice_note:
        return Notice("doubt", play.voice_note)
    for moment in () if play.correcting or play.coach else reversed(play.game.timeline.moments):
        question, decision = moment.entry.question, moment.entry.decision
        if decision != Proceed() and (in_public(question, decision) or not play.veil.scores):
            step = msg("play.entry", question=describe_question(question), decision=_answer(question, decision))
            return Notice(
                "recorded", msg("play.recorded", what=describe(decision) if isinstance(decision, Aside) else step)
            )
    return None


def _banner(play: Play) -> Msg | None:
    """The warning above the prompt. While roles are hidden it omits reasons and counts, which could reveal one."""
    game, quiet = play.game, play.veil.roles
    if play.correcting:
        entry = play.correcting.entry
        if play.curtained:
            return msg("play.correcting_quietly")
        return msg("play.correcting", question=describe_question(entry.question), old=describe(entry.decision))
    if game.voided:
        return msg("status.void") if quiet else msg("log.voided", reason=game.voided.reason)
    if game.confirmed:
        return warning(game.doubts, game.names, most=2) or msg("log.confirmed", judge=game.confirmed.judge)
    dropped, waiting = game.timeline.set_aside(), game.timeline.waiting
    if quiet and (dropped or waiting):
        return msg("play.asked_again_quietly")
    if dropped:
        return msg("play.asked_again_because", why=dropped.why)
    return msg("play.asked_again", count=len(waiting)) if waiting else None
