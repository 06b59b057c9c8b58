"""The practice menu: what to train for, and the levels, drills and rehearsals."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QTabWidget

from moderator_app.practice.drills import boards_for, fits, topics_of
from moderator_app.practice.exam import EXAM_LENGTH, traps_of
from moderator_app.practice.exercise import practice_game
from moderator_app.practice.progress import by_topic, certificate
from moderator_app.practice.topics import TOPICS
from moderator_app.rules.departures import departures
from moderator_app.rules.model.board import Board, DealWay, Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.tournament.format import RuleChanges
from moderator_app.ui.choosing.board_field import BoardField
from moderator_app.ui.choosing.rule_set_bar import NO_SET, rule_line
from moderator_app.ui.choosing.rules_editor import RulesEditor
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, card, column, empty, holding, label, row, scrolled, set_kind
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.event_field import EventField
from moderator_app.ui.practice.pick_game import PickGame
from moderator_app.ui.practice.progress_page import ProgressPage, percent
from moderator_app.ui.practice.starting import (
    MAX_SEED,
    Syllabus,
    offer_exam,
    rejudge_file,
    start_drills,
    start_game,
    syllabus_for,
)
from moderator_app.ui.practice.trainee_bar import TraineeBar
from moderator_app.ui.routes import PracticeRoute, ReadinessRoute, RehearsalRoute, Route

_ACROSS = 4


class MenuScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: PracticeRoute) -> None:
        super().__init__(tr("home.practice"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self._own_boards, self._rules = folder.boards(), route.rules
        self._by_hand: RuleChanges = {}
        self._rule_set = route.rule_set or NO_SET
        store = PracticeStore(folder.database)
        self._records, self._sittings = by_topic(store.answers()), store.sittings()
        self.events = EventField(folder.database, route.event)
        self.board = BoardField(host, folder, tr("practice.board"), lambda: self._boards)
        deals: tuple[DealWay, ...] = get_args(DealWay)
        ways = [(tr(f"new_game.{way}"), way) for way in reversed(deals)]
        self.deal = Combo(tr("new_game.deal"), ways, route.deal)
        self.seed = Number(tr("practice.seed"), 0, 0, MAX_SEED, 1)
        self.seed.setSpecialValueText(tr("practice.new_seed"))
        self.rules_button = button(tr("new_game.house_rules") + "…", self._edit_rules)
        self.changed_rules = label(kind="accent", wrap=True)
        self.drills: dict[str, QPushButton] = {}
        self._traps, self._general, self._other_drills = column(), column(), column()
        self.general = self._fold("exam.general", route.general_drills)
        self.others = self._fold("practice.other_boards", route.other_drills)
        self.progress = ProgressPage(host, navigator, folder)
        self.fitness = label(wrap=True)
        self.trainees = TraineeBar(host, navigator, folder)
        self.tools.addWidget(self.trainees)
        self.tools.addWidget(button(tr("trainees.page"), self._show_readiness, "quiet"))
        self._read_event(route.board)
        self._show_syllabus()
        self.events.currentIndexChanged.connect(self._event_picked)
        self.board.currentIndexChanged.connect(self._board_picked)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("home.practice"))
        exercises = column(self._levels(), self._drill_card(), self._rehearsal(), None, gap=10)
        page = row((scrolled(column(self._settings())), 1), (scrolled(exercises), 3), gap=12)
        page.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(holding(page), tr("practice.exercises"))
        self.tabs.addTab(self.progress, tr("practice.progress"))
        self.tabs.setCurrentIndex(route.tab)
        self.body.addWidget(self.tabs)

    def _settings(self) -> QLayout:
        named = [
            part
            for field in (self.events, self.board, self.deal, self.seed)
            for part in (label(field.accessibleName(), "muted"), field)
        ]
        hint = label(tr("practice.seed_about"), "muted", wrap=True)
        return column(
            card(
                *named,
                hint,
                self.rules_button,
                self.changed_rules,
                None,
                label(tr("practice.objection_about"), "muted", wrap=True),
                gap=6,
            )
        )

    def _levels(self) -> QLayout:
        cards = []
        for level in ("guided", "quiz"):
            start = partial(self._start, partial(start_game, self.host, self.navigator, level))
            cards.append((button(tr(f"practice.{level}"), start), label(tr(f"practice.{level}_about"), "muted", True)))
        exam = button(tr("practice.exam"), partial(self._start, partial(offer_exam, self.host, self.navigator)))
        about = label(tr("exam.about", count=EXAM_LENGTH), "muted", True)
        games = [(card(*parts, None, margin=12), 1) for parts in cards]
        return row(*games, (card(exam, about, None, self.fitness, margin=12), 1), gap=10)

    def _fold(self, key: str, is_open: bool) -> QPushButton:
        made = button(tr(key), self._show_syllabus, "quiet")
        made.setCheckable(True)
        made.setChecked(is_open)
        return made

    def _drill_card(self) -> QLayout:
        mixed = button(tr("practice.mixed"), partial(self._drill, None), "primary")
        heading = row(label(tr("practice.drill"), "heading"), None, mixed)
        folded = row(self.general, None), self._general, row(self.others, None), self._other_drills
        return column(card(heading, self._traps, *folded, margin=12))

    def _rehearsal(self) -> QLayout:
        ways = (
            button(tr("practice.rehearse"), partial(self._start, self._rehearse)),
            button(tr("practice.rejudge_stored"), partial(self.host.attempt, self._pick_game)),
            button(tr("practice.rejudge_file"), self._pick_file),
        )
        return column(card(row(*((way, 1) for way in ways)), margin=12))

    def _read_event(self, board: str) -> None:
        self._format = self.events.read_format()
        self._boards = {each.id: each for each in self._format.boards} if self._format else self._own_boards
        with QSignalBlocker(self.board):
            self.board.fill([(each.name.get(language()), each.id) for each in self._boards.values()], board)

    def _event_picked(self) -> None:
        self.host.attempt(lambda: self._read_event(self.board.value()))
        if self._format:
            self.deal.select(self._format.deal)
        self._rule_set, self._by_hand = NO_SET, {}
        self._board_picked()

    def _board_picked(self) -> None:
        changes = self._rule_set.changes | self._by_hand
        self._rules = replace(self._usual_rules(), **changes) if changes else None
        self._show_syllabus()

    def _usual_rules(self, board: Board | None = None) -> HouseRules:
        board = board or self._boards[self.board.value()]
        return self._format.setup(board).rules if self._format else board.house_rules

    def _setup(self) -> Setup:
        return Setup(self._boards[self.board.value()], self._rules or self._usual_rules(), self.deal.value())

    def _show_syllabus(self) -> None:
        setup = self._setup()
        self.changed_rules.setText("\n".join(rule_line(name, value) for name, value in departures(setup).items()))
        self._show_drills(setup)
        fitness = certificate(self._sittings, setup).fitness
        self.fitness.setText(tr(f"trainees.{fitness}"))
        set_kind(self.fitness, "good" if fitness == "ready" else "accent")
        changes = self._rule_set.changes | self._by_hand
        others = [board for board in self._boards.values() if board != setup.board]
        self.progress.show_readiness([setup, *(Setup(b, replace(self._usual_rules(b), **changes)) for b in others)])

    def _show_drills(self, setup: Setup) -> None:
        for layout in (self._traps, self._general, self._other_drills):
            empty(layout)
        for fold in (self.general, self.others):
            fold.setText(f"{'▼' if fold.isChecked() else '▶'} {fold.accessibleName()}")
        self.drills = {}
        own, traps = topics_of(setup), traps_of(setup)
        if traps:
            self._traps.addWidget(label(tr("exam.traps"), "muted"))
            self._traps.addLayout(self._topic_grid(traps))
        if self.general.isChecked():
            self._general.addLayout(self._topic_grid([topic for topic in own if topic not in traps]))
        if self.others.isChecked():
            if near := self._tournament_topics(setup):
                self._other_drills.addWidget(label(tr("practice.tournament_boards"), "muted"))
                self._other_drills.addLayout(self._topic_grid(near))
            others = [topic for topic in TOPICS if topic not in own + near and boards_for(topic, setup)]
            self._other_drills.addWidget(label(tr("practice.other_boards_about"), "muted", wrap=True))
            self._other_drills.addLayout(self._topic_grid(others))

    def _tournament_topics(self, setup: Setup) -> list[str]:
        """Whoever trains on one of the tournament's boards will judge the other two, so theirs come first."""
        boards = TOURNAMENT_BOARDS if setup.board.id in TOURNAMENT_BOARDS else ()
        setups = [replace(setup, board=shipped_boards()[board]) for board in boards]
        return [topic for topic in TOPICS if not fits(topic, setup) and any(fits(topic, each) for each in setups)]

    def _topic_grid(self, topics: list[str]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(5)
        for place, topic in enumerate(topics):
            name, record = tr(f"topic.{topic}"), self._records.get(topic)
            made = self.drills[topic] = button(name, partial(self._drill, topic))
            if record:
                made.setText(f"{name} · {percent(record.accuracy)}")
            grid.addWidget(made, *divmod(place, _ACROSS))
        for x in range(_ACROSS):
            grid.setColumnStretch(x, 1)
        return grid

    def _edit_rules(self) -> None:
        sheet, setup = Sheet(self.host, tr("new_game.house_rules"), 760, tall=True), self._setup()
        form = RulesEditor(self.host, self.folder, "rule_sets.as_in_event" if self._format else "rule_sets.board")
        form.sets.current, form.by_hand = self._rule_set, self._by_hand
        form.set_board(replace(setup.board, house_rules=self._usual_rules()))
        form.set_value(setup.rules)

        def take() -> None:
            self._rules, self._rule_set, self._by_hand = form.value(), form.sets.current, form.by_hand
            self._show_syllabus()

        sheet.body.addWidget(form)
        sheet.footer.insertWidget(0, button(tr("new_game.reset_rules"), form.reset))
        sheet.add_action(tr("ui.ok"), take)
        self.host.open(sheet)

    def _start(self, start: Callable[[Syllabus, int], None]) -> None:
        self.host.attempt(lambda: start(syllabus_for(self._setup(), self._format, self.folder), int(self.seed.value())))

    def _show_readiness(self) -> None:
        self.navigator.go(ReadinessRoute(self.events.value()))

    def _drill(self, topic: str | None) -> None:
        self._start(partial(start_drills, self.host, self.navigator, self.folder, topic))

    def _rehearse(self, syllabus: Syllabus, seed: int) -> None:
        self.navigator.go(RehearsalRoute(practice_game(syllabus.setup, syllabus.scoring)))

    def _pick_game(self) -> None:
        self.host.open(PickGame(self.host, self.navigator, self.folder.database))

    def _pick_file(self) -> None:
        if path := file_dialogs.ask_open(self.host.widget, tr("practice.rejudge_file"), "*.json"):
            rejudge_file(self.host, self.navigator, self.folder, path)

    def route(self) -> Route:
        chosen = self.events.value(), self.board.value(), self.deal.value()
        folds = self.others.isChecked(), self.general.isChecked()
        return PracticeRoute(*chosen, self._rules, self.tabs.currentIndex(), self._rule_set, *folds)
