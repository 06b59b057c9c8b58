"""An event together with its games' results. Nothing here replays a game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Difference, Header, Rescored
from moderator_app.journal.game import Status
from moderator_app.scoring.result import Result, SeatResult
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ranking import Entrant, Standing, rank


class OpenedGame(Struct, frozen=True):
    """A game that has been opened. Its header says who really sat where."""

    header: Header
    status: Status
    # Something other than lateness has been entered.
    begun: bool
    result: Result | None
    # Its latest re-scoring, if any.
    rescored: Rescored | None = None
    # How its confirmed result differs from its replay, until the organiser accepts or re-scores it.
    doubts: tuple[Difference, ...] = ()


class Ledger(Struct, frozen=True, dict=True):
    event: Event
    # By game id.
    games: dict[str, OpenedGame] = {}
    # Only the organiser's copy may change the event.
    organiser: bool = True
    # Results that are counted though not confirmed, by game id.
    provisional: dict[str, Result] = {}
    # The group and table that this laptop judges, if it has been told.
    station: tuple[int, int] | None = None

    def counting(self, results: Mapping[str, Result]) -> Ledger:
        """A ledger that counts these results, by game id, in place of the stored ones."""
        return replace(self, provisional={**self.provisional, **results})

    def played(self, fixture: Fixture) -> OpenedGame | None:
        return self.games.get(self.event.game_id(fixture))

    def begun(self, fixture: Fixture) -> bool:
        played = self.played(fixture)
        return fixture.paper is not None or (played is not None and played.begun)

    def under_way(self, group: int | None = None) -> bool:
        """Whether play has begun, in this group or in any."""
        fixtures = self.event.fixtures if group is None else self.event.fixtures_of(group)
        return any(fixture.voided or self.begun(fixture) for fixture in fixtures)

    def stage_begun(self, stage: int) -> bool:
        return any(map(self.under_way, self.event.format.groups_of(stage)))

    def confirmed(self, fixture: Fixture) -> bool:
        played = self.played(fixture)
        return fixture.paper is not None or (played is not None and played.status == "confirmed")

    def complete(self, group: int) -> bool:
        fixtures = self.event.fixtures_of(group)
        return bool(fixtures) and all(map(self.confirmed, fixtures))

    def stage_complete(self, stage: int) -> bool:
        return all(map(self.complete, self.event.format.groups_of(stage)))

    def seats(self, fixture: Fixture) -> tuple[str, ...]:
        """Who really sat where, or will."""
        played = None if fixture.paper else self.played(fixture)
        return fixture.stood_in(played.header.player_ids) if played and played.begun else fixture.seats

    def outcome(self, fixture: Fixture) -> Result | None:
        """This fixture's result, even if the lot left it out."""
        if fixture.paper:
            return fixture.paper.result
        played = self.played(fixture)
        if played is None or played.status == "void":
            return None
        return self.provisional.get(played.header.id) or (played.result if played.status == "confirmed" else None)

    def result(self, fixture: Fixture) -> Result | None:
        """The result that counts in the rankings."""
        return None if fixture.left_out else self.outcome(fixture)

    def in_round(self, group: int, number: int) -> set[str]:
        """Those who have a seat in it, or sit it out."""
        return {player for f in self.event.rounds_of(group)[number] for player in self.seats(f) + f.sitting_out}

    def members(self, group: int) -> list[str]:
        """Everyone who has, or had, a place in this group, in roster order."""
        placed = {player for number in self.event.rounds_of(group) for player in self.in_round(group, number)}
        return [player for player in self.event.names if player in placed]

    def _scores(self, tables: list[Fixture]) -> dict[str, SeatResult]:
        results = ((self.seats(fixture), self.result(fixture)) for fixture in tables)
        return {p: seat for seats, result in results if result for p, seat in zip(seats, result.seats, strict=False)}

    def sat_out(self, group: int, number: int) -> set[str]:
        """Those who sat out this round, once all its games count."""
        tables = self.event.rounds_of(group)[number]
        if not tables[0].sitting_out or not all(map(self.result, tables)):
            return set()
        return set(tables[0].sitting_out).difference(*map(self.seats, tables))

    @cached_property
    def _standings(self) -> dict[int, list[Standing]]:
        return {}

    def standings(self, group: int) -> list[Standing]:
        if group not in self._standings:
            rulings = (ruling.order for ruling in self.event.rulings if ruling.group == group)
            self._standings[group] = rank(self._entrants(group), self.event.format.tie_breaks, rulings)
        return list(self._standings[group])

    def _entrants(self, group: int) -> list[Entrant]:
        event, format, rounds = self.event, self.event.format, self.event.rounds_of(group)
        if not rounds:
            return []
        stage, share = format.stage_of(group), event.stage(group).carry
        before = format.groups_of(stage - 1) if stage and share else ()
        carried = {row.id: row.total * share for each in before for row in self.standings(each)}
        scores = [self._scores(tables) for tables in rounds.values()]
        sat_out = [self.sat_out(group, number) for number in rounds if format.sit_out == "average"]
        expelled = {each for f in event.fixtures_of(group) for void in f.voided for each in void.disqualified}
        # The lot takes a game's points away, but not a disqualification.
        for fixture in event.fixtures_of(group):
            if fixture.left_out and (result := self.outcome(fixture)):
                seated = zip(self.seats(fixture), result.seats, strict=False)
                expelled |= {player for player, seat in seated if "disqualified" in seat.fouls}
        return [
            Entrant(
                player,
                event.names[player],
                tuple(game.get(player) for game in scores),
                carried.get(player, 0),
                player in expelled,
                sum(player in out for out in sat_out),
            )
            for player in self.members(group)
        ]
