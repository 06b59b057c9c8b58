"""The rankings on the projector. They count confirmed games only: running points would name the roles."""

import time
from contextlib import suppress

from moderator_app.journal.game import Game
from moderator_app.rules.message import Refusal
from moderator_app.storage.events.rankings import GroupTable, rankings
from moderator_app.storage.events.store import list_events
from moderator_app.text import Language, number, render, text
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import spoken_language
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.projector.scene import Line, Listing

_GROUPS_A_PAGE = 2
_PAGE_SECONDS = 12


def _listing(table: GroupTable, lang: Language) -> Listing:
    title = text("projector.ranking", lang, group=render(table.title, lang), count=table.counted)
    if table.warnings:
        title += f" · {text('differs.mark', lang)}"
    lines = (Line(str(r.rank), r.name, number(r.total), place < table.line) for place, r in enumerate(table.rows))
    return Listing(title, tuple(lines))


class Rankings:
    """During a game, its own group's. Between games, those of the event last opened, a few groups at a time."""

    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        self._host, self._navigator, self._folder = host, navigator, folder
        self._event = ""
        self._read_for: object = None
        self._pages: list[tuple[Listing, ...]] = [()]
        self.title = ""
        self.listings: tuple[Listing, ...] = ()

    def follow(self, game: Game | None) -> None:
        # If the database fails, the judge's window says so; the players keep what they had.
        with suppress(Refusal):
            writes = None if game else (self._folder.database.rows("SELECT total_changes()"), len(self._host.jobs))
            self._event = game.header.event if game else self._navigator.event_on_show() or self._event
            now = (self._event, game and (game.id, game.confirmed), writes, spoken_language())
            if now != self._read_for:
                self._read_for = now
                self._read(game)
        self.listings = self._pages[int(time.monotonic() / _PAGE_SECONDS) % len(self._pages)]

    def _read(self, game: Game | None) -> None:
        database = self._folder.database
        tables = [table for table in rankings(database, self._event) if table.counted] if self._event else []
        if game:
            tables = [table for table in tables if game.id in table.game_ids]
        else:
            self.title = next((event.name for event in list_events(database) if event.id == self._event), "")
        listings = tuple(_listing(table, spoken_language()) for table in tables)
        self._pages = [listings[at : at + _GROUPS_A_PAGE] for at in range(0, len(listings), _GROUPS_A_PAGE)] or [()]
