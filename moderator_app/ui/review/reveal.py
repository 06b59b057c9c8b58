"""The slide show that reveals a finished game. The slides go to the projector, and the script stays with the judge."""

from functools import partial

from moderator_app.journal.game import Game
from moderator_app.review.reveal import slides
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, label, row, scrolled
from moderator_app.ui.kit.words import spoken, spoken_language, tr
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.review.stage import RevealStage
from moderator_app.ui.routes import RevealRoute, Route


class RevealScreen(Screen):
    def __init__(self, host: Host, projector: Projector, game: Game, route: RevealRoute) -> None:
        super().__init__(tr("reveal.title"))
        self.host, self.projector = host, projector
        self.game, self.slides = game, slides(game, route.order)
        self.place = min(route.slide, len(self.slides) - 1)
        title = " · ".join(filter(None, (game.header.title, game.header.setup.board.name.get(spoken_language()))))
        self.stage, self.projected = (RevealStage(title, game.names, self.slides[0]) for _ in range(2))
        self._entered = False
        self.script, self.coming = label(kind="large", wrap=True), Elided(kind="muted")
        self.script_card = card((scrolled(column(self.script, None)), 1), self.coming, gap=2, margin=12)
        self.script_card.setAccessibleName(tr("reveal.script"))
        self.script_card.setFixedHeight(theme.px(132))
        orders = [(tr(f"reveal.by_{each}"), each) for each in ("seats", "sides")]
        self.order = Combo(tr("reveal.order"), orders, route.order)
        self.order.setMinimumWidth(theme.px(190))
        self.script_button = button(tr("reveal.script"), self._show, "quiet")
        self.script_button.setCheckable(True)
        self.script_button.setChecked(route.script)
        self.where, self.counter = Elided(kind="muted"), label(kind="muted")
        self.previous = button(tr("review.step_back"), partial(self.advance, -1))
        self.next = button(tr("review.step_on"), partial(self.advance, 1), "primary")
        for tool in (self.order, self.script_button, button(tr("ui.projector"), self._switch_projector, "quiet")):
            self.tools.addWidget(tool)
        self.body.setContentsMargins(12, 4, 12, 10)
        self.body.setSpacing(8)
        self.body.addWidget(self.stage, 1)
        self.body.addWidget(self.script_card)
        self.body.addLayout(row((self.where, 1), self.counter, self.previous, self.next))
        self.stage.clicked.connect(self.next.click)
        self.order.currentIndexChanged.connect(self._reorder)
        # A presenter's clicker sends the page keys.
        bind(self, dict.fromkeys(("Right", "Space", "PgDown"), partial(self.advance, 1)))
        bind(self, dict.fromkeys(("Left", "Backspace", "PgUp"), partial(self.advance, -1)))
        bind(self, {"Shift+Right": partial(self.skip, 1), "Shift+Left": partial(self.skip, -1)})
        bind(self, {"S": self.script_button.click})
        self._show()

    def route(self) -> Route:
        return RevealRoute(self.game.id, self.place, self.order.value(), self.script_button.isChecked())

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("→  Space  PgDn", tr("review.step_on")),
            ("←  Backspace  PgUp", tr("review.step_back")),
            ("Shift+→", tr("review.phase_on")),
            ("Shift+←", tr("review.phase_back")),
            ("S", tr("reveal.key_script")),
        ]

    def enter(self) -> None:
        self.setFocus()
        if not self._entered:
            self._entered = True
            keep_awake(self, True)
            self.projector.changed.connect(self._follow_projector)
            self.projector.present(self.projected)
            self._follow_projector()

    def leave(self) -> None:
        keep_awake(self, False)
        if self._entered:
            self.projector.changed.disconnect(self._follow_projector)
        self.projector.present(None)
        self.projected.deleteLater()

    def _switch_projector(self) -> None:
        projector = self.projector
        if projector.active:
            projector.toggle()
        elif not projector.present(self.projected):
            self.host.notify(tr("reveal.here"))

    def _follow_projector(self) -> None:
        """Put the reveal on the projector whenever that is turned on, from here or from the menu."""
        projector = self.projector
        if projector.active:
            projector.present(self.projected)
        self.where.setText(tr("reveal.projected" if projector.active else "reveal.here"))
        self._show()

    def advance(self, way: int) -> None:
        self.place = max(0, min(self.place + way, len(self.slides) - 1))
        self._show()

    def skip(self, way: int) -> None:
        """Move to the first slide of the previous (-1) or next (1) part."""
        openings = [place for place, slide in enumerate(self.slides) if slide.opens][::way]
        self.place = next((place for place in openings if (place - self.place) * way > 0), self.place)
        self._show()

    def _reorder(self) -> None:
        self.slides = slides(self.game, self.order.value())
        # In the new order, this slide would show several new cards at once, so start again.
        if self.slides[self.place].turned:
            self.place = 0
        self.setFocus()
        self._show()

    def _show(self) -> None:
        slide, ahead = self.slides[self.place], self.slides[self.place + 1 : self.place + 2]
        for stage in (self.stage, self.projected):
            stage.show_slide(slide)
        self.script.setText(spoken(*slide.script))
        # Where the audience sees this window, the script must not give away what comes next.
        self.coming.setText(tr("reveal.next", text=spoken(*ahead[0].script)) if ahead else "")
        self.coming.setVisible(self._entered and self.projector.active)
        self.script_card.setVisible(self.script_button.isChecked())
        self.counter.setText(f"{self.place + 1} / {len(self.slides)}")
        self.previous.setEnabled(self.place > 0)
        self.next.setEnabled(bool(ahead))
