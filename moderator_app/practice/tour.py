"""The tour of the game screen. Each stop has its own game, so no slip can strand the learner."""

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

    id: str
    game: Game
    spot: Spot
    task: Task = "read"
    decision: d.Decision | None = None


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
    ballot = d.Vote({voter: 5 if voter in (2, 4, 6) else 9 for voter in game.state.seats})
    return [
        TourStop("seats", at["guard"], "seats"),
        TourStop("say", at["guard"], "lines"),
        TourStop("enter", at["guard"], "buttons", "enter", guarded),
        TourStop("undo", at["guard"].decide(guarded), "bar", "undo"),
        TourStop("nobody", at["guard"], "buttons", "enter", d.Act(())),
        TourStop("sign", at["witch"], "lines"),
        TourStop("option", at["witch"], "buttons", "enter", d.Act((_MOVES["witch"],))),
        TourStop("secret", at["lap"], "lines"),
        TourStop("check", at["psychic"], "lines", "enter", _CHECK),
        TourStop("cover", at["speeches"], "bar", "cover"),
        TourStop("discreet", at["speeches"], "bar", "discreet"),
        TourStop("ballot", at["exile_vote"], "lines", "enter", ballot),
        TourStop("side", at["exile_vote"], "side"),
        TourStop("tools", at["exile_vote"], "strip"),
    ]
