"""Judging with a number pad, a clicker, and keys of one's own."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from moderator_app.reports.pages import html
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import LANGUAGES
from moderator_app.ui.keys.card import key_card
from moderator_app.ui.keys.keymap import ACTIONS, cap, current
from moderator_app.ui.keys.sheet import KeysSheet
from tests.support.devices import PadJudge
from tests.support.known_game import CONCEDED, TO_SPEECHES, TO_WITCH, TO_WOLVES
from tests.support.previews import pdf_pages, save_preview
from tests.support.random_play import new_game, random_game
from tests.support.sampling import sampled
from tests.support.window import click, press

Key = Qt.Key
PAD = Qt.KeyboardModifier.KeypadModifier


def _made(game):
    made = (entry.decision for entry in game.entries)
    return [replace(each, by_hand=False) if isinstance(each, d.Order) else each for each in made]


@pytest.mark.parametrize(("place", "board"), sampled(enumerate(shipped_boards()), every=9))
def test_a_whole_game_by_the_pad_alone(desk, sit, place, board):
    deal = ("lap", "claim")[place // 2 % 2]
    desk.change_settings(judge="小王")
    script = random_game(place, board, deal)
    sit(new_game(board, deal))
    judge = PadJudge(desk, num_lock=place % 2 == 0)
    judge.enter(*(entry.decision for entry in script.entries))
    assert _made(judge.game) == _made(script)
    judge.pad("⏎")
    judge.pad("2⏎")
    assert judge.game.confirmed.judge == "小王"


@pytest.mark.parametrize("num_lock", [True, False])
def test_the_pad_reaches_every_seat_undo_and_the_cover(desk, sit, num_lock):
    board = shipped_boards()["classic_12"]
    board = replace(board, cards=board.cards | {"villager": board.cards["villager"] + 6})
    game = random_game(1, board, stop_after=2)
    sit(game)
    judge = PadJudge(desk, num_lock)
    for seat in range(1, 19):
        judge.seat(seat)
        assert [each.seat for each in judge.view.seats if each.mark] == [seat]
    judge.confirm()
    judge.pad("-")
    assert judge.game.state == game.state
    judge.pad("+-")
    judge.pad("5⏎")
    assert desk.window.covered and judge.game.state == game.state
    judge.pad("+-")
    assert not desk.window.covered


def test_on_the_pad_a_gift_takes_as_many_presses_as_no_gift(desk, sit):
    game = random_game(0, "awakened_wolf_king", stop_after=2)
    sit(game)
    judge = PadJudge(desk, num_lock=True)
    target = next(choice.targets[0] for choice in judge.play.prompt.choices)
    judge.seat(target)
    second = judge.view.options[1].text.key.removeprefix("action.")
    judge.pad("2")
    judge.confirm()
    assert judge.last == d.act(second, target) and judge.inputs == 3


def test_the_pad_can_back_out_of_confirming_and_answers_the_fake_claim(desk, sit):
    desk.change_settings(judge="小王")
    sit(tuple(d.Vote(dict.fromkeys(each.votes, 2)) if each == TO_SPEECHES[-3] else each for each in TO_SPEECHES[:-1]))
    judge = PadJudge(desk, num_lock=False)
    judge.play.submit(CONCEDED[-1])
    judge.pad("⏎")
    judge.pad("-")
    assert not desk.window.sheets and not judge.game.confirmed
    judge.pad("⏎")
    judge.pad("1⏎")
    assert judge.game.confirmed and judge.game.state.fake_claim


def test_a_clicker_moves_through_beats(desk, sit):
    judge = sit(TO_WITCH)
    now = []
    for key in (Key.Key_PageDown, Key.Key_PageDown, Key.Key_PageUp):
        press(desk, key)
        now.append(next(n for n, beat in enumerate(judge.view.beats) if beat.kind == "say" and beat.stage == "now"))
    assert now[0] == now[2] < now[1]


@pytest.mark.parametrize("start", [Key.Key_F5, Key.Key_Escape])
def test_a_clicker_moves_through_speakers_and_pauses_the_clock(desk, sit, start):
    judge = sit(TO_SPEECHES)
    judge.confirm()
    for key, floor in (("PageDown", (7, True)), ("PageDown", (8, True)), (start.name[4:], (8, False))):
        judge.key(key)
        assert (judge.view.clock.speaker, judge.view.clock.running) == floor
    judge.key("PageUp")
    assert judge.view.clock.speaker == 7


@pytest.mark.parametrize("blank", ["b", "."])
def test_a_clickers_blank_key_covers_and_never_starts_a_self_destruct(desk, sit, blank):
    judge = sit(TO_SPEECHES)
    press(desk, blank)
    assert desk.window.covered
    press(desk, blank)
    assert not desk.window.covered and not any(offer.on for offer in judge.view.interjections)
    judge.key("Shift+B")
    assert judge.view.interjections[0].on


def reassign(desk, key, action, modifier=Qt.KeyboardModifier.NoModifier):
    sheet = desk.window.open(KeysSheet(desk.window, desk.preferences))
    press(desk, key, modifier)
    sent = sheet.catcher.text(), sheet.does.value()
    sheet.does.select(action)
    sheet.does.activated.emit(0)
    click(desk, "ui.save")
    return sent


def test_the_settings_show_what_a_device_sends_and_give_it_an_action(open_desk, desk, sit):
    judge = sit(TO_WOLVES)
    judge.seat(9)
    assert reassign(desk, Key.Key_VolumeUp, "confirm") == ("Volume Up", "")
    assert reassign(desk, Key.Key_Return, "") == ("Enter", "confirm")
    assert reassign(desk, Key.Key_Clear, "seat_5", PAD) == ("Num 5", "seat_5")
    judge.confirm()
    assert judge.last != d.act("knife", 9)
    judge.key("VolumeUp")
    assert judge.last == d.act("knife", 9)
    assert open_desk().preferences.settings.keys == {"Volume Up": "confirm", "Enter": ""}


def test_a_button_shows_the_key_that_it_has_now(desk, sit):
    judge = sit(TO_WOLVES)
    desk.change_settings(keys={"Z": "", "N": "far", "Q": "no such action"})
    assert judge.screen.buttons["far"].key == "N"
    judge.key("N")
    assert judge.screen.room.face.isVisible()


def test_no_key_has_two_actions():
    keys = [key for each in ACTIONS.values() for key in each]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_key_card_is_one_page_with_the_judges_own_keys(open_desk, qtbot, choose_file, tmp_path, language):
    desk = open_desk(language=language)
    desk.change_settings(keys={"F7": "undo"})
    desk.window.open(KeysSheet(desk.window, desk.preferences))
    click(desk, "keys.print")
    assert pdf_pages(save_preview(desk, qtbot, choose_file, tmp_path / "card.pdf")) == 1
    assert cap("Ctrl+Z / F7") in html(key_card(current()))
