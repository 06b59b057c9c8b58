"""The library's filters."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Literal, get_args

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QDateEdit, QWidget

from moderator_app.rules.model.role import camps_of
from moderator_app.rules.roles import ROLES
from moderator_app.storage.database.library import Search
from moderator_app.storage.database.played_boards import played_boards
from moderator_app.storage.database.summaries import GameSummary
from moderator_app.ui.choosing.board_field import BoardField
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import button, line_edit, row, unmnemonic
from moderator_app.ui.kit.words import language, tr

_Period = Literal["any_date", "today", "week", "month", "between"]
# How many days before today each of these periods begins.
_DAYS_BACK: dict[_Period, int] = {"today": 0, "week": 6, "month": 29}


def _date_field(name: str, day: date) -> QDateEdit:
    field = QDateEdit(QDate(day.year, day.month, day.day))
    field.setDisplayFormat("yyyy-MM-dd")
    field.setAccessibleName(name)
    field.setToolTip(name)
    return field


def _day(field: QDateEdit) -> date:
    return date(field.date().year(), field.date().month(), field.date().day())


class SearchBar(QWidget):
    changed = Signal()

    def __init__(
        self, host: Host, folder: DataFolder, games: Sequence[GameSummary], events: Mapping[str, str], start: Search
    ) -> None:
        super().__init__()
        today = date.today()
        boards = {game.board: game.board_name.get(language()) for game in reversed(games)}
        self.words = line_edit(tr("library.search"), start.words, tr("library.search"))
        self.words.setClearButtonEnabled(True)
        self._player = start.player
        self.player = button("", lambda: self.set_player(""))
        self.player.setMaximumWidth(220)
        self.player.setAccessibleName(tr("library.any_player"))
        any_board = [(tr("library.any_board"), None), *sorted((name, board) for board, name in boards.items())]
        self.board = BoardField(host, folder, tr("library.board"), lambda: played_boards(folder.database))
        self.board.fill(any_board, start.board)
        named = [(name, event) for event, name in events.items()]
        any_event = [(tr("library.any_event"), None), (tr("library.no_event"), ""), *named]
        self.event_field = Combo(tr("library.event"), any_event, start.event)
        camps = [(tr(f"wins.{camp}"), camp) for camp in camps_of(ROLES.values())]
        any_winner = [(tr("library.any_winner"), None), *camps, (tr("library.no_winner"), "")]
        self.winner = Combo(tr("library.result"), any_winner, start.winner)
        names: tuple[_Period, ...] = get_args(_Period)
        periods = [(tr(f"library.{period}"), period) for period in names]
        self.period = Combo(tr("library.date"), periods, "between" if start.since else "any_date")
        for period, days in _DAYS_BACK.items():
            if (start.since, start.until) == (today - timedelta(days), None):
                self.period.select(period)
        self.since = _date_field(tr("library.since"), start.since or today - timedelta(_DAYS_BACK["month"]))
        self.until = _date_field(tr("library.until"), start.until or today)
        lists = (self.board, self.event_field, self.winner, self.period)
        self.setLayout(row((self.words, 3), self.player, *((each, 2) for each in lists), self.since, self.until))
        for each in lists:
            each.currentIndexChanged.connect(self._change)
        for signal in (self.words.textChanged, self.since.dateChanged, self.until.dateChanged):
            signal.connect(self._change)
        self._show_parts()

    def set_player(self, name: str) -> None:
        """Keep only the games of the player with exactly this name. An empty name lifts the filter."""
        self._player = name
        self._change()

    def _show_parts(self) -> None:
        self.player.setText(unmnemonic(f"× {self._player}"))
        self.player.setVisible(bool(self._player))
        for field in (self.since, self.until):
            field.setVisible(self.period.value() == "between")

    def _change(self) -> None:
        self._show_parts()
        self.changed.emit()

    def value(self) -> Search:
        period = self.period.value()
        since, until = date.today() - timedelta(_DAYS_BACK[period]) if period in _DAYS_BACK else None, None
        if period == "between":
            since, until = sorted((_day(self.since), _day(self.until)))
        return Search(
            words=self.words.text(),
            player=self._player,
            board=self.board.value(),
            event=self.event_field.value(),
            since=since,
            until=until,
            winner=self.winner.value(),
        )
