"""Accuracy and time by topic, and which boards the judge is ready for."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from moderator_app.practice.progress import RECENT_ANSWERS, Certificate, by_topic, certificate
from moderator_app.practice.topics import TOPICS
from moderator_app.rules.model.board import Setup
from moderator_app.storage.database.practice import PracticeStore, TraineeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import ask_first
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.trainee_bar import trainee_name

_STRONG, _WEAK = 0.95, 0.8
# Room for so many bars at least, so that a few are not drawn huge.
_FEWEST_BARS = 12


def percent(share: float) -> str:
    """Rounded down, so that only a perfect score reads 100% and a near miss never reads as the pass mark."""
    return f"{int(share * 100 + 1e-9)}%"


def latest_exam(held: Certificate) -> str:
    """Its score and its day."""
    if not (exam := held.exam):
        return ""
    return f"{percent((exam.grade or exam).score)} · {date.fromtimestamp(exam.begun).isoformat()}"


class ProgressPage(QWidget):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__()
        self.host, self.navigator, self.folder = host, navigator, folder
        store = PracticeStore(folder.database)
        records = by_topic(store.answers())
        # The weakest first.
        self.records = dict(sorted(((t, r) for t, r in records.items() if t in TOPICS), key=lambda p: p[1].accuracy))
        self._sittings = store.sittings()
        self.summary = label(kind="heading", wrap=True)
        headers = [tr("practice.board"), tr("trainees.latest"), tr("practice.verdict")]
        self.boards = table(tr("practice.verdict"), headers, 0)
        rule = label(tr("trainees.rule"), "muted", True)
        clear = button(tr("practice.clear"), self._ask_clear, "quiet")
        clear.setEnabled(store.has_begun())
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

    def show_readiness(self, setups: Sequence[Setup]) -> None:
        held = [(setup.board.name.get(language()), certificate(self._sittings, setup)) for setup in setups]
        # Those with an exam first, since most of the boards will have none.
        held.sort(key=lambda pair: pair[1].fitness == "untested")
        ready = tuple(name for name, each in held if each.fitness == "ready")
        self.summary.setText(tr("practice.ready_for" if ready else "practice.ready_for_none", boards=ready))
        fill_table(self.boards, [[name, latest_exam(each), tr(f"trainees.{each.fitness}")] for name, each in held])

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

        question = tr("trainees.clear_question", name=trainee_name(TraineeStore(self.folder.database).chosen()))
        ask_first(self.host, tr("practice.clear"), question, tr("practice.clear"), clear)
