"""The tour: the real game screen, one part and one key at a time."""

from contextlib import suppress
from typing import Literal

from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from moderator_app.judging import inputs
from moderator_app.judging.session import Session
from moderator_app.practice.grading import same_entry
from moderator_app.practice.tour import tour_stops
from moderator_app.storage.database.faults import StorageError
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.database.unit_places import keep_place_in_unit
from moderator_app.ui.course.guide import GuideBar, Spotlight
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.keys import keymap
from moderator_app.ui.keys.reader import Press
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import Route, TourRoute
from moderator_app.ui.settings.menu import add_item

# The keys that the stops' texts name.
_NAMED = (
    "confirm",
    "nobody",
    "undo",
    "erase",
    "option_1",
    "everyone",
    "cover",
    "discreet",
    "lift",
    "correct",
    "conduct",
)
# How a stop's task has gone: not yet tried, done, or entered wrongly and so set up again.
Outcome = Literal["", "done", "again"]


class TourScreen(GameScreen):
    _built = False

    def __init__(self, services: GameServices, route: TourRoute) -> None:
        self.stops, self.place = tour_stops(), route.place
        session = Session(self.stops[self.place].game)
        super().__init__(services, session)
        self.title.setText(tr("course.tour"))
        self.offer.hide()
        self.before, self.onward = KeyButton(14, 40, quiet=True), KeyButton(15, 40, primary=True)
        self.before.set_words(tr("course.previous"), "")
        self.before.clicked.connect(lambda: self._go_to(self.place - 1))
        self.onward.clicked.connect(lambda: self._go_to(self.place + 1))
        self.guide, self._spotlight = GuideBar(self.before, self.onward), Spotlight(self)
        self.body.insertWidget(0, self.guide)
        self.body.setSpacing(6)
        self._outcome: Outcome = ""
        self._built = True
        self._go_to(self.place)

    def side_shown(self) -> bool:
        return True

    def _go_to(self, place: int, outcome: Outcome = "") -> None:
        if place != self.place:
            # On a full disk the tour still runs; it only forgets its place.
            with suppress(StorageError):
                keep_place_in_unit(self.folder.database, "tour", max(place, 0), len(self.stops))
        if place == len(self.stops):
            if self.host.attempt(lambda: PracticeStore(self.folder.database).finish_unit("tour")):
                self.navigator.back()
            return
        self.place, self._outcome, self._built = max(place, 0), outcome, False
        if self.play.discretion.on:
            self.play.discretion.toggle(firmly=True)
        self.session.change(lambda _: self.stops[self.place].game)
        self.play.start_afresh()
        self._built = True
        self.refresh()

    def _task_done(self) -> bool:
        stop, moments = self.stops[self.place], self.session.game.timeline.moments
        if stop.task == "enter" and stop.decision and self.session.game is not stop.game:
            return same_entry(moments[-1].entry.decision, stop.decision)
        undone = len(moments) < len(stop.game.timeline.moments)
        return {"undo": undone, "discreet": self.play.discreet, "cover": self.host.covered}.get(stop.task, False)

    def refresh(self) -> None:
        super().refresh()
        if not self._built:
            return
        stop = self.stops[self.place]
        if self._task_done():
            self._outcome = "done"
        if self._outcome != "done" and self.session.game is not stop.game:
            self._go_to(self.place, "" if stop.task == "read" else "again")
        else:
            self._show_stop()

    def _may_go_on(self) -> bool:
        """Whether this stop's task is done, or it has none."""
        return self.stops[self.place].task == "read" or self._outcome == "done"

    def _show_stop(self) -> None:
        stop, keys = self.stops[self.place], {name: keymap.current().label(name) for name in _NAMED}
        heading = tr("course.stop", place=self.place + 1, count=len(self.stops), title=tr(f"tour_stop.{stop.id}"))
        heading += f"  {tr(f'course.stop_{self._outcome}')}" if self._outcome else ""
        self.guide.say(heading, tr(stop.done if self._outcome == "done" else f"tour_stop.{stop.id}_text", **keys))
        last = self.place == len(self.stops) - 1
        onward = "course.finish" if last else "course.next" if self._may_go_on() else "course.skip"
        self.onward.set_words(tr(onward), keys["confirm"] * self._may_go_on())
        self.before.setEnabled(self.place > 0)
        spots: dict[str, list[QWidget]] = {
            "seats": list(self._columns),
            "lines": [self.panel.beats, self.panel.ballot],
            "buttons": [self.panel.beats, self.panel.confirm, self.panel.nobody],
            "bar": [self.bar],
            "side": [self.side],
            "strip": [self.strip],
        }
        self._spotlight.light([] if self._outcome == "done" else spots[stop.spot])

    def take_press(self, press: Press) -> None:
        presses, now = self.play.presses, self.session.now()
        if not self._may_go_on() or press.action != "confirm":
            super().take_press(press)
        elif not presses.doubles(inputs.Confirm(), now):
            presses.count(inputs.Confirm(), now)
            self._go_to(self.place + 1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """This is how the screen learns that it has been covered."""
        super().focusOutEvent(event)
        if self.host.covered:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spotlight.setGeometry(self.rect())

    def route(self) -> Route:
        return TourRoute(self.place)

    def extend_menu(self, menu: QMenu) -> None:
        add_item(menu, tr("ui.back"), self.navigator.back, keymap.current().label("back"))
