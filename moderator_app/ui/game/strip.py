"""The row of buttons under the table."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.widgets import row

# Where there is no room for all, these are hidden first. They keep their keys, and the menu has them.
_FIRST_TO_GO = ("redeal", "note", "overrule", "look_up", "repeat", "extend", "pause", "far")
_GAP = 2


class Strip(QWidget):
    def __init__(self, interjections: Sequence[KeyButton], commands: Mapping[str, KeyButton]) -> None:
        super().__init__()
        self._interjections, self._commands = interjections, commands
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*interjections, None, *commands.values(), gap=_GAP))
        self.left_out: list[str] = []
        self._fitted_for: object = None

    def fit(self, offered: Collection[str], width: int) -> None:
        if (offered, width) == self._fitted_for:
            return
        self._fitted_for, self.left_out = (offered, width), []
        shown = {name: button for name, button in self._commands.items() if name in offered}
        for name in (name for name in _FIRST_TO_GO if name in shown):
            if sum(button.sizeHint().width() + _GAP for button in (*self._interjections, *shown.values())) > width:
                self.left_out.append(name)
                del shown[name]
        for name, button in self._commands.items():
            button.setVisible(name in shown)
