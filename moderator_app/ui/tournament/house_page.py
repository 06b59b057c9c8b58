"""An event's house rules: those for the whole event, and each board's exceptions to them."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.tournament.format import Format, RuleChanges
from moderator_app.ui.choosing.rule_set_bar import NO_SET, RuleSetBar
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.rule_forms import HouseRulesForm
from moderator_app.ui.kit.widgets import column, label, row, scrolled
from moderator_app.ui.kit.words import language, tr


class HousePage(QWidget):
    """`readings` names the rules whose event-wide value is set on another page. Here they show only per board."""

    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder, format: Format, readings: Sequence[str]) -> None:
        super().__init__()
        self._format, self._readings = format, readings
        # Picking a rule set keeps these, unless the set has values for them.
        self._reading_values = {name: value for name, value in format.house_rules.items() if name in readings}
        self.scopes = QListWidget()
        self.scopes.setAccessibleName(tr("setup.scope"))
        self.scopes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scopes.setFixedWidth(theme.px(290))
        self.sets, self.form = RuleSetBar(host, folder), HouseRulesForm(HouseRules(), columns=2)
        self.fields = self.form.fields
        self.note = label(kind="muted", wrap=True)
        right = column(self.note, row((self.sets, 3), (QWidget(), 2)), (scrolled(self.form), 1), gap=10)
        self.setLayout(row(self.scopes, (right, 1), gap=16))
        self.scopes.currentRowChanged.connect(self._scope_chosen)
        self.sets.picked.connect(self._set_picked)
        for name, field in self.fields.items():
            field.currentIndexChanged.connect(partial(self._chosen, name))
        self._show(None)

    def _board(self) -> Board | None:
        """The selected board, or `None` for the whole event."""
        return [None, *self._format.boards][max(self.scopes.currentRow(), 0)]

    def set_boards(self, format: Format) -> None:
        """List the format's boards. A removed board's rules are kept, in case it is put back."""
        shown = self._board()
        self._format = replace(self._format, stages=format.stages)
        self._show(shown if shown in format.boards else None)

    def set_reading(self, name: str, value: bool | float | str) -> None:
        self._reading_values[name] = value
        self._set_changes(None, self._format.house_rules | {name: value})

    def usual(self) -> HouseRules:
        return self._format.event_wide(self._format.boards[0])

    def usable(self) -> set[str]:
        return set(self._format.usable_house_rules())

    def _changes(self, board: Board | None) -> RuleChanges:
        return self._format.board_rules.get(board.id, {}) if board else self._format.house_rules

    def _set_changes(self, board: Board | None, changes: RuleChanges) -> None:
        if board:
            self._format = replace(self._format, board_rules=self._format.board_rules | {board.id: changes})
        else:
            self._format = replace(self._format, house_rules=changes)
        self._show(self._board())

    def _chosen(self, name: str, _: int) -> None:
        if self.form.signalsBlocked():
            return
        board, value = self._board(), self.fields[name].value()
        changes = self._changes(board) | {name: value}
        if board and value == getattr(self._format.event_wide(board), name):
            del changes[name]
        self._set_changes(board, changes)

    def _set_picked(self) -> None:
        board = self._board()
        self._set_changes(board, ({} if board else self._reading_values) | self.sets.current.changes)

    def _scope_chosen(self) -> None:
        self.sets.current = NO_SET
        self._show_rules(self._board())

    def _exceptions(self, board: Board) -> list[str]:
        """The rules that matter on this board and differ from the event's."""
        rules, usual = self._format.setup(board).rules, self._format.event_wide(board)
        return [name for name in usable_house_rules(board, rules) if getattr(rules, name) != getattr(usual, name)]

    def _show(self, board: Board | None) -> None:
        boards = self._format.boards
        with QSignalBlocker(self.scopes):
            self.scopes.clear()
            self.scopes.addItem(tr("setup.every_board"))
            for each in boards:
                name, count = each.name.get(language()), len(self._exceptions(each))
                self.scopes.addItem(tr("setup.board_apart", name=name, count=count) if count else name)
            self.scopes.setCurrentRow([None, *boards].index(board))
        self._show_rules(board)

    def _show_rules(self, board: Board | None) -> None:
        format = self._format
        rules = format.setup(board).rules if board else self.usual()
        with QSignalBlocker(self.form):
            self.form.set_value(rules)
        if board:
            self.form.show_only(usable_house_rules(board, rules))
            self.form.mark(self._exceptions(board))
            self.sets.show_changes(self._changes(board), [format.event_wide(board)], tr("rule_sets.event"))
        else:
            bases = [replace(each.house_rules, **self._reading_values) for each in format.boards]
            self.form.show_only(self.usable() - {*self._readings})
            self.form.mark([n for n, v in format.house_rules.items() if any(getattr(b, n) != v for b in bases)])
            self.sets.show_changes(format.house_rules, bases, tr("rule_sets.boards"))
        self.note.setText(tr("setup.board_note" if board else "setup.house_note"))
        self.changed.emit()

    def lock(self) -> None:
        """Forbid changes, but leave the list of boards usable."""
        for widget in (self.sets, self.form):
            widget.setEnabled(False)

    def showEvent(self, event: QShowEvent) -> None:
        # The list's rows were measured before the style sheet reached it.
        self.scopes.doItemsLayout()

    def applied_to(self, format: Format) -> Format:
        own = {board.id: changes for board in format.boards if (changes := self._changes(board))}
        return replace(format, house_rules=self._format.house_rules, board_rules=own)
