"""The house rules of one board: a named set, and below it each rule that can matter there."""

from msgspec.structs import asdict, replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.model.board import Board, BoardName
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.tournament.format import RuleChanges
from moderator_app.ui.choosing.rule_set_bar import NO_SET, RuleSetBar
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.rule_forms import HouseRulesForm
from moderator_app.ui.kit.widgets import column, scrolled
from moderator_app.ui.kit.words import tr


def _changes(old: HouseRules, new: HouseRules) -> RuleChanges:
    return {name: value for name, value in asdict(new).items() if value != getattr(old, name)}


class RulesEditor(QWidget):
    """`unchanged` is the key of the first choice's name. Rules that differ from the board's are marked."""

    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder, unchanged: str = "rule_sets.board") -> None:
        super().__init__()
        self._board, self._unchanged = Board("", BoardName(), (), (), {}), tr(unchanged)
        self.sets, self.form = RuleSetBar(host, folder), HouseRulesForm(HouseRules())
        self.fields = self.form.fields
        # What was changed on top of the set, and the rules as they were before the latest change.
        self.by_hand: RuleChanges = {}
        self._before = HouseRules()
        self.setLayout(column(self.sets, (scrolled(self.form), 1)))
        self.sets.picked.connect(self._set_picked)
        self.form.changed.connect(self._edited)

    def set_board(self, board: Board) -> None:
        """Show the board's rules, with the picked set and any changes made by hand applied to them."""
        self._board = board
        self._before = replace(self._rules_with_set(), **self.by_hand)
        self.set_value(self._before)

    def _rules_with_set(self) -> HouseRules:
        return replace(self._board.house_rules, **self.sets.current.changes)

    def _set_picked(self) -> None:
        self.by_hand = {}
        self.set_board(self._board)

    def set_cards(self, cards: dict[str, int]) -> None:
        self._board = replace(self._board, cards=cards)
        self._edited()

    def reset(self, board: Board | None = None) -> None:
        """Back to the board's own rules."""
        self.sets.current, self.by_hand = NO_SET, {}
        self.set_board(board or self._board)

    def set_value(self, rules: HouseRules) -> None:
        with QSignalBlocker(self.form):
            self.form.set_value(rules)
        self._edited()

    def value(self) -> HouseRules:
        return self.form.value()

    def _edited(self) -> None:
        rules, usual = self.value(), self._board.house_rules
        differing, touched = _changes(usual, rules), _changes(self._before, rules)
        untouched = {name: value for name, value in self.by_hand.items() if name not in touched}
        self.by_hand, self._before = untouched | _changes(self._rules_with_set(), rules), rules
        # The set keeps all of its rules, even those in which it agrees with this board.
        kept = {name: value for name, value in self.sets.current.changes.items() if value == getattr(rules, name)}
        self.form.show_only(usable_house_rules(self._board, rules))
        self.form.mark(differing)
        self.sets.show_changes(kept | differing, [usual], self._unchanged)
        self.changed.emit()
