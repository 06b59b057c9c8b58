"""Asking where a report goes, and writing it off the window's thread."""

from collections.abc import Callable, Sequence

from moderator_app.reports.score_sheet import score_sheet
from moderator_app.storage.events.journals import stored_journal
from moderator_app.storage.files import write_bytes
from moderator_app.tournament.event import Fixture
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.printing import pdf_bytes


def save(current: OpenEvent, title: str, suffix: str, make: Callable[[Progress], bytes]) -> None:
    host = current.host
    path = file_dialogs.ask_save(host.widget, title, f"{current.ledger.event.name[:40]} {title}.{suffix}")
    if path is None:
        return

    def write(progress: Progress) -> None:
        data = make(progress)
        progress()
        write_bytes(path, data)

    run_job(host, title, write, lambda _: host.notify(tr("ui.saved", file=str(path))))


def save_score_sheets(current: OpenEvent, fixtures: Sequence[Fixture]) -> None:
    event, lang = current.ledger.event, language()
    journals = [stored_journal(current.database, event.game_id(fixture)) for fixture in fixtures]

    def make(progress: Progress) -> bytes:
        pages = []
        for place, journal in enumerate(journals):
            progress(place, 2 * len(journals))
            pages += score_sheet(journal.game(), lang, event.name)
        return pdf_bytes(pages, lambda done, total: progress(total + done, 2 * total))

    which = f"{words(event.title(fixtures[0]))} " if len(fixtures) == 1 else ""
    save(current, which + tr("sheets.score_sheet"), "pdf", make)
