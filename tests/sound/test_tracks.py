import numpy as np
import pytest

from moderator_app.sound import tracks
from moderator_app.sound.audio import RATE
from moderator_app.text import has, render


def levels(loop, seconds=0.25):
    """In decibels about the whole, starting across the loop point."""
    size = int(seconds * RATE)
    windows = np.roll(loop, size // 2)[: len(loop) // size * size].reshape(-1, size)
    return 20 * np.log10(windows.std(axis=1) / loop.std())


@pytest.mark.parametrize("name", tracks.TRACKS)
def test_a_track_is_level_and_runs_into_its_own_start(name):
    loop, trouble = tracks.cover_loop((name,))
    assert trouble is None and has(f"sound.track_{name}")
    assert abs(levels(loop)).max() < 3
    assert levels(loop, 0.02).min() > -7
    assert abs(loop[0] - loop[-1]) < 3 * np.diff(loop).std()
    assert loop.std() == pytest.approx(tracks.LOUDNESS, rel=0.1) and abs(loop).max() < 1


@pytest.mark.parametrize("name", tracks.BELLS)
def test_a_bell_rings_and_dies_away(name):
    bell = tracks.shipped(name)
    assert abs(bell[: RATE // 10]).max() > 0.2 and abs(bell[-100:]).max() < 0.01


def test_a_folder_is_one_level_loop_without_the_silence_between_songs(tmp_path, record):
    record(tmp_path / "1.mp3", 4, hertz=300, quiet_ends=1)
    record(tmp_path / "2.flac", 5, rate=8000, channels=1, hertz=500, loudness=0.05, quiet_ends=2)
    (tmp_path / "._1.mp3").write_text("left by macOS")
    (tmp_path / "cover.jpg").write_text("a picture")
    loop, trouble = tracks.cover_loop((str(tmp_path),))
    assert trouble is None
    assert len(loop) / RATE == pytest.approx(7, abs=0.1)
    assert abs(levels(loop)).max() < 1
    assert [abs(np.fft.rfft(loop[at * RATE :], RATE)).argmax() for at in (1, 4)] == [300, 500]


def test_the_loop_is_bounded(tmp_path, record, monkeypatch):
    monkeypatch.setattr(tracks, "MOST_SECONDS", 20)
    loop, _ = tracks.cover_loop((str(record(tmp_path / "long.wav", 12, 8000)),) * 9)
    assert len(loop) == pytest.approx(18 * RATE, abs=100)


def test_unreadable_files_are_named_and_the_rest_play(tmp_path, record):
    record(tmp_path / "good.wav", 3)
    (tmp_path / "bad.mp3").write_text("not sound")
    loop, trouble = tracks.cover_loop((str(tmp_path),))
    assert len(loop) == pytest.approx(2 * RATE, abs=100) and "bad.mp3" in render(trouble, "zh")


def test_with_nothing_readable_the_default_track_plays(tmp_path, record):
    (tmp_path / "empty").mkdir()
    record(tmp_path / "silent.wav", loudness=0)
    names = ("gone.ogg", "empty", "silent.wav")
    loop, trouble = tracks.cover_loop(tuple(str(tmp_path / name) for name in names))
    assert np.array_equal(loop, tracks.shipped(tracks.TRACKS[0]))
    assert all(name in render(trouble, "en") for name in names)
