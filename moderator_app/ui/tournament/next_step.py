"""The line that says which game is next on this laptop, and asks which table it judges."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout

from moderator_app.tournament.event import Fixture
from moderator_app.tournament.stations import Station, next_game, own_station, station_title, stations
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.tournament import exchange
from moderator_app.ui.tournament.next_game import ask_next_game
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.starting import start_game

# More tables than this are offered in a list.
_MOST_BUTTONS = 4


class NextStep:
    def __init__(self, current: OpenEvent, navigator: Navigator, folder: DataFolder) -> None:
        self.current, self.navigator, self.folder = current, navigator, folder

    def line(self) -> QHBoxLayout | None:
        """`None` where there is no game to play or to wait for."""
        ledger = self.current.ledger
        event, fixture = ledger.event, next_game(ledger)
        if event.format.open and ledger.organiser:
            return self._club_night(fixture)
        if not event.fixtures or ledger.stage_complete(event.latest_stage):
            return None
        if fixture:
            return self._game(fixture)
        return self._waiting() if own_station(ledger) else self._which_table()

    def _message(self, text: str) -> QHBoxLayout:
        return row((label(text, "accent", wrap=True), 1))

    def _game(self, fixture: Fixture) -> QHBoxLayout:
        ledger = self.current.ledger
        event, begun = ledger.event, ledger.begun(fixture)
        game, board = event.title(fixture), event.board(fixture).name.get(language())
        line = self._message(tr("tour.next_in_play" if begun else "tour.next_game", game=game, board=board))
        self._add_stations(line)
        start = partial(start_game, self.current, self.navigator, fixture)
        line.addWidget(button(tr("tour.go_on" if begun else "tour.begin"), start, "primary"))
        return line

    def _club_night(self, fixture: Fixture | None) -> QHBoxLayout:
        here = sum(player.checked_in for player in self.current.ledger.event.players)
        line = self._game(fixture) if fixture else self._message(tr("club.here" if here else "club.nobody", count=here))
        ask = partial(self.current.host.attempt, partial(ask_next_game, self.current, self.navigator, self.folder))
        line.addWidget(button(tr("club.next_game"), ask, "" if fixture else "primary"))
        return line

    def _waiting(self) -> QHBoxLayout:
        current = self.current
        line = self._message(tr("tour.await_files" if current.ledger.organiser else "tour.hand_in"))
        self._add_stations(line)
        if current.ledger.organiser:
            ask = partial(exchange.ask_import, current.host, self.navigator, self.folder, current.id)
            line.addWidget(button(tr("tour.import") + "…", ask, "primary"))
        else:
            ask = partial(exchange.ask_export, current.host, current.database, current.id)
            line.addWidget(button(tr("tour.export") + "…", partial(current.host.attempt, ask), "primary"))
        return line

    def _which_table(self) -> QHBoxLayout:
        event, line = self.current.ledger.event, self._message(tr("tour.which_table"))
        if len(every := stations(event)) > _MOST_BUTTONS:
            self._add_stations(line)
        else:
            for station in every:
                line.addWidget(button(words(station_title(event, station)), partial(self._choose, station), "primary"))
        return line

    def _add_stations(self, line: QHBoxLayout) -> None:
        ledger = self.current.ledger
        options = [(words(station_title(ledger.event, each)), each) for each in stations(ledger.event)]
        if len(options) > 1:
            unset = tr("tour.every_table" if ledger.organiser else "tour.no_table")
            choice = Combo(tr("tour.station"), [(unset, None), *options], own_station(ledger))
            choice.setMinimumWidth(theme.px(170))
            choice.activated.connect(lambda: self._choose(choice.value()))
            line.addWidget(label(tr("tour.station"), "muted"))
            line.addWidget(choice)

    def _choose(self, station: Station | None) -> None:
        if self.current.host.attempt(lambda: self.current.store.set_station(self.current.id, station)):
            self.current.reload()
