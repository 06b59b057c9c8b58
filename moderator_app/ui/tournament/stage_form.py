"""The form for one stage."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from moderator_app.rules.model.board import Board
from moderator_app.tournament.format import Format
from moderator_app.tournament.stage import MAX_GAMES, MAX_GROUPS, MAX_PLAYERS, MAX_STAGE_NAME, Stage
from moderator_app.ui.choosing.board_field import BoardField, board_options
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import button, column, fields, holding, label, line_edit, row
from moderator_app.ui.kit.words import tr, words


def labelled(*widgets: QWidget) -> list[tuple[str, QWidget]]:
    """Each widget with its accessible name as its label, for `fields`."""
    return [(widget.accessibleName(), widget) for widget in widgets]


class BoardsField(QWidget):
    """How many games a stage has, and the board of each. With `usual`, a club night's usual boards instead."""

    changed = Signal()

    def __init__(
        self, host: Host, folder: DataFolder, usual: bool, boards: dict[str, Board], chosen: Sequence[Board]
    ) -> None:
        super().__init__()
        self._host, self._folder, self._usual, self._boards = host, folder, usual, boards
        self.count = Number(tr("setup.usual_boards" if usual else "setup.games"), len(chosen), 1, MAX_GAMES, 1)
        self.combos: list[Combo] = []
        self._list = column(gap=4)
        self.setLayout(self._list)
        for board in chosen:
            self._add(board.id)
        self.count.valueChanged.connect(self._resize)

    def _add(self, board_id: str) -> None:
        number = len(self.combos) + 1
        name = tr("setup.board", number=number)
        combo = BoardField(self._host, self._folder, name, self._boards.copy)
        combo.fill(board_options(self._boards.values()), board_id)
        combo.currentIndexChanged.connect(lambda: self.changed.emit())
        self.combos.append(combo)
        lead = label(str(number) if self._usual else tr("event.game_number", number=number), "muted")
        self._list.addWidget(holding(row(lead, (combo, 1))))

    def _resize(self) -> None:
        count = int(self.count.value())
        while len(self.combos) < count:
            self._add(self.combos[max(len(self.combos) - 3, 0)].value())
        for place, combo in enumerate(self.combos):
            (combo.parentWidget() or combo).setVisible(place < count)
        self.changed.emit()

    def value(self) -> tuple[Board, ...]:
        return tuple(self._boards[combo.value()] for combo in self.combos[: int(self.count.value())])


class StageForm(QWidget):
    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder, boards: dict[str, Board], format: Format, place: int) -> None:
        super().__init__()
        stage = self._stage = format.stages[place]
        unnamed = replace(format, stages=tuple(replace(each, name="") for each in format.stages))
        self.name = line_edit(tr("setup.stage_name"), stage.name, words(unnamed.stage_title(place)), MAX_STAGE_NAME)
        self.remove = button(tr("setup.remove_stage"), kind="quiet")
        self.groups = Number(tr("setup.groups"), stage.groups, 1, MAX_GROUPS, 1)
        self.boards = BoardsField(host, folder, stage.open, boards, stage.boards)
        self.advance = Number(tr("setup.advance"), stage.advance, 1, MAX_PLAYERS, 1)
        self.wildcards = Number(tr("setup.wildcards"), stage.wildcards, 0, MAX_PLAYERS, 1)
        self.carry = Number(tr("setup.carry"), 100 * stage.carry, 0, 100, 50)
        self.carry.setSuffix("%")
        numbers = fields(*labelled(self.groups, self.boards.count, self.carry, self.advance, self.wildcards))
        self.seating = label(kind="muted", wrap=True)
        heading = holding(row(label(str(place + 1), "heading"), (self.name, 1), self.remove))
        self.setLayout(column(heading, numbers, self.boards, self.seating, None, gap=6))
        heading.setVisible(not stage.open)
        self.remove.setVisible(len(format.stages) > 1)
        goes_on = not format.is_last(place)
        shown = {self.groups: not stage.open, self.carry: place > 0, self.advance: goes_on, self.wildcards: goes_on}
        for field, visible in shown.items():
            numbers.setRowVisible(field, visible)
            field.valueChanged.connect(self._edited)
        self.name.textEdited.connect(self._edited)
        self.boards.changed.connect(self._edited)
        self._first = place == 0
        self._edited()

    def _edited(self) -> None:
        groups = self.groups.value() > 1
        self.seating.setText(
            tr("setup.open_note" if self._stage.open else "setup.groups_note" if groups else "setup.one_group_note")
        )
        self.seating.setVisible(self._first)
        self.changed.emit()

    def value(self) -> Stage:
        return replace(
            self._stage,
            name=" ".join(self.name.text().split()),
            groups=int(self.groups.value()),
            boards=self.boards.value(),
            carry=self.carry.value() / 100,
            advance=int(self.advance.value()),
            wildcards=int(self.wildcards.value()),
        )
