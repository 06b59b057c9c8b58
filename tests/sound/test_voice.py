import subprocess
import sys

import numpy as np
import pytest

from moderator_app.rules.message import msg
from moderator_app.sound.audio import RATE
from moderator_app.sound.voice import Voice
from moderator_app.text import render

DUSK = msg("say.dusk")
BALLOT = (msg("say.votes_for", voters=(4, 10), target=7, count=2.5), msg("say.abstained", voters=(1,)))


@pytest.mark.parametrize(
    ("line", "zh", "en"),
    [
        (msg("say.open", role="witch"), "女巫请睁眼", "witch-open-your-eyes"),
        (msg("say.speak", seat=6), "请6号发言", "seat-6-please-speak"),
        (msg("say.tied", seats=(4, 10)), "4号 10号 平票", "seat-4 seat-10 are-tied"),
        (
            msg("say.ballot", parts=BALLOT),
            "4号 10号 投给7号 2.5票 1号 弃票",
            "seat-4 seat-10 for-seat-7 2.5-votes seat-1 abstained",
        ),
    ],
)
def test_clips_are_named_by_their_words(line, zh, en):
    assert (Voice("zh").clips(line), Voice("en").clips(line)) == (zh.split(), en.split())


def test_an_odd_number_of_points_is_left_out():
    line = msg("say.foul_points", seat=3, kind="late", count=0.37)
    assert Voice("zh").lacking(line) == ["扣0.37分"]
    assert np.array_equal(Voice("zh").samples(line), Voice("zh").samples(msg("say.foul", seat=3, kind="late")))


@pytest.mark.parametrize("line", [msg("say.open", role="unknown"), msg("say.unknown"), msg("say.elected")])
def test_a_line_with_no_words_is_silent(line, no_missing_words):
    assert (Voice("en").clips(line), Voice("en").seconds(line)) == ([], 0)
    no_missing_words.clear()


@pytest.mark.parametrize(
    ("suffix", "rate", "channels"), [("wav", 8000, 1), ("WAV", 96_000, 6), ("ogg", 44_100, 2), ("flac", 22_050, 2)]
)
@pytest.mark.parametrize("quiet_ends", [0, 1])
def test_a_recording_takes_the_place_of_a_clip(tmp_path, record, suffix, rate, channels, quiet_ends):
    record(tmp_path / f"voice/zh/天黑请闭眼.{suffix}", 0.5, rate, channels, quiet_ends=quiet_ends)
    samples = Voice("zh", tmp_path).samples(DUSK)
    assert len(samples) / RATE == pytest.approx(0.5, abs=0.1)
    assert abs(np.fft.rfft(samples, RATE)).argmax() == 440


def test_a_recording_can_say_what_has_no_clip(tmp_path, record):
    record(tmp_path / "voice/en/With-12-off.mp3")
    line = msg("say.foul_points", seat=3, kind="late", count=12)
    assert Voice("en", tmp_path).seconds(line) > Voice("en").seconds(line) + 1


@pytest.mark.parametrize("fault", ["text", "empty", "silent", "folder"])
def test_an_unreadable_recording_is_named_once_and_the_shipped_clip_is_used(tmp_path, record, fault):
    path = record(tmp_path / "voice/zh/天黑请闭眼.wav", loudness=0)
    if fault == "folder":
        path.unlink()
        path.mkdir()
    elif fault != "silent":
        path.write_text("not sound" * (fault == "text"))
    troubles = []
    voice = Voice("zh", tmp_path, troubles.append)
    assert voice.seconds(DUSK) == voice.seconds(DUSK) == Voice("zh").seconds(DUSK) > 0
    assert [path.name in render(trouble, "en") for trouble in troubles] == [True]


def test_naming_clips_loads_no_library():
    code = """
import sys
from moderator_app.commands import script
from moderator_app.rules.message import msg
from moderator_app.ui.sound import player
assert script.Voice("zh").clips(msg("say.dusk"))
print([name for name in ("numpy", "soundfile", "PySide6.QtMultimedia", "PySide6.QtNetwork") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_warming_up_changes_no_sound_and_hides_no_fault(tmp_path, record):
    record(tmp_path / "voice/zh/4号.wav")
    (tmp_path / "voice/zh/10号.wav").write_text("not sound")
    troubles, line = [], msg("say.ballot", parts=BALLOT)
    warm = Voice("zh", tmp_path, troubles.append)
    warm.warm_up()
    assert np.array_equal(warm.samples(line), Voice("zh", tmp_path).samples(line))
    assert ["10号.wav" in render(trouble, "zh") for trouble in troubles] == [True]


def test_the_packs_call_holds_no_clip_that_wakes_a_lone_wolf():
    clips = Voice("en").clips(msg("say.pack_open", roles=("mechanical_wolf", "armored_wolf")))
    assert clips == ["all-wolves-except-the-mechanical-wolf-and-armored-wolf-open-your-eyes"]
