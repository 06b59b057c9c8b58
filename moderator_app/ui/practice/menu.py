"""The practice menu: what to train for, and the levels, drills and rehearsals."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QTabWidget

from moderator_app.practice.drills import boards_for, fits
from moderator_app.practice.exercise import Level, practice_game
from moderator_app.practice.progress import by_topic
from moderator_app.practice.topics import TOPICS
from moderator_app.rules.departures import departures
from moderator_app.rules.model.board import DealWay, Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.events.store import EventStore, list_events
from moderator_app.storage.scoring_file import scoring_in
from moderator_app.tournament.format import TIE_BREAKS, Format, RuleChanges
from moderator_app.ui.choosing.board_field import BoardField
from moderator_app.ui.choosing.rule_set_bar import NO_SET, rule_line
from moderator_app.ui.choosing.rules_editor import RulesEditor
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, card, column, empty, holding, label, row, scrolled
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.pick_game import PickGame
from moderator_app.ui.practice.progress_page import ProgressPage, percent
from moderator_app.ui.practice.starting import MAX_SEED, Syllabus, rejudge_file, start_drills, start_game
from moderator_app.ui.routes import PracticeRoute, RehearsalRoute, Route

_LEVELS: tuple[Level, ...] = ("guided", "quiz", "exam")
_ACROSS = 4


class MenuScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: PracticeRoute) -> None:
        super().__init__(tr("home.practice"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self._own_boards, self._rules = folder.boards(), route.rules
        self._by_hand: RuleChanges = {}
        self._rule_set = route.rule_set or NO_SET
        self._records = by_topic(PracticeStore(folder.database).answers())
        events = [(tr("practice.no_event"), ""), *((event.name, event.id) for event in list_events(folder.database))]
        self.events = Combo(tr("practice.train_for"), events, route.event)
        self.board = BoardField(host, folder, tr("practice.board"), lambda: self._boards)
        ways = [(tr(f"new_game.{way}"), way) for way in reversed(get_args(DealWay))]
        self.deal = Combo(tr("new_game.deal"), ways, route.deal)
        self.seed = Number(tr("practice.seed"), 0, 0, MAX_SEED, 1)
        self.seed.setSpecialValueText(tr("practice.new_seed"))
        self.rules_button = button(tr("new_game.house_rules") + "…", self._edit_rules)
        self.changed_rules = label(kind="accent", wrap=True)
        self.drills: dict[str, QPushButton] = {}
        self._drills, self._other_drills = column(), column()
        self.others = button(tr("practice.other_boards"), self._show_syllabus, "quiet")
        self.others.setCheckable(True)
        self.others.setChecked(route.other_drills)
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
        self.progress = ProgressPage(host, navigator, folder, self._own_boards | self._boards)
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
        for level in _LEVELS:
            start = button(
                tr(f"practice.{level}"),
                partial(self._start, partial(start_game, self.host, self.navigator, level)),
                "primary",
            )
            cards.append((card(start, label(tr(f"practice.{level}_about"), "muted", True), None, margin=12), 1))
        return row(*cards, gap=10)

    def _drill_card(self) -> QLayout:
        mixed = button(tr("practice.mixed"), partial(self._drill, None), "primary")
        heading = row(label(tr("practice.drill"), "heading"), None, mixed)
        return column(card(heading, self._drills, row(self.others, None), self._other_drills, margin=12))

    def _rehearsal(self) -> QLayout:
        ways = (
            button(tr("practice.rehearse"), partial(self._start, self._rehearse)),
            button(tr("practice.rejudge_stored"), partial(self.host.attempt, self._pick_game)),
            button(tr("practice.rejudge_file"), self._pick_file),
        )
        return column(card(row(*((way, 1) for way in ways)), margin=12))

    def _read_event(self, board: str) -> None:
        ledger = EventStore(self.folder.database).find(self.events.value()) if self.events.value() else None
        self._format: Format | None = ledger.event.format if ledger else None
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

    def _usual_rules(self) -> HouseRules:
        board = self._boards[self.board.value()]
        return self._format.setup(board).rules if self._format else board.house_rules

    def _setup(self) -> Setup:
        return Setup(self._boards[self.board.value()], self._rules or self._usual_rules(), self.deal.value())

    def _show_syllabus(self) -> None:
        setup = self._setup()
        self.changed_rules.setText("\n".join(rule_line(name, value) for name, value in departures(setup).items()))
        empty(self._drills)
        empty(self._other_drills)
        self.drills = {}
        own = [topic for topic in TOPICS if fits(topic, setup)]
        self._drills.addLayout(self._topic_grid(own))
        if near := self._tournament_topics(setup):
            self._drills.addWidget(label(tr("practice.tournament_boards"), "muted"))
            self._drills.addLayout(self._topic_grid(near))
        self.others.setText(f"{'▼' if self.others.isChecked() else '▶'} {tr('practice.other_boards')}")
        if self.others.isChecked():
            others = [topic for topic in TOPICS if topic not in self.drills and boards_for(topic, setup)]
            self._other_drills.addWidget(label(tr("practice.other_boards_about"), "muted", wrap=True))
            self._other_drills.addLayout(self._topic_grid(others))

    def _tournament_topics(self, setup: Setup) -> list[str]:
        """Whoever trains on one of the tournament's boards will judge the other two, so theirs are not folded away."""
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
        def go() -> None:
            event = self._format
            scoring = event.scoring if event else scoring_in(self.folder.path)
            start(Syllabus(self._setup(), scoring, event.tie_breaks if event else TIE_BREAKS), int(self.seed.value()))

        self.host.attempt(go)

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
        return PracticeRoute(*chosen, self._rules, self.tabs.currentIndex(), self._rule_set, self.others.isChecked())
