"""The scoring table of a quick game: a list to choose from, and the way into the editor."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.files import FileError
from moderator_app.storage.scoring_file import default_scoring, scoring_in
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.discard import ask_to_discard
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.scoring.table_choice import TableChoice


class _EditorSheet(Sheet):
    """It asks before it is closed with edits that are neither used nor saved."""

    def __init__(self, host: Host, has_edits: Callable[[], bool]) -> None:
        super().__init__(host, tr("scoring.table"), 1280, tall=True)
        self._has_edits = has_edits

    def dismiss(self) -> None:
        if self._has_edits():
            ask_to_discard(self.host, super().dismiss)
        else:
            super().dismiss()


class TableField(QWidget):
    def __init__(self, host: Host, folder: DataFolder, table: ScoringTable | None) -> None:
        """With no `table` it starts on the data folder's."""
        super().__init__()
        self._host, self._folder = host, folder
        self.chosen = table
        try:
            table = table or scoring_in(folder.path)
        except FileError:
            # `value` tells of it, unless another table is chosen first.
            table = default_scoring()
        self.choice = TableChoice(folder.path, table)
        self.choice.setMinimumWidth(theme.px(210))
        self.choice.picked.connect(self._picked)
        self.choice.activated.connect(self._picked)
        self.edit = button(tr("scoring.open_editor"), self._open_editor)
        self.setLayout(row(label(tr("scoring.table"), "muted"), self.choice, self.edit))

    def _picked(self) -> None:
        self.chosen = self.choice.table

    def value(self) -> ScoringTable:
        """Raises `FileError`."""
        return self.chosen or scoring_in(self._folder.path)

    def _open_editor(self) -> None:
        # It loads the review and the simulated players, which would add a third to opening a new game.
        from moderator_app.ui.scoring.page import TablePage  # noqa: PLC0415

        page = TablePage(self._host, self._folder, self.choice.table, self.choice.base)

        sheet = _EditorSheet(self._host, lambda: page.value() != self.choice.table and not page.editor.is_saved())

        def use() -> None:
            self.choice.show_table(page.value(), page.editor.choice.base)
            self._picked()

        page.editor.saved_tables_changed.connect(self.choice.read)
        # Even a discarded table stays in the list, until the screen is left.
        page.editor.changed.connect(lambda: self.choice.remember(page.value(), page.editor.choice.base))
        sheet.body.addWidget(page, 1)
        # Not the primary action: Enter after typing a value must not close it.
        sheet.add_action(tr("scoring.use"), use, "")
        self._host.open(sheet)
