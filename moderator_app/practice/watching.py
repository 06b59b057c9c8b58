"""A demonstration of the first night: what the table does, and each key that the judge presses."""

from collections.abc import Iterator

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.judging import inputs
from moderator_app.judging.forms.act import ActForm
from moderator_app.judging.play import Play
from moderator_app.judging.session import Session
from moderator_app.judging.view_maker import ViewMaker
from moderator_app.practice.exercise import practice_game
from moderator_app.practice.reasons import why_now
from moderator_app.practice.scenes import showing
from moderator_app.practice.table import SimulatedTable, TableTurn
from moderator_app.rules.message import Msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable

# The night is the one of these in which the most skills are used.
_SEEDS = range(1, 13)


class WatchedStep(Struct, frozen=True):
    """The judge says his lines, sees `table`, and makes `presses`, of which the last confirms."""

    game: Game
    why: Msg
    table: tuple[Msg, ...]
    presses: tuple[inputs.Input, ...]


def _first_night(game: Game, seed: int) -> list[TableTurn]:
    beats = []
    for beat in SimulatedTable(game.state, seed).play(game.state):
        beats.append(beat)
        if beat.prompt.question.kind == "dawn":
            break
    return beats


def _picks(play: Play, decision: d.Decision) -> Iterator[inputs.Input]:
    """Each must be taken before the next is asked for, since the options change with it."""
    form = play.form
    if not isinstance(form, ActForm) or not isinstance(decision, d.Act):
        return
    for group, entry in form.entries.items():
        choices = [choice for choice in form.prompt.choices if choice.group == group]
        move = next((move for move in decision.moves if move.action in (choice.action for choice in choices)), None)
        if move is None:
            yield from [inputs.Nobody()] * (max((choice.picks for choice in choices), default=1) + entry.names_action)
            continue
        usual = next((choice.action for choice in choices if move.targets[0] in choice.targets), move.action)
        if entry.names_action or move.action != usual:
            options = ViewMaker(play).view().options
            yield inputs.Choose(next(option.key for option in options if option.text.key == f"action.{move.action}"))
        yield from (inputs.Seat(seat) for seat in move.targets)


def watched_night(setup: Setup, scoring: ScoringTable) -> list[WatchedStep]:
    game = practice_game(Setup(setup.board, setup.rules, "random"), scoring)
    nights = (_first_night(game, seed) for seed in _SEEDS)
    night = max(nights, key=lambda beats: sum(len(b.decision.moves) for b in beats if isinstance(b.decision, d.Act)))
    steps = []
    for beat in night:
        if not isinstance(beat.decision, d.Deal):
            play, presses = Play(Session(game)), []
            for press in _picks(play, beat.decision):
                play.presses.last = None
                play.take(press)
                presses.append(press)
            table = showing(beat, beat.decision).lines if beat.prompt.actors else ()
            steps.append(WatchedStep(game, why_now(beat.prompt, beat.before), table, (*presses, inputs.Confirm())))
        game = game.decide(beat.decision)
    return steps
