"""A night to watch: the voice says the lines, and the judge's presses are made one by one."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu

from moderator_app.judging.session import Session
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.course.guide import GuideBar
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.keys import keymap
from moderator_app.ui.keys.reader import Press
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.routes import Route, WatchRoute
from moderator_app.ui.settings.menu import add_item

_TICK_MS = 200
# Seconds: to read a step's reason, between presses, and to see its answer.
_TO_READ, _BETWEEN_PRESSES, _TO_SEE = 7.0, 1.5, 4.0


class WatchScreen(GameScreen):
    def __init__(self, services: GameServices, route: WatchRoute) -> None:
        session = Session(
            route.steps[route.place].game, settings=lambda: replace(services.preferences.settings, voice="night")
        )
        super().__init__(services, session)
        self._route, self._sounds, self.place = route, services.sounds, route.place
        self.title.setText(f"{tr('course.night')} · {self.title.text()}")
        self.offer.hide()
        # The guide needs its room.
        self.strip.hide()
        # The learner only watches, so nothing below the guide takes a click.
        self.commands = [command for command in self.commands if command.name in ("look_up", "mute")]
        for part in (*self.seats.values(), self.panel, self.side, *self.buttons.values()):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.pause, self.onward = KeyButton(14, 40), KeyButton(15, 40, primary=True)
        self.pause.clicked.connect(self._toggle_pause)
        self.onward.clicked.connect(self._skip)
        self.guide = GuideBar(self.pause, self.onward)
        self.body.insertWidget(0, self.guide)
        self.body.setSpacing(6)
        self._pressed, self._paused, self._since = 0, False, session.now()
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.play_on)
        self._timer.start()
        self._show_step()

    @property
    def _at_dawn(self) -> bool:
        return self.place == len(self._route.steps) - 1

    def _show_step(self) -> None:
        step, count = self._route.steps[self.place], len(self._route.steps)
        heading = tr("course.watched", place=self.place + 1, count=count)
        seen = " ".join(map(words, step.table)) if self._pressed else ""
        self.guide.say(f"{heading}  {seen}", words(step.why))
        self.pause.set_words(tr("course.play" if self._paused else "course.pause"), keymap.current().label("nobody"))
        self.pause.setVisible(not self._at_dawn)
        self.onward.set_words(
            tr("course.finish" if self._at_dawn else "course.hurry"), keymap.current().label("confirm")
        )

    def play_on(self) -> None:
        now, presses = self.session.now(), self._route.steps[self.place].presses
        if self._paused or self.host.covered or self.host.sheets:
            self._since = now
            return
        wait = _TO_READ if not self._pressed else _TO_SEE if self._pressed == len(presses) - 1 else _BETWEEN_PRESSES
        speaking = self.room.table_sound and self.room.table_sound.narrator.busy
        if now - self._since >= wait and not speaking and not self._at_dawn:
            self._press()

    def _press(self) -> None:
        presses = self._route.steps[self.place].presses
        # The same key twice is meant here, so the guard against double presses is reset.
        self.play.presses.last = None
        self.controls.take(presses[self._pressed])
        self._pressed, self._since = self._pressed + 1, self.session.now()
        if self._pressed == len(presses):
            self.place, self._pressed = self.place + 1, 0
        self._show_step()

    def _skip(self) -> None:
        if not self._at_dawn:
            if self.room.table_sound:
                self.room.table_sound.narrator.fall_silent()
            self._press()
        elif self.host.attempt(lambda: PracticeStore(self.folder.database).finish_unit(self._route.unit)):
            self.navigator.back()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._show_step()

    def take_press(self, press: Press) -> None:
        if press.action in ("confirm", "next"):
            self._skip()
        elif press.action in ("nobody", "pause"):
            self._toggle_pause()
        elif keymap.input_of(press.action, press.variant) is None:
            super().take_press(press)

    def enter(self) -> None:
        if trouble := self._sounds.open():
            self._sounds.tell(trouble)
        super().enter()

    def leave(self) -> None:
        self._timer.stop()
        super().leave()

    def keys(self) -> list[tuple[str, str]]:
        return [(button.key, button.accessibleName()) for button in (self.pause, self.onward)]

    def route(self) -> Route:
        return replace(self._route, place=self.place)

    def extend_menu(self, menu: QMenu) -> None:
        add_item(menu, tr("ui.back"), self.navigator.back, keymap.current().label("back"))
