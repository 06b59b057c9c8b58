import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.board import BoardName, Seconds
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.roles import ROLES
from moderator_app.storage import boards
from moderator_app.storage.files import FileError
from moderator_app.storage.wake_orders import wake_order
from moderator_app.text import render

CLASSIC = boards.shipped_boards()["classic_9"]
OWN = replace(
    CLASSIC,
    id="friday",
    name=BoardName('周五 "夜" <b>\\', "Friday"),
    house_rules=HouseRules(win="all", claw_passes=2),
    seconds=Seconds(speech=45),
)


@pytest.mark.parametrize("board", [OWN, *boards.shipped_boards().values()], ids=lambda board: board.id)
def test_a_written_board_reads_back_the_same(board, tmp_path):
    boards.write_board(board, tmp_path / "board.toml")
    assert boards.read_board(tmp_path / "board.toml") == board


def test_an_unplayable_board_is_not_saved(tmp_path):
    path = boards.save_board(tmp_path, OWN)
    with pytest.raises(Refusal) as refused:
        boards.save_board(tmp_path, replace(OWN, first_night=("wolves", "witch", "hunter")), path)
    assert render(refused.value.reason, "en") == 'first_night: Night 1: "Seer" is never woken.'
    assert boards.read_board(path) == OWN


def test_a_file_from_a_newer_version_is_refused(tmp_path):
    path = boards.save_board(tmp_path, OWN)
    path.write_text(path.read_text("utf-8").replace("version = 1", "version = 2\nnovelty = true"), "utf-8")
    with pytest.raises(FileError) as refused:
        boards.read_board(path)
    assert refused.value.cause.key == "file.newer"


def test_importing_replaces_nothing_and_adds_no_twin(tmp_path):
    data, source = tmp_path / "data", tmp_path / "sent.toml"
    boards.save_board(data, OWN)
    boards.write_board(replace(OWN, seconds=Seconds(speech=90)), source)
    taken, new = boards.import_board(data, source)
    assert new and taken.id != "friday" and taken.seconds.speech == 90
    assert boards.import_board(data, source) == (taken, False)
    assert boards.all_boards(data) == (boards.shipped_boards() | {"friday": OWN, taken.id: taken}, [])


def test_a_broken_file_of_the_same_name_is_not_written_over(tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "friday.toml").write_text("half written")
    (tmp_path / "boards" / "._friday.toml").write_bytes(b"\0\5\26\7")
    boards.save_board(tmp_path, OWN)
    found, errors = boards.all_boards(tmp_path)
    assert found["friday"] == OWN
    assert [error.path.read_text() for error in errors] == ["half written"]


@pytest.mark.parametrize("board", boards.shipped_boards().values(), ids=lambda board: board.id)
def test_the_usual_order_for_a_shipped_boards_cards_is_its_own(board):
    assert wake_order(board.cards, True) == board.first_night
    assert wake_order(board.cards, False) == board.later_nights


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(sorted(r for r in ROLES if not ROLES[r].repeats)), unique=True, max_size=12))
def test_the_order_stays_playable_as_cards_are_added_one_by_one(roles):
    board = replace(OWN, cards={"villager": 5, "werewolf": 1}, first_night=("wolves",), later_nights=("wolves",))
    for role in roles:
        cards = board.cards | {role: 1}
        first, later = wake_order(cards, True, board.first_night), wake_order(cards, False, board.later_nights)
        board = replace(board, cards=cards, first_night=first, later_nights=later)
        assert board_problems(board) == []


def test_an_order_that_the_user_chose_outlives_a_change_of_cards():
    cards = {"werewolf": 2, "seer": 1, "witch": 1, "villager": 3}
    assert wake_order(cards, True, ("seer", "hunter", "wolves")) == ("seer", "wolves", "witch")


@pytest.mark.parametrize("name", sorted(boards.shipped_boards().keys() - boards.RESERVED_IDS))
def test_a_users_board_keeps_an_id_that_a_later_release_ships(tmp_path, name):
    own, path = replace(OWN, id=name), tmp_path / "boards" / "mine.toml"
    path.parent.mkdir()
    boards.write_board(own, path)
    found, errors = boards.all_boards(tmp_path)
    assert (found[name], errors) == (own, [])
    assert replace(found[f"built_in_{name}"], id=name) == boards.shipped_boards()[name]
    assert boards.read_board(boards.save_board(tmp_path, own, path)).id == name


def test_a_new_board_never_takes_a_shipped_id(tmp_path):
    saved = boards.read_board(boards.save_board(tmp_path, replace(OWN, id="classic_10")))
    assert saved.id not in boards.shipped_boards()
