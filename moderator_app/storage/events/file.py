"""The event file, which carries an event and all its games from one laptop to another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import JOURNAL_VERSION, journal_version
from moderator_app.journal.game import Game
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.storage.boards import checked
from moderator_app.storage.events.journals import GameJournal, stored_journal
from moderator_app.storage.events.store import EventStore
from moderator_app.storage.files import at, convert, decode, file_errors, parse_json, read_bytes
from moderator_app.storage.readable import write_readable
from moderator_app.storage.records.journal import played_through
from moderator_app.tournament.event import MAX_NAME, Event
from moderator_app.tournament.event_check import check_event
from moderator_app.tournament.stage import MAX_PLAYERS

FORMAT_NAME = "werewolf-event"
VERSION = 2
# Version 1 had two stages at most. `Format` reads its fields.
_READABLE = ("1", "2")
FORMAT = f"{FORMAT_NAME}/{VERSION}"
MAX_EVENT_BYTES = 64 * 1024 * 1024
MAX_GAMES = 1000


class EventFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    journal_version: int
    event: Event
    games: list[GameJournal]


class CheckedEventFile(Struct, frozen=True):
    """An event file that has been checked, with its games played through."""

    path: Path
    event: Event
    games: list[Game]


def event_file(store: EventStore, event_id: str) -> EventFile:
    """The event, and each of its games in which play has begun."""
    ledger = store.ledger(event_id)
    games = [stored_journal(store.database, game_id) for game_id, played in ledger.games.items() if played.begun]
    version = journal_version(entry for game in games for entry in game.entries)
    return EventFile(FORMAT, version, ledger.event, games)


def write_event(file: EventFile, path: Path, progress: Callable[[int, int], None] = lambda *_: None) -> list[Msg]:
    """Raises `FileError`. A game that `read_event` would refuse is left out, with a message in the result."""
    games, left_out = [], []
    for place, journal in enumerate(file.games):
        progress(place, len(file.games))
        try:
            _replayed(file.event, journal)
            games.append(journal)
        except Refusal as refused:
            left_out.append(msg("merge.left_out", game=journal.header.title, cause=refused.reason))
    write_readable(path, msgspec.json.encode(replace(file, games=games)) + b"\n", MAX_EVENT_BYTES, _checked_file)
    return left_out


def _checked_file(data: Any) -> EventFile:
    """Convert parsed JSON, and check everything but the games' journals."""
    _check_version(data)
    file = convert(data, EventFile)
    event = file.event
    for part, items, most in (("event.players", event.players, MAX_PLAYERS), ("games", file.games, MAX_GAMES)):
        if len(items) > most:
            raise at(part, msg("file.too_many", most=most))
    boards = [board for stage in event.format.stages for board in stage.boards]
    for board in (*boards, *filter(None, (fixture.board for fixture in event.fixtures))):
        checked(board)
    check_event(event)
    return file


def read_event(path: Path, progress: Callable[[int, int], None] = lambda done, total: None) -> CheckedEventFile:
    """Raises `FileError`. It touches no database, so it can run in any thread."""
    with file_errors(path):
        file = _checked_file(parse_json(decode(read_bytes(path, MAX_EVENT_BYTES))))
        event = file.event
        games: dict[str, Game] = {}
        for place, journal in enumerate(file.games):
            progress(place, len(file.games))
            try:
                if journal.header.id in games:
                    raise refuse("file.key_twice", name=journal.header.id)
                games[journal.header.id] = _replayed(event, journal)
            except Refusal as refused:
                raise at(f"games[{place}]", refused.reason) from None
        return CheckedEventFile(path, event, list(games.values()))


def _check_version(data: Any) -> None:
    name, _, version = str(data.get("format") if isinstance(data, dict) else "").partition("/")
    if name != FORMAT_NAME:
        raise refuse("merge.not_an_event")
    journals = data.get("journal_version")
    if (version.isdecimal() and version not in _READABLE) or (isinstance(journals, int) and journals > JOURNAL_VERSION):
        raise refuse("file.newer")
    if version not in _READABLE:
        raise at("format", msg("file.unknown_format", name=data["format"][:80], known=FORMAT))


def _replayed(event: Event, journal: GameJournal) -> Game:
    header = journal.header
    seats = checked(header.setup.board).seats
    if header.event != event.id or not len(set(header.player_ids)) == len(header.player_ids) == seats:
        raise refuse("event.unsound", part="header")
    return played_through(header, journal.entries, longest=MAX_NAME)
