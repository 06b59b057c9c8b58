"""Turns a form's script into beats (things to say, sign or enter), and marks the one that the judge has reached."""

from moderator_app.journal.game import Game
from moderator_app.judging.forms.base import Form
from moderator_app.judging.forms.speeches import SpeakerForm
from moderator_app.judging.veil import Veil
from moderator_app.judging.view import Beat, Stage
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Aside
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.script import Enter, Script, Sign


def said_before_aside(game: Game, form: Form) -> int:
    """How many lines were already said when an aside, such as a foul, added news. The judge resumes after them."""
    moments = game.timeline.moments
    if len(moments) < 2:
        return 0
    old, new = moments[-2].state.news, moments[-1].state.news
    if not (isinstance(moments[-1].entry.decision, Aside) and new[: len(old)] == old != new):
        return 0
    shown = form.news if isinstance(form, SpeakerForm) else new
    return max(len(shown) - len(new) + len(old), 0)


def _stages(form: Form, script: Script, moved: int) -> list[Stage]:
    """The stage of each part. A sign or an entry shares that of the line before it, and only a press moves them on."""
    start, end = form.due(script)
    lines = [place for place in range(start, end) if isinstance(script[place], Msg)]
    now = lines[min(moved, len(lines) - 1)] if lines else start
    after = next((place for place in lines if place > now), end)
    return [
        "past" if place < now else "now" if place < after else "due" if place < end else "later"
        for place in range(len(script))
    ]


def _signs(sign: Sign, answers: tuple[Answer, ...], stage: Stage, awaited: bool) -> list[Beat]:
    beats = [Beat("sign", a.sign(), stage, a.by_hand(), a.card()) for a in answers if sign.takes(a)]
    if beats or not sign.promised:
        return beats
    return [Beat("sign", msg("play.sign_awaited" if awaited else "play.sign_nothing"), stage, given=False)]


def beats(form: Form, veil: Veil, lead: tuple[Msg, ...], moved: int, entering: bool) -> tuple[Beat, ...]:
    """`lead` is said before the form's own lines, and `moved` counts the lines that the judge has stepped past."""
    script = lead + form.script()
    shown: list[Beat] = []
    answers, awaited = form.prompt.signs, False
    for part, stage in zip(script, _stages(form, script, moved), strict=True):
        if isinstance(part, Enter):
            slot = form.slot(part.group)
            answers, awaited = form.answers(), not slot.done
            shown += [Beat("enter", slot.ask, stage, picked=slot.picked)] * entering
        elif isinstance(part, Sign):
            shown += [] if veil.answers else _signs(part, answers, stage, awaited)
        elif not veil.lines:
            shown.append(Beat("say", part, stage))
    if veil.answers:
        return tuple(shown)
    # An answer that waited for a look at the card has no line of its own.
    late = [] if form.prompt.script else _signs(Sign(promised=False), form.prompt.signs, "now", False)
    cues = [Beat("cue", cue, "due") for cue in form.cues()]
    # By night a cue, such as the lap, comes before anything is said.
    return (*cues, *late, *shown) if form.state.night else (*shown, *cues)
