"""A stand-in for the output device."""

from PySide6.QtCore import QObject, Signal

OUTPUT = "moderator_app.ui.sound.output"


class Speakers(QObject):
    lost, failed = Signal(), Signal()
    present = (("a", "Speakers"),)

    def __init__(self, parent):
        super().__init__(parent)
        self.files, self.volumes, self.playing, self.cover_volumes = {}, {}, set(), []

    def devices(self):
        return list(self.present)

    def use_device(self, device):
        self.device = device

    def load(self, channel, path):
        self.files[channel] = path

    def play(self, channel, seconds=None):
        assert self.files[channel].exists()
        self.playing.add(channel)

    def stop(self, channel):
        self.playing.discard(channel)

    def set_volume(self, channel, volume):
        self.volumes[channel] = volume
        self.cover_volumes += [volume] * (channel == "cover")

    def close(self):
        self.playing.clear()
