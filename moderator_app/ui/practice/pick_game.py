"""Choosing a stored game to re-judge."""

from datetime import datetime

from moderator_app.rules.message import refuse
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.summaries import GameSummary, summaries
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import label, line_edit
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import RejudgeRoute

# Older games are found by searching.
_MOST_ROWS = 200


def _cells(game: GameSummary) -> list[str]:
    when = f"{datetime.fromtimestamp(game.created):%Y-%m-%d %H:%M}"
    outcome = tr(f"wins.{game.winner}") if game.winner else tr(f"status.{game.status}")
    return [when, game.board_name.get(language()), outcome, " · ".join(filter(None, (game.title, *game.names)))]


class PickGame(Sheet):
    def __init__(self, host: Host, navigator: Navigator, database: Database) -> None:
        super().__init__(host, tr("practice.rejudge_stored"), 980, tall=True)
        self.navigator = navigator
        self._all = [(game.id, _cells(game)) for game in summaries(database, "round > 0")]
        self._listed: list[str] = []
        self.search = line_edit(tr("practice.search"), placeholder=tr("practice.search"))
        self.games = table(
            tr("practice.rejudge_stored"), [tr(f"practice.{c}") for c in ("when", "board", "outcome", "game")]
        )
        if not self._all:
            self.body.addWidget(label(tr("practice.no_games"), "muted", wrap=True))
        self.body.addWidget(self.search)
        self.body.addWidget(self.games, 1)
        start = self.add_action(tr("practice.rejudge"), self._start)
        self.search.textChanged.connect(self._fill)
        self.games.doubleClicked.connect(start.click)
        self._fill()

    def _fill(self) -> None:
        wanted = self.search.text().strip().casefold()
        found = [(game, cells) for game, cells in self._all if wanted in " ".join(cells).casefold()][:_MOST_ROWS]
        self._listed = [game for game, _ in found]
        fill_table(self.games, [cells for _, cells in found])
        self.games.selectRow(0)

    def _start(self) -> None:
        if not 0 <= self.games.currentRow() < len(self._listed):
            raise refuse("practice.pick_game")
        self.navigator.go(RejudgeRoute(self._listed[self.games.currentRow()]))
