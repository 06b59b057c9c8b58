"""Stand-ins for the machine's screens."""

from PySide6.QtCore import QRect

from moderator_app.ui.projector import displays


class FakeScreen:
    def __init__(self, name, *place):
        self._name, self._place = name, QRect(*place)

    def name(self):
        return self._name

    def geometry(self):
        return self._place

    availableGeometry = geometry

    def devicePixelRatio(self):
        return 1


class Room:
    """Screens that can be plugged and unplugged. Windows are real; only the list of screens is not."""

    def __init__(self, desk, monkeypatch):
        self.displays = desk.projector.displays
        self.screens = [FakeScreen("laptop", 0, 0, 1600, 900)]
        monkeypatch.setattr(self.displays, "screens", lambda: list(self.screens))
        monkeypatch.setattr(self.displays, "fill", self._fill)
        self.mirrored = set()
        monkeypatch.setattr(displays, "mirrored_corners", lambda: self.mirrored)
        monkeypatch.setattr(desk.window, "setScreen", lambda screen: None)
        desk.window.move(20, 40)

    def _fill(self, screen, window):
        window.setGeometry(screen.geometry())
        window.show()

    def plug(self, name="beamer", place=(1600, 0, 1280, 720)):
        self.screens = [*(screen for screen in self.screens if screen.name() != name), FakeScreen(name, *place)]
        self.displays.changed.emit()
        return QRect(*place)

    def unplug(self, name="beamer"):
        self.screens = [screen for screen in self.screens if screen.name() != name]
        self.displays.changed.emit()
