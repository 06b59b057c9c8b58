"""Everything that an event prints or exports."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from moderator_app.reports import handouts, results
from moderator_app.reports.pages import Page
from moderator_app.tournament.event import Fixture
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import button, card, column, label, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.reports.pages import page_image
from moderator_app.ui.reports.preview import preview, preview_pages
from moderator_app.ui.reports.spreadsheet_preview import preview_tables
from moderator_app.ui.tournament.ceremony import preview_poster, show_podium
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.previews import file_stem, preview_score_sheets

_Report = Literal["rules", "seating", "blank", "podium", "poster", "image", "score_sheets", "workbook"]
_TABLES = (results.standings_table, results.teams_table, results.scores_table, results.ballots_table)
# More tables than this would make an image too tall for a chat app.
_IN_ONE_IMAGE = 5


class ReportsTab(QWidget):
    def __init__(self, current: OpenEvent, projector: Projector) -> None:
        super().__init__()
        self.current, lang = current, language()
        self.buttons: dict[_Report, QPushButton] = {}
        self.which_group = Combo(tr("sheets.group"))
        before: dict[_Report, Callable[[], None]] = {
            "rules": partial(self._pdf, "handout.rules", lambda: handouts.rules_in_force(current.ledger.event, lang)),
            "seating": partial(self._pdf, "handout.seating", lambda: handouts.seating_charts(current.ledger, lang)),
            "blank": partial(self._pdf, "handout.blank", lambda: handouts.blank_sheets(current.ledger.event, lang)),
        }
        after: dict[_Report, Callable[[], None]] = {
            "podium": partial(show_podium, current, projector),
            "poster": partial(preview_poster, current),
            "image": self._image,
            "score_sheets": self._score_sheets,
            "workbook": self._workbook,
        }
        cards = (self._card(tr("reports.before"), before), self._card(tr("reports.after"), after))
        self.setLayout(column(scrolled(row(*((each, 1) for each in cards), gap=12))))

    def _card(self, title: str, reports: Mapping[_Report, Callable[[], None]]) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(18)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(0, 1)
        for y, (name, act) in enumerate(reports.items()):
            texts = label(tr(f"reports.{name}"), "heading"), label(tr(f"reports.{name}_about"), "muted", wrap=True)
            made = self.buttons[name] = button(
                tr("reports.show" if name == "podium" else "preview.open"), partial(self.current.host.attempt, act)
            )
            made.setAccessibleName(tr(f"reports.{name}"))
            choice = [self.which_group] if name == "image" else []
            grid.addLayout(column(*texts, gap=0), y, 0)
            grid.addLayout(column(*choice, made, gap=4), y, 1)
        return card(label(title, "accent"), grid, None, gap=14)

    def refresh(self) -> None:
        ledger = self.current.ledger
        event = ledger.event
        options = [(words(event.group_title(group)), [group]) for group in event.tables]
        every = [(tr("reports.all_groups"), event.tables)] if 1 < len(options) <= _IN_ONE_IMAGE else []
        self.which_group.fill(every + options)
        for each in (self.buttons["seating"], self.buttons["workbook"], self.buttons["image"]):
            each.setEnabled(bool(event.fixtures))
        for each in (self.buttons["podium"], self.buttons["poster"]):
            each.setEnabled(any(map(ledger.result, event.fixtures)))
        self.buttons["score_sheets"].setEnabled(bool(self._journalled()))

    def _pdf(self, title_key: str, pages: Callable[[], list[Page]]) -> None:
        title = tr(title_key)
        preview_pages(self.current.host, title, file_stem(self.current, title), pages())

    def _workbook(self) -> None:
        ledger, lang = self.current.ledger, language()
        teams = any(player.team for player in ledger.event.players)
        tables = [table for table in _TABLES if teams or table is not results.teams_table]
        preview_tables(self.current.host, ledger.event.name[:40], lambda _: [table(ledger, lang) for table in tables])

    def _journalled(self) -> list[Fixture]:
        """The confirmed games that were judged in the app. One entered from paper has a score sheet already."""
        ledger = self.current.ledger
        return [fixture for fixture in ledger.event.fixtures if ledger.confirmed(fixture) and not fixture.paper]

    def _score_sheets(self) -> None:
        preview_score_sheets(self.current, self._journalled())

    def _image(self) -> None:
        page = results.standings_page(self.current.ledger, self.which_group.value(), language())
        title = tr("sheets.standings")
        preview(self.current.host, title, file_stem(self.current, title), lambda _: page_image(page))
