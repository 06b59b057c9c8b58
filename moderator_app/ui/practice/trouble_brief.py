"""Beside a table in trouble: what has happened, a hint, and the verdict."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from moderator_app.practice.trouble import TROUBLES
from moderator_app.rules.message import Arg
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.widgets import column, label, row, scrolled, set_kind
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.trouble_sitting import TroubleSitting
from moderator_app.ui.routes import TroubleRoute

BRIEF_WIDTH = 310
_MOST_FAULTS = 2
_SWITCH_KEY = "F6"
# What a hint can name: an action of the keymap, or the words on a control.
_KEYS = ("correct", "conduct", "undo", "break_in", "option_2", "confirm", "nobody", "previous", "next")
_CONTROLS = {
    "correct": "command.correct",
    "conduct": "command.conduct",
    "sign_up": "form.mend_sign_up",
    "disqualify": "conduct.disqualify",
    "adjust": "conduct.adjust",
    "again": "correct.change",
    "strike": "play.strike",
    "scores": "review.scores",
    "open_game": "review.open_game",
}


def _tools() -> dict[str, Arg]:
    keys = {f"{action}_key": keymap.current().label(action) for action in _KEYS}
    return {"turn_key": _SWITCH_KEY, **keys, **{name: tr(key) for name, key in _CONTROLS.items()}}


class TroubleBrief(QFrame):
    def __init__(
        self, host: Host, navigator: Navigator, folder: DataFolder, route: TroubleRoute, sitting: TroubleSitting
    ) -> None:
        super().__init__()
        self.setObjectName("brief")
        self.setFixedWidth(BRIEF_WIDTH)
        self._host, self._navigator, self._folder = host, navigator, folder
        self.route, self.sitting = replace(route, sitting=sitting), sitting
        self._buttons: dict[KeyButton, QShortcut] = {}
        trouble, details = sitting.trouble, sitting.case.details
        played = sitting.case.game.header.setup
        moved = (played.board, played.rules) != (route.setup.board, route.setup.rules)
        self.story = label(tr(f"trouble.{trouble}_brief", **details), wrap=True)
        self.verdict, self.why = label(wrap=True), label(tr(f"trouble.{trouble}_why", **details), "muted", wrap=True)
        self._hint_heading = label(tr("trouble.hint"), "accent")
        self.hint = label(tr(f"trouble.{trouble}_hint", **details, **_tools()), wrap=True)
        notes = [label(tr("trouble.moved"), "muted", wrap=True)] if moved else []
        self._page = scrolled(column(self.story, *notes, self.verdict, self._hint_heading, self.hint, self.why, None))
        self._page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._ask = self._button("trouble.hint", "F2", self._show_hint)
        self._check = self._button("trouble.check", "F4", self._check_game, primary=True)
        self._turn = self._button(
            "review.open_game" if sitting.reviewing else "play.review", _SWITCH_KEY, self._switch_screen
        )
        again = self._button("trouble.start_over", "F8", self._start_over)
        self._go_on = self._button("trouble.go_on", "Enter", navigator.back, primary=True)
        place = label(tr("trouble.place", number=TROUBLES.index(trouble) + 1, count=len(TROUBLES)), "muted")
        title = label(tr(f"trouble.{trouble}"), "heading", wrap=True)
        foot = column(self._turn, row(self._ask, again, gap=4), self._check, self._go_on, gap=4)
        self.setLayout(column(place, title, (self._page, 1), foot, gap=6, margin=12))
        self._show()

    def _button(self, text: str, key: str, act: Callable[[], object], primary: bool = False) -> KeyButton:
        """Its key works while a sheet is open too, since the brief stays beside that."""
        made = KeyButton(15, 42, primary=True) if primary else KeyButton(13, 34)
        made.set_words(tr(text), key)
        made.clicked.connect(lambda: self._host.attempt(act))
        shortcut = QShortcut(self)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(name) for name in (("Return", key) if key == "Enter" else (key,))])
        shortcut.activated.connect(lambda: None if self._host.covered else made.click())
        self._buttons[made] = shortcut
        return made

    def keys(self) -> list[tuple[str, str]]:
        return [(button.key, button.accessibleName()) for button in self._buttons if not button.isHidden()]

    def _show(self) -> None:
        sitting, solved = self.sitting, self.sitting.solved
        found = [words(fault) for fault in sitting.faults[:_MOST_FAULTS]]
        self.verdict.setText(tr("trouble.solved") if solved else "\n".join([tr("trouble.not_yet"), *found]))
        set_kind(self.verdict, "good" if solved else "error")
        self.verdict.setVisible(solved or bool(found))
        for part in (self._hint_heading, self.hint):
            part.setVisible(sitting.hinted and not solved)
        self.why.setVisible(sitting.hinted or solved)
        hidden = (self._ask, self._check) if solved else (self._go_on,)
        for button, shortcut in self._buttons.items():
            offered = button not in hidden and (button is not self._turn or sitting.has_review)
            button.setVisible(offered)
            shortcut.setEnabled(offered)

    def _show_hint(self) -> None:
        self.sitting.hinted = True
        self._show()
        QTimer.singleShot(0, self, partial(self._page.ensureWidgetVisible, self.hint, 0, 0))

    def _check_game(self) -> None:
        self.sitting.check()
        self._show()
        QTimer.singleShot(0, self, partial(self._page.ensureWidgetVisible, self.verdict, 0, 0))
        if self.sitting.solved:
            PracticeStore(self._folder.database).finish_unit(f"trouble/{self.sitting.trouble}")

    def _switch_screen(self) -> None:
        self.sitting.reviewing = not self.sitting.reviewing
        self._navigator.swap(self.route)

    def _start_over(self) -> None:
        self.sitting.start_over()
        self._navigator.swap(self.route)
