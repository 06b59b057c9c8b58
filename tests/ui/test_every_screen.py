"""Every screen and each of its tabs, in both languages: named for a screen reader, and fitting a small laptop."""

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from moderator_app.practice.demo import make_demo
from moderator_app.practice.slides import board_slides, sign_slides
from moderator_app.practice.watching import watched_night
from moderator_app.rules.message import msg
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.tournament.seasons import Season
from moderator_app.ui import routes
from tests.support.practice import setup_of
from tests.support.window import finish_jobs

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)
# 1366×768, less a title bar and a task bar.
WIDTH, HEIGHT = 1366, 690


def places(desk, event_id):
    (playing,), (done, *_) = (desk.store.summaries("status = ?", (status,)) for status in ("playing", "confirmed"))
    return [
        routes.HomeRoute(),
        routes.NewGameRoute(),
        routes.GameRoute(playing.id),
        routes.GameRoute(done.id),
        routes.EventListRoute(),
        routes.EventSetupRoute(),
        routes.EventRoute(event_id),
        routes.RosterRoute(event_id),
        routes.MembersRoute(),
        routes.SeasonsRoute(),
        routes.LibraryRoute(),
        routes.ReviewRoute(done.id),
        routes.RevealRoute(done.id, slide=3),
        routes.CourseRoute(),
        routes.TourRoute(11),
        routes.SlidesRoute("signs", msg("course.signs"), sign_slides([setup_of()]), 2),
        routes.SlidesRoute("lesson", msg("course.lesson"), board_slides(setup_of()), 3),
        routes.WatchRoute("night", watched_night(setup_of(), default_scoring()), 4),
        routes.PracticeRoute(),
        routes.ReadinessRoute(event_id),
        routes.RejudgeRoute(done.id),
        routes.TroubleRoute("wrong_vote", setup_of(), default_scoring(), 1),
        routes.TroubleRoute("disputed_point", setup_of(), default_scoring(), 1),
        routes.BoardsRoute(),
    ]


def each_tab(screen):
    QApplication.processEvents()
    yield
    for bar in screen.findChildren(QTabBar):
        for place in range(1, bar.count()):
            bar.setCurrentIndex(place)
            QApplication.processEvents()
            yield


def unnamed(screen):
    return [
        widget
        for widget in screen.findChildren(QWidget)
        if isinstance(widget, CONTROLS)
        and widget.isVisible()
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), CONTROLS)
        and not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))
    ]


@pytest.mark.parametrize(("language", "scale"), [("zh", 100), ("en", 130)])
def test_every_screen_names_its_controls_and_fits(open_desk, tmp_path, qtbot, language, scale):
    event_id = make_demo(tmp_path / "data", language)
    desk = open_desk(language=language)
    SeasonStore(desk.database).put(Season(name="Spring", open=True, best=2, min_games=3))
    desk.change_settings(text_scale=scale)
    desk.window.resize(WIDTH, HEIGHT)
    faults = []
    for route in places(desk, event_id):
        before = desk.screen
        desk.navigator.swap(route)
        assert desk.screen is not before
        for _ in each_tab(desk.screen):
            finish_jobs(desk, qtbot)
            needs = desk.screen.minimumSizeHint()
            if needs.width() > WIDTH or needs.height() > HEIGHT:
                faults.append((route, needs))
            faults += [(route, widget) for widget in unnamed(desk.screen)]
    desk.window.manual_asked.emit()
    (manual,) = desk.window.sheets
    assert manual.minimumSizeHint().width() <= WIDTH and manual.minimumSizeHint().height() <= HEIGHT
    assert faults + unnamed(manual) == []
