"""Makes the parts of the window, connects them, and builds the screen for each route."""

# Each screen is imported when it is first opened. The game screen alone would add 350 ms to a launch of 480.
# ruff: noqa: PLC0415

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from PySide6.QtCore import QObject

from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.storage.settings import load_settings
from moderator_app.text import Language
from moderator_app.ui import routes
from moderator_app.ui.appearance import apply_settings
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.window_pause import wait_for
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.recovery.event_in_memory import EventInMemory
from moderator_app.ui.sound.sounds import Sounds
from moderator_app.ui.window import MainWindow

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu

    from moderator_app.judging.session import Session
    from moderator_app.storage.database.games import GameStore
    from moderator_app.ui.game.services import GameServices
    from moderator_app.ui.practice.lesson import Lesson
    from moderator_app.ui.projector.projector import Projector


class Desk(QObject):
    def __init__(self, database: Database, language: Language | None = None, demo: bool = False) -> None:
        """`language` is the command line's."""
        super().__init__()
        settings = load_settings(database.folder)
        apply_settings(settings, language)
        self.window = window = MainWindow(settings.geometry)
        self.folder = DataFolder(database)
        self.preferences = Preferences(window, self.folder, settings, language)
        self.navigator = Navigator(window, self._build)
        self.at_table = AtTable()
        self.sounds = Sounds(window, self.folder, self.preferences)
        self._event_in_memory = EventInMemory(self.folder, self.at_table)
        self._demo = demo
        # The demo's own window, once home has opened it.
        self.demo_desk: Desk | None = None
        self.folder.swapped.connect(self.preferences.save)
        self.folder.swapped.connect(self.navigator.rebuild)
        self.preferences.restyled.connect(self.navigator.rebuild)
        self.at_table.changed.connect(self._watch_displays)
        window.menu_asked.connect(self._open_menu)
        window.keys_asked.connect(self._list_keys)
        window.manual_asked.connect(self._open_manual)
        window.projector_asked.connect(self._toggle_projector)
        window.files_dropped.connect(self.import_files)
        window.storage_failed.connect(self._show_trouble)
        window.closing.connect(self._close)

    @cached_property
    def projector(self) -> Projector:
        from moderator_app.ui.projector.projector import Projector

        return Projector(self.window, self.navigator, self.folder, self.at_table)

    # Shortcuts for scripts and tests that drive the window.

    @property
    def screen(self) -> Screen:
        return self.window.current

    @property
    def session(self) -> Session | None:
        return self.at_table.session

    @property
    def database(self) -> Database:
        return self.folder.database

    @property
    def data_dir(self) -> Path:
        return self.folder.path

    @property
    def store(self) -> GameStore:
        return self.folder.store

    def go(self, route: routes.Route) -> None:
        self.navigator.go(route)

    def change_settings(self, **changes: object) -> None:
        self.preferences.change(**changes)

    # Handlers of the window's signals.

    def menu(self) -> QMenu:
        from moderator_app.ui.recovery.backup_actions import BackupActions
        from moderator_app.ui.settings.menu import build_menu

        backups = BackupActions(self.window, self.navigator, self.folder)
        return build_menu(
            self.window,
            self.preferences,
            self.sounds,
            self.screen,
            self.folder.path,
            self._toggle_projector,
            self._open_manual,
            backups,
        )

    def _open_menu(self) -> None:
        from moderator_app.ui.settings.menu import pop_up

        pop_up(self.menu(), self.screen.menu_button)

    def _list_keys(self) -> None:
        from moderator_app.ui.keys.key_list import list_keys

        list_keys(self.window, self.screen)

    def _open_manual(self) -> None:
        from moderator_app.ui.help.sheet import open_manual

        open_manual(self.window, self.navigator.here())

    def _toggle_projector(self) -> None:
        self.projector.toggle()

    def _watch_displays(self) -> None:
        # Made now, not at its first use: it covers the window if a screen is plugged in mid-game.
        _ = self.projector

    def import_files(self, paths: Sequence[Path]) -> None:
        from moderator_app.ui.importing import import_files

        import_files(self.window, self.navigator, self.folder, paths)

    def _show_trouble(self, error: StorageError) -> None:
        from moderator_app.ui.recovery import trouble
        from moderator_app.ui.recovery.database_switch import DatabaseSwitch

        trouble.show(
            self.window,
            self.folder,
            DatabaseSwitch(self.window, self.folder, self.at_table, self._event_in_memory),
            error,
        )

    def _open_demo(self) -> None:
        """Open the demo in its own window, on the folder that `--demo` uses, so the user's data is never touched."""
        from moderator_app.practice.demo import make_demo
        from moderator_app.ui.kit.runner import run_job

        def show(event_id: str) -> None:
            desk = self.demo_desk = Desk(Database(folder, sole=True), lang, demo=True)
            desk.window.closing.connect(desk.database.close)
            self.window.closing.connect(desk.window.close)
            desk.navigator.home()
            desk.go(routes.EventRoute(event_id))
            desk.window.fit_screen()
            desk.window.show()

        folder, lang = self.folder.path / "demo", language()
        if self.demo_desk and self.demo_desk.window.isVisible():
            self.demo_desk.window.activateWindow()
        else:
            run_job(self.window, tr("home.see_demo"), lambda _: make_demo(folder, lang), show)

    def finish(self) -> None:
        """Leave the open screen, and wait for the work that is under way."""
        self.window.leave_screen()
        for thread in self.window.jobs:
            wait_for(thread)

    def _close(self) -> None:
        self.finish()
        self.sounds.close()
        self.preferences.change(geometry=self.window.saved_geometry())

    # The screens.

    def _build(self, route: routes.Route) -> Screen:
        host, navigator, folder, preferences = self.window, self.navigator, self.folder, self.preferences
        match route:
            case routes.HomeRoute():
                from moderator_app.ui.home.screen import HomeScreen

                return HomeScreen(host, navigator, folder, None if self._demo else self._open_demo)
            case routes.BoardsRoute():
                from moderator_app.ui.boards.screen import BoardsScreen

                # When the language changes, the new screen is built before the old one is left.
                if isinstance(old := self.window.centralWidget(), BoardsScreen):
                    old.leave()
                return BoardsScreen(host, navigator, folder, route)
            case routes.NewGameRoute():
                from moderator_app.ui.new_game.screen import NewGameScreen

                return NewGameScreen(host, navigator, folder, preferences, route)
            case routes.GameRoute():
                from moderator_app.ui.game.screen import stored_game

                return stored_game(self._game_services(), route)
            case routes.EventListRoute():
                from moderator_app.ui.tournament.event_list import EventList

                return EventList(host, navigator, folder)
            case routes.EventRoute():
                from moderator_app.ui.tournament.overview import EventScreen

                return EventScreen(host, navigator, folder, preferences, self.projector, route, self._demo)
            case routes.EventSetupRoute():
                from moderator_app.ui.tournament.setup import SetupScreen

                return SetupScreen(host, navigator, folder, route)
            case routes.RosterRoute():
                from moderator_app.ui.tournament.roster import RosterScreen

                return RosterScreen(host, navigator, folder.database, route)
            case routes.MembersRoute():
                from moderator_app.ui.members.screen import MembersScreen

                return MembersScreen(host, navigator, folder.database, route)
            case routes.SeasonsRoute():
                from moderator_app.ui.seasons.screen import SeasonsScreen

                return SeasonsScreen(host, navigator, folder.database, route)
            case routes.LibraryRoute():
                from moderator_app.ui.review.library import LibraryScreen

                return LibraryScreen(host, navigator, folder, route)
            case routes.ReviewRoute():
                from moderator_app.ui.review.game_review import GameReview

                return GameReview(host, navigator, folder, route)
            case routes.RevealRoute():
                from moderator_app.ui.review.reveal import RevealScreen

                return RevealScreen(host, self.projector, folder.store.load(route.game_id), route)
            case routes.CourseRoute():
                from moderator_app.ui.course.screen import CourseScreen

                return CourseScreen(host, navigator, folder)
            case routes.TourRoute():
                from moderator_app.ui.course.tour import TourScreen

                return TourScreen(self._game_services(), route)
            case routes.SlidesRoute():
                from moderator_app.ui.course.slides import SlidesScreen

                return SlidesScreen(host, navigator, folder, route)
            case routes.WatchRoute():
                from moderator_app.ui.course.watch import WatchScreen

                return WatchScreen(self._game_services(), route)
            case routes.PracticeRoute():
                from moderator_app.ui.practice.menu import MenuScreen

                return MenuScreen(host, navigator, folder, route)
            case routes.ReadinessRoute():
                from moderator_app.ui.practice.readiness_screen import ReadinessScreen

                return ReadinessScreen(host, navigator, folder, route)
            case routes.LessonRoute():
                return self._build_lesson(route.lesson)
            case routes.RejudgeRoute():
                from moderator_app.ui.practice.lesson import rejudging

                return self._build_lesson(rejudging(folder.store.load(route.game_id)))
            case routes.TroubleRoute():
                from moderator_app.ui.practice.trouble_screens import trouble_screen

                return trouble_screen(self._game_services(), route)
            case routes.RehearsalRoute():
                from moderator_app.ui.practice.rehearsal import Rehearsal

                return Rehearsal(self._game_services(), route)
            case _:
                assert_never(route)

    def _game_services(self) -> GameServices:
        from moderator_app.ui.game.services import GameServices

        window, navigator, folder = self.window, self.navigator, self.folder
        return GameServices(window, navigator, folder, self.preferences, self.at_table, self.projector, self.sounds)

    def _build_lesson(self, lesson: Lesson) -> Screen:
        from moderator_app.ui.practice.coached import CoachedGame, QuestionScreen
        from moderator_app.ui.practice.results import ResultsScreen

        host, navigator, folder = self.window, self.navigator, self.folder
        if lesson.finished:
            return ResultsScreen(folder.database, lesson)
        if game := lesson.step.game:
            return CoachedGame(self._game_services(), lesson, game)
        return QuestionScreen(host, navigator, folder, lesson)
