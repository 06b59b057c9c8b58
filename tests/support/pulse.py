"""A private PulseAudio whose speakers are null sinks, and a recorder of what is played into one."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import numpy as np

RATE = 48_000
INSTALLED = all(map(shutil.which, ("pulseaudio", "parec", "pactl")))


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_pulse(sinks=("room",)):
    """Points this process at it. Qt connects once, so enter this before any sound is opened."""
    before = dict(os.environ)
    with TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        # PipeWire, which Qt prefers, is looked for in the runtime folder too, so the real speakers stay silent.
        os.environ.update(XDG_RUNTIME_DIR=folder, PULSE_SERVER=f"unix:{socket}", PULSE_COOKIE=f"{folder}/cookie")
        modules = [f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        modules += [f"module-null-sink sink_name={sink} rate={RATE} channels=1 norewinds=1" for sink in sinks]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        try:
            with _running(command, env=os.environ | {"HOME": folder}, stderr=subprocess.DEVNULL) as server:
                deadline = time.monotonic() + 20
                while subprocess.run(["pactl", "info"], capture_output=True).returncode:
                    assert server.poll() is None and time.monotonic() < deadline, "PulseAudio did not start"
                    time.sleep(0.05)
                yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def unplug(sink):
    modules = subprocess.check_output(["pactl", "list", "short", "modules"], text=True).splitlines()
    number = next(line.split()[0] for line in modules if f"sink_name={sink} " in line)
    subprocess.run(["pactl", "unload-module", number], check=True)


class Recording:
    """Its times are those of `time.perf_counter`."""

    def __init__(self):
        self._chunks = []

    def take(self, pipe):
        while chunk := pipe.read(1 << 16):
            self._chunks.append((time.perf_counter(), chunk))

    def _samples(self):
        """The samples, and the time at which each reached this process."""
        chunks = list(self._chunks)
        data = b"".join(chunk for _, chunk in chunks)
        samples = np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768
        arrived = np.repeat([at for at, _ in chunks], [len(chunk) for _, chunk in chunks])[::2]
        return samples, arrived[: len(samples)]

    def between(self, start, end):
        samples, arrived = self._samples()
        return samples[(start <= arrived) & (arrived <= end)]

    def longest_gap(self, start, end):
        """The longest silence, in milliseconds. With nothing recorded it is the whole span."""
        samples = self.between(start, end)
        if not len(samples):
            return 1000 * (end - start)
        sounding = np.flatnonzero(abs(samples) > 0.0005)
        return 1000 * (np.diff([-1, *sounding, len(samples)]).max() - 1) / RATE

    def delay(self, start, louder_than=0.0005):
        """Milliseconds to the first sound after `start`, the recorder's own delay included."""
        samples, arrived = self._samples()
        heard = arrived[(arrived >= start) & (abs(samples) > louder_than)]
        return 1000 * (heard[0] - start) if len(heard) else float("inf")


@contextmanager
def recording(sink="room"):
    command = ["parec", "-d", f"{sink}.monitor", "--format=s16le", f"--rate={RATE}", "--channels=1"]
    heard = Recording()
    with _running([*command, "--latency-msec=20"], stdout=subprocess.PIPE, bufsize=0) as recorder:
        thread = Thread(target=heard.take, args=(recorder.stdout,))
        thread.start()
        try:
            yield heard
        finally:
            recorder.terminate()
            thread.join()
