"""Sending the event to another laptop as a file, and merging the files that come back."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from moderator_app.storage.backups import back_up
from moderator_app.storage.event_file import Parcel, event_file, read_event, write_event
from moderator_app.storage.event_merge import Merged, merge
from moderator_app.storage.events import EventStore
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit import file_dialogs, theme
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.words import language, tr, words


def ask_export(desk: Desk, event_id: str) -> None:
    store = EventStore(desk.database)
    file = event_file(store, event_id)
    copy = tr("tour.organiser_copy" if store.ledger(event_id).organiser else "tour.table_copy")
    name = f"{file.event.name[:40]} {copy} {datetime.now():%m%d-%H%M}.json"
    if path := file_dialogs.ask_save(desk.window, tr("tour.export"), name):
        done = tr("ui.saved", file=str(path))
        run_job(desk, tr("tour.export"), lambda _: write_event(file, path), lambda _: desk.notify(done))


def ask_import(desk: Desk, event_id: str | None = None) -> None:
    if paths := file_dialogs.ask_open_many(desk.window, tr("tour.import"), "*.json"):
        import_files(desk, paths, event_id)


def import_files(desk: Desk, paths: Sequence[Path], event_id: str | None = None) -> None:
    """Merge files and open their event. With `event_id`, or with an event on show, those of another are refused."""
    database = desk.database

    def read(progress: Progress) -> list[Parcel]:
        parcels = [read_event(path, progress) for path in paths]
        back_up(database, "merge", progress)
        return parcels

    run_job(desk, tr("tour.import"), read, lambda parcels: take_parcels(desk, parcels, event_id))


def take_parcels(desk: Desk, parcels: Sequence[Parcel], event_id: str | None = None) -> None:
    showing = desk.screen.params().get("event_id")
    merged = merge(EventStore(desk.database, language()), parcels, event_id or showing)
    if showing:
        desk.rebuild()
    else:
        desk.go("tournament", event_id=merged.event_id)
    _report(desk, merged)


def _report(desk: Desk, merged: Merged) -> None:
    from moderator_app.ui.tournament.conflict import ask_which

    if merged.conflicts:
        ask_which(desk, merged.conflicts)
    if merged.report:
        sheet, lines = Sheet(desk, tr("tour.imported"), 640), LineList(tr("tour.imported"), size=14)
        lines.set_rows([Row(words(line)) for line in merged.report])
        lines.setMinimumHeight(theme.px(min(60 + 26 * len(merged.report), 380)))
        sheet.body.addWidget(lines)
        desk.open(sheet)
    elif not merged.conflicts:
        desk.notify(tr("tour.nothing_new"))
