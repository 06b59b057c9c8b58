"""Decisions that the rules keep apart and the judge makes at one press. They are undone and redone as one."""

from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.judging.forms.cards import lap_step
from moderator_app.rules import engine
from moderator_app.rules.message import Msg
from moderator_app.rules.model.decisions import Aside, Decision, Proceed


def _in_mid_press(game: Game) -> bool:
    """Whether the last decision was only the first part of a press."""
    last = game.undoable[-1].entry if game.undoable else None
    if not isinstance(last, Decided) or isinstance(last.decision, Aside):
        return False
    if last.question.kind == "dawn":
        return engine.question(game.state).kind == "announce"
    return last.question.kind == "look" and lap_step(game.state) is not None


def decide(game: Game, decisions: tuple[Decision, ...]) -> Game:
    """Apply the decisions of one press. With no election between them, dawn and naming the dead are one press."""
    at_dawn = engine.question(game.state).kind == "dawn"
    for decision in decisions:
        expected = game.state.decisions + 1
        game = game.decide(decision)
        if game.state.decisions > expected:
            # After a correction, decisions that were waiting have answered the rest.
            return game
    return game.decide(Proceed()) if at_dawn and _in_mid_press(game) else game


def undo(game: Game) -> Game:
    game = game.undo()
    while _in_mid_press(game):
        game = game.undo()
    return game


def redo(game: Game) -> Game:
    game = game.redo()
    while _in_mid_press(game) and game.redoable:
        game = game.redo()
    return game


def morning_lines(game: Game) -> tuple[Msg, ...]:
    """The lines of dawn, if the last press also went on to name the dead. They are said first."""
    last_two = game.timeline.moments[-2:]
    asked = [moment.entry.question.kind for moment in last_two if moment.entry.decision == Proceed()]
    return last_two[0].state.news if asked == ["dawn", "announce"] else ()
