"""Importing and exporting a record from the window."""

from pathlib import Path

from moderator_app.journal.game import Game
from moderator_app.storage.backups import back_up
from moderator_app.storage.files import decode, naming, parse_json, read_bytes
from moderator_app.storage.importing import import_record
from moderator_app.storage.record_reader import Record, record_from
from moderator_app.storage.record_writer import write_record
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import language, tr


def game_title(game: Game) -> str:
    return " · ".join(filter(None, (game.header.title, game.header.setup.board.name.get(language()))))


def file_stem(game: Game) -> str:
    return f"{game.header.created:%Y-%m-%d %H%M} {game_title(game)}"


def ask_import(desk: Desk) -> None:
    if path := file_dialogs.ask_open(desk.window, tr("ui.import_record"), "*.json"):
        import_file(desk, path)


def import_file(desk: Desk, path: Path) -> None:
    """A record goes into the library. A tournament's file, which looks the same from outside, is merged."""
    boards, database = desk.boards(), desk.database

    def read(progress: Progress) -> Record | None:
        with naming(path):
            data = parse_json(decode(read_bytes(path)))
            if isinstance(data, dict) and str(data.get("format")).startswith("werewolf-event/"):
                return None
            record = record_from(data, boards)
        progress()
        back_up(database, "import")
        return record

    def store(record: Record | None) -> None:
        if record is None:
            from moderator_app.ui.tournament.exchange import import_files

            import_files(desk, [path])
            return
        game, relation = import_record(desk.store, record)
        desk.go("game" if game.status == "playing" and record.journalled else "review", game_id=game.id)
        desk.notify(tr(f"ui.imported_{relation}"))

    run_job(desk, tr("ui.import_record"), read, store)


def ask_export(desk: Desk, game: Game) -> None:
    path = file_dialogs.ask_save(desk.window, tr("ui.export_record"), f"{file_stem(game)}.json")
    if path and desk.attempt(lambda: write_record(game, path)):
        desk.notify(tr("ui.saved", file=str(path)))
