"""The real player, heard through a private PulseAudio. Each runs apart, since Qt connects to a server only once."""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication

from moderator_app.rules.message import msg
from moderator_app.ui.sound.player import SoundPlayer
from tests.benchmarks.figures import ROOT
from tests.benchmarks.sound import wait
from tests.support.pulse import INSTALLED, private_pulse, recording, unplug


def loudness(heard, seconds=0.4):
    wait(0.5)
    start = time.perf_counter()
    wait(seconds)
    return abs(heard.between(start, time.perf_counter())).max(initial=0)


def no_speakers(player):
    with private_pulse(sinks=()):
        assert player.open() == msg("sound.no_device")
        assert player.say(msg("say.dusk"), "en") == 0


def two_speakers(player):
    troubles = []
    player.trouble.connect(troubles.append)
    with private_pulse(sinks=("room", "usb")), recording("room") as room, recording("usb") as usb:
        player.use_device("missing")
        assert player.open() is None
        assert [device for device, _ in player.devices()] == ["room", "usb"]
        player.ring("time_up")
        assert loudness(room) > 0.05 and loudness(usb, 2) == 0
        player.say(msg("say.begin"), "en")
        assert loudness(room) > 0.05
        player.hush()
        assert loudness(room) == 0
        player.cover(True)
        wait(1)
        player.use_device("usb")
        assert loudness(usb) > 0.05 and loudness(room) == 0
        unplug("usb")
        assert loudness(room, 1) > 0.05 and not troubles
        player.set_muted(True)
        assert loudness(room) == 0
        player.set_muted(False)
        assert loudness(room) > 0.05
        player.cover(False)
        wait(2)
        assert loudness(room) == 0
        player.say(msg("say.begin"), "en")
        assert loudness(room) > 0.05
        player.cover(True)
        player.close()
        assert loudness(room) == 0
        # The chosen device is still away.
        assert player.open() is None
        player.cover(True)
        assert loudness(room, 1.5) > 0.05
        unplug("room")
        wait(0.5)
        player.say(msg("say.begin"), "en")
        player.ring("step")
        wait(0.5)


def stopped_in_their_tails(player):
    """A sound that ends by itself can freeze the window, and one that is never stopped would come round again."""
    from PySide6.QtMultimedia import QSoundEffect

    with private_pulse(), recording() as room:
        assert player.open() is None
        player.ring("step")
        seconds = player.say(msg("say.time_up"), "zh")
        assert loudness(room, 0.1) > 0.01
        playing = [each for each in player.findChildren(QSoundEffect) if each.isPlaying()]
        assert [each.loopCount() for each in playing] == [QSoundEffect.Loop.Infinite.value] * 2
        wait(seconds + 2.5)
        assert not any(each.isPlaying() for each in playing)


@pytest.mark.skipif(not INSTALLED, reason="needs pulseaudio and pulseaudio-utils")
@pytest.mark.parametrize("scene", ["no_speakers", "two_speakers", "stopped_in_their_tails"])
def test_what_is_heard(scene, tmp_path):
    command = [sys.executable, "-m", "tests.ui.sound.test_speakers", scene, tmp_path]
    child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert child.returncode == 0, child.stderr


if __name__ == "__main__":
    with closing(SoundPlayer(QCoreApplication(), Path(sys.argv[2]))) as real:
        globals()[sys.argv[1]](real)
