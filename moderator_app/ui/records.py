"""A game's title and file name, and exporting it as a record."""

from moderator_app.journal.game import Game
from moderator_app.storage.records.writer import write_record
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import language, tr


def game_title(game: Game) -> str:
    return " · ".join(filter(None, (game.header.title, game.header.setup.board.name.get(language()))))


def file_stem(game: Game) -> str:
    return f"{game.header.created:%Y-%m-%d %H%M} {game_title(game)}"


def ask_export(host: Host, game: Game) -> None:
    path = file_dialogs.ask_save(host.widget, tr("ui.export_record"), f"{file_stem(game)}.json")
    if path and host.attempt(lambda: write_record(game, path)):
        host.notify(tr("ui.saved", file=str(path)))
