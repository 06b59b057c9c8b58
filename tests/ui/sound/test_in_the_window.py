"""Sound as the judge meets it, with a stand-in for the device."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from moderator_app.rules.model import decisions as d
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute
from moderator_app.ui.sound.sheet import SoundSheet
from tests.support.judge import Judge
from tests.support.known_game import DEALT, TO_SPEECHES, TO_WOLVES, known_game
from tests.support.random_play import new_game
from tests.support.speakers import OUTPUT, Speakers
from tests.support.window import click, press, shown_text


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    monkeypatch.setitem(sys.modules, OUTPUT, SimpleNamespace(Output=Speakers))


def sit(desk, game):
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    return Judge(desk)


def speakers(desk):
    return desk.sounds.findChild(Speakers)


def open_settings(desk):
    next(action for action in desk.menu().actions() if action.text().startswith(tr("listening.title"))).trigger()
    return desk.window.findChild(SoundSheet)


def test_the_first_game_offers_sound_once_and_loads_none_unasked(desk):
    judge = sit(desk, new_game(deal="lap"))
    assert judge.screen.offer.isVisible()
    judge.confirm()
    assert not judge.screen.offer.isVisible()
    assert not sit(desk, new_game(deal="lap")).screen.offer.isVisible()
    assert desk.sounds.player is None


def test_taking_the_offer_brings_the_cover_and_the_voice_until_the_table_is_left(desk, qtbot):
    judge = sit(desk, new_game(deal="lap"))
    click(desk, "listening.offer_voice")
    judge.confirm()
    qtbot.waitUntil(lambda: speakers(desk).playing == {"cover", "voice"}, timeout=20_000)
    desk.navigator.home()
    qtbot.waitUntil(lambda: not speakers(desk).playing, timeout=20_000)


def test_one_key_mutes_and_one_repeats(desk):
    desk.change_settings(voice="night")
    judge = sit(desk, known_game(DEALT))
    assert "voice" not in speakers(desk).playing
    judge.key("Y")
    assert "voice" in speakers(desk).playing and speakers(desk).volumes["voice"] == 1
    judge.key("U")
    assert not any(speakers(desk).volumes.values()) and judge.screen.buttons["mute"].on
    judge.key("U")
    assert speakers(desk).volumes["voice"] == 1


def test_a_change_of_language_does_not_break_the_cover(desk, qtbot):
    desk.change_settings(night_cover=True)
    sit(desk, known_game(TO_WOLVES))
    qtbot.waitUntil(lambda: speakers(desk).volumes["cover"] == pytest.approx(0.36), timeout=20_000)
    desk.change_settings(language="en")
    speakers(desk).cover_volumes.clear()
    qtbot.wait(300)
    assert min(speakers(desk).cover_volumes, default=0.36) == pytest.approx(0.36)


@pytest.mark.parametrize("lacking", ["no_device", "no_library"])
def test_with_no_sound_it_says_so_once_and_plays_on(desk, monkeypatch, lacking):
    if lacking == "no_device":
        monkeypatch.setattr(Speakers, "present", ())
    else:
        monkeypatch.setitem(sys.modules, OUTPUT, None)
    told = []
    monkeypatch.setattr(desk.window, "notify", told.append)
    desk.change_settings(voice="all", night_cover=True, bells=True)
    sit(desk, known_game(TO_SPEECHES))
    judge = sit(desk, known_game(TO_WOLVES))
    judge.enter(d.act("knife", 9), d.Act())
    assert len(told) == 1 and "将不播放声音" in told[0]
    assert judge.last == d.Act() and judge.play.voice_note is None


def test_the_settings_take_effect_at_once_and_have_a_test(desk, qtbot):
    sheet = open_settings(desk)
    sheet.sliders["voice_volume"].setValue(50)
    sheet.lists["sound_device"].setFocus()
    press(desk, Qt.Key.Key_Down)
    assert (speakers(desk).volumes["voice"], speakers(desk).device) == (0.25, "a")
    click(desk, "listening.test")
    qtbot.waitUntil(lambda: speakers(desk).playing >= {"cover", "voice"}, timeout=20_000)
    sheet.dismiss()
    qtbot.waitUntil(lambda: "cover" not in speakers(desk).playing, timeout=20_000)


def test_music_that_cannot_be_played_is_named(desk, qtbot, choose_file, tmp_path):
    (tmp_path / "歌.mp3").write_text("not sound")
    open_settings(desk)
    choose_file(tmp_path / "歌.mp3")
    click(desk, "listening.own_files")
    qtbot.waitUntil(lambda: "歌.mp3" in desk.window.toast_label.text(), timeout=20_000)
    assert desk.preferences.settings.night_cover


def test_the_settings_say_why_there_is_no_sound(desk, monkeypatch):
    monkeypatch.setattr(Speakers, "present", ())
    open_settings(desk)
    assert tr("sound.no_device") in shown_text(desk)
