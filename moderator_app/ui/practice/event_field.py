"""The choice of the event whose rules are trained for."""

from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore, event_names
from moderator_app.tournament.format import Format
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.words import tr


class EventField(Combo):
    def __init__(self, database: Database, event: str) -> None:
        events = [(tr("practice.no_event"), ""), *((name, each) for each, name in event_names(database).items())]
        super().__init__(tr("practice.train_for"), events, event)
        self._store = EventStore(database)

    def read_format(self) -> Format | None:
        ledger = self._store.find(self.value()) if self.value() else None
        return ledger.event.format if ledger else None
