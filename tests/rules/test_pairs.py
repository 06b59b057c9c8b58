"""Each plain skill of a shipped board against each card on it. Meetings with more to them are in `roles/`."""

import pytest

from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import shipped_boards
from tests.support.table import Table

BOARDS = pytest.mark.parametrize("board", shipped_boards())
POISON_PROOF = ("demon_hunter", "dancer", "mask", "detective", "evil_knight")
UNKNIFEABLE = ("phantom_king", "evil_knight", "wolf_beauty")
# The choices that night 1 cannot do without, kept away from the cards under test.
COMPULSORY = {"hybrid": {"model": "v2"}, "cupid": {"link": "v2 v3"}, "dreamweaver": {"dream": "v2"}}


def meetings(board, user, but=()):
    """For each card but the user's: the card, a player who has it, and a way to play night 1."""
    first = Table(board)
    bound = {action: seats for card in first.cards for action, seats in COMPULSORY.get(card, {}).items()}
    for card in dict.fromkeys(first.cards) if user in first.cards else ():
        if card != user and card not in but:
            yield card, first.names[first.cards.index(card)], lambda **moves: Table(board).night(**bound, **moves)


@BOARDS
def test_the_knife_kills_each_card_unless_the_witch_saves_it_or_the_guard_protects_it(board):
    for _, name, night in meetings(board, "werewolf", but=UNKNIFEABLE):
        assert night(knife=name).out[name] == "knife"
    for user, move in (("witch", "save"), ("guard", "protect")):
        for _, name, night in meetings(board, user, but=UNKNIFEABLE):
            assert night(knife=name, **{move: name}).out == {}, name


@BOARDS
def test_poison_kills_each_card_that_is_not_immune(board):
    for card, name, night in meetings(board, "witch"):
        assert night(poison=name).out.get(name) == (None if card in POISON_PROOF else "poison"), name


@BOARDS
def test_the_seer_sees_each_cards_camp_but_the_hidden_wolfs(board):
    for card, name, night in meetings(board, "seer"):
        wolf = ROLES[card].side == "wolf" and card != "hidden_wolf"
        assert night(seer_check=name).answer("seer") == ("wolves" if wolf else "good"), name


@BOARDS
def test_a_knifed_hunter_takes_each_card_but_the_evil_knight(board):
    for card, name, night in meetings(board, "hunter"):
        t = night(knife="hunter").shoot("hunter", name)
        points = 2 if ROLES[card].side == "wolf" else -1
        assert (t.out.get(name), t.points("hunter", "shot")) == (
            (None, 0) if card == "evil_knight" else ("shot", points)
        )
