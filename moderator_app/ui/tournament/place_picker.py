"""Putting players in order, as for seats or for the places of a tie."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout

from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import label


class PlacePicker:
    """A drop-down list for each place. Choosing a player who has another place swaps the two."""

    def __init__(self, places: Sequence[str], options: list[tuple[str, str]], chosen: Sequence[str | None]) -> None:
        self.order = list(chosen)
        self.combos = [Combo(name, options) for name in places]
        for place, (combo, player) in enumerate(zip(self.combos, chosen, strict=True)):
            combo.setCurrentIndex(-1)
            combo.select(player)
            combo.currentIndexChanged.connect(partial(self._chosen, place))

    def grid(self) -> QGridLayout:
        grid, count = QGridLayout(), len(self.combos)
        for place, combo in enumerate(self.combos):
            x, y = divmod(place, count if count <= 6 else (count + 1) // 2)
            grid.addWidget(label(combo.accessibleName(), "muted"), y, 2 * x)
            grid.addWidget(combo, y, 2 * x + 1)
            grid.setColumnStretch(2 * x + 1, 1)
        return grid

    def _chosen(self, place: int, _: int) -> None:
        order, player = self.order, self.combos[place].value()
        other = order.index(player) if player in order and player is not None else place
        order[other], order[place] = order[place], player
        if other != place and order[other] is None:
            self.combos[other].setCurrentIndex(-1)
        elif other != place:
            self.combos[other].select(order[other])

    def value(self) -> list[str]:
        return [player for player in self.order if player]
