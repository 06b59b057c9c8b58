"""The large-type view that is read from across the room. It holds only what players with open eyes may know."""

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.judging.beats import beats
from moderator_app.judging.forms.cards import CardForm, DealForm
from moderator_app.judging.forms.order import OrderForm
from moderator_app.judging.play import Play
from moderator_app.judging.veil import DISCREET, OPEN
from moderator_app.judging.view import Beat, Button, ClockView
from moderator_app.rules.message import Msg, msg


class FarView(Struct, frozen=True, kw_only=True):
    round: int
    night: bool
    # The step, which by night names the role that is awake.
    title: Msg | None = None
    lines: tuple[Msg, ...] = ()
    clock: ClockView | None = None
    # What is signed to the player who is awake, and the card that it shows.
    answer: Msg | None = None
    role: str = ""
    # What the judge has picked, so that he sees his press arrive, or that he should look again.
    picked: Msg | None = None
    refused: bool = False
    # In small type, for the judge. A button with no key is the main one.
    hint: Msg | None = None
    keys: tuple[Button, ...] = ()


def _answer(shown: tuple[Beat, ...]) -> Beat | None:
    """A sign shows from its own line on, and never with the first or the last: other eyes may then be open."""
    lines = [beat for beat in shown if beat.kind == "say"]
    if len(lines) > 1 and lines[-1].stage == "now":
        return None
    reached = [beat for beat in shown if beat.kind == "sign" and beat.given and beat.stage in ("past", "now")]
    return reached[-1] if reached else None


def _by_night_unsure(play: Play, plain: FarView) -> FarView | None:
    """Nothing secret is shown while the eyes that are open may belong to another step."""
    if play.voice_note:
        return replace(plain, lines=tuple(filter(None, [play.voice_line])), hint=play.voice_note)
    if play.discretion.unsure_who_looks and play.prompt.question.kind in ("wake", "claim", "look"):
        return replace(
            plain, title=play.form.title() if play.prompt.form != "card" else None, hint=msg("play.far_unsure")
        )
    return None


def _keys(play: Play, silent: bool) -> tuple[Button, ...]:
    """The keys to list for a judge with a number pad. None of them depends on a secret."""
    form = play.form
    if isinstance(form, DealForm):
        return tuple(Button(msg(f"role.{role}"), str(key)) for key, role in enumerate(form.roles, 1))
    if isinstance(form, OrderForm):
        return tuple(option.button for option in form.options())
    return (Button(form.confirm_text()),) if silent and form.prompt.question.kind == "dawn" else ()


def far_view(play: Play) -> FarView:
    game, form = play.game, play.form
    state = game.state
    plain = FarView(
        round=state.round, night=state.night, hint=msg("play.muted") if play.session.settings().muted else None
    )
    if play.correcting or game.voided:
        return replace(plain, title=msg("status.void" if game.voided else "command.correct"))
    if play.held or (play.curtained and state.night):
        return plain
    if state.night and (unsure := _by_night_unsure(play, plain)):
        return unsure
    shown = beats(form, OPEN if state.night else DISCREET, play.lead(), play.line_reached(), True)
    stages = ("now",) if state.night else ("now", "due")
    lines = tuple(beat.text for beat in shown if beat.kind == "say" and beat.stage in stages)
    sign = _answer(shown) if form.prompt.script else None
    # By day, whether a pick is taken or refused can tell who is armed.
    telling = isinstance(form, CardForm) or (form.secret and not state.night and not play.veil.roles)
    entries = [beat for beat in shown if beat.kind == "enter" and not telling and play.draft.picks]
    refusal = play.notice.text if play.notice and play.notice.kind == "refusal" else None
    return replace(
        plain,
        title=form.title() if form.prompt.form != "card" else None,
        lines=(msg("form.card_of", seat=form.seat),) if isinstance(form, DealForm) and state.night else lines,
        clock=None if state.outcome else play.session.clock.view(game.names),
        answer=sign.text if sign else None,
        role=sign.role if sign else "",
        picked=next((beat.picked or beat.text for beat in reversed(entries) if beat.picked or form.many), None),
        refused=not telling and bool(play.doubt or refusal),
        hint=refusal if refusal and play.veil is DISCREET else plain.hint,
        keys=_keys(play, not lines),
    )
