"""What a scoring table would make of a stored game. It changes nothing."""

from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from moderator_app.journal.game import Game
from moderator_app.practice.exercise import practice_game
from moderator_app.practice.table import play_game
from moderator_app.review.reading import ScoringChoice, game_moves, result_under
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.database.summaries import GameSummary
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.score_rows import score_rows
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.line_list import LineList
from moderator_app.ui.kit.widgets import column, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.review.pictures import seat_title
from moderator_app.ui.scoring.moves import TYPING_MS, moves_table, show_moves

_GAMES_OFFERED = 40


def _sample() -> Game:
    board = shipped_boards()[TOURNAMENT_BOARDS[0]]
    return play_game(practice_game(Setup(board, board.house_rules, "random"), default_scoring()), 1)


def _title(game: GameSummary) -> str:
    when = f"{datetime.fromtimestamp(game.created):%m-%d %H:%M}"
    return " · ".join(filter(None, (when, game.title, game.board_name.get(language()))))


class EffectPanel(QWidget):
    """It reads no game until it is shown."""

    def __init__(self, host: Host, folder: DataFolder, table: ScoringTable) -> None:
        super().__init__()
        self._host, self._folder, self._table = host, folder, table
        self._game: Game | None = None
        self.games, self.moves = Combo(tr("scoring.try_on")), moves_table()
        self.summary, self.lines = label(kind="accent", wrap=True), LineList(tr("play.points"), lead_width=26, size=13)
        top = row(label(tr("scoring.try_on"), "muted"), (self.games, 1))
        self.setLayout(column(top, self.summary, (self.moves, 5), (self.lines, 2)))
        self._typing = QTimer(self, singleShot=True, interval=TYPING_MS)
        self._typing.timeout.connect(self._compare)
        self.moves.itemSelectionChanged.connect(self._show_lines)

    def set_table(self, table: ScoringTable) -> None:
        self._table = table
        self._typing.start()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.games.count():
            self._host.attempt(self._offer_games, self._refused)

    def _offer_games(self) -> None:
        stored = self._folder.store.summaries(
            "status IN ('finished', 'confirmed') AND NOT practice", (), _GAMES_OFFERED
        )
        self.games.fill([*((_title(game), game.id) for game in stored), (tr("scoring.sample"), "")])
        self.games.currentIndexChanged.connect(self._game_chosen)
        self._game_chosen()

    def _game_chosen(self) -> None:
        def load() -> None:
            self._game = self._folder.store.load(self.games.value()) if self.games.value() else _sample()
            self._compare()

        self._host.attempt(load, self._refused)

    def _refused(self, refused: Refusal) -> None:
        self._game = None
        show_moves(self.moves, [])
        self.lines.set_rows([])
        self.summary.setText(words(refused.reason))

    def _compare(self) -> None:
        if (game := self._game) is None:
            return
        moves = game_moves(game, ScoringChoice(self._table, game.badge_and_push_for_all))
        show_moves(self.moves, [(seat_title(game, seat), move) for seat, move in moves.items()])
        moved = sum(move.old_total != move.new_total for move in moves.values())
        self.summary.setText(tr("scoring.moved" if moved else "scoring.nobody_moves", count=moved))
        if self.moves.currentRow() < 0:
            self.moves.selectRow(0)
        self._show_lines()

    def _show_lines(self) -> None:
        if (game := self._game) and (place := self.moves.currentRow()) >= 0:
            seats = result_under(game, ScoringChoice(self._table, game.badge_and_push_for_all)).seats
            self.lines.set_rows(score_rows(seats[place : place + 1], game.names))
