"""One known game of 迷雾装甲, to start tests from."""

from moderator_app.rules.model import decisions as d
from tests.support.random_play import new_game

GO, PASS = d.Proceed(), d.Act()
# fmt: off
CARDS = (
    "villager", "werewolf", "mechanical_wolf", "villager", "psychic", "witch",
    "hunter", "guard", "villager", "armored_wolf", "werewolf", "villager",
)
# fmt: on
DEALT = (d.Deal(CARDS), GO)
TO_WOLVES = (*DEALT, d.act("learn", 8), d.act("learn", 6), d.act("protect", 5))
TO_WITCH = (*TO_WOLVES, d.act("knife", 9))


def to_morning(witch=d.act("save", 9)):  # noqa: B008
    return (*TO_WITCH, witch, GO, GO, GO, GO, d.act("check", 3), GO)


TO_SHERIFF_BALLOT = (*to_morning(), d.Seats((2, 5)), d.Order(2, True), GO)
SHERIFF_BALLOT = d.Vote({1: 5, 3: 2, 4: 5, 6: 5, 7: 5, 8: 5, 9: 5, 10: 2, 11: 2, 12: None})
TO_SPEECHES = (*TO_SHERIFF_BALLOT, SHERIFF_BALLOT, GO, d.Order(6, True, "last"))
TO_EXILE_BALLOT = (*TO_SPEECHES, GO, d.act("call", 2))
EXILE_BALLOT = d.Vote({seat: 5 if seat in (2, 3, 10, 11) else 2 for seat in range(1, 13)})
TO_NIGHT_2 = (*TO_EXILE_BALLOT, EXILE_BALLOT, PASS, GO, GO)
# The guard protects himself, the hunter is knifed, and the witch poisons the last pack wolf.
TO_DAY_2 = (*TO_NIGHT_2, d.act("protect", 8), d.act("knife", 7), d.act("poison", 11), GO, PASS, PASS, PASS, GO, GO)
CONCEDED = (*TO_DAY_2, d.Declare("good", "concession"))


def known_game(decisions, **header):
    game = new_game("mist_armor", "random", **header)
    for decision in decisions:
        game = game.decide(decision)
    return game


def entry_of(game, decision):
    return next(moment.entry.id for moment in game.timeline.moments if moment.entry.decision == decision)
