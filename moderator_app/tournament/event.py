"""An event as it is stored and exported. Results are not here: they are in the games' journals."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Final
from uuid import NAMESPACE_OID, uuid5

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from moderator_app.journal.entries import new_id, now
from moderator_app.rules.message import Arg, Msg, msg
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.decisions import Points
from moderator_app.tournament.format import Format

# Groups are numbered from 0, and the final is one more table.
FINAL: Final = -1
MAX_NAME = 200
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class _Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Player(_Stored, frozen=True, omit_defaults=True):
    id: str
    name: Name
    # `None` until the draw, and for one who joined in the final.
    group: int | None = None
    # The roster named his group, so the draw leaves him in it.
    placed: bool = False
    checked_in: bool = False
    substitute: bool = False
    # Gave up his place in the final, or the offer of one.
    withdrawn: bool = False
    team: Name | None = None


class Lateness(_Stored, frozen=True):
    player: str
    points: Points
    reason: str


class VoidGame(_Stored, frozen=True, omit_defaults=True):
    id: str
    reason: str
    # A disqualification outlives the game in which it was given.
    disqualified: tuple[str, ...] = ()


class Fixture(_Stored, frozen=True, omit_defaults=True):
    """One game of the schedule. `seats` holds player ids in seat order."""

    group: int
    number: int
    seats: tuple[str, ...]
    # Fouls from check-in, which go into the game's journal when it is opened.
    late: tuple[Lateness, ...] = ()
    voided: tuple[VoidGame, ...] = ()


class Ruling(_Stored, frozen=True):
    """The judges' order, best first, for players who are level on every key."""

    group: int
    order: tuple[str, ...]
    judge: str
    reason: str


class Logged(_Stored, frozen=True):
    time: datetime
    what: Msg


class Event(_Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    # Rises with each change that the organiser makes. A table's copy takes the highest that it has seen.
    revision: Annotated[int, Meta(ge=0, le=2**31)] = 0
    name: Name
    format: Format
    group_names: tuple[str, ...] = ()
    players: tuple[Player, ...] = ()
    seed: int | None = None
    fixtures: tuple[Fixture, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    # Who was given a place in the final.
    advanced: tuple[str, ...] = ()
    # Marks of the journals that the organiser passed over for another of the same game.
    passed_over: tuple[str, ...] = ()
    log: tuple[Logged, ...] = ()

    def logged(self, key: str, /, **args: Arg) -> Event:
        return replace(self, log=(*self.log, Logged(now(), msg(f"event_log.{key}", **args))))

    @property
    def names(self) -> dict[str, str]:
        return {player.id: player.name for player in self.players}

    @property
    def tables(self) -> list[int]:
        """The groups that have been drawn, then the final if it has."""
        return list(dict.fromkeys(fixture.group for fixture in self.fixtures))

    def player(self, player_id: str) -> Player:
        return next(player for player in self.players if player.id == player_id)

    def with_player(self, player_id: str, **changes: Any) -> Event:
        return replace(self, players=tuple(replace(p, **changes) if p.id == player_id else p for p in self.players))

    def fixtures_of(self, group: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.group == group]

    def with_fixtures(self, changed: Iterable[Fixture]) -> Event:
        every = {(fixture.group, fixture.number): fixture for fixture in (*self.fixtures, *changed)}
        return replace(self, fixtures=tuple(every.values()))

    def game_id(self, fixture: Fixture) -> str:
        """The same on every laptop, so that two journals of one game can be told from two games."""
        return str(uuid5(NAMESPACE_OID, f"{self.id}/{fixture.group}/{fixture.number}/{len(fixture.voided)}"))

    def fixture_of(self, game_id: str) -> Fixture | None:
        """The fixture that this game counts for. A voided game has none."""
        return next((fixture for fixture in self.fixtures if self.game_id(fixture) == game_id), None)

    def admits(self, fixture: Fixture, players: Iterable[str]) -> bool:
        """Whether a game with these players can count for a fixture: none is unknown, or now of another group."""
        groups = {player.id: player.group for player in self.players}
        return all(each in groups and fixture.group in (FINAL, groups[each]) for each in players)

    def boards_of(self, group: int) -> tuple[Board, ...]:
        return self.format.final_boards if group == FINAL else self.format.group_boards

    def board(self, fixture: Fixture) -> Board:
        return self.boards_of(fixture.group)[fixture.number - 1]

    def group_title(self, group: int) -> Msg:
        return msg("event.final") if group == FINAL else msg("event.group", name=self.group_names[group])

    def title(self, fixture: Fixture) -> Msg:
        key = "event.replay" if fixture.voided else "event.game"
        return msg(key, group=self.group_title(fixture.group), number=fixture.number)
