"""A drop-down list of the scoring tables."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal

from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.scoring_file import SHIPPED, NamedTable, shipped_table
from moderator_app.storage.scoring_tables import scoring_tables
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.words import language, tr


class TableChoice(Combo):
    """It names the table on show: the saved one that it equals, or else the last one picked, as changed."""

    # The user has picked `table`.
    picked = Signal()

    def __init__(self, data_dir: Path | None, table: ScoringTable, base: NamedTable | None = None) -> None:
        super().__init__(tr("scoring.table"))
        self._data_dir, self.table, self.base = data_dir, table, base
        # It stays in the list, so that a look at another table loses no edits.
        self._unsaved: tuple[ScoringTable, NamedTable | None] | None = None
        self.read()
        self.currentIndexChanged.connect(self._chosen)

    def read(self) -> None:
        found = scoring_tables(self._data_dir) if self._data_dir else (list(map(shipped_table, SHIPPED)), [])
        self.tables, self.errors = found
        self.show_table(self.table, self.base)

    def show_table(self, table: ScoringTable, base: NamedTable | None) -> None:
        """`base` is the saved table that it was made from, if any."""
        base = base if base in self.tables else None
        same = next((each for each in (base, *self.tables) if each and each.table == table), None)
        self.table, self.base = table, same or base
        if same is None:
            self._unsaved = table, base
        options: list[tuple[str, object]] = [(each.name.get(language()), (each.table, each)) for each in self.tables]
        if self._unsaved and all(self._unsaved[0] != each.table for each in self.tables):
            origin = self._unsaved[1]
            name = tr("rule_sets.changed", name=origin.name.get(language())) if origin else tr("scoring.unsaved")
            options.append((name, self._unsaved))
        with QSignalBlocker(self):
            self.fill(options, (table, self.base))

    def remember(self, table: ScoringTable, base: NamedTable | None) -> None:
        """Offer an edited table too, without choosing it."""
        shown = self.table, self.base
        self.show_table(table, base)
        self.show_table(*shown)

    def _chosen(self) -> None:
        self.table, self.base = self.value()
        self.picked.emit()
