"""The form for an event's groups, games, cut and tie-breaks."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from moderator_app.rules.model.board import MAX_SEATS, Board, DealWay
from moderator_app.tournament.format import MAX_GAMES, MAX_GROUPS, TIE_BREAKS, Format
from moderator_app.ui.choosing.board_field import BoardField, board_options
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import column, fields, holding, label, row
from moderator_app.ui.kit.words import tr


class BoardsField(QWidget):
    """How many games a stage has, and the board of each."""

    changed = Signal()

    def __init__(
        self, host: Host, folder: DataFolder, stage: str, boards: dict[str, Board], chosen: Sequence[Board]
    ) -> None:
        super().__init__()
        self._host, self._folder, self._stage, self._boards = host, folder, stage, boards
        self.count = Number(tr(f"setup.{stage}_games"), len(chosen), 1, MAX_GAMES, 1)
        self.combos: list[Combo] = []
        self._list = column(gap=4)
        self.setLayout(column(fields((self.count.accessibleName(), self.count)), self._list, gap=4))
        for board in chosen:
            self._add(board.id)
        self.count.valueChanged.connect(self._resize)

    def _add(self, board_id: str) -> None:
        name = tr(f"setup.{self._stage}_board", number=len(self.combos) + 1)
        combo = BoardField(self._host, self._folder, name, self._boards.copy)
        combo.fill(board_options(self._boards.values()), board_id)
        combo.currentIndexChanged.connect(lambda: self.changed.emit())
        self.combos.append(combo)
        self._list.addWidget(holding(row(label(tr("event.game_number", number=len(self.combos)), "muted"), (combo, 1))))

    def _resize(self) -> None:
        count = int(self.count.value())
        while len(self.combos) < count:
            self._add(self.combos[max(len(self.combos) - 3, 0)].value())
        for place, combo in enumerate(self.combos):
            (combo.parentWidget() or combo).setVisible(place < count)
        self.changed.emit()

    def value(self) -> tuple[Board, ...]:
        return tuple(self._boards[combo.value()] for combo in self.combos[: int(self.count.value())])


class FormatForm(QWidget):
    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder, format: Format) -> None:
        super().__init__()
        boards = folder.boards() | {board.id: board for board in format.boards}
        self.groups = Number(tr("setup.groups"), format.groups, 1, MAX_GROUPS, 1)
        self.group_boards = BoardsField(host, folder, "group", boards, format.group_boards)
        self.has_final = QCheckBox(tr("setup.has_final"))
        self.has_final.setChecked(bool(format.final_boards))
        self.advance = Number(tr("setup.advance"), format.advance, 1, MAX_SEATS, 1)
        self.places = Number(tr("setup.places"), format.places, 1, MAX_SEATS, 1)
        self.carry = QCheckBox(tr("setup.carry"))
        self.carry.setChecked(format.carry_points)
        self.final_boards = BoardsField(host, folder, "final", boards, format.final_boards or format.group_boards)
        self.deal = Combo(tr("new_game.deal"), [(tr(f"new_game.{way}"), way) for way in get_args(DealWay)], format.deal)
        keys = [(tr(f"tie.order_{key}"), key) for key in TIE_BREAKS]
        self.tie_breaks = [Combo(tr("setup.tie_break", number=n), keys, k) for n, k in enumerate(format.tie_breaks, 1)]
        self._order = list(format.tie_breaks)

        def named(*widgets: QWidget) -> list[tuple[str, QWidget]]:
            return [(widget.accessibleName(), widget) for widget in widgets]

        self._final = holding(column(fields(*named(self.advance, self.places)), self.final_boards, self.carry))
        self._final.setEnabled(self.has_final.isChecked())
        groups = column(label(tr("setup.group_stage"), "heading"), fields(*named(self.groups)), self.group_boards)
        groups.addLayout(column(label(tr("new_game.deal"), "muted"), self.deal, None, gap=2))
        ties = fields(*((str(number), combo) for number, combo in enumerate(self.tie_breaks, 1)))
        below = column(label(tr("setup.tie_breaks"), "heading"), ties)
        stages = row((groups, 1), (column(self.has_final, self._final, None), 1), gap=20)
        self.setLayout(column(stages, below, None, gap=10))
        for box in (self.has_final, self.carry):
            box.setAccessibleName(box.text())
            box.toggled.connect(self._edited)
        for number in (self.groups, self.advance, self.places):
            number.valueChanged.connect(self._edited)
        for stage in (self.group_boards, self.final_boards):
            stage.changed.connect(self._edited)
        self.deal.currentIndexChanged.connect(self._edited)
        for place, combo in enumerate(self.tie_breaks):
            combo.currentIndexChanged.connect(partial(self._reorder, place))
        self.groups.valueChanged.connect(self._fit_the_cut)

    def _edited(self) -> None:
        self._final.setEnabled(self.has_final.isChecked())
        self.changed.emit()

    def _fit_the_cut(self) -> None:
        each, over = divmod(self.final_boards.value()[0].seats, int(self.groups.value()))
        if not over:
            self.advance.setValue(each)

    def _reorder(self, place: int, _: int) -> None:
        """The key that was here takes the place of the one that was chosen."""
        order, chosen = self._order, self.tie_breaks[place].value()
        other = order.index(chosen)
        order[place], order[other] = chosen, order[place]
        self.tie_breaks[other].select(order[other])
        self.changed.emit()

    def club_night(self) -> None:
        self.groups.setValue(1)
        self.has_final.setChecked(False)

    def applied_to(self, format: Format) -> Format:
        return replace(
            format,
            groups=int(self.groups.value()),
            group_boards=self.group_boards.value(),
            final_boards=self.final_boards.value() if self.has_final.isChecked() else (),
            advance=int(self.advance.value()),
            places=int(self.places.value()),
            carry_points=self.carry.isChecked(),
            tie_breaks=tuple(self._order),
            deal=self.deal.value(),
        )
