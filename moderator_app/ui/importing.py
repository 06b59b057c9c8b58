"""Importing records from the window."""

from collections.abc import Sequence
from pathlib import Path

from moderator_app.rules.message import msg
from moderator_app.rules.model.board import Board
from moderator_app.storage.events.file import MAX_EVENT_BYTES, CheckedEventFile, read_event
from moderator_app.storage.events.store import EventStore
from moderator_app.storage.files import decode, file_errors, parse_json, read_bytes
from moderator_app.storage.records.importing import import_record, import_warning
from moderator_app.storage.records.reader import Record, read_record
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.outcome_sheet import tell_outcome
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import GameRoute, LibraryRoute, ReviewRoute
from moderator_app.ui.tournament.exchange import merge_event_files


def ask_import(host: Host, navigator: Navigator, folder: DataFolder) -> None:
    if paths := file_dialogs.ask_open_many(host.widget, tr("ui.import_record"), "*.json"):
        import_files(host, navigator, folder, paths)


def _read(path: Path, boards: dict[str, Board], progress: Progress) -> Record | CheckedEventFile:
    """A tournament's file looks the same from outside as a record."""
    with file_errors(path):
        data = parse_json(decode(read_bytes(path, MAX_EVENT_BYTES)))
    is_event = isinstance(data, dict) and str(data.get("format")).startswith("werewolf-event/")
    return read_event(path, progress) if is_event else read_record(path, boards)


def import_files(host: Host, navigator: Navigator, folder: DataFolder, paths: Sequence[Path]) -> None:
    """Take in all of these files, or, if one is broken, none. Whatever belongs to an event here is merged into it.

    A single record opens: in review, or at its prompt if it is unfinished.
    """
    boards, database = folder.boards(), folder.database

    def read(progress: Progress) -> list[Record | CheckedEventFile]:
        files = []
        for done, path in enumerate(paths):
            progress(done, len(paths))
            files.append(_read(path, boards, progress))
        back_up(database, "import", progress)
        return files

    def store(files: list[Record | CheckedEventFile]) -> None:
        parcels, imported, warnings = [], [], []
        for path, file in zip(paths, files, strict=True):
            if isinstance(file, CheckedEventFile):
                parcels.append(file)
            elif ledger := EventStore(database).find(file.header.event):
                parcels.append(CheckedEventFile(path, ledger.event, [file.game()]))
            else:
                game, relation = import_record(folder.store, file)
                imported.append((file, game, relation))
                doubt = import_warning(folder.store, file.journalled, game.id) if file.journalled else None
                for line in filter(None, (doubt, file.remark)):
                    warnings.append(msg("differs.in_game", game=path.name, warning=line))
        if parcels:
            merge_event_files(host, navigator, folder, parcels)
        elif len(imported) > 1:
            navigator.go(LibraryRoute())
            host.notify(tr("ui.imported_many", count=len(imported)))
        else:
            record, game, relation = imported[0]
            resumes = game.status == "playing" and record.journalled
            navigator.go(GameRoute(game.id) if resumes else ReviewRoute(game.id))
            host.notify(tr(f"ui.imported_{relation}"))
        if warnings:
            tell_outcome(host, tr("ui.import_record"), warnings)

    run_job(host, tr("ui.import_record"), read, store)
