"""One game's review: the table at any step and from any seat, its charts, and the reasons for each result."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QMenu, QStackedWidget, QTabBar

from moderator_app.journal.describe import describe, describe_question, phase
from moderator_app.journal.differences import warning
from moderator_app.journal.game import Game
from moderator_app.review.phases import last_step, phases
from moderator_app.review.reveal import can_reveal
from moderator_app.review.scene import scene
from moderator_app.review.story import StoryLine, story
from moderator_app.review.viewer import Viewer
from moderator_app.review.why import explain_fact, explain_point, explainable
from moderator_app.rules.model.decisions import Aside, Deal, Proceed
from moderator_app.rules.model.facts import JUDGE, TABLE
from moderator_app.rules.model.night_events import Died
from moderator_app.scoring.sheet import Line
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, holding, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.records import ask_export, game_title
from moderator_app.ui.review.doubt_sheet import ask_settle
from moderator_app.ui.review.note_sheet import ReviewNoteSheet
from moderator_app.ui.review.pictures import GameCurves, VoteGrid
from moderator_app.ui.review.reading_sheet import open_game_reading
from moderator_app.ui.review.scrubber import Scrubber
from moderator_app.ui.review.sharing import ShareSheet
from moderator_app.ui.review.side_panel import STORY, ReviewPanel, judge_only_note
from moderator_app.ui.review.table_view import TableView
from moderator_app.ui.routes import GameRoute, RejudgeRoute, RevealRoute, ReviewRoute, Route

TIMELINE, VOTES, CURVES, _HIDDEN = range(4)
_MARKS = {"death": "harm", "note": "secret"}


class GameReview(Screen):
    def __init__(
        self, host: Host, navigator: Navigator, folder: DataFolder, route: ReviewRoute, game: Game | None = None
    ) -> None:
        """Pass `game` to review one that is not in the database."""
        game = game or folder.store.load(route.game_id)
        super().__init__(game_title(game))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.game, self.phases = game, phases(game)
        self.lines: list[StoryLine] = []
        self.table, self.votes, self.curves = TableView(game.names), VoteGrid(game), GameCurves(game)
        self.scrubber, self.side = Scrubber(self.phases), ReviewPanel()
        self.caption, self.counter = Elided(), label(kind="muted")
        seats = [(tr("review.seat_view", seat=s, name=game.name(s)), s) for s in game.state.seats]
        viewers = [(tr("review.judge_view"), JUDGE), (tr("review.table_view"), TABLE), *seats]
        self.viewer_field = Combo(tr("review.viewer"), viewers, route.viewer)
        self.viewer_field.setMinimumWidth(theme.px(200))
        self.note_button = button(tr("review.add_note"), self.add_note)
        self.tabs, self.pages = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self.add_tools()
        self._lay_out()
        self.tabs.setCurrentIndex(route.page)
        self.side.tabs.setCurrentIndex(route.tab)
        self.scrubber.setValue(last_step(game) if route.at is None else route.at)
        self._connect()
        self.side.show_scores(game)
        self._change_viewer()
        if route.seat is not None:
            self.side.show_seat(route.seat, route.at)

    def add_tools(self) -> None:
        game = self.game
        if game.status == "playing":
            self.tools.addWidget(button(tr("library.resume"), partial(self.navigator.go, GameRoute(game.id)), "quiet"))
        if not game.voided:
            self.tools.addWidget(button(tr("reading.title"), self.open_reading, "quiet"))
        self.tools.addWidget(button(tr("share.title"), self.share, "quiet"))
        if can_reveal(game):
            self.tools.addWidget(button(tr("reveal.title"), self.reveal, "primary"))

    def _lay_out(self) -> None:
        game = self.game
        if doubt := warning(game.doubts, game.names, most=2):
            choices = button(tr("reading.compare"), self.open_reading), button(tr("differs.check"), self._settle)
            self.body.addWidget(card(row((label(words(doubt), "error", wrap=True), 1), *choices), margin=6))
        self.tabs.setAccessibleName(tr("review.title"))
        for key in ("review.timeline", "review.vote_grid", "review.curves"):
            self.tabs.addTab(tr(key))
        below = column(row((self.caption, 1), self.counter), self._step_controls(), gap=4)
        for page in (holding(column((self.table, 1), below)), self.votes, self.curves, judge_only_note()):
            self.pages.addWidget(page)
        top = row(self.tabs, None, self.note_button, self.viewer_field)
        self.body.setContentsMargins(12, 8, 12, 10)
        self.columns = row((column(top, (self.pages, 1)), 1), self.side, gap=12)
        self.body.addLayout(self.columns, 1)

    def _step_controls(self) -> QLayout:
        moves = (
            ("《", "review.phase_back", partial(self.jump, -1)),
            ("←", "review.step_back", partial(self.step, -1)),
            ("→", "review.step_on", partial(self.step, 1)),
            ("》", "review.phase_on", partial(self.jump, 1)),
        )
        layout = row(gap=4)
        for sign, key, act in moves:
            layout.addWidget(made := button(sign, act))
            made.setAccessibleName(tr(key))
            made.setToolTip(tr(key))
            made.setAutoRepeat(True)
        layout.addWidget(self.scrubber, 1)
        return layout

    def _connect(self) -> None:
        self.scrubber.valueChanged.connect(self._show_step)
        self.viewer_field.currentIndexChanged.connect(self._change_viewer)
        self.tabs.currentChanged.connect(self._turn_page)
        self.table.seat_clicked.connect(self._pick_seat)
        self.votes.step_picked.connect(self.seek)
        self.side.step_picked.connect(self.seek)
        self.side.line_picked.connect(self._pick_line)
        self.side.point_picked.connect(self._pick_point)
        keys = {
            "Left": partial(self.step, -1),
            "Right": partial(self.step, 1),
            "PgUp": partial(self.jump, -1),
            "PgDown": partial(self.jump, 1),
            "Home": partial(self.seek, 0),
            "End": partial(self.seek, last_step(self.game)),
            "V": partial(self._next_viewer, 1),
            "Shift+V": partial(self._next_viewer, -1),
        }
        bind(self, keys)
        bind(self, {"N": self.add_note, "T": self._next_page, "S": self.side.next_tab})

    @property
    def at(self) -> int:
        return self.scrubber.value()

    @property
    def viewer(self) -> Viewer:
        chosen: Viewer = self.viewer_field.value()
        return chosen

    def route(self) -> Route:
        page, tab = self.tabs.currentIndex(), self.side.tabs.currentIndex()
        return ReviewRoute(self.game.id, self.at, viewer=self.viewer, page=page, tab=tab)

    def keys(self) -> list[tuple[str, str]]:
        keys = {
            "←": "review.step_back",
            "→": "review.step_on",
            "PgUp": "review.phase_back",
            "PgDn": "review.phase_on",
            "Home  End": "review.key_ends",
            "V  Shift+V": "review.viewer",
            "T": "review.key_page",
            "S": "review.key_side",
            "↑  ↓  Enter": "review.key_lines",
            "N": "review.add_note",
        }
        return [(key, tr(name)) for key, name in keys.items()]

    def extend_menu(self, menu: QMenu) -> None:
        navigator, game = self.navigator, self.game
        menu.addAction(tr("review.open_game"), partial(navigator.go, GameRoute(game.id)))
        menu.addAction(tr("library.rejudge"), partial(navigator.go, RejudgeRoute(game.id)))
        menu.addAction(tr("ui.export_record"), partial(ask_export, self.host, game))

    def enter(self) -> None:
        (self.focusWidget() or self.side.pages.currentWidget() or self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.side.why:
            self.side.explain(None)
        else:
            super().keyPressEvent(event)

    def seek(self, at: int) -> None:
        self.tabs.setCurrentIndex(TIMELINE)
        self.scrubber.setValue(at)

    def step(self, way: int) -> None:
        """Move one decision back (-1) or on (1). A seat's or the table's view skips those that it could not see."""
        stops = range(last_step(self.game) + 1) if self.viewer == JUDGE else [line.at for line in self.lines]
        self._go_to_next([0, *stops, last_step(self.game)], way)

    def jump(self, way: int) -> None:
        """Move to the end of the previous (-1) or next (1) night or day."""
        self._go_to_next([0, *(span.last for span in self.phases)], way)

    def _go_to_next(self, stops: list[int], way: int) -> None:
        self.seek(next((stop for stop in stops[::way] if (stop - self.at) * way > 0), self.at))

    def _next_viewer(self, way: int) -> None:
        self.viewer_field.setCurrentIndex((self.viewer_field.currentIndex() + way) % self.viewer_field.count())

    def _next_page(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def _turn_page(self) -> None:
        page = self.tabs.currentIndex()
        self.pages.setCurrentIndex(page if page == TIMELINE or self.viewer == JUDGE else _HIDDEN)

    def _change_viewer(self) -> None:
        self.lines = story(self.game, self.viewer)
        self.note_button.setVisible(self.viewer == JUDGE)
        self.side.explain(None)
        if self.viewer == JUDGE:
            self.side.show_story(self.lines, judge=True)
        self.scrubber.set_marks({line.at: _MARKS[line.kind] for line in self.lines if line.kind in _MARKS})
        self._turn_page()
        self._show_step()

    def _show_step(self) -> None:
        at, viewer = self.at, self.viewer
        self.table.show_scene(scene(self.game, at, viewer), viewer if isinstance(viewer, int) else None)
        if viewer != JUDGE:
            self.side.show_story([line for line in self.lines if line.at <= at], judge=False)
        self.side.mark_step(at)
        self.caption.setText(self._caption())
        self.counter.setText(f"{at} / {last_step(self.game)}")

    def _caption(self) -> str:
        state = self.game.timeline.state_at(self.at)
        now = words(phase(state.round, state.night))
        # Even which question was asked can be a secret.
        if self.viewer != JUDGE or not self.at:
            return now
        entry = self.game.timeline.moments[self.at - 1].entry
        asked = now if isinstance(entry.decision, Aside) else words(describe_question(entry.question))
        return asked if isinstance(entry.decision, Proceed | Deal) else f"{asked} · {words(describe(entry.decision))}"

    def _pick_line(self, line: StoryLine) -> None:
        self.seek(line.at)
        fact = line.fact if self.viewer == JUDGE and explainable(line.fact) else None
        self.side.explain(explain_fact(self.game, fact) if fact else None)
        if line.note:
            self.host.open(ReviewNoteSheet(self.host, self.game, line.at, self._save_notes, line.note))

    def _pick_point(self, seat: int, line: Line) -> None:
        why = explain_point(self.game, seat, line)
        self.seek(why.at)
        self.side.explain(why)

    def _pick_seat(self, seat: int) -> None:
        """Show a player's points and, if he is out, why."""
        if self.viewer != JUDGE:
            return
        state = self.game.timeline.state_at(self.at)
        deaths = [fact for fact, died in state.events(Died) if died.seat == seat and not state.alive(seat)]
        self.side.show_seat(seat)
        self.side.explain(explain_fact(self.game, deaths[-1]) if deaths else None)

    def save(self, game: Game) -> None:
        self.folder.store.save(game)

    def _save_notes(self, game: Game) -> None:
        self.save(game)
        self.game = game
        self.side.tabs.setCurrentIndex(STORY)
        self._change_viewer()

    def add_note(self) -> None:
        if self.viewer == JUDGE:
            self.host.open(ReviewNoteSheet(self.host, self.game, self.at, self._save_notes))

    def reveal(self) -> None:
        self.navigator.go(RevealRoute(self.game.id))

    def share(self) -> None:
        self.host.open(ShareSheet(self.host, self.game))

    def _settle(self) -> None:
        self.host.attempt(partial(ask_settle, self.host, self.navigator, self.folder.database, self.game.id))

    def open_reading(self) -> None:
        open_game_reading(self.host, self.navigator, self.folder.database, self.game)
