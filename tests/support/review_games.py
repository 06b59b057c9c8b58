"""Games to review: one on every shipped board, the smallest and the largest table, and one with every aside."""

from functools import cache

from msgspec.structs import replace

from moderator_app.review.reading import ScoringChoice
from moderator_app.rules.message import msg
from moderator_app.rules.model import decisions as d
from moderator_app.scoring.sheet import Line
from moderator_app.storage.boards import shipped_boards
from tests.support import known_game as known
from tests.support.random_play import random_game

AWKWARD = ("<b>x</b>", "=1+1", "A&B", '"><script>alert(1)</script>', "{seat}", "{{ 7*7 }}", "很长" * 30, "100%_")
NAMES = tuple(f"选手{letter}" for letter in "ABCDEFGHIJKL")


def sized_board(seats):
    if seats == 6:
        cards = {"werewolf": 2, "seer": 1, "witch": 1, "hunter": 1, "villager": 1}
        return replace(shipped_boards()["classic_9"], id="six", cards=cards)
    board = shipped_boards()["wolf_king_magician"]
    return replace(board, id="eighteen", cards=board.cards | {"werewolf": 5, "villager": 8})


TABLES = [*shipped_boards(), 6, 18]


@cache
def sample(table, seed=1):
    board = sized_board(table) if isinstance(table, int) else table
    return random_game(seed, board, ("random", "claim", "lap")[seed % 3])


@cache
def troubled():
    """A redeal, fouls, a removal and two overrulings."""
    asides = (
        d.Foul(4, "violation", -1, "<i>why</i>"),
        d.Adjust(9, 0.5, "fair play"),
        d.Overrule("put_out", "slip", 12),
        d.Overrule("bring_back", "slip", 12),
        d.Disqualify(1, -2, "turned a card"),
    )
    before = (*known.to_morning(), d.Foul(3, "late", -1), d.Redeal("card seen"))
    ending = (d.Declare("good", "concession"), d.Award("mvp", 5), d.Award("svp", 3))
    return known.known_game((*before, *known.TO_DAY_2, *asides, *ending), names=AWKWARD, title="<u>T</u> & co")


def scored_otherwise(game):
    """A confirmed game as earlier code might have stored it: seat 1 has a point that today's replay does not give."""
    confirmed = game.confirm("法官").confirmed
    first, *others = confirmed.result.seats
    extra = Line("exile_vote", 1, msg("earned.exile_vote_wolf", round=9, target=2), 999)
    first = replace(first, lines=(*first.lines, extra), total=first.total + 1)
    return game.append(replace(confirmed, result=replace(confirmed.result, seats=(first, *others))))


def valued(game, **values):
    return ScoringChoice(replace(game.scoring, points=replace(game.scoring.points, **values)), False)
