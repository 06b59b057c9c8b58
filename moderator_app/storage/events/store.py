"""Events in the database. Storing one updates its games to match."""

import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Decided, Header, Renamed, Rescored
from moderator_app.journal.game import Game
from moderator_app.rules.message import refuse
from moderator_app.rules.model.decisions import Foul
from moderator_app.scoring.result import Result
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.database.results import ResultCheck
from moderator_app.storage.events.journals import discard, keep_aside, stored_journal
from moderator_app.storage.scoring_file import scoring_in
from moderator_app.text import Language, render, text
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger, OpenedGame
from moderator_app.tournament.stage import Stage
from moderator_app.tournament.stations import Station

_ARCHIVED = "EXISTS (SELECT 1 FROM kept WHERE key = 'archived:' || events.id AND value != '')"
_SUMMARY = f"""
    SELECT name, updated, organiser,
    (SELECT count(*) FROM games WHERE event = events.id AND status = 'confirmed'),
    {_ARCHIVED}, CAST(body AS BLOB)
    FROM events WHERE id = ?
"""
_GAMES = """
    SELECT headers.body, status, results.body, EXISTS (
        SELECT 1 FROM entries WHERE entries.game = games.id
        AND json_extract(entries.body, '$.entry') = 'decided'
        AND json_extract(entries.body, '$.decision.kind') IS NOT 'late'
    ), (
        SELECT body FROM entries WHERE entries.game = games.id AND body LIKE '{"entry":"rescored"%'
        ORDER BY place DESC LIMIT 1
    )
    FROM games JOIN headers ON headers.game = games.id LEFT JOIN results ON results.game = games.id
    WHERE event = ?
"""


class _FixturePaper(Struct):
    paper: dict[str, msgspec.Raw] | None = None


class _EventPapers(Struct):
    """The part of a stored event that says which games have a result from paper."""

    fixtures: tuple[_FixturePaper, ...] = ()


class EventSummary(Struct, frozen=True):
    id: str
    name: str
    updated: float
    organiser: bool
    confirmed_games: int
    archived: bool = False


def list_events(database: Database) -> list[EventSummary]:
    """The latest first."""
    return [event_summary(database, event_id) for event_id in event_names(database)]


def event_names(database: Database) -> dict[str, str]:
    """By id, the latest first."""
    return dict(database.rows("SELECT id, name FROM events ORDER BY updated DESC, rowid"))


def archived_events(database: Database) -> set[str]:
    return {event_id for (event_id,) in database.rows(f"SELECT id FROM events WHERE {_ARCHIVED}")}


def event_summary(database: Database, event_id: str) -> EventSummary:
    ((name, updated, organiser, confirmed, archived, body),) = database.rows(_SUMMARY, (event_id,))
    paper = sum(fixture.paper is not None for fixture in database.decode(body, _EventPapers).fixtures)
    return EventSummary(event_id, name, updated, bool(organiser), confirmed + paper, bool(archived))


def default_format(data_dir: Path) -> Format:
    """The tournament's own: two groups play its three boards, and six of each play them again."""
    boards = tuple(shipped_boards()[name] for name in TOURNAMENT_BOARDS)
    return Format(stages=(Stage(groups=2, boards=boards), Stage(boards=boards)), scoring=scoring_in(data_dir))


class EventStore:
    """`lang` is for the words that go into journals: titles and reasons."""

    def __init__(self, database: Database, lang: Language = "zh") -> None:
        self.database, self.games, self.lang = database, GameStore(database), lang

    def find(self, event_id: str) -> Ledger | None:
        rows = self.database.rows("SELECT body, organiser FROM events WHERE id = ?", (event_id,))
        if not rows:
            return None
        games, unchecked = {}, []
        for head, status, body, begun, rescoring in self.database.rows(_GAMES, (event_id,)):
            header = self.database.decode(head, Header)
            result = self.database.decode(body, Result) if body else None
            rescored = self.database.decode(rescoring, Rescored) if rescoring else None
            checked = self.database.decode(body or "{}", ResultCheck)
            games[header.id] = OpenedGame(header, status, bool(begun), result, rescored, checked.doubts)
            if status == "confirmed" and not checked.current:
                unchecked.append(header.id)
        for game_id, doubts in self.games.check_results(unchecked).items():
            games[game_id] = replace(games[game_id], doubts=doubts)
        chosen = self.database.kept(f"station:{event_id}")
        station = self.database.decode(chosen, tuple[int, int]) if chosen else None
        return Ledger(self.database.decode(rows[0][0], Event), games, bool(rows[0][1]), station=station)

    def ledger(self, event_id: str) -> Ledger:
        found = self.find(event_id)
        if found is None:
            raise refuse("event.not_here")
        return found

    def put(self, event: Event, organiser: bool = True) -> None:
        """Store an event as it is, and update its games to match."""
        values = (event.id, event.name, time.time(), organiser, msgspec.json.encode(event).decode())
        with self.database.transaction() as connection:
            MemberStore(self.database).enrol(event)
            connection.execute("INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?, ?)", values)
            self.keep_in_step(event.id)

    def change(self, event_id: str, make: Callable[[Ledger], Event], at_table: bool = False) -> None:
        """The one way to change an event. All of it is saved, or none.

        `at_table` lets a table's copy make the change too. Its revision stays, so the organiser's still outranks it.
        """
        with self.database.transaction():
            ledger = self.ledger(event_id)
            if not ledger.organiser and not at_table:
                raise refuse("event.not_organiser")
            event = make(ledger)
            if event != ledger.event:
                self.put(replace(event, revision=event.revision + ledger.organiser), ledger.organiser)
                self._enter_new_lateness(ledger, event)

    def set_station(self, event_id: str, station: Station | None) -> None:
        """Which table this laptop judges. No other laptop is told."""
        self.database.keep(f"station:{event_id}", msgspec.json.encode(station).decode() if station else "")

    def archive(self, event_id: str, archived: bool = True) -> None:
        """Hide an event in this laptop's list. It still counts in careers and seasons."""
        self.database.keep(f"archived:{event_id}", "yes" if archived else "")

    def delete(self, event_id: str) -> None:
        """Delete the event and all its games. Make a backup first."""
        with self.database.transaction() as connection:
            for game in self.games.summaries("event = ?", (event_id,)):
                discard(self.database, game.id)
            connection.execute("DELETE FROM events WHERE id = ?", (event_id,))
            connection.execute("DELETE FROM kept WHERE key IN (?, ?)", (f"station:{event_id}", f"archived:{event_id}"))

    def take_over(self, event_id: str, reason: str) -> None:
        """Make this copy the organiser's, for when that laptop is lost."""
        if not reason.strip():
            raise refuse("refuse.reason")
        event = self.ledger(event_id).event
        # Far enough ahead to outrank changes on the lost laptop that never reached this one.
        self.put(replace(event, revision=event.revision + 1000).logged("taken_over", reason=reason.strip()))

    def open_game(self, event_id: str, fixture: Fixture) -> str:
        """The id of a fixture's game, which is made if it is not there yet."""
        event = self.ledger(event_id).event
        header = self.header(event, fixture)
        if self.games.summary(header.id) is None:
            self.games.save(_with_lateness(Game.new(header), fixture))
        return header.id

    def header(self, event: Event, fixture: Fixture) -> Header:
        return Header(
            id=event.game_id(fixture),
            setup=event.format.setup(event.board(fixture)),
            scoring=event.format.scoring,
            names=tuple(map(event.names.__getitem__, fixture.seats)),
            player_ids=fixture.seats,
            title=render(event.title(fixture), self.lang),
            event=event.id,
        )

    def keep_in_step(self, event_id: str) -> None:
        """Void what the event has voided, pass on new names, and drop games opened for an earlier draw."""
        ledger = self.ledger(event_id)
        event, names = ledger.event, ledger.event.names
        fixtures = {event.game_id(fixture): fixture for fixture in event.fixtures}
        voided = {game.id: game.reason for fixture in event.fixtures for game in fixture.voided}
        for summary in self.games.summaries("event = ?", (event_id,)):
            played, fixture = ledger.games[summary.id], fixtures.get(summary.id)
            header = played.header
            if summary.id in voided:
                if played.status != "void":
                    self.games.save(self.games.load(summary.id).void(voided[summary.id]))
            elif (
                fixture is None
                or not event.admits(fixture, header.player_ids)
                or not (played.begun or same_terms(header, self.header(event, fixture)))
            ):
                if played.begun:
                    keep_aside(self.games, stored_journal(self.database, summary.id), text("merge.off_draw", self.lang))
                discard(self.database, summary.id)
            else:
                if (now := tuple(names[player] for player in fixture.stood_in(header.player_ids))) != summary.names:
                    self.games.save(self.games.load(summary.id).append(Renamed(names=now)))
                if not played.begun and fixture.late:
                    self._enter_lateness(summary.id, fixture)

    def _enter_lateness(self, game_id: str, fixture: Fixture) -> None:
        game = self.games.load(game_id)
        if (marked := _with_lateness(game, fixture)) is not game:
            self.games.save(marked)

    def _enter_new_lateness(self, before: Ledger, event: Event) -> None:
        """Lateness marked while the game is in play goes straight into its journal."""
        for fixture in event.fixtures:
            played = before.games.get(event.game_id(fixture))
            if played and played.begun and played.status == "playing" and fixture.late:
                known = next(each.late for each in before.event.fixtures if each.key == fixture.key)
                if fixture.late != known:
                    self._enter_lateness(played.header.id, fixture)


def same_terms(one: Header, other: Header) -> bool:
    """Whether two headers are for the same players, seats, rules and scoring table."""
    return (one.player_ids, one.setup, one.scoring) == (other.player_ids, other.setup, other.scoring)


def _with_lateness(game: Game, fixture: Fixture) -> Game:
    decisions = [entry.decision for entry in game.entries if isinstance(entry, Decided)]
    entered = {decision.seat for decision in decisions if isinstance(decision, Foul) and decision.kind == "late"}
    seats = {player: seat for seat, player in enumerate(fixture.stood_in(game.header.player_ids), 1)}
    for late in fixture.late:
        if late.player in seats and seats[late.player] not in entered:
            game = game.decide(Foul(seats[late.player], "late", late.points, late.reason))
    return game
