"""The searchable sheet of the current game's rules."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QTextBrowser

from moderator_app.rules.model.board import Seconds, Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import line_edit, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.lookup.contents import Item, Section, contents, matching

# In order, each with the share of the width that its first column takes, in percent.
_SECTIONS: dict[Section, int] = {
    "roles": 20,
    "order": 20,
    "house": 30,
    "night": 7,
    "day": 7,
    "end": 7,
    "values": 7,
    "scoring": 3,
    "times": 30,
}
_SCROLLS = {
    int(Qt.Key.Key_Up): QAbstractSlider.SliderAction.SliderSingleStepSub,
    int(Qt.Key.Key_Down): QAbstractSlider.SliderAction.SliderSingleStepAdd,
    int(Qt.Key.Key_PageUp): QAbstractSlider.SliderAction.SliderPageStepSub,
    int(Qt.Key.Key_PageDown): QAbstractSlider.SliderAction.SliderPageStepAdd,
}


def _body(item: Item) -> str:
    """House rules that overrule the text come before it, since the page is read out in a dispute."""
    accent = theme.color("accent").name()
    instead = "".join(f"<b style='color: {accent}'>{html.escape(line)}</b><br>" for line in item.instead)
    return instead + html.escape(tr("lookup.otherwise", rule=item.text) if instead else item.text)


def _section(name: Section, items: list[Item]) -> str:
    rows = "".join(
        f"<tr><td width='{_SECTIONS[name]}%'><b>{html.escape(item.lead)}</b></td>"
        f"<td style='color: {theme.color(item.color).name()}'>{_body(item)}</td></tr>"
        for item in items
    )
    heading = f"<h3 style='color: {theme.color('accent').name()}'>{html.escape(tr(f'lookup.{name}'))}</h3>"
    return f"{heading}<table width='100%' cellspacing='0' cellpadding='4'>{rows}</table>"


class RulesSheet(Sheet):
    def __init__(self, host: Host, setup: Setup, scoring: ScoringTable, own_times: Seconds | None) -> None:
        super().__init__(host, tr("lookup.title", board=setup.board.name.get(language())), 980, tall=True)
        self.items = contents(setup, scoring, own_times or setup.board.seconds)
        self.search = line_edit(tr("lookup.search"), placeholder=tr("lookup.search_hint"))
        sections = [(tr("lookup.all"), ""), *((tr(f"lookup.{name}"), name) for name in _SECTIONS)]
        self.section = Combo(tr("lookup.section"), sections)
        self.page = QTextBrowser()
        self.page.setAccessibleName(self.card.accessibleName())
        self.page.setFont(theme.font(15))
        self.body.addLayout(row((self.search, 3), (self.section, 1)))
        self.body.addWidget(self.page, 1)
        self.search.textChanged.connect(self._show)
        self.section.currentIndexChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        found, chosen = matching(self.items, self.search.text()), self.section.value()
        sections = {name: [item for item in found if item.section == name] for name in _SECTIONS}
        page = "".join(_section(name, items) for name, items in sections.items() if items and chosen in ("", name))
        self.page.setHtml(page or html.escape(tr("lookup.nothing")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The page scrolls while the search keeps the focus."""
        if event.key() in _SCROLLS:
            self.page.verticalScrollBar().triggerAction(_SCROLLS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Unlike other sheets it hides the seats behind it, so that it can be shown to a player."""
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("ground"))
