"""The `Saver` that stores a game in the data folder."""

from moderator_app.journal.game import Game
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host


class FolderSaver:
    def __init__(self, host: Host, folder: DataFolder) -> None:
        self._host, self._folder = host, folder

    def save(self, game: Game) -> None:
        self._folder.store.save(game)

    def kept(self, name: str) -> str | None:
        return self._folder.database.kept(name)

    def keep(self, name: str, value: str) -> None:
        """A timer that cannot be kept is reported, and runs on."""
        self._host.attempt(lambda: self._folder.database.keep(name, value))
