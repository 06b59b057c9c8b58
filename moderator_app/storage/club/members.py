"""Members in the database.

An event's players are linked as it is stored. Quick games, imported records and whatever was stored before there were
members are linked when the members are next read, so that saving a game costs nothing more.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from msgspec import Struct

from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.tournament.event import Event
from moderator_app.tournament.members import Member, MemberLink, Roll, Signup, seat_signups

T = TypeVar("T")

# The games whose players are known only by name.
LOOSE = "NOT practice AND event NOT IN (SELECT id FROM events)"
# A void game has no players.
_GAMES = f"SELECT id, iif(status = 'void', '[]', names) FROM games WHERE {LOOSE} ORDER BY created"
_PLAYED = "SELECT 1 FROM games JOIN headers ON game = id WHERE event = ? AND round AND instr(body, ?)"


class _Roster(Struct):
    players: list[Signup] = []


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class _StoredRoll:
    """The roll as it is stored, brought up to date in memory."""

    def __init__(self, database: Database) -> None:
        self.database = database
        rows = database.rows("SELECT body FROM members ORDER BY rowid")
        self._entries = {entry.id: entry for (body,) in rows if (entry := database.decode(body, Member))}
        rows = database.rows("SELECT source, stamp, body FROM member_links")
        self._stamps: dict[str, str] = {source: stamp for source, stamp, _ in rows}
        bodies = database.decode(f"[{','.join(str(body) for _, _, body in rows)}]", list[dict[str, MemberLink]])
        self._links = dict(zip(self._stamps, bodies, strict=True))
        self.roll, self.stamps = Roll(self._entries.values(), self._links), dict(self._stamps)
        self._catch_up()

    def _catch_up(self) -> None:
        """Link the players of each event and game that is new, or has changed since it was linked."""
        database, roll = self.database, self.roll
        # Only a rescued database has links to members that it lacks.
        broken = {s for s, links in roll.links.items() for link in links.values() if link.member not in roll.entries}
        for (event_id,) in database.rows("SELECT id FROM events ORDER BY updated"):
            if self.stamps.get(event_id) != "" or event_id in broken:
                ((body,),) = database.rows("SELECT body FROM events WHERE id = ?", (event_id,))
                # One damaged row must not hide every member.
                with suppress(msgspec.DecodeError, TypeError):
                    roll.enrol(event_id, msgspec.json.decode(body, type=_Roster).players)
                    self.stamps[event_id] = ""
        for game_id, names in database.rows(_GAMES):
            if self.stamps.get(game_id) != names or game_id in broken:
                with suppress(msgspec.DecodeError, TypeError):
                    seats = seat_signups(msgspec.json.decode(names, type=list[str]))
                    roll.enrol(game_id, [seat for seat in seats if seat.id])
                    self.stamps[game_id] = names

    def save(self) -> None:
        """Write what differs from the stored rows."""
        roll, now = self.roll, time.time()
        gone = [(entry_id,) for entry_id in self._entries.keys() - roll.entries.keys()]
        entries = [(each.id, now, _json(each)) for each in roll.entries.values() if each != self._entries.get(each.id)]
        links = [
            (source, self.stamps.get(source, ""), _json(body))
            for source, body in roll.links.items()
            if body is not self._links.get(source)
        ]
        if gone or entries or links:
            with self.database.transaction() as connection:
                connection.executemany("DELETE FROM members WHERE id = ?", gone)
                connection.executemany("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", entries)
                connection.executemany("INSERT OR REPLACE INTO member_links VALUES (?, ?, ?)", links)


class MemberStore:
    """Every method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def roll(self) -> Roll:
        """The members, with every stored event and game linked."""
        stored = _StoredRoll(self.database)
        # The members must show on a full disk too. But a caller's transaction must learn of a failed write.
        if self.database.in_transaction:
            stored.save()
        else:
            with suppress(StorageError):
                stored.save()
        return stored.roll

    def change(self, make: Callable[[Roll], T]) -> T:
        """The one way to change the members. All of it is saved, or none."""
        with self.database.transaction():
            stored = _StoredRoll(self.database)
            made = make(stored.roll)
            stored.save()
            return made

    def enrol(self, event: Event) -> None:
        """Link an event's players as they now are. Call it before the event is stored, so that a renaming shows."""
        signups = [Signup(player.id, player.name, player.team) for player in event.players]
        # Most changes to an event leave its players alone.
        for (body,) in self.database.rows("SELECT body FROM member_links WHERE source = ?", (event.id,)):
            links = self.database.decode(body, dict[str, MemberLink])
            if signups == [Signup(player, link.name, link.team) for player, link in links.items()]:
                return
        self.change(lambda roll: roll.enrol(event.id, signups, partial(self._played, event)))

    def recheck(self) -> None:
        """Make the next `roll` compare every link with its event or game, as after a rescue."""
        with self.database.transaction() as connection:
            connection.execute("UPDATE member_links SET stamp = 'recheck'")

    def _played(self, event: Event, player: str) -> bool:
        # A game's header names neither a stand-in nor the players of a result from paper.
        if any(player in (each.seats if each.paper else each.stand_ins.values()) for each in event.fixtures):
            return True
        return bool(self.database.rows(_PLAYED, (event.id, _json(player))))
