"""The player's choices, against a stand-in for the device. test_speakers.py listens to the real thing."""

import sys
import tempfile
from types import SimpleNamespace

import pytest

from moderator_app.rules.message import msg
from moderator_app.sound.voice import Voice
from moderator_app.text import render
from moderator_app.ui.sound import player as player_module
from moderator_app.ui.sound.player import DUCKED, SoundPlayer
from tests.support.speakers import OUTPUT, Speakers

LINE = msg("say.time_up")


@pytest.fixture
def player(qapp, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, OUTPUT, SimpleNamespace(Output=Speakers))
    monkeypatch.setattr(player_module, "FADE_MS", 100)
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    player = SoundPlayer(None, tmp_path)
    player.set_volumes(100, 100, 50)
    yield player
    player.close()


@pytest.fixture
def speakers(player):
    assert player.open() is None
    return player.findChild(Speakers)


@pytest.mark.parametrize("lacking", ["no_library", "no_device", "no_decoder"])
def test_with_no_sound_it_says_why_and_does_nothing(player, monkeypatch, tmp_path, lacking):
    if lacking == "no_device":
        monkeypatch.setattr(Speakers, "present", ())
    else:
        monkeypatch.setitem(sys.modules, OUTPUT if lacking == "no_library" else "soundfile", None)
    reason = player.open()
    assert reason.key == f"sound.{lacking}" and render(reason, "zh")
    player.use_device("a")
    player.set_muted(False)
    player.choose_cover(("drone",))
    player.cover(True)
    player.ring("step")
    player.hush()
    assert (player.say(LINE, "zh"), player.devices(), list((tmp_path / "temp").iterdir())) == (0, [], [])


def test_the_cover_fades_in_ducks_and_fades_out(qtbot, player, speakers):
    player.cover(True)
    qtbot.waitUntil(lambda: speakers.volumes["cover"] == 1)
    assert speakers.cover_volumes == sorted(speakers.cover_volumes)
    speakers.cover_volumes.clear()
    assert player.say(LINE, "en") == Voice("en").seconds(LINE)
    qtbot.waitUntil(lambda: speakers.volumes["cover"] < 1)
    qtbot.waitUntil(lambda: speakers.volumes["cover"] == 1)
    assert min(speakers.cover_volumes) == pytest.approx(DUCKED)
    speakers.cover_volumes.clear()
    player.cover(False)
    assert "cover" in speakers.playing
    qtbot.waitUntil(lambda: "cover" not in speakers.playing)
    assert speakers.cover_volumes == sorted(speakers.cover_volumes, reverse=True) and speakers.volumes["cover"] == 0


def test_a_night_taken_up_again_during_the_fade_keeps_its_cover(qtbot, player, speakers):
    player.cover(True)
    qtbot.waitUntil(lambda: speakers.volumes["cover"] == 1)
    player.cover(False)
    player.cover(True)
    qtbot.wait(250)
    assert speakers.playing == {"cover"} and speakers.volumes["cover"] == 1


def test_muting_silences_all_and_a_line_takes_as_long(player, speakers):
    player.set_muted(True)
    assert set(speakers.volumes.values()) == {0} and player.say(LINE, "en") > 0
    player.set_muted(False)
    assert (speakers.volumes["voice"], speakers.volumes["time_up"]) == (1, 0.25)


def test_an_unreadable_cover_is_named_and_the_default_plays(qtbot, player, speakers, tmp_path):
    with qtbot.waitSignal(player.trouble) as trouble:
        player.choose_cover((str(tmp_path / "gone.mp3"),))
        player.cover(True)
    assert "gone.mp3" in render(trouble.args[0], "en") and "cover" in speakers.playing


def test_a_line_that_cannot_be_written_is_reported(qtbot, player, speakers, monkeypatch, tmp_path):
    monkeypatch.setattr(player, "_new_path", lambda: tmp_path / "gone" / "1.wav")
    with qtbot.waitSignal(player.trouble) as trouble:
        assert player.say(LINE, "en") == 0
    assert trouble.args[0].key == "sound.cannot_play"


def test_lines_leave_no_files_behind_and_closing_leaves_none_at_all(qtbot, player, speakers, tmp_path):
    qtbot.waitUntil(lambda: "cover" in speakers.files)
    for _ in range(5):
        player.say(LINE, "en")
    assert set((tmp_path / "temp").rglob("*.wav")) == set(speakers.files.values())
    player.close()
    assert not speakers.playing and not list((tmp_path / "temp").iterdir())


def test_an_unreadable_recording_is_named_and_the_line_is_said(qtbot, player, speakers, tmp_path):
    (tmp_path / "voice/en").mkdir(parents=True)
    (tmp_path / "voice/en/time-is-up.wav").write_text("not sound")
    with qtbot.waitSignal(player.trouble) as trouble:
        assert player.say(LINE, "en") == Voice("en").seconds(LINE)
    assert "time-is-up.wav" in render(trouble.args[0], "en")
