"""A name for each seat. A list typed or pasted into one field fills the seats from there."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from moderator_app.rules.message import refuse
from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.tournament.phones import without_phones
from moderator_app.ui.kit.widgets import column, label, line_edit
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
        self.left_out = label(kind="accent", wrap=True)
        self.below = column(self.left_out)
        grid.addLayout(self.below, grid.rowCount(), 0, 1, 4)
        # Names for which there is no seat stay in the last field, to be seen.
        self._overflows = False
        # What a pasted sign-up list said beside its names.
        self._passed_over: list[str] = []
        self._show_left_out()

    def _spread(self, place: int, text: str) -> None:
        if "\n" in text:
            text = self._names_of_sign_up(text)
        *ended, last = [name.strip() for name in _BETWEEN_NAMES.split(text)]
        if ended:
            # A phone number takes no seat. An empty last name is the one about to be typed.
            names = [*(x for x in ended if without_phones(x)[0]), last if without_phones(last)[0] else ""]
            edits = self.edits[place:]
            if len(names) > len(edits):
                names[len(edits) - 1 :] = [tr("names_form.comma").join(names[len(edits) - 1 :])]
                self._overflows = True
            # The last field is left alone while it is typed in, or its spaces and its cursor would be lost.
            if len(edits) > 1:
                self._fill(edits, names)
        self._show_left_out()

    def seat(self, names: Sequence[str]) -> None:
        """Put these names in the empty seats, in order. Refuses more names than there are such seats."""
        free = [edit for edit in self.edits if not edit.text().strip()]
        if len(names) > len(free):
            raise refuse("names_form.too_many", count=len(names), free=len(free))
        for edit, name in zip(free, names, strict=False):
            edit.setText(name)

    def _names_of_sign_up(self, text: str) -> str:
        """A numbered list, such as a WeChat 接龙, is read as a roster is. Any other text is given back."""
        draft = RosterDraft()
        draft.retype(text)
        if not any(page.numbered for page in draft.pages):
            return text
        lines = draft.lines()
        self._passed_over = [line.text if line.why else line.left for line in lines if line.why or line.left]
        return "\n".join(line.name for line in lines if not line.why) + "\n"

    def _fill(self, edits: list[QLineEdit], names: list[str]) -> None:
        for edit, name in zip(edits, names, strict=False):
            if name or edit is edits[0]:
                edit.setText(name)
        next_edit = edits[len(names) - 1]
        next_edit.setFocus()
        if not names[-1]:
            next_edit.selectAll()

    def _read(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The names, and what the fields hold beside them."""
        typed = [" ".join(edit.text().split()) for edit in self.edits]
        extra: list[str] = []
        if self._overflows:
            typed[-1], *extra = [x.strip() for x in _BETWEEN_NAMES.split(self.edits[-1].text()) if x.strip()] or [""]
        found = [without_phones(name) for name in typed]
        return tuple(name for name, _ in found), (
            *(x for _, phones in found for x in phones),
            *extra,
            *self._passed_over,
        )

    def _show_left_out(self) -> None:
        left = self._read()[1]
        self.left_out.setText(tr("names_form.left_out", words=left) if left else "")
        self.left_out.setVisible(bool(left))

    def value(self) -> tuple[str, ...]:
        return self._read()[0]
