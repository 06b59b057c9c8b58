"""The game screen: it draws the `View`, and passes every key and click to `Play`."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolTip, QWidget

from moderator_app.judging import inputs
from moderator_app.judging.coach import Coach
from moderator_app.judging.corrections import Correction
from moderator_app.judging.finishing import WindowRequest
from moderator_app.judging.play import Play, Request
from moderator_app.judging.session import Session
from moderator_app.judging.view import SeatView
from moderator_app.judging.view_maker import ViewMaker
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.game import finish
from moderator_app.ui.game.commands import CommandPlace, commands
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.head_count import HeadCount
from moderator_app.ui.game.prompt_panel import PromptPanel
from moderator_app.ui.game.room import Room
from moderator_app.ui.game.saver import FolderSaver
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.game.sheets.correction import CorrectionSheet, pick_entry
from moderator_app.ui.game.side_panel import SidePanel
from moderator_app.ui.game.strip import Strip
from moderator_app.ui.keys import keymap
from moderator_app.ui.keys.listing import key_lines
from moderator_app.ui.keys.reader import KeyReader, Press, character, key_name, variant_of
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.seat_card import SeatCard, SeatLook
from moderator_app.ui.kit.widgets import column, holding, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.records import game_title
from moderator_app.ui.routes import GameRoute, NewGameRoute, ReviewRoute, Route
from moderator_app.ui.settings.menu import add_item
from moderator_app.ui.sound.offer import SoundOffer

# Longer than a stray tap, which must show nothing.
_PEEK_MS = 350
_TICK_MS = 100
# Seats up to this one are picked by their own digit, so their cards show no key.
_PLAIN_KEYS = 9
_GAP = 8


def _seat_look(seat: SeatView) -> SeatLook:
    return SeatLook(
        name=seat.name,
        role=seat.role,
        side=seat.side,
        chips=tuple((words(chip.text), chip.tone) for chip in seat.chips),
        out=seat.out,
        lit=seat.lit,
        mark=words(seat.mark) if seat.mark else "",
        turn=seat.turn,
        key=keymap.current().seat_label(seat.seat) if seat.seat > _PLAIN_KEYS else "",
    )


def _quiet_button(text: str, key: str, pressed: Callable[[], object] | None = None) -> KeyButton:
    made = KeyButton(13, 32, quiet=True)
    made.set_words(text, key)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def _command_button(name: keymap.CommandName, pressed: Callable[[], object] | None = None) -> KeyButton:
    return _quiet_button(tr(f"command.{name}"), keymap.current().label(name), pressed)


class GameScreen(Screen):
    """It keeps the focus itself and takes no text, so an input method has nothing to compose."""

    def __init__(
        self, services: GameServices, session: Session, coach: Coach | None = None, coaching: QWidget | None = None
    ) -> None:
        """`coaching` is the coach's part of the centre column."""
        super().__init__(game_title(session.game))
        self.host, self.navigator = services.host, services.navigator
        self.folder, self.preferences = services.folder, services.preferences
        self.at_table, self.projector, self.session = services.at_table, services.projector, session
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(game_title(session.game))
        self.play = play = Play(session, coach)
        self.controls, self.view_maker = Controls(self, services.host, play), ViewMaker(play)
        self.view = self.view_maker.view()
        self.seats = {seat.seat: SeatCard(seat.seat) for seat in self.view.seats}
        self._seats_shown: dict[int, SeatView] = {}
        self.head_count, self.panel = HeadCount(), PromptPanel(len(self.seats), coaching)
        self.side = SidePanel(services.preferences, self.view_maker.log, self._rankings())
        self.room = Room(self, self.controls, services.preferences, services.projector, services.sounds)
        self.offer = SoundOffer(services.preferences)
        self.commands = commands(self.controls, self.side, self.room)
        # A subclass may drop some of `commands`.
        self._all_commands: set[str] = {command.name for command in self.commands}
        self._reader = KeyReader()
        self.buttons = {
            command.name: _command_button(command.name, command.run)
            for command in self.commands
            if command.place in (CommandPlace.BAR, CommandPlace.STRIP)
        }
        self.interjections = [KeyButton(14, 32) for _ in self.view.interjections]
        self.peek_button = _command_button("peek")
        self._peek_timer = QTimer(self, singleShot=True, interval=_PEEK_MS)
        self._ticker = QTimer(self, interval=_TICK_MS)
        # Decoding a spoken line takes about 25 ms, so it starts once the screen has been painted.
        self._speech_timer = QTimer(self, singleShot=True, interval=1)
        self._status = session.game.status
        self._lay_out()
        self._connect()
        self.refresh()

    def _rankings(self) -> QWidget | None:
        if not (self.session.game.header.event and self.session.stored):
            return None
        # The tournament code takes 25 ms to import, which a quick game need not wait for.
        from moderator_app.ui.tournament.rankings_panel import RankingsPanel  # noqa: PLC0415

        return RankingsPanel(self.host, self.folder, self.session)

    def _lay_out(self) -> None:
        cover = _quiet_button(tr("ui.cover"), "`", partial(self.host.set_covered, True))
        projector = _quiet_button(tr("ui.projector"), "F9", self.projector.toggle)
        bar = [self.buttons[command.name] for command in self.commands if command.place is CommandPlace.BAR]
        self.strip = Strip(
            self.interjections, {c.name: self.buttons[c.name] for c in self.commands if c.place is CommandPlace.STRIP}
        )
        self.tools.addWidget(self.head_count)
        for button in (*bar[:-1], self.peek_button, cover, projector, bar[-1]):
            self.tools.addWidget(button)
        self.back_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cards = list(self.seats.values())
        half = (len(cards) + 1) // 2
        left, right = (column(*((card, 1) for card in part), gap=4) for part in (cards[:half], cards[half:]))
        if len(cards) % 2:
            right.addStretch(1)
        self._columns = holding(left), holding(right)
        seats = row(self._columns[0], (self.panel, 1), self._columns[1], gap=_GAP)
        self.table = row((seats, 1), self.side)
        self.body.setContentsMargins(_GAP, _GAP, _GAP, 4)
        self.body.addLayout(column(self.offer, (self.table, 1), self.strip, gap=4))
        self.offer.setVisible(not (self.preferences.settings.sound_offered or self.play.coach or self.view.round))

    def _connect(self) -> None:
        controls = self.controls
        for seat, card in self.seats.items():
            card.clicked.connect(partial(self._seat_clicked, seat))
        for widget, offer in zip(self.interjections, self.view.interjections, strict=True):
            widget.clicked.connect(lambda _=False, key=offer.key: controls.take(inputs.Choose(key)))
        self.panel.pressed.connect(controls.take)
        self.peek_button.pressed.connect(self._peek_timer.start)
        self.peek_button.released.connect(self._stop_peeking)
        self._peek_timer.timeout.connect(lambda: controls.do(partial(self.play.peek, True)))
        self.side.entry_picked.connect(lambda entry_id: controls.do(partial(pick_entry, controls, entry_id)))
        self.side.toggled.connect(self._fit)
        controls.requested.connect(self._request)
        controls.changed.connect(self.refresh)
        self.session.listeners.append(self.side.follow_log)
        self.offer.answered.connect(self.enter)
        self._ticker.timeout.connect(self._tick)
        self._speech_timer.timeout.connect(self._tick)
        self._ticker.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.room.face.setGeometry(self.rect())
        self._fit()

    def side_shown(self) -> bool:
        return self.preferences.settings.side_panel

    def beside_table(self) -> int:
        """The width that is taken to the right of the seats."""
        return self.side.maximumWidth() + _GAP if self.side_shown() else 0

    def _fit(self) -> None:
        self.side.setFixedWidth(round(self.width() * 0.2))
        self.side.setVisible(self.side_shown())
        room = self.width() - 2 * _GAP - self.beside_table()
        seat_width = round(room * (0.205 if theme.px(100) == 100 else 0.22))
        for each in self._columns:
            each.setFixedWidth(seat_width)
        self.panel.fit_foot(room - 2 * (seat_width + _GAP))
        self._fit_strip()

    # Drawing

    def _tick(self) -> None:
        ticked = self.view.clock and self.session.clock.view(self.session.game.names) != self.view.clock
        if self.room.listen() or ticked:
            self.refresh()

    def _show_switch(self, name: keymap.CommandName, on: bool) -> None:
        self.buttons[name].set_words(tr(f"command.{name}"), keymap.current().label(name), on)

    def refresh(self) -> None:
        self.room.listen(speak=False)
        self._speech_timer.start()
        self.room.show()
        old, view = self.view, self.view_maker.view()
        self.view = view
        if view.scores is None and old.scores is not None:
            # A seat's tooltip tells its role.
            QToolTip.hideText()
        for seat in view.seats:
            if seat != self._seats_shown.get(seat.seat):
                self._seats_shown[seat.seat] = seat
                self.seats[seat.seat].set_look(_seat_look(seat))
        for each in self._columns:
            each.setVisible(view.ending is None)
        self.panel.show_view(view)
        self.side.show_view(view)
        self.head_count.set_counts(view.counts)
        self._tint_bar("night" if view.night else "day" if view.round else "")
        for widget, offer in zip(self.interjections, view.interjections, strict=True):
            widget.set_words(words(offer.text), keymap.current().option_label(offer.key), offer.on)
            widget.setEnabled(offer.enabled)
        self.buttons["undo"].setEnabled(view.can_undo)
        self.buttons["redo"].setEnabled(view.can_redo)
        self._show_switch("discreet", view.discreet)
        self._show_switch("mute", self.preferences.settings.muted)
        self._fit_strip()
        self.offer.follow(begun=view.round > 0)
        self.buttons["pause"].setEnabled(view.clock is not None)
        self.buttons["extend"].setEnabled(view.clock is not None)
        self.peek_button.setEnabled(view.discreet)
        self._back_up_if_over()

    def _fit_strip(self) -> None:
        offered: set[str] = {command.name for command in self.commands}
        offered -= self.room.needless_commands()
        self.strip.fit(offered, self.width() - 2 * _GAP)

    def _tint_bar(self, time: str) -> None:
        if self.bar.property("time") != time:
            self.bar.setProperty("time", time)
            self.bar.style().polish(self.bar)
            self.bar.update()

    def _back_up_if_over(self) -> None:
        game = self.session.game
        if game.status != self._status:
            self._status = game.status
            if self.session.stored and not game.header.practice and game.status in ("finished", "confirmed"):
                QTimer.singleShot(200, self.host.widget, partial(finish.back_up_quietly, self.host, self.folder))

    # Inputs

    def _request(self, request: Request) -> None:
        self.host.attempt(partial(self._carry_out, request))

    def _carry_out(self, request: Request) -> None:
        host, game = self.host, self.session.game
        match request:
            case Correction():
                host.open(CorrectionSheet(self.controls, self.folder, request))
            case WindowRequest.CONFIRM_RESULT:
                host.open(finish.ConfirmSheet(host, self.preferences, self.session))
            case WindowRequest.REOPEN:
                finish.ask_reopen(host, self.session)
            case WindowRequest.SCAPEGOAT:
                finish.ask_scapegoat(self.controls, game)
            case WindowRequest.POINTS:
                finish.show_points(host, game)
            case WindowRequest.SCORE_SHEET:
                finish.ask_score_sheet(host, game)
            case WindowRequest.REVIEW:
                self.navigator.go(ReviewRoute(game.id))
            case WindowRequest.PLAY_AGAIN:
                self.navigator.swap(NewGameRoute(like=game.id))
            case WindowRequest.LEAVE:
                self.navigator.back()
            case _:
                assert_never(request)

    def _seat_clicked(self, seat: int, checked: bool = False) -> None:
        self.controls.take(inputs.Seat(seat, variant_of(QApplication.keyboardModifiers())))

    def take_press(self, press: Press) -> None:
        acts: dict[str, Callable[[], object]] = {command.name: command.run for command in self.commands}
        acts |= {"scroll_up": partial(self.side.turn, -1), "scroll_down": partial(self.side.turn, 1)}
        acts |= {"back": self.navigator.back, "cover": partial(self.host.set_covered, True)}
        seat, view = keymap.seat_of(press.action), self.view
        if press.action in acts:
            acts[press.action]()
        elif press.action == "next" and self.room.ends_lap():
            self.refresh()
        elif seat and press.on_pad and view.wants_option and seat <= len(view.options):
            # One press, as on a keyboard, so that this step sounds like one for a dead role.
            self.controls.take(inputs.Choose(view.options[seat - 1].key))
        elif given := keymap.input_of(press.action, press.variant):
            self.controls.take(given)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        press = self._reader.read(key_name(event))
        if press.action == "peek":
            self._peek_timer.start()
        else:
            self.take_press(press)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        peeking = self.play.peeking or self._peek_timer.isActive()
        if peeking and not event.isAutoRepeat() and keymap.current().action(key_name(event)) == "peek":
            self._stop_peeking()

    def _stop_peeking(self) -> None:
        self._peek_timer.stop()
        if self.play.peeking:
            self.controls.do(partial(self.play.peek, False))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Some input methods send a key as text all the same."""
        if len(event.commitString()) == 1:
            self.take_press(self._reader.read(character(event.commitString())))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The key's release would never arrive.
        self._stop_peeking()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True

    # Opening and closing

    def enter(self) -> None:
        self.setFocus()
        self.room.enter()
        if self.at_table.session is not self.session:
            self.at_table.set_session(self.session)
            keep_awake(self, True)
        else:
            # A sheet has closed, and it may have changed a setting.
            self.controls.do(self.play.refit)

    def leave(self) -> None:
        self._ticker.stop()
        self._speech_timer.stop()
        self.controls.changed.disconnect(self.refresh)
        self.room.leave()
        self.controls.leave()
        self.at_table.set_session(None)
        keep_awake(self, False)

    def route(self) -> Route | None:
        self.play.remember()
        return GameRoute(self.session.game.id, self.side.tabs.currentIndex())

    def keys(self) -> list[tuple[str, str]]:
        offered = {command.name for command in self.commands}
        hidden = self._all_commands - offered | {"pad_prefix", "cover"} | (set() if self.play.coach else {"objection"})
        lines = key_lines(keymap.current(), (action for action in keymap.ACTIONS if action not in hidden))
        return [*((line.keyboard, line.does) for line in lines), ("Ctrl / Alt", tr("keys.variant"))]

    def extend_menu(self, menu: QMenu) -> None:
        for command in self.commands:
            if command.place is CommandPlace.MENU or command.name in self.strip.left_out:
                add_item(menu, tr(f"command.{command.name}") + "…", command.run, keymap.current().label(command.name))
        second = menu.addAction(tr("command.second_screen"))
        second.setCheckable(True)
        second.setChecked(self.preferences.settings.far_on_projector)
        second.triggered.connect(lambda: self.room.toggle_second_screen())
        add_item(menu, tr("ui.back"), self.navigator.back, keymap.current().label("back"))


def stored_game(services: GameServices, route: GameRoute) -> Screen:
    session = Session(
        services.folder.store.load(route.game_id),
        FolderSaver(services.host, services.folder),
        lambda: services.preferences.settings,
    )
    screen = GameScreen(services, session)
    screen.side.tabs.setCurrentIndex(route.tab)
    return screen
