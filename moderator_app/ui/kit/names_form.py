"""A name for each seat. A list pasted into one field fills the seats from there."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from moderator_app.ui.kit.widgets import label, line_edit
from moderator_app.ui.kit.words import tr

_BETWEEN_NAMES = re.compile(r"[\r\n\t,，、;；]+")


class NamesForm(QWidget):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        self.edits: list[QLineEdit] = []
        for place, name in enumerate(names):
            edit = line_edit(tr("word.seat", numbers=place + 1), name, longest=2000)
            edit.textEdited.connect(partial(self._spread, place))
            x, y = divmod(place, (len(names) + 1) // 2)
            grid.addWidget(label(str(place + 1), "muted"), y, 2 * x)
            grid.addWidget(edit, y, 2 * x + 1)
            self.edits.append(edit)

    def _spread(self, place: int, text: str) -> None:
        names = [name.strip() for name in _BETWEEN_NAMES.split(text) if name.strip()]
        if len(names) > 1:
            for edit, name in zip(self.edits[place:], names, strict=False):
                edit.setText(name)

    def value(self) -> tuple[str, ...]:
        return tuple(" ".join(edit.text().split()) for edit in self.edits)
