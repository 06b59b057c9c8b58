"""The event that a screen shows. Every change is saved before anything shows it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore
from moderator_app.tournament.event import Event
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import language


class OpenEvent(QObject):
    changed = Signal()

    def __init__(self, host: Host, database: Database, event_id: str) -> None:
        super().__init__()
        self.host, self.database, self.id = host, database, event_id
        self.store = EventStore(database, language())
        self.ledger = self.store.ledger(event_id)

    def change(self, make: Callable[[Ledger], Event], at_table: bool = False) -> None:
        """Raises `Refusal`, and then nothing has changed."""
        self.store.change(self.id, make, at_table)
        self.reload()

    def attempt(self, make: Callable[[Ledger], Event], at_table: bool = False) -> None:
        """As `change`, but a refusal is shown."""
        self.host.attempt(lambda: self.change(make, at_table))

    def reload(self) -> None:
        self.ledger = self.store.ledger(self.id)
        self.changed.emit()
