"""The centre of the game screen. Its two main buttons never move, whatever comes and goes above them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging import inputs
from moderator_app.judging.view import Button, Grid, View
from moderator_app.ui.game.ballot_rows import BallotRows
from moderator_app.ui.game.beat_list import BeatList
from moderator_app.ui.game.grid_table import GridTable
from moderator_app.ui.game.notice_line import NoticeLine
from moderator_app.ui.game.option_grid import OptionGrid
from moderator_app.ui.game.result_page import ResultPage
from moderator_app.ui.game.sky import Sky
from moderator_app.ui.game.step_strip import StepStrip
from moderator_app.ui.game.timer_face import SpeakerFace
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.widgets import Part, column, holding, label, row
from moderator_app.ui.kit.words import words

_MARGIN = 10
# The least height of a spoken line, where a coach or the result page leaves little room.
_LINE = 26


class PromptPanel(QWidget):
    # An `Input`.
    pressed = Signal(object)

    def __init__(self, seats: int, coaching: QWidget | None) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._coached = coaching is not None
        # The grid, and n: it may take one nth of the panel's height.
        self._grid_shown: tuple[Grid | None, int] = None, 4
        self.sky, self.steps, self.speaker, self.beats = Sky(), StepStrip(), SpeakerFace(), BeatList()
        self.ballot, self.grid, self.result = BallotRows(), GridTable(), ResultPage(seats)
        self.banner = label(kind="accent", wrap=True)
        self.notice, self.options = NoticeLine(), OptionGrid(8)
        self.nobody = KeyButton(16, 46, ground="surface")
        self.confirm = KeyButton(16, 46, primary=True, ground="surface")
        for button in (self.nobody, self.confirm):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.nobody.clicked.connect(lambda: self.pressed.emit(inputs.Nobody()))
        self.confirm.clicked.connect(lambda: self.pressed.emit(inputs.Confirm()))
        self.options.chosen.connect(lambda key: self.pressed.emit(keymap.option_input(key)))
        self.result.seat_clicked.connect(lambda seat: self.pressed.emit(inputs.Seat(seat)))
        self._main = holding(row((self.nobody, 1), (self.confirm, 1), gap=5))
        self._main.setFixedHeight(self.confirm.sizeHint().height())
        self.options.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._foot: tuple[QWidget, ...] = self.notice, self.options, self._main
        parts: list[Part] = [self.sky, self.banner, self.steps, (self.result, 7), (self.speaker, 2), (self.beats, 1)]
        parts += [(self.ballot, 1), self.grid, *filter(None, [coaching])]
        self._column = column(*parts, gap=5)
        for widget in self._foot:
            self._column.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
        inside = holding(self._column)
        # Opaque, so that a change in it does not repaint the rounded card and the screen behind.
        inside.setBackgroundRole(QPalette.ColorRole.Base)
        inside.setAutoFillBackground(True)
        self.setLayout(column(inside, margin=_MARGIN))

    def fit_foot(self, width: int) -> None:
        """`width` is the panel's between the seats. The result page is wider, and its buttons stay where they were."""
        for widget in self._foot:
            widget.setFixedWidth(width - 2 * _MARGIN)

    def _fit_grid(self) -> None:
        grid, parts = self._grid_shown
        self.grid.set_grid(grid, self.height() // parts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_grid()

    def show_view(self, view: View) -> None:
        # Otherwise each widget that is shown would lay out the whole panel again.
        self._column.setEnabled(False)
        self._fill(view)
        self._column.setEnabled(True)
        self._column.activate()

    def _fill(self, view: View) -> None:
        speaking = view.clock if view.clock and view.clock.speaker else None
        self.sky.show_view(view)
        self.sky.setVisible(view.ending is None)
        self.banner.setText(words(view.banner) if view.banner else "")
        self.banner.setVisible(view.banner is not None)
        # In coached practice the lines need the room more than the list of steps does.
        cramped = self._coached and theme.px(100) > 100
        self.steps.set_steps([] if cramped else list(map(words, view.steps)), view.step)
        lines = sum(beat.kind == "say" for beat in view.beats) if self._coached or view.ending else 0
        self.beats.setMinimumHeight(theme.px(_LINE) * lines)
        self.speaker.set_clock(speaking)
        self.beats.set_beats(
            view.beats,
            night=view.night and view.confirm is not None,
            urgent=view.ballot is not None or view.confirm is None,
        )
        self.beats.setVisible(bool(view.beats) or not self._coached)
        self.ballot.set_rows(view.ballot)
        self.result.set_ending(view.ending, view.locked)
        crowded = (
            view.ballot is not None
            or view.ending is not None
            or any(option.role for option in view.options)
            or self._coached
        )
        self._grid_shown = None if crowded else view.grid, 7 if speaking else 4
        self._fit_grid()
        self.notice.set_notice(view.notice)
        self.options.set_options(view.options)
        _show(self.nobody, view.nobody, keymap.current().label("nobody"))
        _show(self.confirm, view.confirm, keymap.current().label("confirm"))
        for widget in (self.notice, self._main):
            widget.setVisible(view.confirm is not None or not self._coached)


def _show(widget: KeyButton, button: Button | None, key: str) -> None:
    widget.set_words(words(button.text) if button else "—", key if button else "")
    widget.setEnabled(button is not None)
