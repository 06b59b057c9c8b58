"""The form for one board: its names, cards, wake orders, house rules and times."""

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.message import Msg
from moderator_app.rules.model.board import Board, BoardName, Seconds
from moderator_app.rules.roles import STEPS
from moderator_app.storage.wake_orders import wake_order
from moderator_app.ui.boards.cards_form import CardsForm
from moderator_app.ui.boards.order_list import OrderList
from moderator_app.ui.choosing.rules_editor import RulesEditor
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.rule_forms import SecondsForm
from moderator_app.ui.kit.widgets import button, column, holding, label, line_edit, row, scrolled
from moderator_app.ui.kit.words import tr

# The fields of `Board` that hold a wake order, each with its title.
_NIGHTS = {"first_night": "unplayable.first_night", "later_nights": "unplayable.later_nights"}


class BoardForm(QWidget):
    changed = Signal()

    def __init__(self, host: Host, folder: DataFolder) -> None:
        super().__init__()
        self._id = ""
        self.names = {lang: line_edit(tr(f"boards.name_{lang}")) for lang in ("zh", "en")}
        self.cards = CardsForm()
        self.orders = {night: OrderList(tr(title)) for night, title in _NIGHTS.items()}
        self.rules = RulesEditor(host, folder)
        self.seconds = SecondsForm(Seconds())
        self.tabs = QTabWidget()
        self._lay_out()
        self.cards.changed.connect(self._fit_orders)
        self.cards.changed.connect(lambda: self.rules.set_cards(self.cards.value()))
        signals = [edit.textChanged for edit in self.names.values()]
        signals += [field.valueChanged for field in self.seconds.fields.values()]
        for signal in (*signals, self.rules.changed, *(order.changed for order in self.orders.values())):
            signal.connect(self._edited)

    def _lay_out(self) -> None:
        usual = button(tr("boards.usual_order"), lambda: self._fit_orders(afresh=True))
        lists = row(*((order, 1) for order in self.orders.values()), gap=12)
        orders = column((lists, 1), row((label(tr("boards.drag"), "muted", wrap=True), 1), usual))
        rules = column(label(tr("new_game.house_rules"), "accent"), (self.rules, 1))
        seconds = column(label(tr("boards.seconds"), "accent"), (scrolled(self.seconds), 1))
        pages = {
            "boards.cards_tab": row((scrolled(self.cards), 3), (orders, 2), gap=12),
            "boards.rules_tab": row((rules, 5), (seconds, 3), gap=24),
        }
        for key, page in pages.items():
            page.setContentsMargins(0, 12, 0, 0)
            self.tabs.addTab(holding(page), tr(key))
        self.tabs.setAccessibleName(tr("boards.title"))
        names = [part for edit in self.names.values() for part in (label(edit.accessibleName(), "muted"), edit)]
        self.setLayout(column(row(*names), (self.tabs, 1)))

    def _edited(self) -> None:
        self.changed.emit()

    def _fit_orders(self, afresh: bool = False) -> None:
        for night, order in self.orders.items():
            order.set_value(wake_order(self.cards.value(), night == "first_night", () if afresh else order.value()))
        self.changed.emit()

    def set_value(self, board: Board) -> None:
        """Roles and steps that this version does not know are left out."""
        self.blockSignals(True)
        self._id = board.id
        for lang, edit in self.names.items():
            edit.setText(getattr(board.name, lang))
        self.cards.set_value(board.cards)
        for night, order in self.orders.items():
            order.set_value(tuple(step for step in getattr(board, night) if step in STEPS))
        self.rules.reset(board)
        for name, value in structs.asdict(board.seconds).items():
            self.seconds.fields[name].setValue(value)
        self.blockSignals(False)

    def value(self) -> Board:
        return Board(
            id=self._id,
            name=BoardName(**{lang: edit.text().strip() for lang, edit in self.names.items()}),
            first_night=self.orders["first_night"].value(),
            later_nights=self.orders["later_nights"].value(),
            cards=self.cards.value(),
            house_rules=self.rules.value(),
            seconds=self.seconds.value(),
        )

    def problems(self) -> list[Msg]:
        """Why the board cannot be played. The cards and steps at fault are flagged."""
        problems = board_problems(self.value())
        self.cards.mark(
            [reason.args.get(n) for field, reason in problems if field == "cards" for n in ("role", "other")]
        )
        for night, order in self.orders.items():
            order.mark([reason.args.get("step") for field, reason in problems if field == night])
        return [reason for _, reason in problems]
