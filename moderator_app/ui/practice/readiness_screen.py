"""For the organiser: which trainee is ready for which board, under an event's house rules."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget

from moderator_app.practice.progress import Certificate, Fitness, certificate
from moderator_app.rules.departures import departures
from moderator_app.rules.model.board import Setup
from moderator_app.storage.boards import TOURNAMENT_BOARDS
from moderator_app.storage.database.practice import KeptSitting, PracticeStore, TraineeStore
from moderator_app.ui.choosing.rule_set_bar import rule_line
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, label, row, unmnemonic
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.event_field import EventField
from moderator_app.ui.practice.progress_page import latest_exam
from moderator_app.ui.practice.starting import offer_exam, syllabus_for
from moderator_app.ui.practice.trainee_bar import TraineeBar, trainee_name
from moderator_app.ui.routes import ReadinessRoute, Route

_TONES: dict[Fitness, str] = {"ready": "help", "failed": "harm", "other_rules": "accent", "untested": "muted"}


def _cell(held: Certificate) -> str:
    return "\n".join(filter(None, (tr(f"trainees.{held.fitness}"), latest_exam(held))))


class ReadinessScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: ReadinessRoute) -> None:
        super().__init__(tr("trainees.page"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.tools.addWidget(bar := TraineeBar(host, navigator, folder))
        self.events = EventField(folder.database, route.event)
        self.events.setMinimumWidth(theme.px(260))
        self.events.currentIndexChanged.connect(self._event_picked)
        self._format, self._trainees = self.events.read_format(), TraineeStore(folder.database).everyone()
        sittings = [PracticeStore(folder.database, trainee.id).sittings() for trainee in self._trainees]
        self._setups = self._wanted(sittings)
        self._held = [[certificate(his, setup) for setup in self._setups] for his in sittings]
        self.examine = button("", lambda: host.attempt(self._examine), "primary")
        self.grid = self._grid()
        self.grid.currentCellChanged.connect(self._cell_picked)
        self.grid.setCurrentCell(self._trainees.index(bar.chosen), 1)
        self.summary = LineList(tr("practice.verdict"), size=14)
        self.summary.set_rows([line for place in range(len(self._setups)) for line in self._board_rows(place)])
        top = row(label(tr("practice.train_for"), "muted"), self.events, None)
        bottom = row(button(tr("trainees.add") + "…", bar.ask_add), None, self.examine)
        left = card(top, (self.grid, 1), label(tr("trainees.rule"), "muted", True), bottom)
        self.body.addLayout(row((left, 3), (card((self.summary, 1)), 1), gap=12))

    def _wanted(self, sittings: list[list[KeptSitting]]) -> list[Setup]:
        """The event's boards. With no event, the tournament's and those on which someone has sat an exam."""
        if self._format:
            return [self._format.setup(board) for board in self._format.boards]
        shown = {*TOURNAMENT_BOARDS, *(each.board for his in sittings for each in his if each.level == "exam")}
        return [Setup(board, board.house_rules) for board in self.folder.boards().values() if board.id in shown]

    def _grid(self) -> QTableWidget:
        boards = [setup.board.name.get(language()) for setup in self._setups]
        grid = table(tr("trainees.page"), [tr("trainees.trainee"), *boards])
        grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        grid.verticalHeader().setDefaultSectionSize(theme.px(52))
        grid.horizontalHeader().setMinimumSectionSize(theme.px(180))
        grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        pairs = zip(self._trainees, self._held, strict=True)
        fill_table(grid, [[trainee_name(trainee), *map(_cell, his)] for trainee, his in pairs])
        for y, his in enumerate(self._held):
            for x, held in enumerate(his, 1):
                if item := grid.item(y, x):
                    item.setForeground(theme.color(_TONES[held.fitness]))
        return grid

    def _board_rows(self, place: int) -> list[Row]:
        setup, pairs = self._setups[place], zip(self._trainees, self._held, strict=True)
        ready = tuple(trainee_name(trainee) for trainee, his in pairs if his[place].fitness == "ready")
        rules = [rule_line(name, value) for name, value in departures(setup).items()] or [tr("trainees.usual_rules")]
        return [
            Row(setup.board.name.get(language()), heading=True),
            Row(tr("trainees.who", names=ready), color="help") if ready else Row(tr("trainees.nobody"), color="harm"),
            *(Row(rule, color="muted") for rule in rules),
        ]

    def _event_picked(self) -> None:
        self.navigator.rebuild()

    def _picked_setup(self) -> Setup:
        return self._setups[max(self.grid.currentColumn() - 1, 0)]

    def _cell_picked(self) -> None:
        name, board = trainee_name(self._trainees[self.grid.currentRow()]), self._picked_setup().board
        words = tr("trainees.examine", name=name, board=board.name.get(language()))
        self.examine.setAccessibleName(words)
        short = self.examine.fontMetrics().elidedText(words, Qt.TextElideMode.ElideMiddle, theme.px(480))
        self.examine.setText(unmnemonic(short))

    def _examine(self) -> None:
        TraineeStore(self.folder.database).choose(self._trainees[self.grid.currentRow()].id)
        offer_exam(self.host, self.navigator, syllabus_for(self._picked_setup(), self._format, self.folder))

    def route(self) -> Route:
        return ReadinessRoute(self.events.value())
