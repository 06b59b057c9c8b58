"""The rankings on the projector. They count confirmed games only: running points would give the roles away."""

import time
from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from moderator_app.journal.game import Game
from moderator_app.reports.event_poster import counted_stage, team_ranking
from moderator_app.rules.message import Refusal
from moderator_app.storage.events.rankings import GroupTable, rankings
from moderator_app.storage.events.store import EventStore
from moderator_app.text import Language, number, render, text
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import spoken_language
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.projector.ceremony import places_listing, podium_scene
from moderator_app.ui.projector.scene import Listing, ProjectedLine, ProjectorScene, interval_scenes

_PAGE_SECONDS = 12
# The podium stays up for as long as this many pages.
_PODIUM_PAGES = 3
# More lines could not be read from the back of a room. The largest table has as many seats.
_MOST_LINES = 18


def _listing(table: GroupTable, lang: Language, seated: Sequence[str] = ()) -> Listing:
    """Beside a game, a long ranking is cut down to those who are `seated` at it."""
    short = bool(seated) and len(table.rows) > _MOST_LINES
    key = "projector.ranking_here" if short else "projector.ranking"
    title = text(key, lang, group=render(table.title, lang), count=table.counted)
    if table.warnings:
        title += f" · {text('differs.mark', lang)}"
    rows = ((place, row) for place, row in enumerate(table.rows) if not short or row.id in seated)
    return Listing(
        title, tuple(ProjectedLine(str(r.rank), r.name, number(r.total), place < table.line) for place, r in rows)
    )


def pages_of(listings: Sequence[Listing]) -> list[tuple[Listing, ...]]:
    """Two columns to a page. A long ranking has pages to itself, in columns of one length."""
    pages: list[tuple[Listing, ...]] = []
    for listing in listings:
        lines = listing.lines
        if len(lines) > _MOST_LINES:
            down = ceil(len(lines) / (2 * ceil(len(lines) / (2 * _MOST_LINES))))
            columns = [Listing(listing.title, lines[at : at + down]) for at in range(0, len(lines), down)]
            pages += (tuple(columns[at : at + 2]) for at in range(0, len(columns), 2))
        elif pages and len(pages[-1]) == 1:
            pages[-1] += (listing,)
        else:
            pages.append((listing,))
    return pages


def _between_games(ledger: Ledger, tables: Sequence[GroupTable], lang: Language) -> list[ProjectorScene]:
    """The rankings of the latest stage that has a result, preceded by the podium if the event is decided."""
    event, stage = ledger.event, counted_stage(ledger)
    games, teams = set(map(event.game_id, event.fixtures_in(stage))), team_ranking(ledger, lang)
    listings = [_listing(table, lang) for table in tables if table.game_ids[0] in games]
    listings += [places_listing(teams.title, teams.places)] if teams.places else []
    scenes = interval_scenes(event.name, pages_of(listings), lang)
    # A club night is complete after each of its games.
    podium = None if event.format.open else podium_scene(ledger, lang)
    if podium is None:
        return scenes
    left_off = sum(len(each.lines) for each in listings) - sum(len(each.lines) for each in podium.listings)
    return [podium] * _PODIUM_PAGES + scenes if left_off > len(podium.podium) else [podium]


class Rankings:
    """Chooses the rankings to show: during a game its group's, and otherwise the last opened event's, page by page."""

    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        self._host, self._navigator, self._folder = host, navigator, folder
        self._event = ""
        self._read_for: object = None
        self._pages = [ProjectorScene()]
        self._since = time.monotonic()
        # During a game only its listings are used.
        self.page = self._pages[0]

    def follow(self, game: Game | None) -> None:
        # If the database fails, the judge's window says so; the players keep what they had.
        with suppress(Refusal):
            writes = None if game else (self._folder.database.rows("SELECT total_changes()"), len(self._host.jobs))
            self._event = game.header.event if game else self._navigator.event_on_show() or self._event
            now = (self._event, game and (game.id, game.confirmed), writes, spoken_language())
            if now != self._read_for:
                self._read_for = now
                if (pages := self._read(game, spoken_language())) != self._pages:
                    self._pages, self._since = pages, time.monotonic()
        self.page = self._pages[int((time.monotonic() - self._since) / _PAGE_SECONDS) % len(self._pages)]

    def _read(self, game: Game | None, lang: Language) -> list[ProjectorScene]:
        database = self._folder.database
        tables = [table for table in rankings(database, self._event) if table.counted] if self._event else []
        if game:
            own = (table for table in tables if game.id in table.game_ids)
            return [ProjectorScene(listings=tuple(_listing(table, lang, game.header.player_ids) for table in own))]
        ledger = EventStore(database).find(self._event) if tables else None
        return _between_games(ledger, tables, lang) if ledger else interval_scenes("", [], lang)
