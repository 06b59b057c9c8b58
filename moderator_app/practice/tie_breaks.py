"""The tie-break drill: two made-up players with the same points, ranked by the tournament's own ranking."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from moderator_app.practice.exercise import ExerciseStep
from moderator_app.practice.question import QuizQuestion
from moderator_app.practice.scenes import PracticeScene
from moderator_app.rules.message import Msg, msg
from moderator_app.scoring.paper import paper_points
from moderator_app.scoring.result import SeatResult
from moderator_app.scoring.table import ScoringTable
from moderator_app.tournament.format import TieBreak
from moderator_app.tournament.ranking import Entrant, rank, tie_reason

_GAMES = 3
# The most that play and votes are taken to add to a game, or take from it.
_PLAY = 3
# A card of each side, for tables that score a win by camp.
_CARDS = {"wolf": "werewolf", "god": "seer", "villager": "villager"}


def _game(rng: Random, side: str, won: bool) -> SeatResult:
    prize = rng.random() < 0.2
    fouls = () if prize else rng.choices([(), ("warning",), ("violation",)], (10, 1, 1))[0]
    return SeatResult(0, "", side, won, (), 0, prize and won, prize and not won, fouls, 0, 0)


def _fixed_points(game: SeatResult, scoring: ScoringTable) -> float:
    role = _CARDS[game.side]
    return sum(paper_points(scoring, role=role, won=game.won, mvp=game.mvp, svp=game.svp, scapegoat=False).values())


def level_pair(rng: Random, scoring: ScoringTable) -> list[Entrant]:
    """Much alike, so that the later keys decide as often as the first."""
    first = [_game(rng, rng.choice(("wolf", "god", "villager")), rng.random() < 0.55) for _ in range(_GAMES)]
    sides, wins = [game.side for game in first], rng.sample([game.won for game in first], _GAMES)
    if rng.random() < 0.4:
        sides[rng.randrange(_GAMES)] = rng.choice(("wolf", "god", "villager"))
    second = [_game(rng, side, won) for side, won in zip(rng.sample(sides, _GAMES), wins, strict=True)]
    if rng.random() < 0.5:
        first, second = ([replace(game, mvp=False, svp=False) for game in games] for games in (first, second))
    total = sum(_fixed_points(game, scoring) for game in (*first, *second)) // 2 + rng.randint(0, 2 * _PLAY) / 2
    pair = []
    for name, games in zip("AB", rng.sample((first, second), 2), strict=True):
        share = (total - sum(_fixed_points(game, scoring) for game in games)) / _GAMES
        points = [_fixed_points(game, scoring) + round(2 * share + rng.randint(-2, 2)) / 2 for game in games[:-1]]
        points.append(round(total - sum(points), 6))
        pair.append(Entrant(name, name, tuple(replace(g, total=p) for g, p in zip(games, points, strict=True))))
    return pair


def _record(entrant: Entrant) -> list[Msg]:
    lines = [msg("quiz.record", name=entrant.name, total=entrant.total)]
    for number, game in enumerate(filter(None, entrant.games), 1):
        parts = [msg(f"side.{game.side}"), msg("quiz.won" if game.won else "quiz.lost")]
        parts += [msg("prize.mvp")] * game.mvp + [msg("prize.svp")] * game.svp + [msg(f"foul.{f}") for f in game.fouls]
        lines.append(msg("quiz.game", number=number, parts=tuple(parts), points=game.total))
    return lines


def tie_question(pair: Sequence[Entrant], order: Sequence[TieBreak]) -> ExerciseStep:
    table = rank(pair, order)
    options = (*(msg("quiz.ahead", name=entrant.name) for entrant in pair), msg("quiz.level"))
    right = len(pair) if table[0].rank == table[1].rank else pair.index(table[0].entrant)
    rule = msg("quiz.tie_rule", keys=tuple(msg(f"tie.order_{key}") for key in order))
    question = QuizQuestion("tie_break", msg("quiz.tie"), options, (right,), (tie_reason(table, 0),), (rule,))
    return ExerciseStep(PracticeScene(tuple(line for entrant in pair for line in _record(entrant))), question)
