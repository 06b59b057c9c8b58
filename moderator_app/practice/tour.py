"""The tour of the game screen. Each stop has its own game, so a mistake at one cannot spoil the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from moderator_app.journal.game import Game
from moderator_app.practice.exercise import practice_game
from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import default_scoring

StopId = Literal[
    "seats",
    "say",
    "side",
    "secret",
    "sign",
    "tools",
    "enter",
    "undo",
    "nobody",
    "option",
    "check",
    "cover",
    "discreet",
    "ballot",
]
# What a stop points at.
Spot = Literal["seats", "lines", "buttons", "bar", "side", "strip"]
# What the learner does there. `enter` is to make the stop's decision.
Task = Literal["read", "enter", "undo", "cover", "discreet"]

# The texts name these seats.
_CARDS = (
    *("guard", "villager", "werewolf", "witch", "armored_wolf", "villager"),
    *("hunter", "psychic", "werewolf", "villager", "mechanical_wolf", "villager"),
)
_MOVES = {"armored_wolf_learn": d.Move("learn", (7,)), "wolves": d.Move("knife", (6,)), "witch": d.Move("save", (6,))}
_CHECK = d.Act((d.Move("check", (9,)),))


@dataclass(frozen=True)
class TourStop:
    """Its words are the texts `tour_stop.<id>` and `tour_stop.<id>_text`."""

    id: StopId
    game: Game
    spot: Spot
    task: Task = "read"
    decision: d.Decision | None = None
    # The key of the text shown once the task is done.
    done: str = ""


def _usual(game: Game) -> d.Decision:
    prompt = engine.prompt(game.state)
    move = _MOVES.get(prompt.question.step)
    usual: dict[str, Callable[[], d.Decision]] = {
        "deal": lambda: d.Deal(_CARDS),
        "act": lambda: d.Act((move,) if move else ()),
        "seats": lambda: d.Seats((8,)),
        "order": lambda: prompt.orders[0],
    }
    return usual.get(prompt.form, d.Proceed)()


def tour_stops() -> list[TourStop]:
    board = shipped_boards()["mist_armor"]
    game, at = practice_game(Setup(board, board.house_rules, "random"), default_scoring()), dict[str, Game]()
    while "exile_vote" not in at:
        asked = engine.question(game.state)
        at[asked.step if asked.kind == "wake" else asked.kind] = game = replace(game, undoable=())
        game = game if asked.kind == "exile_vote" else game.decide(_usual(game))
    guarded = d.Act((d.Move("protect", (3,)),))
    ballot = d.Vote({voter: 5 if voter in (2, 4, 9) else 9 for voter in game.state.seats})
    return [
        TourStop("seats", at["guard"], "seats"),
        TourStop("say", at["guard"], "lines"),
        TourStop("enter", at["guard"], "buttons", "enter", guarded, done="tour_stop.enter_done"),
        TourStop("undo", at["guard"].decide(guarded), "bar", "undo", done="tour_stop.undo_done"),
        TourStop("nobody", at["guard"], "buttons", "enter", d.Act(()), done="tour_stop.nobody_done"),
        TourStop("sign", at["witch"], "lines"),
        TourStop("option", at["witch"], "buttons", "enter", d.Act((_MOVES["witch"],)), done="tour_stop.option_done"),
        TourStop("secret", at["lap"], "lines"),
        TourStop("check", at["psychic"], "lines", "enter", _CHECK, done="tour_stop.check_done"),
        TourStop("cover", at["speeches"], "bar", "cover", done="tour_stop.cover_done"),
        TourStop("discreet", at["speeches"], "bar", "discreet", done="tour_stop.discreet_done"),
        TourStop("ballot", at["exile_vote"], "lines", "enter", ballot, done="tour_stop.ballot_done"),
        TourStop("side", at["exile_vote"], "side"),
        TourStop("tools", at["exile_vote"], "strip"),
    ]
