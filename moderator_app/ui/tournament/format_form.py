"""The form for an event's stages and tie-breaks."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from moderator_app.rules.model.board import DealWay
from moderator_app.tournament.format import TIE_BREAKS, Format
from moderator_app.tournament.stage import MAX_PLAYERS, Stage
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import button, column, empty, fields, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.tournament.stage_form import StageForm, labelled

_STAGES_ACROSS = 2


class FormatForm(QWidget):
    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder, format: Format) -> None:
        super().__init__()
        self._format = format
        self._stage_form = partial(StageForm, host, folder, folder.boards() | {each.id: each for each in format.boards})
        self.stages: list[StageForm] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(18)
        self.add = button("+ " + tr("setup.add_stage"), self._add_stage)
        self.places = Number(tr("setup.places"), format.places, 1, MAX_PLAYERS, 1)
        ways: tuple[DealWay, ...] = get_args(DealWay)
        self.deal = Combo(tr("new_game.deal"), [(tr(f"new_game.{way}"), way) for way in ways], format.deal)
        sit_out = [(tr("setup.sit_out_average"), "average"), (tr("setup.sit_out_nothing"), "nothing")]
        self.sit_out = Combo(tr("setup.sit_out"), sit_out, format.sit_out)
        teams_by = [(tr("setup.teams_by_total"), "total"), (tr("setup.teams_by_average"), "average")]
        self.teams_by = Combo(tr("setup.teams_by"), teams_by, format.teams_by)
        keys = [(tr(f"tie.order_{key}"), key) for key in TIE_BREAKS]
        self.tie_breaks = [Combo(tr("setup.tie_break", number=n), keys, k) for n, k in enumerate(format.tie_breaks, 1)]
        self._order = list(format.tie_breaks)
        self._options = fields(*labelled(self.places, self.deal, self.sit_out, self.teams_by))
        ties = fields(*((str(number), combo) for number, combo in enumerate(self.tie_breaks, 1)))
        below = column(label(tr("setup.tie_breaks"), "heading"), ties)
        self.setLayout(column(self._grid, row(self.add, None), self._options, below, None, gap=12))
        self.add.setVisible(not format.open)
        self._options.setRowVisible(self.sit_out, not format.open)
        self._show_stages(format.stages)
        self.places.valueChanged.connect(self._edited)
        for combo in (self.deal, self.sit_out, self.teams_by):
            combo.currentIndexChanged.connect(self._edited)
        for place, combo in enumerate(self.tie_breaks):
            combo.currentIndexChanged.connect(partial(self._reorder, place))

    def _show_stages(self, stages: tuple[Stage, ...]) -> None:
        empty(self._grid)
        format = replace(self._format, stages=stages)
        self.stages = [self._stage_form(format, place) for place in range(len(stages))]
        for place, form in enumerate(self.stages):
            self._grid.addWidget(form, *divmod(place, _STAGES_ACROSS))
            self._grid.setColumnStretch(place % _STAGES_ACROSS, 1)
            form.changed.connect(self._edited)
            form.groups.valueChanged.connect(partial(self._fit_cuts, place - 1, place))
            form.remove.clicked.connect(partial(self._remove_stage, place))
        self._grid.setColumnStretch(1, len(stages) > 1)
        self._options.setRowVisible(self.places, len(stages) > 1)

    def _add_stage(self) -> None:
        """Add a final if there is none, or else a stage of two groups before the final."""
        *early, last = (form.value() for form in self.stages)
        new = Stage(groups=1 + bool(early), boards=last.boards)
        self._show_stages((*early, new, last) if early else (last, new))
        self._fit_cuts(len(early) - 1, len(early))

    def _remove_stage(self, place: int) -> None:
        self._show_stages(tuple(form.value() for at, form in enumerate(self.stages) if at != place))
        self._fit_cuts(place - 1, place - 1)

    def _fit_cuts(self, first: int, last: int, *_: object) -> None:
        """Make each stage from `first` to `last` advance just enough players to fill the next stage's tables."""
        for place in range(max(first, 0), min(last, len(self.stages) - 2) + 1):
            form, after = self.stages[place], self.stages[place + 1].value()
            each, over = divmod(after.groups * after.seats, int(form.groups.value()))
            form.advance.setValue(each)
            form.wildcards.setValue(over)
        self._edited()

    def _edited(self) -> None:
        self.changed.emit()

    def _reorder(self, place: int, _: int) -> None:
        """Swap the chosen tie-break with the one that was in this place."""
        order, chosen = self._order, self.tie_breaks[place].value()
        other = order.index(chosen)
        order[place], order[other] = chosen, order[place]
        self.tie_breaks[other].select(order[other])
        self.changed.emit()

    def applied_to(self, format: Format) -> Format:
        return replace(
            format,
            stages=tuple(form.value() for form in self.stages),
            places=int(self.places.value()),
            sit_out=self.sit_out.value(),
            teams_by=self.teams_by.value(),
            tie_breaks=tuple(self._order),
            deal=self.deal.value(),
        )
