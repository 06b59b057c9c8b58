"""The output device and what plays on it. Importing this loads QtMultimedia and the system's audio library."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioSink, QMediaDevices, QSoundEffect


def _id(device: QAudioDevice) -> str:
    return bytes(device.id().data()).decode(errors="replace")


def _opens(device: QAudioDevice) -> bool:
    """With PulseAudio, Qt can go on listing a device that was unplugged, and would play into it unheard."""
    sink = QAudioSink(device, device.preferredFormat())
    opened = sink.start() is not None
    sink.reset()
    return opened


class Output(QObject):
    """Named channels, each playing one WAV file. Qt mixes them in its own thread, so Python's stalls are not heard."""

    # The last device has gone.
    lost = Signal()
    # Qt would not play a file.
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._system = QMediaDevices(self)
        self._system.audioOutputsChanged.connect(self._follow)
        self._wanted = ""
        self._device = QMediaDevices.defaultAudioOutput()
        self._files: dict[str, Path] = {}
        self._effects: dict[str, QSoundEffect] = {}
        self._volumes: dict[str, float] = {}
        self._looping: set[str] = set()
        self._endings: dict[str, QTimer] = {}

    def devices(self) -> list[tuple[str, str]]:
        return [(_id(device), device.description()) for device in QMediaDevices.audioOutputs()]

    def use_device(self, wanted: str) -> None:
        self._wanted = wanted
        self._follow()

    def load(self, channel: str, path: Path) -> None:
        """Cuts off what the channel was playing. Qt keeps sounds by path, so other sound needs another path."""
        self._drop(channel)
        self._files[channel] = path
        if self._device.isNull():
            return
        effect = self._effects[channel] = QSoundEffect(self._device, self)
        effect.statusChanged.connect(self._check)
        effect.setVolume(self._volumes.get(channel, 0))
        effect.setSource(QUrl.fromLocalFile(path))
        if channel in self._looping:
            self.play(channel)

    def play(self, channel: str, seconds: float | None = None) -> None:
        """It starts once it has loaded. With no `seconds` it loops, through any change of file or of device.

        Nothing is left to end by itself: Qt 6.12 may then free it on the audio thread, which freezes the window.
        So a sound that plays once has a silent tail, and is stopped there after `seconds`.
        """
        if seconds is None:
            self._looping.add(channel)
        else:
            self._ending(channel).start(round(1000 * seconds))
        if effect := self._effects.get(channel):
            effect.stop()
            effect.setLoopCount(QSoundEffect.Loop.Infinite.value)
            effect.play()

    def _ending(self, channel: str) -> QTimer:
        if channel not in self._endings:
            self._endings[channel] = QTimer(self, singleShot=True)
            self._endings[channel].timeout.connect(lambda: self.stop(channel))
        return self._endings[channel]

    def stop(self, channel: str) -> None:
        self._looping.discard(channel)
        if effect := self._effects.get(channel):
            effect.stop()

    def set_volume(self, channel: str, volume: float) -> None:
        self._volumes[channel] = volume
        if effect := self._effects.get(channel):
            effect.setVolume(volume)

    def close(self) -> None:
        self._system.audioOutputsChanged.disconnect(self._follow)
        for channel in list(self._effects):
            self._drop(channel)
        self.deleteLater()

    def _drop(self, channel: str) -> None:
        if effect := self._effects.pop(channel, None):
            effect.statusChanged.disconnect(self._check)
            effect.stop()
            effect.deleteLater()

    def _check(self) -> None:
        effect = self.sender()
        if isinstance(effect, QSoundEffect) and effect.status() == QSoundEffect.Status.Error:
            self.failed.emit()

    def _follow(self) -> None:
        found = (device for device in QMediaDevices.audioOutputs() if _id(device) == self._wanted and _opens(device))
        device = next(found, QMediaDevices.defaultAudioOutput())
        if _id(device) == _id(self._device):
            return
        self._device = device
        for channel, path in list(self._files.items()):
            self.load(channel, path)
        if device.isNull():
            self.lost.emit()
