"""The review's side panel: the story, the score sheet, and the explanation of a line of either."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from moderator_app.journal.game import Game
from moderator_app.review.story import StoryLine
from moderator_app.review.why import Why, explainable
from moderator_app.scoring.sheet import Line
from moderator_app.text import points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.line_list import Row, points_color
from moderator_app.ui.kit.widgets import button, card, column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.review.link_list import LinkList

STORY, SCORES = range(2)
_COLORS = {"phase": "accent", "death": "harm", "flag": "accent", "amendment": "accent", "note": "secret"}


def judge_only_note() -> QFrame:
    note = label(tr("review.judge_only"), "muted", wrap=True)
    note.setAlignment(Qt.AlignmentFlag.AlignCenter)
    frame = QFrame()
    frame.setLayout(column(note, margin=24))
    return frame


def why_rows(why: Why, linked: bool = True) -> list[Row]:
    """The causes, then the rules. With `linked`, each cause's link is its index in `why.causes`."""
    rows, before = [], None
    for place, cause in enumerate(why.causes):
        when = "" if cause.when == before else words(cause.when)
        rows.append(Row(words(cause.text), when, link=str(place) if linked else ""))
        before = cause.when
    return rows + [Row(words(rule), "" if n else tr("explain.rule"), color="info") for n, rule in enumerate(why.rules)]


class ReviewPanel(QFrame):
    line_picked = Signal(StoryLine)
    point_picked = Signal(int, Line)
    step_picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(min(theme.px(410), 460))
        self.why: Why | None = None
        self._judge = True
        self._lines: Sequence[StoryLine] = ()
        self._points: dict[int, tuple[int, Line]] = {}
        self._seat_rows: dict[int, range] = {}
        self.story = LinkList(tr("review.story"))
        self.scores = LinkList(tr("review.scores"), 26)
        self.tabs, self.pages = QTabBar(expanding=True, drawBase=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("review.side_panel"))
        for page in (self.story, self.scores):
            self.tabs.addTab(page.accessibleName())
            self.pages.addWidget(page)
        self.pages.addWidget(judge_only_note())
        self.why_title = label(kind="accent", wrap=True)
        self.causes = LinkList(tr("explain.title"), 62)
        heading = row((self.why_title, 1), button(tr("ui.close"), lambda: self.explain(None), "quiet"))
        heading.setContentsMargins(8, 0, 0, 0)
        self.why_card = card(heading, (self.causes, 1), gap=2, margin=6)
        self.setLayout(column((card(self.tabs, (self.pages, 1), gap=2, margin=6), 4), (self.why_card, 5)))
        self.why_card.hide()
        self.tabs.currentChanged.connect(self._turn_page)
        self.story.activated.connect(self._pick_line)
        self.scores.activated.connect(self._pick_point)
        self.causes.activated.connect(self._pick_cause)

    def next_tab(self) -> None:
        self.tabs.setCurrentIndex(1 - self.tabs.currentIndex())
        (self.pages.currentWidget() or self).setFocus()

    def _turn_page(self) -> None:
        hidden = self.tabs.currentIndex() == SCORES and not self._judge
        self.pages.setCurrentIndex(self.pages.count() - 1 if hidden else self.tabs.currentIndex())

    def show_story(self, lines: Sequence[StoryLine], judge: bool) -> None:
        self._lines, self._judge = lines, judge
        rows = []
        for place, line in enumerate(lines):
            offer = "review.edit" if line.note else "explain.title" if judge and explainable(line.fact) else ""
            color, heading = _COLORS.get(line.kind, "text"), line.kind == "phase"
            rows.append(Row(words(line.text), "", offer and tr(offer), color, "muted", heading, str(place)))
        self.story.set_rows(rows)
        self._turn_page()

    def mark_step(self, at: int) -> None:
        """Highlight the story's lines for this step, or for the latest earlier step that has any."""
        last = max((line.at for line in self._lines if line.at <= at), default=None)
        self.story.mark([place for place, line in enumerate(self._lines) if line.at == last])

    def show_scores(self, game: Game) -> None:
        rows: list[Row] = []
        self._points = {}
        for seat in game.result().seats:
            first = len(rows)
            who = " · ".join(filter(None, (tr(f"role.{seat.role}") if seat.role else "", game.name(seat.seat))))
            rows.append(
                Row(who, str(seat.seat), points(seat.total), seat.side or "text", points_color(seat.total), True)
            )
            for line in seat.lines:
                self._points[len(rows)] = seat.seat, line
                tone = points_color(line.points)
                rows.append(Row(words(line.label), tail=points(line.points), tail_color=tone, link=str(len(rows))))
            self._seat_rows[seat.seat] = range(first, len(rows))
        self.scores.set_rows(rows)

    def show_seat(self, seat: int, at: int | None = None) -> None:
        """Show a player's points, and explain the line that he earned at step `at`, if there is one."""
        self.tabs.setCurrentIndex(SCORES)
        self.scores.mark(self._seat_rows.get(seat, ()))
        for place, (owner, line) in self._points.items():
            if (owner, line.at) == (seat, at):
                self._pick_point(str(place))
                return

    def explain(self, why: Why | None) -> None:
        self.why = why
        self.why_card.setVisible(why is not None)
        if why is None:
            return
        self.why_title.setText(words(why.title))
        self.causes.set_rows(why_rows(why))
        self.causes.mark(())
        self.causes.verticalScrollBar().setValue(0)

    def _pick_line(self, link: str) -> None:
        self.line_picked.emit(self._lines[int(link)])
        self.story.mark([int(link)])

    def _pick_point(self, link: str) -> None:
        self.point_picked.emit(*self._points[int(link)])
        self.scores.mark([int(link)])

    def _pick_cause(self, link: str) -> None:
        if self.why:
            self.step_picked.emit(self.why.causes[int(link)].at)
            self.causes.mark([int(link)])
