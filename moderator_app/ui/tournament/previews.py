"""Opening the previews of an event's reports."""

from collections.abc import Sequence

from moderator_app.reports.score_sheet import score_sheet
from moderator_app.storage.events.journals import stored_journal
from moderator_app.tournament.event import Fixture
from moderator_app.ui.kit.runner import Progress
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.reports.pages import pages_paper
from moderator_app.ui.reports.paper import Printout
from moderator_app.ui.reports.preview import preview
from moderator_app.ui.tournament.open_event import OpenEvent


def file_stem(current: OpenEvent, title: str) -> str:
    return f"{current.ledger.event.name[:40]} {title}"


def preview_score_sheets(current: OpenEvent, fixtures: Sequence[Fixture]) -> None:
    event, lang, left_out = current.ledger.event, language(), tr("tour.state_left_out")
    journals = [stored_journal(current.database, event.game_id(fixture)) for fixture in fixtures]

    def make(progress: Progress) -> Printout:
        pages = []
        for place, (fixture, journal) in enumerate(zip(fixtures, journals, strict=True)):
            progress(place, 2 * len(journals))
            pages += score_sheet(journal.game(), lang, f"{event.name} · {left_out}" if fixture.left_out else event.name)
        return pages_paper(pages, lambda done, total: progress(total + done, 2 * total))

    which = f"{words(event.title(fixtures[0]))} " if len(fixtures) == 1 else ""
    title = which + tr("sheets.score_sheet")
    preview(current.host, title, file_stem(current, title), make)
