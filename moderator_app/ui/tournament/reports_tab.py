"""Everything that an event prints or exports."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from moderator_app.reports import handouts, results
from moderator_app.reports.pages import Page
from moderator_app.reports.spreadsheets import csv_bytes, workbook
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import button, card, column, label, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.printing import pdf_bytes, png_bytes
from moderator_app.ui.tournament.saving import save, save_score_sheets

_TABLES = {"standings": results.standings_table, "scores": results.scores_table, "ballots": results.ballots_table}
# More tables than this would make an image too tall for a chat app.
_IN_ONE_IMAGE = 5


class ReportsTab(QWidget):
    def __init__(self, current: OpenEvent) -> None:
        super().__init__()
        self.current, lang = current, language()
        self.buttons: dict[str, QPushButton] = {}
        self.which_table = Combo(tr("reports.which_table"), [(tr(f"sheets.{name}"), name) for name in _TABLES])
        self.which_group = Combo(tr("sheets.group"))
        before = {
            "rules": partial(self._pdf, "rules", lambda: handouts.rules_in_force(current.ledger.event, lang)),
            "seating": partial(self._pdf, "seating", lambda: handouts.seating_charts(current.ledger, lang)),
            "blank": partial(self._pdf, "blank", lambda: handouts.blank_sheets(current.ledger.event, lang)),
        }
        after = {"workbook": self._workbook, "csv": self._csv, "score_sheets": self._score_sheets, "image": self._image}
        cards = (self._card("before", before), self._card("after", after))
        self.setLayout(column(scrolled(row(*((each, 1) for each in cards), gap=12))))

    def _card(self, title: str, reports: Mapping[str, Callable[[], None]]) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(18)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(0, 1)
        for y, (name, act) in enumerate(reports.items()):
            words = label(tr(f"reports.{name}"), "heading"), label(tr(f"reports.{name}_about"), "muted", wrap=True)
            made = self.buttons[name] = button(tr("ui.save") + "…", partial(self.current.host.attempt, act))
            made.setAccessibleName(tr(f"reports.{name}"))
            choice = {"csv": [self.which_table], "image": [self.which_group]}.get(name, [])
            grid.addLayout(column(*words, gap=0), y, 0)
            grid.addLayout(column(*choice, made, gap=4), y, 1)
        return card(label(tr(f"reports.{title}"), "accent"), grid, None, gap=14)

    def refresh(self) -> None:
        ledger = self.current.ledger
        event = ledger.event
        options = [(words(event.group_title(group)), [group]) for group in event.tables]
        every = [(tr("reports.all_groups"), event.tables)] if 1 < len(options) <= _IN_ONE_IMAGE else []
        self.which_group.fill(every + options)
        for name in ("seating", "workbook", "csv", "image"):
            self.buttons[name].setEnabled(bool(event.fixtures))
        self.buttons["score_sheets"].setEnabled(any(map(ledger.confirmed, event.fixtures)))

    def _pdf(self, name: str, pages: Callable[[], list[Page]]) -> None:
        save(self.current, tr(f"handout.{name}"), "pdf", lambda progress: pdf_bytes(pages(), progress))

    def _workbook(self) -> None:
        ledger, lang = self.current.ledger, language()
        save(
            self.current, tr("reports.results"), "xlsx", lambda _: workbook([t(ledger, lang) for t in _TABLES.values()])
        )

    def _csv(self) -> None:
        ledger, lang, name = self.current.ledger, language(), self.which_table.value()
        save(self.current, tr(f"sheets.{name}"), "csv", lambda _: csv_bytes(_TABLES[name](ledger, lang)))

    def _score_sheets(self) -> None:
        ledger = self.current.ledger
        save_score_sheets(self.current, list(filter(ledger.confirmed, ledger.event.fixtures)))

    def _image(self) -> None:
        page = results.standings_page(self.current.ledger, self.which_group.value(), language())
        save(self.current, tr("sheets.standings"), "png", lambda _: png_bytes(page))
