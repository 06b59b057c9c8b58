"""The settings page for keys: it shows what a device sends, and gives a key another action."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel

from moderator_app.ui.keys.keymap import ACTIONS, Keymap, cap
from moderator_app.ui.keys.listing import action_name, key_lines
from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, column, fields, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences


class KeyCatcher(QLabel):
    """It takes every key but Tab, which leads out of it."""

    caught = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("keys.press_one"))
        self.setAccessibleName(tr("keys.press_one"))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(theme.px(96))
        line, accent = theme.color("line").name(), theme.color("accent").name()
        self.setStyleSheet(
            f"QLabel {{ border: 2px solid {line}; border-radius: 10px; font-size: {theme.px(26)}px; }}"
            f"QLabel:focus {{ border-color: {accent}; }}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and (name := key_name(event)):
            self.caught.emit(name)


class KeysSheet(Sheet):
    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__(host, tr("keys.title"), 1080, tall=True)
        self._changes, self._key = dict(preferences.settings.keys), ""
        self._reader = KeyReader()
        self.catcher = KeyCatcher()
        self.catcher.caught.connect(self._show_key)
        self.does = Combo(tr("keys.does"), [(tr("keys.nothing"), ""), *((action_name(a), a) for a in ACTIONS)])
        self.does.setEnabled(False)
        self.does.activated.connect(self._reassign)
        self.lines = table(tr("ui.keys"), [tr(f"keys.{name}") for name in ("does", "keyboard", "pad")], 0)
        self.lines.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        tools = row(
            button(tr("keys.reset"), self._reset),
            button(tr("keys.print"), self._print),
        )
        notes = (label(tr(f"keys.{name}"), "muted", wrap=True) for name in ("how", "pad_note", "clicker_note"))
        left = column(self.catcher, fields((tr("keys.does"), self.does)), *notes, None, tools, gap=12)
        self.body.addLayout(row((left, 1), (self.lines, 2), gap=20))
        self.add_action(tr("ui.save"), lambda: preferences.change(keys=self._changes))
        self._fill()

    def enter(self) -> None:
        self.catcher.setFocus()

    def _keymap(self) -> Keymap:
        return Keymap(self._changes)

    def _fill(self) -> None:
        keymap = self._keymap()
        fill_table(self.lines, [[line.does, line.keyboard, line.pad] for line in key_lines(keymap)])
        self.does.select(keymap.action(self._key))

    def _show_key(self, name: str) -> None:
        keymap = self._keymap()
        self._key = self._reader.read(name, keymap).key
        self.catcher.setText(cap(self._key))
        self.does.setEnabled(True)
        self.does.select(keymap.action(self._key))

    def _reassign(self) -> None:
        self._changes.pop(self._key, None)
        if self._keymap().action(self._key) != self.does.value():
            self._changes[self._key] = self.does.value()
        self._fill()

    def _print(self) -> None:
        # The printing code takes 25 ms to import, which the menu need not wait for.
        from moderator_app.ui.keys.card import print_key_card  # noqa: PLC0415

        print_key_card(self.host, self._keymap())

    def _reset(self) -> None:
        self._changes.clear()
        self._fill()
