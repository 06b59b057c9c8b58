"""The game screen: the seats on both sides of the prompt, the side panel, and the keys."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from moderator_app.journal.describe import phase
from moderator_app.journal.timeline import Moment
from moderator_app.rules.decisions import Decision
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game import keymap
from moderator_app.ui.game.coach import Coach
from moderator_app.ui.game.commands import Command, commands, options
from moderator_app.ui.game.finish import back_up_quietly
from moderator_app.ui.game.left import Left
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.prompt_panel import PromptPanel
from moderator_app.ui.game.seat_looks import state_looks, with_entry
from moderator_app.ui.game.session import Session
from moderator_app.ui.game.sheets.correction import Preview, pick_entry
from moderator_app.ui.game.side_panel import SidePanel
from moderator_app.ui.game.warm_up import warm_up
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.bulkhead import Bulkhead
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.seat_card import SeatCard, SeatLook
from moderator_app.ui.kit.widgets import column, label, row
from moderator_app.ui.kit.words import spoken_language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.records import game_title
from moderator_app.ui.routes import GameRoute, Route
from moderator_app.ui.settings.menu import add_item

_PEEK_KEY = "S"
_KEYS = {
    "1 … 9 0 - =": "seats",
    "Shift+1 … 6": "high_seats",
    "Ctrl / Alt": "variant",
    "Space": "nobody",
    "Enter": "confirm",
    "Backspace": "erase",
    "Q W E R T": "options",
    "A": "everyone_left",
    "B": "break_in",
    "← →": "arrows",
    _PEEK_KEY: "peek",
    "PgUp PgDn": "scroll",
}


class GameScreen(Screen):
    """It keeps the focus itself and takes no text, so an input method has nothing to compose."""

    def __init__(
        self,
        host: Host,
        navigator: Navigator,
        folder: DataFolder,
        preferences: Preferences,
        at_table: AtTable,
        projector: Projector,
        session: Session,
        coach: Coach | None = None,
    ) -> None:
        super().__init__(game_title(session.game))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.at_table, self.projector = at_table, projector
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(game_title(session.game))
        self.session = session
        self.play = play = Play(self, host, navigator, folder, preferences, session, coach)
        self.seats = {seat: SeatCard(seat) for seat in play.state.seats}
        self.panel, self.side = PromptPanel(play), SidePanel(play)
        self.phase = label(kind="accent")
        self.phase.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.phase.setFixedSize(theme.px(84), theme.px(26))
        self.commands = commands(play, self.side)
        self.buttons = {
            command.name: self._button(command) for command in self.commands if command.place in ("bar", "strip")
        }
        self.peek_button = self._key_button(tr("command.peek"), _PEEK_KEY)
        self._status = session.game.status
        self._looks: tuple[tuple[object, ...], dict[int, SeatLook]] = ((), {})
        self._lay_out()
        for seat, card in self.seats.items():
            card.clicked.connect(partial(self._seat_clicked, seat))
        self.peek_button.pressed.connect(partial(play.peek, True))
        self.peek_button.released.connect(partial(play.peek, False))
        self.side.entry_picked.connect(lambda entry_id: play.do(partial(pick_entry, play, entry_id)))
        play.correction_entered.connect(self._preview)
        play.changed.connect(self.refresh)
        if coach:
            coach.changed.connect(self.refresh)
        warm_up(self, spoken_language())
        self.refresh()

    def _key_button(self, text: str, key: str) -> KeyButton:
        made = KeyButton(13, 32, quiet=True)
        made.set_words(text, key)
        return made

    def _button(self, command: Command) -> KeyButton:
        made = self._key_button(tr(f"command.{command.name}"), command.key)
        made.clicked.connect(lambda: self.play.do(command.run))
        return made

    def _lay_out(self) -> None:
        cover, projector = self._key_button(tr("ui.cover"), "`"), self._key_button(tr("ui.projector"), "F9")
        cover.clicked.connect(lambda: self.host.set_covered(True))
        projector.clicked.connect(lambda: self.projector.toggle())
        bar, strip = ([self.buttons[c.name] for c in self.commands if c.place == place] for place in ("bar", "strip"))
        self.tools.addLayout(row(self.phase, margin=4))
        self.tools.addSpacing(16)
        for button in (*bar, self.peek_button, cover, projector):
            self.tools.addWidget(button)
        self.back_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cards = list(self.seats.values())
        half = (len(cards) + 1) // 2
        left, right = (column(*((card, 1) for card in part), gap=4) for part in (cards[:half], cards[half:]))
        if len(cards) % 2:
            right.addStretch(1)
        table = column((row(left, (Bulkhead(self.panel), 1), right), 1), row(None, *strip, None, gap=2), gap=4)
        self.body.setContentsMargins(8, 8, 8, 4)
        self.body.addLayout(row((table, 1), self.side))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.setFixedWidth(round(self.width() * 0.215))
        for card in self.seats.values():
            card.setFixedWidth(round(self.width() * (0.163 if theme.px(100) == 100 else 0.175)))

    def refresh(self) -> None:
        play = self.play
        game, state, veil = play.game, play.state, play.veil
        # Most presses only pick a seat, and leave the table as it stood.
        basis, (known, looks) = (state, game.names, veil), self._looks
        if not known or any(now is not then for now, then in zip(basis, known, strict=True)):
            # A seat's tooltip tells its role.
            QToolTip.hideText()
            looks = state_looks(state, game.names, veil)
            self._looks = basis, looks
        for seat, look in with_entry(looks, play).items():
            self.seats[seat].set_look(look)
        self.panel.refresh(options(play))
        self.side.refresh()
        self.phase.setText(words(phase(state.round, state.night)))
        self.buttons["undo"].setEnabled(bool(game.undoable) or play.half_entered)
        self.buttons["redo"].setEnabled(bool(game.redoable))
        self.buttons["discreet"].set_words(tr("command.discreet"), "D", play.discreet)
        self.peek_button.setVisible(play.discreet)
        if game.status != self._status:
            self._status = game.status
            if self.session.stored and not game.header.practice and game.status in ("finished", "confirmed"):
                QTimer.singleShot(200, self.host.widget, partial(back_up_quietly, self.host, self.folder))

    def _preview(self, moment: Moment, decision: Decision | None) -> None:
        self.host.attempt(lambda: self.host.open(Preview(self.play, moment, decision)))

    def _seat_clicked(self, seat: int, checked: bool = False) -> None:
        self.play.do(partial(self.play.press, seat, keymap.variant_of(QApplication.keyboardModifiers())))

    def take_key(self, name: str, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> None:
        play, variant = self.play, keymap.variant_of(modifiers)
        shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if seat := keymap.seat_of(name, shift):
            return play.do(partial(play.press, seat, variant, by_key=True))
        # Enter often comes before the Ctrl of a seat has been let go.
        if variant and name not in ("Enter", "Space"):
            name = (
                "Ctrl+Y" if (name, shift, variant) == ("Z", True, 1) else f"{'Ctrl' if variant == 1 else 'Alt'}+{name}"
            )
        acts: dict[str, Any] = {command.key: command.run for command in self.commands if command.key}
        acts |= {"PgUp": partial(self.side.turn, -1), "PgDn": partial(self.side.turn, 1), "Esc": play.escape}
        acts["Alt+←"] = self.navigator.back
        if not play.held:
            form = play.form
            acts |= {"Space": form.nobody, "Enter": play.confirm, "Backspace": play.erase}
            acts |= {"←": partial(form.step, -1), "→": partial(form.step, 1)}
            acts |= {option.key: option.run for option in self.panel.options}
        return play.do(acts[name]) if name in acts else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or (self.play.coach and self.play.coach.key_pressed(event)):
            return
        name = keymap.key_name(event)
        if name == _PEEK_KEY:
            self.play.peek(True)
        else:
            self.take_key(name, event.modifiers())

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and keymap.key_name(event) == _PEEK_KEY:
            self.play.peek(False)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Some input methods send a key as text all the same."""
        if len(event.commitString()) == 1:
            self.take_key(keymap.character(event.commitString()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The key's release would never arrive.
        self.play.peek(False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True

    def enter(self) -> None:
        self.setFocus()
        if self.at_table.session is not self.session:
            self.at_table.set_session(self.session)
            keep_awake(True)

    def leave(self) -> None:
        self.session.changed.disconnect(self.play.follow)
        self.play.changed.disconnect(self.refresh)
        self.at_table.set_session(None)
        keep_awake(False)

    def route(self) -> Route:
        return GameRoute(self.session.game.id, self.side.tabs.currentIndex(), self._where_left())

    def _where_left(self) -> Left:
        return Left(len(self.play.game.entries), self.play.correcting, self.play.form)

    def keys(self) -> list[tuple[str, str]]:
        listed = [(key, tr(f"command.key_{name}")) for key, name in _KEYS.items()]
        listed += [(command.key, tr(f"command.{command.name}")) for command in self.commands if command.key]
        return [*listed, ("Alt+←", tr("ui.back")), ("Esc", tr("command.key_escape"))]

    def extend_menu(self, menu: QMenu) -> None:
        for command in self.commands:
            if command.place == "menu":
                add_item(menu, tr(f"command.{command.name}") + "…", partial(self.play.do, command.run), command.key)
        add_item(menu, tr("ui.back"), self.navigator.back, "Alt+←")


def stored_game(
    host: Host,
    navigator: Navigator,
    folder: DataFolder,
    preferences: Preferences,
    at_table: AtTable,
    projector: Projector,
    route: GameRoute,
) -> Screen:
    session, left = Session(host, folder, preferences, folder.store.load(route.game_id)), route.left
    screen = GameScreen(host, navigator, folder, preferences, at_table, projector, session)
    screen.side.tabs.setCurrentIndex(route.tab)
    if left and left.entries == len(screen.play.game.entries):
        if left.correcting:
            screen.play.begin_correction(left.correcting)
        screen.play.carry_over(left.form)
        screen.refresh()
    return screen
