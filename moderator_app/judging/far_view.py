"""The view from across the room. It holds nothing that those with open eyes may not know."""

from msgspec import Struct

from moderator_app.judging.beats import beats
from moderator_app.judging.forms.cards import CardForm
from moderator_app.judging.play import Play
from moderator_app.judging.veil import DISCREET, OPEN
from moderator_app.judging.view import Beat, ClockView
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


def _answer(shown: tuple[Beat, ...]) -> Beat | None:
    """A sign shows from its own line on, and never with the first or the last: other eyes may then be open."""
    lines = [beat for beat in shown if beat.kind == "say"]
    if len(lines) > 1 and lines[-1].stage == "now":
        return None
    reached = [beat for beat in shown if beat.kind == "sign" and beat.given and beat.stage in ("past", "now")]
    return reached[-1] if reached else None


def far_view(play: Play) -> FarView:
    game, form = play.game, play.form
    state = game.state
    plain = FarView(round=state.round, night=state.night)
    if play.correcting or game.voided:
        return FarView(
            round=state.round, night=state.night, title=msg("status.void" if game.voided else "command.correct")
        )
    if play.held or (play.curtained and state.night):
        return plain
    shown = beats(form, OPEN if state.night else DISCREET, play.lead(), play.line_reached(), True)
    stages = ("now",) if state.night else ("now", "due")
    sign = _answer(shown) if form.prompt.script and play.voice_note is None else None
    # By day, whether a pick is taken or refused can tell who is armed.
    telling = isinstance(form, CardForm) or (form.secret and not state.night and not play.veil.roles)
    entries = [beat for beat in shown if beat.kind == "enter" and not telling and play.draft.picks]
    echo = next((beat.picked or beat.text for beat in reversed(entries) if beat.picked or form.many), None)
    return FarView(
        round=state.round,
        night=state.night,
        title=form.title() if form.prompt.form != "card" else None,
        lines=tuple(beat.text for beat in shown if beat.kind == "say" and beat.stage in stages),
        clock=None if state.outcome else play.session.clock.view(game.names),
        answer=sign.text if sign else None,
        role=sign.role if sign else "",
        picked=echo,
        refused=not telling and bool(play.doubt or (play.notice and play.notice.kind == "refusal")),
    )
