"""Sending the event to another laptop as a file, and merging the files that come back."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from moderator_app.rules.message import Msg, msg
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.file import CheckedEventFile, event_file, read_event, write_event
from moderator_app.storage.events.merge import Merged, merge
from moderator_app.storage.events.store import EventStore
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.outcome_sheet import tell_outcome
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute
from moderator_app.ui.tournament.conflict import ask_which


def ask_export(host: Host, database: Database, event_id: str) -> None:
    store = EventStore(database)
    file = event_file(store, event_id)
    copy = tr("tour.organiser_copy" if store.ledger(event_id).organiser else "tour.table_copy")
    name = f"{file.event.name[:40]} {copy} {datetime.now():%m%d-%H%M}.json"
    if path := file_dialogs.ask_save(host.widget, tr("tour.export"), name):
        run_job(host, tr("tour.export"), partial(write_event, file, path), partial(_exported, host, path))


def _exported(host: Host, path: Path, left_out: Sequence[Msg]) -> None:
    saved = msg("ui.saved", file=str(path))
    if left_out:
        tell_outcome(host, tr("tour.export"), left_out, [saved])
    else:
        host.notify(words(saved))


def ask_import(host: Host, navigator: Navigator, folder: DataFolder, event_id: str | None = None) -> None:
    if paths := file_dialogs.ask_open_many(host.widget, tr("tour.import"), "*.json"):
        import_files(host, navigator, folder, paths, event_id)


def import_files(
    host: Host, navigator: Navigator, folder: DataFolder, paths: Sequence[Path], event_id: str | None = None
) -> None:
    """Merge event files and open the event. If `event_id` is given or an event is open, other events are refused."""
    database = folder.database

    def read(progress: Progress) -> list[CheckedEventFile]:
        parcels = [read_event(path, progress) for path in paths]
        back_up(database, "merge", progress)
        return parcels

    run_job(
        host, tr("tour.import"), read, lambda parcels: merge_event_files(host, navigator, folder, parcels, event_id)
    )


def merge_event_files(
    host: Host,
    navigator: Navigator,
    folder: DataFolder,
    parcels: Sequence[CheckedEventFile],
    event_id: str | None = None,
) -> None:
    showing = navigator.event_on_show()
    merged = merge(EventStore(folder.database, language()), parcels, event_id or showing)
    if showing:
        navigator.rebuild()
    else:
        navigator.go(EventRoute(merged.event_id))
    _report(host, navigator, folder.database, merged)


def _report(host: Host, navigator: Navigator, database: Database, merged: Merged) -> None:
    if merged.conflicts:
        ask_which(host, navigator, database, merged.conflicts)
    if merged.report or merged.warnings:
        tell_outcome(host, tr("tour.imported"), merged.warnings, merged.report)
    elif not merged.conflicts:
        host.notify(tr("tour.nothing_new"))
