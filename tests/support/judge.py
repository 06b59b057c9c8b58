"""Entering decisions through the real game screen, by keys alone or by clicks alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from moderator_app.judging import inputs as i
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.keys import keymap
from tests.support.driver import Entering
from tests.support.window import press

_NAMED = {"Enter": Qt.Key.Key_Return, "Space": Qt.Key.Key_Space, "Esc": Qt.Key.Key_Escape}


class Judge(Entering):
    """He is never so quick that two presses count as one, unless he is `hasty`."""

    def __init__(self, desk, mouse=False):
        self.desk, self.mouse, self.hasty = desk, mouse, False

    @property
    def screen(self):
        screen = self.desk.screen
        return screen if isinstance(screen, GameScreen) else screen.findChild(GameScreen)

    @property
    def play(self):
        return self.screen.play

    @property
    def view(self):
        return self.screen.view

    def _take_time(self):
        self.inputs += 1
        if self.screen and not self.hasty:
            self.play.presses.last = None

    def key(self, name):
        """A key as the window names it: `Enter`, `Q`, `Shift+1`, `Ctrl+Z`."""
        self._take_time()
        held, _, name = name.rpartition("+")
        modifier = getattr(Qt.KeyboardModifier, {"": "No", "Ctrl": "Control"}.get(held, held) + "Modifier")
        press(self.desk, name.lower() if len(name) == 1 else _NAMED.get(name) or Qt.Key[f"Key_{name}"], modifier)

    def click(self, widget):
        assert widget.isVisible() and widget.isEnabled(), widget.accessibleName()
        self._take_time()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def send(self, given):
        screen, panel = self.screen, self.screen.panel
        match given:
            case i.Seat(seat=seat):
                key, widget = (
                    keymap.current().seat_label(seat),
                    (panel.result.tiles if self.view.ending else screen.seats)[seat],
                )
            case i.Nobody():
                key, widget = "Space", panel.nobody
            case i.Confirm():
                key, widget = "Enter", panel.confirm
            case i.Choose():
                key = keymap.current().option_label(given.key)
                widget = next(
                    b for b in (*panel.options.buttons, *screen.interjections) if b.isVisible() and b.key == key
                )
        self.click(widget) if self.mouse else self.key(key)

    def shown(self, kind):
        """The words of the beats of one kind, or of a notice."""
        panel = self.screen.panel
        return panel.notice.text if kind == panel.notice.kind else panel.beats.text(kind)
