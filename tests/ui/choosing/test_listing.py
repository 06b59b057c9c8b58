import pytest
from msgspec.structs import replace

from moderator_app.rules.model.board import BoardName
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.ui.choosing.listing import in_groups, picker_row, search_rows

OWN = replace(shipped_boards()["classic_9"], id="friday", name=BoardName("周五", "Friday"))


def lines(recent=()):
    return in_groups(map(picker_row, [*shipped_boards().values(), OWN]), recent)


def keys(lines):
    return [line.key for line in lines]


def test_the_tournaments_boards_lead_until_another_is_played():
    assert keys(lines())[:5] == [*TOURNAMENT_BOARDS, "friday", "classic_12"]
    assert keys(lines(reversed(TOURNAMENT_BOARDS))) == keys(lines())


def test_the_last_four_other_boards_come_first_and_each_board_is_listed_once():
    recent = ["cupid", "deleted", "mist_armor", "friday", "classic_6", "masquerade", "classic_7"]
    listing = keys(lines(recent))
    assert listing[:7] == ["cupid", "friday", "classic_6", "masquerade", *TOURNAMENT_BOARDS]
    assert sorted(listing) == sorted([*shipped_boards(), "friday"])


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_board_is_the_first_match_for_its_own_name(language):
    for board in shipped_boards().values():
        assert search_rows(lines(), board.name.get(language))[0].key == board.id


@pytest.mark.parametrize(
    ("words", "boards"),
    [
        ("骑士", ["wolf_beauty_knight", "evil_knight_guard"]),
        ("ＫＮＩＧＨＴ", ["wolf_beauty_knight", "evil_knight_guard"]),
        ("爱神", ["cupid"]),
        ("混子", ["classic_hybrid"]),
        ("dancer", ["masquerade"]),
        ("梦魇 守卫", ["nightmare_guard"]),
        ("9", ["friday", "classic_9"]),
        ("10人", ["classic_10"]),
        ("guard 15 players", ["classic_15"]),
        ("(.*", []),
    ],
)
def test_a_search_reads_names_roles_and_sizes_in_either_language(words, boards):
    assert keys(search_rows(lines(), words)) == boards


def test_the_size_narrows_a_search():
    assert keys(search_rows(lines(), "", 9)) == ["friday", "classic_9"]
    assert keys(search_rows(lines(), "friday", 12)) == []
