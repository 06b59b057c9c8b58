"""An event as it is stored and exported. Results are in the games' journals, unless they came from paper."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property, lru_cache
from string import ascii_uppercase
from typing import Annotated, Any, Literal
from uuid import NAMESPACE_OID, uuid5

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from moderator_app.journal.entries import new_id, now
from moderator_app.rules.message import Arg, Msg, msg
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.decisions import Points
from moderator_app.scoring.result import Result
from moderator_app.tournament.format import Format
from moderator_app.tournament.stage import Stage

MAX_NAME = 200
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]

# The keys of the catalogue's area `event_log`.
LogKey = Literal[
    "added",
    "advanced",
    "apart",
    "arrived",
    "as_played",
    "called_off",
    "came_back",
    "counted_again",
    "created",
    "credited",
    "drawn",
    "format",
    "gave_up",
    "groups_swapped",
    "kept_mine",
    "late",
    "lot",
    "lot_in_room",
    "no_team",
    "not_apart",
    "not_late",
    "noted",
    "paper",
    "paper_dropped",
    "plays_on",
    "renamed",
    "rescored",
    "returned",
    "roster",
    "ruled",
    "seated",
    "struck_off",
    "substitute",
    "taken_over",
    "team",
    "took_theirs",
    "voided",
    "went_on",
    "withdrew",
]


class _Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Participant(_Stored, frozen=True, omit_defaults=True):
    id: str
    name: Name
    # In the first stage. `None` until the draw, and for one who joined later.
    group: int | None = None
    # The roster named his group, so the draw leaves him in it.
    placed: bool = False
    checked_in: bool = False
    substitute: bool = False
    # Gave up his place in the stage after `last_stage`, or the offer of one.
    withdrawn: bool = False
    team: Name | None = None
    last_stage: int = 0
    # On a club night, the number of the last game before he came.
    came_after: int = 0


class Lateness(_Stored, frozen=True):
    player: str
    points: Points
    reason: str


class VoidGame(_Stored, frozen=True, omit_defaults=True):
    id: str
    reason: str
    # A disqualification outlives the game in which it was given.
    disqualified: tuple[str, ...] = ()


class PaperResult(_Stored, frozen=True):
    """A result entered by hand, and the judge who signed its sheet."""

    result: Result
    judge: str


class Fixture(_Stored, frozen=True, omit_defaults=True):
    """One game of the schedule. `number` is its round, and `seats` holds player ids in seat order."""

    group: int
    number: int
    seats: tuple[str, ...]
    # Fouls from check-in, which go into the game's journal when it is opened.
    late: tuple[Lateness, ...] = ()
    voided: tuple[VoidGame, ...] = ()
    # From 1 where a group fills several tables.
    table: int = 0
    # Those who sit out the round. Only its first table lists them.
    sitting_out: tuple[str, ...] = ()
    # On a club night, where each game has its own.
    board: Board | None = None
    # For a player whom the journal names, the one who really had his seat.
    stand_ins: dict[str, str] = {}
    # It counts in place of any journal.
    paper: PaperResult | None = None
    # Drawn by lot, to count for nobody.
    left_out: bool = False

    @property
    def key(self) -> tuple[int, int, int]:
        return self.group, self.number, self.table

    @property
    def players(self) -> tuple[str, ...]:
        return self.seats + self.sitting_out

    def stood_in(self, named: tuple[str, ...]) -> tuple[str, ...]:
        """Who really had the seats of a journal that names these players."""
        return tuple(self.stand_ins.get(player, player) for player in named) if self.stand_ins else named


class Substitution(_Stored, frozen=True):
    """Stored in full, so that one made at a table can be made again on the other laptops."""

    id: str
    time: datetime
    leaving: str
    coming: Participant
    group: int
    rounds: tuple[int, ...]
    # Those of the rounds whose journals had begun under the leaver's name.
    begun: tuple[int, ...]
    reason: str


class Ruling(_Stored, frozen=True):
    """The judges' order, best first, for players who are level on every key."""

    group: int
    order: tuple[str, ...]
    judge: str
    reason: str


class Logged(_Stored, frozen=True):
    time: datetime
    what: Msg


class Event(_Stored, frozen=True, kw_only=True, dict=True):
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    # Rises with each change that the organiser makes. A table's copy takes the highest that it has seen.
    revision: Annotated[int, Meta(ge=0, le=2**31)] = 0
    name: Name
    format: Format
    group_names: tuple[str, ...] = ()
    players: tuple[Participant, ...] = ()
    seed: int | None = None
    fixtures: tuple[Fixture, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    # Who was given a place at the latest cut.
    advanced: tuple[str, ...] = ()
    # The `GameJournal.mark` of each journal that the organiser rejected for another of the same game.
    passed_over: tuple[str, ...] = ()
    log: tuple[Logged, ...] = ()
    # Pairs of players whom the draws keep from one table.
    apart: tuple[tuple[str, str], ...] = ()
    substitutions: tuple[Substitution, ...] = ()
    # The keys of the notices that have been answered.
    settled: tuple[str, ...] = ()

    def logged(self, key: LogKey, /, **args: Arg) -> Event:
        """The event with one more line in its log."""
        return replace(self, log=(*self.log, Logged(now(), msg(f"event_log.{key}", **args))))

    @cached_property
    def names(self) -> dict[str, str]:
        return {player.id: player.name for player in self.players}

    @cached_property
    def _players(self) -> dict[str, Participant]:
        return {player.id: player for player in self.players}

    @cached_property
    def _rounds(self) -> dict[int, dict[int, list[Fixture]]]:
        found: dict[int, dict[int, list[Fixture]]] = {}
        for fixture in self.fixtures:
            found.setdefault(fixture.group, {}).setdefault(fixture.number, []).append(fixture)
        return found

    @cached_property
    def _fixtures(self) -> dict[str, Fixture]:
        return {self.game_id(fixture): fixture for fixture in self.fixtures}

    @property
    def tables(self) -> list[int]:
        """The groups that have been drawn, stage by stage."""
        return list(self._rounds)

    @property
    def latest_stage(self) -> int:
        """The last that has been drawn, or the first."""
        return max(map(self.format.stage_of, self._rounds), default=0)

    def stage(self, group: int) -> Stage:
        return self.format.stages[self.format.stage_of(group)]

    def player(self, player_id: str) -> Participant:
        return self._players[player_id]

    def with_player(self, player_id: str, **changes: Any) -> Event:
        return replace(self, players=tuple(replace(p, **changes) if p.id == player_id else p for p in self.players))

    def rounds_of(self, group: int) -> dict[int, list[Fixture]]:
        """By number, each round's tables."""
        return self._rounds.get(group, {})

    def fixtures_of(self, group: int) -> list[Fixture]:
        return [fixture for tables in self.rounds_of(group).values() for fixture in tables]

    def fixtures_in(self, stage: int) -> list[Fixture]:
        return [fixture for group in self.format.groups_of(stage) for fixture in self.fixtures_of(group)]

    def with_fixtures(self, changed: Iterable[Fixture]) -> Event:
        every = {fixture.key: fixture for fixture in (*self.fixtures, *changed)}
        return replace(self, fixtures=tuple(every.values()))

    def game_id(self, fixture: Fixture) -> str:
        """The same on every laptop, so that two journals of one game can be told from two games."""
        table = f"/{fixture.table}" if fixture.table else ""
        return _uuid(f"{self.id}/{fixture.group}/{fixture.number}/{len(fixture.voided)}{table}")

    def fixture_of(self, game_id: str) -> Fixture | None:
        """The fixture that this game counts for. A voided game has none."""
        return self._fixtures.get(game_id)

    def admits(self, fixture: Fixture, players: Iterable[str]) -> bool:
        """Whether a game with these players can count for a fixture: none is unknown, or now of another group."""
        later = self.format.stage_of(fixture.group) > 0
        return all(each in self._players and (later or self.player(each).group == fixture.group) for each in players)

    def boards_of(self, group: int) -> tuple[Board, ...]:
        return self.stage(group).boards

    def board(self, fixture: Fixture) -> Board:
        return fixture.board or self.boards_of(fixture.group)[fixture.number - 1]

    @property
    def boards(self) -> list[Board]:
        """The format's, and those that a club night has played beside them."""
        added = (fixture.board for fixture in self.fixtures if fixture.board)
        return list({board.id: board for board in (*self.format.boards, *added)}.values())

    def group_title(self, group: int) -> Msg:
        place, stage = self.format.stage_of(group), self.stage(group)
        name = ascii_uppercase[self.format.groups_of(place).index(group)] if place else self.group_names[group]
        if not (place or stage.name or stage.open):
            return msg("event.group", name=name)
        title = self.format.stage_title(place)
        return msg("event.group_in", stage=title, name=name) if stage.groups > 1 else title

    def round_title(self, group: int, number: int) -> Msg:
        return msg(
            "event.round_number" if self.rounds_of(group)[number][0].table else "event.game_number", number=number
        )

    def title(self, fixture: Fixture) -> Msg:
        group, number = self.group_title(fixture.group), fixture.number
        if not (fixture.table or self.format.open):
            return msg("event.replay" if fixture.voided else "event.game", group=group, number=number)
        key = "event.game_number" if self.format.open else "event.table_game"
        title = msg(key, group=group, number=number, table=fixture.table)
        return msg("event.replayed", game=title) if fixture.voided else title


@lru_cache(maxsize=16384)
def _uuid(name: str) -> str:
    """Cached, since every look at a game's state asks for its id."""
    return str(uuid5(NAMESPACE_OID, name))
