import numpy as np
import pytest
import soundfile

from moderator_app.cli import main
from moderator_app.judging.night_script import night_script
from moderator_app.rules.message import Msg, msg
from moderator_app.sound.voice import Voice
from tests.support.random_play import new_game


def script(folder, out, *more):
    return main(["script", "classic_12", "--audio", str(out), "--data-dir", str(folder), *more])


@pytest.mark.parametrize(("lang", "night"), [("zh", 1), ("en", 2)])
def test_a_night_is_spoken_from_nightfall_to_dawn_with_its_pauses(tmp_path, capsys, lang, night):
    assert script(tmp_path, tmp_path / "night.wav", "--lang", lang, "--night", str(night)) == 0
    assert capsys.readouterr().err == ""
    heard, rate = soundfile.read(tmp_path / "night.wav")
    first, last = (Voice(lang).samples(msg(key)) for key in ("say.begin" if night == 1 else "say.dusk", "say.dawn"))
    assert np.allclose(heard[: len(first)], first, atol=0.01)
    assert np.allclose(heard[: -int(0.6 * rate)][-len(last) :], last, atol=0.01)
    calls = night_script(new_game("classic_12").header.setup, night).calls
    waits = sum(not isinstance(part, Msg) for call in calls for part in call.script)
    gaps = np.diff(np.flatnonzero(heard)) / rate
    assert gaps[gaps > 2].sum() > 2 * (waits + len(calls)) and gaps.max() > 5


def test_a_file_that_cannot_be_written_is_named(tmp_path, capsys):
    assert script(tmp_path, tmp_path / "nowhere" / "night.wav", "--lang", "en") == 2
    assert "night.wav: " in capsys.readouterr().err


def test_only_a_wav_file_is_written(tmp_path, capsys):
    with pytest.raises(SystemExit):
        script(tmp_path, tmp_path / "night.mp3", "--lang", "en")
    assert "end it with .wav" in capsys.readouterr().err


def test_an_unreadable_recording_is_named(tmp_path, capsys):
    (tmp_path / "voice/en").mkdir(parents=True)
    (tmp_path / "voice/en/open-your-eyes.wav").write_text("not sound")
    assert script(tmp_path, tmp_path / "night.wav", "--lang", "en") == 0
    assert "open-your-eyes.wav" in capsys.readouterr().err
