"""Picking, saving, renaming and deleting a named set of house rules."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from moderator_app.rules.model.board import BoardName
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.rule_sets import FOLDER, RuleSet, delete_rule_set, rule_sets, save_rule_set
from moderator_app.tournament.format import RuleChanges
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import ask_first, ask_text
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import language, tr

# The first choice, which changes nothing.
NO_SET = RuleSet(BoardName(), {})
_ERRORS_SHOWN = 2
_LINES_SHOWN = 12


def rule_line(name: str, value: object) -> str:
    return tr("rule_sets.line", rule=tr(f"house.{name}"), value=tr(f"house.{name}_{value}".lower()))


class RuleSetBar(QWidget):
    """Shows the name of the set that the current rules match, or else the last one picked, marked as changed."""

    # The user has picked `current`.
    picked = Signal()

    def __init__(self, host: Host, folder: DataFolder) -> None:
        super().__init__()
        self._host, self._folder = host, folder
        self.current = NO_SET
        self._changes: RuleChanges = {}
        self._bases: Sequence[HouseRules] = ()
        self._unchanged = ""
        self.choice = Combo(tr("rule_sets.title"))
        # Saving comes last, so that its button stays where it is when the other two appear.
        self.buttons = {
            "delete": button(tr("rule_sets.delete"), self._ask_delete, "quiet"),
            "rename": button(tr("rule_sets.rename"), self._ask_rename, "quiet"),
            "save": button(tr("rule_sets.save"), self._ask_save, "quiet"),
        }
        self.problems = label(kind="error", wrap=True)
        self.setLayout(column(row((self.choice, 1), *self.buttons.values(), gap=2), self.problems, gap=4))
        self.choice.currentIndexChanged.connect(self._chosen)
        self._read()

    def _read(self) -> None:
        found, errors = rule_sets(self._folder.path)
        self._sets = [NO_SET, *found]
        lines = [
            tr("rule_sets.passed_over", file=f"{FOLDER}/{error.path.name}", cause=error.cause)
            for error in errors[:_ERRORS_SHOWN]
        ]
        if errors[_ERRORS_SHOWN:]:
            lines.append(tr("rule_sets.more_passed_over", count=len(errors) - _ERRORS_SHOWN))
        self.problems.setText("\n".join(f"⚠ {line}" for line in lines))
        self.problems.setVisible(bool(lines))

    def show_changes(self, changes: RuleChanges, bases: Sequence[HouseRules], unchanged: str) -> None:
        """Name the rules that `changes` make of each of `bases`. `unchanged` labels the choice of no set."""
        self._changes, self._bases, self._unchanged = changes, bases, unchanged
        self._fill_choice()

    def _fits(self, rule_set: RuleSet) -> bool:
        return all(replace(base, **rule_set.changes) == replace(base, **self._changes) for base in self._bases)

    def _name(self, rule_set: RuleSet) -> str:
        return rule_set.name.get(language()) or self._unchanged

    def _fill_choice(self) -> None:
        last = self.current if self.current in self._sets else NO_SET
        fitting = next(filter(self._fits, (last, *self._sets)), None)
        self.current = fitting or last
        options: list[tuple[str, RuleSet | None]] = [(self._name(each), each) for each in self._sets]
        if fitting is None:
            options.append((tr("rule_sets.changed", name=self._name(last)), None))
        with QSignalBlocker(self.choice):
            self.choice.fill(options, fitting)
        self.buttons["save"].setEnabled(bool(self._changes))
        for name in ("rename", "delete"):
            self.buttons[name].setVisible(self.current.path is not None)

    def _chosen(self) -> None:
        self.current = self.choice.value()
        self.picked.emit()

    def _reload(self, current: RuleSet) -> None:
        self.current = current
        self._read()
        self._fill_choice()
        self.choice.setFocus()

    def _ask_save(self) -> None:
        last, changes = self.current, dict(self._changes)
        name = self._name(last) if last.path else ""

        def save(typed: str) -> None:
            self._reload(save_rule_set(self._folder.path, typed, changes, last.path if typed == name else None))

        lines = [rule_line(rule, value) for rule, value in changes.items()]
        held = "\n".join(lines) if len(lines) <= _LINES_SHOWN else " · ".join(lines)
        note = [tr("rule_sets.holds"), held, *([tr("rule_sets.replaces", name=name)] if name else [])]
        ask_text(self._host, tr("rule_sets.save_title"), tr("rule_sets.name"), save, name, "\n\n".join(note))

    def _ask_rename(self) -> None:
        last = self.current

        def rename(typed: str) -> None:
            self._reload(save_rule_set(self._folder.path, typed, last.changes, last.path))

        ask_text(self._host, tr("rule_sets.rename_title"), tr("rule_sets.name"), rename, self._name(last))

    def _ask_delete(self) -> None:
        last, title = self.current, tr("rule_sets.delete_title")

        def delete() -> None:
            if last.path:
                delete_rule_set(last.path)
            self._reload(NO_SET)

        ask_first(self._host, title, tr("rule_sets.delete_question", name=self._name(last)), title, delete)
