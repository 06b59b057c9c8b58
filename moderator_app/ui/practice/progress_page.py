"""Accuracy and time by topic, and which boards the judge is ready for."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from moderator_app.practice.progress import EXAMS_TO_PASS, PASS_MARK, RECENT_ANSWERS, Readiness, by_topic, readiness
from moderator_app.practice.topics import TOPICS
from moderator_app.rules.model.board import Board
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import ask_first
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator

_STRONG, _WEAK = 0.95, 0.8
# Room for so many bars at least, so that a few are not drawn huge.
_FEWEST_BARS = 12


def percent(share: float) -> str:
    """Rounded down, so that only a perfect score reads 100% and a near miss never reads as the pass mark."""
    return f"{int(share * 100 + 1e-9)}%"


def verdict(standing: Readiness) -> str:
    if standing.ready:
        return tr("practice.ready")
    if not standing.scores:
        return tr("practice.no_exam")
    return (
        tr("practice.one_more", count=EXAMS_TO_PASS - standing.passed) if standing.passed else tr("practice.not_ready")
    )


class ProgressPage(QWidget):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, boards: dict[str, Board]) -> None:
        super().__init__()
        self.host, self.navigator, self.folder = host, navigator, folder
        store = PracticeStore(folder.database)
        records = by_topic(store.answers())
        # The weakest first.
        self.records = dict(sorted(((t, r) for t, r in records.items() if t in TOPICS), key=lambda p: p[1].accuracy))
        sittings = store.sittings()
        standings = [(board.name.get(language()), readiness(sittings, board.id)) for board in boards.values()]
        # Those with an exam first, since most of the boards will have none.
        standings.sort(key=lambda pair: not pair[1].scores)
        ready = tuple(name for name, standing in standings if standing.ready)
        self.summary = label(
            tr("practice.ready_for" if ready else "practice.ready_for_none", boards=ready), "heading", True
        )
        headers = [tr(f"practice.{name}") for name in ("board", "exams", "verdict")]
        self.boards = table(tr("practice.verdict"), headers, 0)
        fill_table(self.boards, [[n, " · ".join(map(percent, s.scores)), verdict(s)] for n, s in standings])
        rule = label(tr("practice.ready_rule", count=EXAMS_TO_PASS, mark=percent(PASS_MARK)), "muted", True)
        clear = button(tr("practice.clear"), self._ask_clear, "quiet")
        clear.setEnabled(bool(sittings))
        self.accuracy = Chart(tr("practice.accuracy"), partial(self._draw, False))
        self.time = Chart(tr("practice.time"), partial(self._draw, True))
        heading = label(tr("practice.by_topic", count=RECENT_ANSWERS), "heading", True)
        if self.records:
            charts = card(heading, (row((self.accuracy, 2), (self.time, 1)), 1))
        else:
            charts = card(heading, label(tr("practice.nothing_yet"), "muted", True), None)
        left = card(self.summary, rule, (self.boards, 1), row(clear, None))
        page = row((left, 2), (charts, 3), gap=12)
        page.setContentsMargins(0, 8, 0, 0)
        self.setLayout(page)

    def _draw(self, timed: bool, pg: Any, plot: Any) -> None:
        records = list(self.records.values())
        values = [record.seconds if timed else 100 * record.accuracy for record in records]
        tones = ["help" if r.accuracy >= _STRONG else "accent" if r.accuracy >= _WEAK else "harm" for r in records]
        brushes = [theme.color("muted" if timed else tone) for tone in tones]
        plot.clear()
        plot.addItem(pg.BarGraphItem(x0=0, y=range(len(values)), height=0.62, width=values, brushes=brushes, pen=None))
        for place, (record, value) in enumerate(zip(records, values, strict=True)):
            words = tr("practice.seconds", count=round(value, 1)) if timed else percent(record.accuracy)
            text = pg.TextItem(words, theme.color("text"), anchor=(0, 0.5))
            text.setFont(theme.font(11))
            text.setPos(value, place)
            plot.addItem(text)
        names = [f"{tr(f'topic.{topic}')} ({record.answers})" for topic, record in self.records.items()]
        side = plot.getAxis("left")
        side.setStyle(hideOverlappingLabels=False, textFillLimits=[(0, 4)])
        side.setTicks([[] if timed else list(enumerate(names))])
        plot.getAxis("bottom").setTicks([[]])
        plot.setTitle(tr("practice.time" if timed else "practice.accuracy"), color=theme.color("muted"))
        plot.invertY(True)
        plot.setXRange(0, max(*values, 1) * 1.4 if timed else 116, padding=0)
        plot.setYRange(-0.6, max(len(values), _FEWEST_BARS) - 0.4, padding=0)

    def _ask_clear(self) -> None:
        def clear() -> None:
            PracticeStore(self.folder.database).clear()
            self.navigator.rebuild()

        ask_first(self.host, tr("practice.clear"), tr("practice.clear_question"), tr("practice.clear"), clear)
