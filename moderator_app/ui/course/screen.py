"""The course: what comes next, with one button, and every unit beside it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import randint

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from moderator_app.practice.course import MINUTES, Unit, course, guided_game
from moderator_app.practice.drills import drill_round
from moderator_app.practice.exam import traps_of
from moderator_app.practice.exercise import Exercise
from moderator_app.practice.progress import certificate, is_ready
from moderator_app.practice.slides import board_slides, sign_slides
from moderator_app.practice.tour import tour_stops
from moderator_app.practice.watching import watched_night
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.database.connection import StorageError
from moderator_app.storage.database.course_place import ComingUnit, CoursePlace, course_place, keep_course_place
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.database.unit_places import place_in_unit
from moderator_app.storage.events.store import EventStore, event_names
from moderator_app.storage.scoring_file import scoring_in
from moderator_app.tournament.format import TIE_BREAKS
from moderator_app.ui import routes
from moderator_app.ui.choosing.board_field import BoardField, board_options
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.line_list import Row
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import button, card, column, fields, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.practice.starting import MAX_SEED, Syllabus, offer_exam
from moderator_app.ui.practice.trainee_bar import TraineeBar
from moderator_app.ui.review.link_list import LinkList


def _chapter(unit: Unit) -> str:
    return unit.setup.board.name.get(language()) if unit.chapter == "board" else tr(f"course.{unit.chapter}")


def _full_title(unit: Unit) -> Msg:
    return msg("course.unit", chapter=_chapter(unit), title=unit.title)


class CourseScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__(tr("home.practice"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.tools.addWidget(TraineeBar(host, navigator, folder))
        self._read_choice(course_place(folder.database) or CoursePlace())
        store = PracticeStore(folder.database)
        finished, sittings = store.finished_units(), store.sittings()
        self.units = course(self._setups)
        # An exam counts as done only while the trainee is ready under these house rules.
        self._done = [is_ready(sittings, u.setup) if u.kind == "exam" else u.key in finished for u in self.units]
        self._failed = [u.kind == "exam" and certificate(sittings, u.setup).fitness == "failed" for u in self.units]
        self.coming = [unit for unit, done in zip(self.units, self._done, strict=True) if not done]
        self.outline = LinkList(tr("course.outline"), lead_width=26)
        self._list_units()
        self.outline.activated.connect(lambda place: self.start(self.units[int(place)]))
        left = column((self._next_card(), 1), self._choices(), gap=12)
        self.body.addLayout(row((left, 3), (card((self.outline, 1), margin=10), 2), gap=12))
        self._keep(self.events.value(), self.board.value())

    def _read_choice(self, place: CoursePlace) -> None:
        """An event or a board that has since been deleted is simply no longer chosen."""
        database = self.folder.database
        ledger = EventStore(database).find(place.event) if place.event else None
        format = ledger.event.format if ledger else None
        boards = {board.id: board for board in format.boards} if format else self.folder.boards()
        usual = list(boards.values()) if format else [shipped_boards()[name] for name in TOURNAMENT_BOARDS]
        chosen = [boards[place.board]] if place.board in boards else usual
        self._setups = [format.setup(board) if format else Setup(board, board.house_rules, "lap") for board in chosen]
        self._scoring = format.scoring if format else scoring_in(self.folder.path)
        self._tie_breaks = format.tie_breaks if format else TIE_BREAKS
        events = [(tr("practice.no_event"), ""), *((name, each) for each, name in event_names(database).items())]
        self.events = Combo(tr("practice.train_for"), events, place.event)
        self.board = BoardField(self.host, self.folder, tr("practice.board"), boards.copy)
        every = tr("course.event_boards" if format else "course.tournament_boards")
        self.board.fill([(every, ""), *board_options(boards.values())], place.board)
        self.events.currentIndexChanged.connect(lambda: self._choose(self.events.value(), ""))
        self.board.currentIndexChanged.connect(lambda: self._choose(self.events.value(), self.board.value()))

    def _keep(self, event: str, board: str) -> None:
        coming = tuple(
            ComingUnit(u.key, u.title, u.setup.board.name if u.chapter == "board" else None) for u in self.coming
        )
        # On a full disk the course still runs; only home's hint is out of date.
        with suppress(StorageError):
            keep_course_place(self.folder.database, CoursePlace(event, board, coming))

    def _choose(self, event: str, board: str) -> None:
        self._keep(event, board)
        # Later, since the board's picker is still reporting its choice.
        QTimer.singleShot(0, self, self.navigator.rebuild)

    def _list_units(self) -> None:
        rows, marked = list[Row](), []
        for place, (unit, done) in enumerate(zip(self.units, self._done, strict=True)):
            if not place or _chapter(unit) != _chapter(self.units[place - 1]):
                rows.append(Row(_chapter(unit), heading=True))
            marked += [len(rows)] * (unit in self.coming[:1])
            failed = self._failed[place]
            minutes = tr("trainees.failed") if failed else tr("course.minutes_short", count=MINUTES[unit.kind])
            rows.append(
                Row(
                    words(unit.title),
                    "✓" if done else "",
                    minutes,
                    "help" if done else "text",
                    "harm" if failed else "muted",
                    link=str(place),
                )
            )
        self.outline.set_rows(rows)
        self.outline.mark(marked)

    def _next_card(self) -> QWidget:
        done, minutes = sum(self._done), sum(MINUTES[unit.kind] for unit in self.coming)
        bar = QProgressBar(textVisible=False, maximum=len(self.units), value=done)
        bar.setFixedHeight(8)
        if not self.coming:
            self.go_on = button(tr("course.who_is_ready"), self._show_readiness, "primary")
            told = [label(tr("course.all_done"), "display"), label(tr("course.all_done_about"), "large", True)]
        else:
            unit = self.coming[0]
            self.go_on = button(tr("course.continue" if done else "course.begin"), partial(self.start, unit), "primary")
            told = [label(_chapter(unit), "accent"), label(words(unit.title), "display")]
            told += [label(tr(f"course.{unit.kind}_about"), "large", True)]
            told += [label(tr("course.minutes", count=MINUTES[unit.kind]), "muted")]
        self.go_on.setMinimumSize(theme.px(220), theme.px(48))
        progress = tr(
            "course.progress" if self.coming else "course.progress_done",
            done=done,
            count=len(self.units),
            minutes=minutes,
        )
        return card(None, *told, label(), row(self.go_on, None), None, label(progress, "muted"), bar, margin=28)

    def _choices(self) -> QWidget:
        free = routes.PracticeRoute(self.events.value(), self.board.value())
        ways = column(
            button(tr("course.free_choice"), partial(self.navigator.go, free)),
            button(tr("course.who_is_ready"), self._show_readiness),
        )
        chosen = fields(*((field.accessibleName(), field) for field in (self.events, self.board)))
        return card(row((chosen, 1), ways, gap=20), margin=12)

    def _show_readiness(self) -> None:
        self.navigator.go(routes.ReadinessRoute(self.events.value()))

    def start(self, unit: Unit) -> None:
        go, setup, scoring = self.navigator.go, unit.setup, self._scoring
        match unit.kind:
            case "tour":
                go(routes.TourRoute(place_in_unit(self.folder.database, unit.key, len(tour_stops()))))
            case "signs":
                go(routes.SlidesRoute(unit.key, unit.title, sign_slides(self._setups)))
            case "lesson":
                earlier = self._setups[: self._setups.index(setup)]
                go(routes.SlidesRoute(unit.key, _full_title(unit), board_slides(setup, earlier)))
            case "night":
                run_job(
                    self.host,
                    tr("practice.preparing"),
                    lambda _: routes.WatchRoute(unit.key, watched_night(setup, scoring)),
                    go,
                )
            case "guided":
                self._exercise(unit, lambda _: guided_game(setup, scoring))
            case "drills":
                topics, seed = ["wake_first", "wake_later", *traps_of(setup)], randint(1, MAX_SEED)
                self._exercise(unit, partial(drill_round, topics, setup, scoring, seed, self._tie_breaks))
            case "exam":
                offer_exam(self.host, self.navigator, Syllabus(setup, scoring, self._tie_breaks), unit=unit.key)
            case "trouble" if unit.trouble:
                go(routes.TroubleRoute(unit.trouble, setup, scoring))

    def _exercise(self, unit: Unit, make: Callable[[Progress], Exercise]) -> None:
        def open_lesson(exercise: Exercise) -> None:
            lesson = Lesson(exercise, unit=unit.key)
            lesson.place = place_in_unit(self.folder.database, unit.key, len(exercise.steps))
            self.navigator.go(routes.LessonRoute(lesson))

        run_job(self.host, tr("practice.preparing"), make, open_lesson)

    def enter(self) -> None:
        self.go_on.setFocus()
