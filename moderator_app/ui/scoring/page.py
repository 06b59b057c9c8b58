"""The table editor, beside its effect on a game."""

from PySide6.QtWidgets import QWidget

from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.scoring_file import NamedTable
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Number
from moderator_app.ui.kit.widgets import row
from moderator_app.ui.scoring.editor import TableEditor
from moderator_app.ui.scoring.effect import EffectPanel


class TablePage(QWidget):
    def __init__(self, host: Host, folder: DataFolder, table: ScoringTable, base: NamedTable | None = None) -> None:
        super().__init__()
        self.editor, self.effect = TableEditor(host, folder.path, table, base), EffectPanel(host, folder, table)
        self.editor.changed.connect(self._changed)
        self.setLayout(row((self.editor, 3), (self.effect, 2), gap=18))

    @property
    def fields(self) -> dict[str, Number]:
        return self.editor.fields

    def value(self) -> ScoringTable:
        return self.editor.value()

    def set_value(self, table: ScoringTable) -> None:
        self.editor.set_value(table)

    def heightForWidth(self, width: int) -> int:
        """Its lists scroll by themselves. An area around it must not, or the buttons would be out of sight."""
        return self.minimumSizeHint().height()

    def _changed(self) -> None:
        self.effect.set_table(self.value())
