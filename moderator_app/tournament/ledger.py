"""An event together with what its games came to. Nothing here replays a game."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Difference, Header, Rescored
from moderator_app.journal.game import Status
from moderator_app.scoring.result import Result, SeatResult
from moderator_app.tournament.event import FINAL, Event, Fixture
from moderator_app.tournament.ranking import Entrant, Standing, rank


class Played(Struct, frozen=True):
    """A game that has been opened. Its header says who really sat where."""

    header: Header
    status: Status
    # Something other than lateness has been entered.
    begun: bool
    result: Result | None
    # The reading that it was last re-scored by, if any.
    rescored: Rescored | None = None
    # Where its confirmed result is not its replay's, until the organiser accepts or re-scores it.
    doubts: tuple[Difference, ...] = ()


class Ledger(Struct, frozen=True):
    event: Event
    # By game id.
    games: dict[str, Played] = {}
    # Only the organiser's copy may change the event.
    organiser: bool = True
    # Results that are counted though not confirmed, by game id.
    provisional: dict[str, Result] = {}

    def counting(self, results: Mapping[str, Result]) -> Ledger:
        """The same event if these games came to these results."""
        return replace(self, provisional={**self.provisional, **results})

    def played(self, fixture: Fixture) -> Played | None:
        return self.games.get(self.event.game_id(fixture))

    def begun(self, fixture: Fixture) -> bool:
        played = self.played(fixture)
        return played is not None and played.begun

    def under_way(self, group: int | None = None) -> bool:
        """Whether play has begun, in this group or in any."""
        return any(f.voided or self.begun(f) for f in self.event.fixtures if group in (None, f.group))

    def confirmed(self, fixture: Fixture) -> bool:
        played = self.played(fixture)
        return played is not None and played.status == "confirmed"

    def complete(self, group: int) -> bool:
        fixtures = self.event.fixtures_of(group)
        return bool(fixtures) and all(map(self.confirmed, fixtures))

    def seats(self, fixture: Fixture) -> tuple[str, ...]:
        played = self.played(fixture)
        return played.header.player_ids if played and played.begun else fixture.seats

    def result(self, fixture: Fixture) -> Result | None:
        """What counts for this fixture."""
        played = self.played(fixture)
        if played is None or played.status == "void":
            return None
        return self.provisional.get(played.header.id) or (played.result if played.status == "confirmed" else None)

    def members(self, group: int) -> list[str]:
        """Everyone who has, or had, a seat at this table, in roster order."""
        seated = {player for fixture in self.event.fixtures_of(group) for player in self.seats(fixture)}
        return [player.id for player in self.event.players if player.id in seated]

    def _scores(self, group: int) -> list[dict[str, SeatResult]]:
        return [
            dict(zip(self.seats(fixture), result.seats, strict=False)) if (result := self.result(fixture)) else {}
            for fixture in self.event.fixtures_of(group)
        ]

    def standings(self, group: int) -> list[Standing]:
        event, names, scores = self.event, self.event.names, self._scores(group)
        carried: dict[str, float] = {}
        if group == FINAL and event.format.carry_points:
            carried = {row.id: row.total for each in range(event.format.groups) for row in self.standings(each)}
        expelled = {each for f in event.fixtures_of(group) for void in f.voided for each in void.disqualified}
        entrants = [
            Entrant(
                player,
                names[player],
                tuple(game.get(player) for game in scores),
                carried.get(player, 0),
                player in expelled,
            )
            for player in self.members(group)
        ]
        return rank(entrants, event.format.tie_breaks, (r.order for r in event.rulings if r.group == group))
