"""Switching to a rescued database while the window is open, keeping the game in play."""

from contextlib import ExitStack, closing
from pathlib import Path

from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery import forwarding, rescue
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.words import tr
from moderator_app.ui.recovery import outcome
from moderator_app.ui.recovery.event_in_memory import EventInMemory


class DatabaseSwitch:
    def __init__(self, host: Host, folder: DataFolder, at_table: AtTable, event_in_memory: EventInMemory) -> None:
        self._host, self._folder, self._at_table, self._event_in_memory = host, folder, at_table, event_in_memory

    def move(self, target: Path, rescued: rescue.Rescued) -> None:
        """Switch to the folder that the data was copied to."""
        old = self._folder.path
        self._use(target)
        remembered = forwarding.forward(old, target)
        self._tell(tr("recovery.carried_on"), outcome.moved(rescued, target, remembered), rescued)

    def replace(self, rescued: rescue.Rescued) -> None:
        """Put the repaired database in the place of the damaged one, and switch to it."""
        self._folder.database.close()
        aside = rescue.finish_repair(self._folder.path)
        self._use(self._folder.path)
        self._tell(tr("recovery.repaired"), outcome.repaired(rescued, aside), rescued)

    def _use(self, path: Path) -> None:
        """Open the new database, write the open game and its event into it from memory, and switch to it."""
        with ExitStack() as undo:
            database = undo.enter_context(closing(Database(path, sole=True)))
            self._event_in_memory.restore_into(database)
            session, store = self._at_table.session, GameStore(database)
            if session and session.stored and store.relation(session.game) in ("new", "extends"):
                store.save(session.game)
            undo.pop_all()
        forwarding.reserve(path)
        self._folder.use(database)

    def _tell(self, title: str, message: str, rescued: rescue.Rescued) -> None:
        session = self._at_table.session
        reassure = not rescued.whole and session and session.stored
        tell(self._host, title, f"{tr('recovery.game_kept')}\n\n{message}" if reassure else message)
