"""The centre of the game screen: the prompt, its timer and its buttons."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from moderator_app.rules.night import Wake
from moderator_app.rules.rounds import wake_order
from moderator_app.ui.game.forms.base import Option
from moderator_app.ui.game.forms.end import EndForm
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.script import Kind, Script
from moderator_app.ui.game.step_strip import StepStrip
from moderator_app.ui.game.timer_face import TimerFace
from moderator_app.ui.game.veil import DISCREET
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.pictures import Pictures
from moderator_app.ui.kit.widgets import Part, column, holding, label, row
from moderator_app.ui.kit.words import opening, spoken, tr, words

_PER_ROW = 3
# A row of one, two or three buttons fills the grid.
_CELLS = 6


def _blocks(play: Play) -> list[tuple[Kind, str]]:
    prompt, form, veil = play.prompt, play.form, play.veil
    blocks: list[tuple[Kind, str]] = [] if veil.lines else [("say", spoken(*prompt.say))]
    if not veil.answers:
        cues: tuple[Kind, str] = ("cue", "\n".join(map(words, prompt.cues)))
        # By night a cue, such as the lap, comes before anything is said.
        blocks.insert(0 if play.state.night else len(blocks), cues)
        blocks.append(("sign", "\n".join(words(answer.sign()) for answer in form.signs())))
    if not play.held and not (play.game.confirmed or play.game.voided):
        telling = prompt.form == "act" and form.secret and (veil.targets or veil.secret_targets)
        blocks.append(("enter", tr("ask.target") if telling and play.state.night else words(form.ask())))
    if not play.held and (summary := form.summary()):
        blocks.append(("entered", opening(summary)))
    if play.refusal:
        blocks.append(("refusal", words(play.refusal)))
    if not veil.lines:
        blocks.append(("say", spoken(*form.closing())))
    return blocks


class PromptPanel(QWidget):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._pictures = Pictures(1)
        self.play, clock = play, play.session.clock
        self.banner = label(kind="accent", wrap=True)
        self.steps, self.script = StepStrip(), Script()
        self.title = Elided(kind="title")
        self.timer = TimerFace(clock)
        self.pause, self.extend = KeyButton(13, 30, quiet=True), KeyButton(13, 30, quiet=True)
        self.extend.set_words(tr("play.extend"), "X")
        self.pause.clicked.connect(lambda: play.do(clock.toggle))
        self.extend.clicked.connect(lambda: play.do(clock.extend))
        self.timing = holding(row(self.pause, self.extend, self.timer, gap=2))
        self.options: list[Option] = []
        self.option_buttons: list[KeyButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        self._rows: list[int] = []
        self.nobody, self.confirm = KeyButton(16, 46), KeyButton(16, 46, primary=True)
        self.nobody.clicked.connect(lambda: play.do(play.form.nobody))
        self.confirm.clicked.connect(lambda: play.do(play.confirm))
        for button in (self.nobody, self.confirm):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        heading = row((self.title, 1), self.timing)
        heading.addStrut(self.timer.height())
        coaching = (play.coach.panel(),) if play.coach else ()
        buttons = row((self.nobody, 1), (self.confirm, 1), gap=5)
        parts: tuple[Part, ...] = (self.banner, self.steps, heading, (self.script, 1), *coaching, self._grid, buttons)
        self._column = column(*parts, gap=6, margin=12)
        self.setLayout(self._column)
        self._make_buttons(len(play.game.header.setup.board.cards))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The same card as the style sheet's, which would be drawn afresh at every key."""

        def paint_card(painter: QPainter) -> None:
            painter.setPen(theme.color("line"))
            painter.setBrush(theme.color("surface"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pictures.get(self, None, self.width(), self.height(), paint_card, "ground"))

    def refresh(self, options: list[Option]) -> None:
        # Otherwise each widget that is shown would lay out the whole panel again.
        self._column.setEnabled(False)
        self._fill(options)
        self._column.setEnabled(True)
        self._column.activate()

    def _fill(self, options: list[Option]) -> None:
        play = self.play
        state, form, veil = play.state, play.form, play.veil
        banner = play.banner()
        self.banner.setText(words(banner) if banner else tr("play.discreet_on") if veil is DISCREET else "")
        self.banner.setVisible(bool(self.banner.text()))
        order = wake_order(state) if state.night and not veil.lines else []
        to_come = sum(isinstance(task, Wake) for task in state.agenda)
        dealing = play.prompt.form == "deal"
        self.steps.set_steps([tr(f"step.{step.id}") for step in order], -1 if dealing else len(order) - to_come)
        self.title.setText("" if veil.lines else words(play.prompt.title))
        clock = play.session.clock
        self.timing.setVisible(clock.reading is not None and not play.correcting and not veil.lines)
        self.pause.set_words(tr("play.pause" if clock.running else "play.resume"), "P")
        self.script.set_blocks(_blocks(play))
        self.script.setVisible(bool(self.script.blocks) or not play.held)
        self._show_options(options)
        entering = not play.held and not (play.game.confirmed or play.game.voided)
        nobody = form.nobody_text() if entering else None
        self.nobody.set_words(words(nobody) if nobody else "", tr("play.key_space"))
        self.nobody.setVisible(nobody is not None)
        self.confirm.set_words(words(form.confirm_text()), "Enter")
        self.confirm.setVisible(entering and not (isinstance(form, EndForm) and form.award is None))

    def _make_buttons(self, count: int) -> None:
        while len(self.option_buttons) < count:
            button = KeyButton()
            button.setParent(self)
            button.hide()
            button.ensurePolished()
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, len(self.option_buttons)))
            self.option_buttons.append(button)

    def _show_options(self, options: list[Option]) -> None:
        self.options = options
        self._make_buttons(len(options))
        groups = [len(list(group)) for _, group in groupby(options, lambda option: option.group)]
        rows = [min(size - done, _PER_ROW) for size in groups for done in range(0, size, _PER_ROW)]
        if rows != self._rows:
            self._lay_out(rows)
        for button, option in zip(self.option_buttons, options, strict=False):
            button.set_words(opening(option.text), option.key, option.on)

    def _lay_out(self, rows: list[int]) -> None:
        self._rows = rows
        cells = [(y, x * _CELLS // size, 1, _CELLS // size) for y, size in enumerate(rows) for x in range(size)]
        for place, button in enumerate(self.option_buttons):
            self._grid.removeWidget(button)
            if place < len(cells):
                self._grid.addWidget(button, *cells[place])
            button.setVisible(place < len(cells))
        for x in range(_CELLS):
            self._grid.setColumnStretch(x, 1)

    def _choose(self, place: int, checked: bool = False) -> None:
        self.play.do(self.options[place].run)
