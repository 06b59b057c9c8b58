"""Editing a scoring table: picking one, changing its lines, and saving it under a name."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from moderator_app.rules.message import Refusal, refuse
from moderator_app.scoring.lines import table_of, with_line
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.storage.scoring_file import MAX_LINES, NamedTable, read_scoring, write_scoring
from moderator_app.storage.scoring_tables import delete_table, save_table
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Number
from moderator_app.ui.kit.sheet import ask_first, ask_text, tell
from moderator_app.ui.kit.widgets import button, column, label, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.scoring.line_rows import LineRows
from moderator_app.ui.scoring.line_sheet import LineSheet
from moderator_app.ui.scoring.table_choice import TableChoice

_ERRORS_SHOWN = 2


class TableEditor(QWidget):
    changed = Signal()
    saved_tables_changed = Signal()

    def __init__(self, host: Host, data_dir: Path | None, table: ScoringTable, base: NamedTable | None = None) -> None:
        """With no `data_dir` it saves nothing."""
        super().__init__()
        self._host, self._data_dir = host, data_dir
        self._added, self._typing_in = False, ""
        self._earlier: list[tuple[ScoringTable, NamedTable | None]] = []
        self.choice, self.rows = TableChoice(data_dir, table, base), LineRows()
        self.buttons = {
            "delete": button(tr("rule_sets.delete"), self._ask_delete, "quiet"),
            "rename": button(tr("rule_sets.rename"), self._ask_rename, "quiet"),
            "save": button(tr("scoring.save"), self._ask_save),
            "add": button(tr("scoring.add"), self._add),
            "undo": button(tr("scoring.undo"), self._undo, "quiet"),
            "load": button(tr("reading.load"), self._load, "quiet"),
            "export": button(tr("scoring.export"), self._export, "quiet"),
        }
        self.problems, self._area = label(kind="error", wrap=True), scrolled(self.rows)
        delete, rename, save, add, undo, load, export = self.buttons.values()
        top = row((self.choice, 1), delete, rename, save, gap=4)
        self.setLayout(column(top, self.problems, (self._area, 1), row(add, undo, None, load, export, gap=4)))
        save.setVisible(data_dir is not None)
        self._area.verticalScrollBar().rangeChanged.connect(self._grown)
        self.choice.picked.connect(self._show_lines)
        self.rows.changed.connect(self._typed)
        self.rows.edit_asked.connect(self._edit)
        self.rows.removal_asked.connect(self._remove)
        self._show_lines()

    @property
    def fields(self) -> dict[str, Number]:
        return self.rows.fields

    def value(self) -> ScoringTable:
        return self.choice.table

    def is_saved(self) -> bool:
        return self.choice.base is not None and self.choice.base.table == self.value()

    def set_value(self, table: ScoringTable) -> None:
        self._change(table, self.choice.base)

    def _change(self, table: ScoringTable, base: NamedTable | None) -> None:
        if table != self.value():
            self._earlier.append((self.value(), self.choice.base))
            self.choice.show_table(table, base)
            self._show_lines()

    def _show_lines(self) -> None:
        self._added, self._typing_in = False, ""
        self.rows.set_table(self.value())
        self._show_state()

    def _typed(self, field: str) -> None:
        # All that is typed into one field is one step to undo.
        if field != self._typing_in:
            self._earlier.append((self.value(), self.choice.base))
            self._typing_in = field
        self.choice.show_table(table_of(self.rows.lines), self.choice.base)
        self._show_state()

    def _show_state(self) -> None:
        base, errors = self.choice.base, self.choice.errors
        for name in ("rename", "delete"):
            self.buttons[name].setVisible(bool(base and base.path))
        self.buttons["undo"].setEnabled(bool(self._earlier))
        lines = [tr("rule_sets.passed_over", file=each.path.name, cause=each.cause) for each in errors[:_ERRORS_SHOWN]]
        if errors[_ERRORS_SHOWN:]:
            lines.append(tr("rule_sets.more_passed_over", count=len(errors) - _ERRORS_SHOWN))
        self.problems.setText("\n".join(f"⚠ {line}" for line in lines))
        self.problems.setVisible(bool(lines))
        self.changed.emit()

    # Lines

    def _add(self) -> None:
        self._edit(len(self.rows.lines))

    def _edit(self, place: int) -> None:
        lines = self.rows.lines
        line = lines[place] if place < len(lines) else None
        self._host.open(LineSheet(self._host, line, lines[:place] + lines[place + 1 :], partial(self._put, place)))

    def _put(self, place: int, line: TableLine) -> None:
        if place >= MAX_LINES:
            raise refuse("file.too_many", most=MAX_LINES)
        self.set_value(table_of(with_line(self.rows.lines, place, line)))
        self._added = place == len(self.rows.lines) - 1

    def _grown(self, top: int, bottom: int) -> None:
        """Scroll to an added line. Qt gives the list its new length only a few events later."""
        if self._added:
            self._area.verticalScrollBar().setValue(bottom)

    def _remove(self, place: int) -> None:
        lines = self.rows.lines
        self.buttons["add"].setFocus()
        self.set_value(table_of(lines[:place] + lines[place + 1 :]))

    def _undo(self) -> None:
        self.choice.show_table(*self._earlier.pop())
        self._show_lines()

    # Files

    def _refused(self, refused: Refusal) -> None:
        tell(self._host, tr("scoring.table"), words(refused.reason))

    def _load(self) -> None:
        if path := file_dialogs.ask_open(self._host.widget, tr("reading.load"), "*.toml *.txt"):
            self._host.attempt(lambda: self._change(read_scoring(path), None), self._refused)

    def _export(self) -> None:
        name = self.choice.currentText()
        path = file_dialogs.ask_save(self._host.widget, tr("scoring.export"), f"{name}.toml")
        # A table that has no name of its own takes the file's.
        saved = self.is_saved()
        if path and self._host.attempt(
            lambda: write_scoring(path, name if saved else path.stem, self.value()), self._refused
        ):
            self._host.notify(tr("ui.saved", file=str(path)))

    def _keep(self, name: str, table: ScoringTable, path: Path | None) -> None:
        assert self._data_dir
        self.choice.base = save_table(self._data_dir, name, table, path)
        self._read_again()

    def _read_again(self) -> None:
        self.choice.read()
        self.choice.setFocus()
        self._show_state()
        self.saved_tables_changed.emit()

    def _ask_save(self) -> None:
        base = self.choice.base
        name, path = (base.name.get(language()), base.path) if base and base.path else ("", None)
        note = tr("scoring.save_over", name=name) if name else tr("scoring.save_note")

        def save(typed: str) -> None:
            self._keep(typed, self.value(), path if typed == name else None)

        ask_text(self._host, tr("scoring.save_title"), tr("rule_sets.name"), save, name, note)

    def _ask_rename(self) -> None:
        if base := self.choice.base:
            rename = partial(self._keep, table=base.table, path=base.path)
            ask_text(self._host, tr("scoring.rename_title"), tr("rule_sets.name"), rename, base.name.get(language()))

    def _ask_delete(self) -> None:
        if (base := self.choice.base) and (path := base.path):

            def delete() -> None:
                delete_table(path)
                self._read_again()

            title, question = tr("scoring.delete_title"), tr("scoring.delete_question", name=base.name.get(language()))
            ask_first(self._host, title, question, title, delete)
