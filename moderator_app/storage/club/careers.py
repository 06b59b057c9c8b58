"""The results that go into careers, with the member who had each seat."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from moderator_app.storage.club.ledgers import light_ledgers
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.library import Search, SeatFigures, counted_results, counts
from moderator_app.storage.database.summaries import GameSummary
from moderator_app.tournament.members import Roll, seat_signups


class MemberResult(Struct, frozen=True):
    # By seat: the member's id and present name, both empty for a seat with no name.
    ids: tuple[str, ...]
    names: tuple[str, ...]
    figures: Sequence[SeatFigures]
    # The stored game's id. A result from paper has none.
    game: str = ""

    def seats(self) -> Sequence[SeatFigures]:
        return self.figures


def member_results(
    database: Database,
    roll: Roll,
    games: Sequence[GameSummary],
    scope: Search,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> list[MemberResult]:
    """The results in `scope`, from `games` and from paper. An event gives only those that its rankings count."""
    owners, found = roll.owners(), []
    events = [event_id for (event_id,) in database.rows("SELECT id FROM events")]
    admitted = {game.id: game for game in games if scope.admits(game)}

    def add(source: str, players: Sequence[str], seats: Sequence[SeatFigures], game: str) -> None:
        links = roll.links.get(source, {})
        members = [owners.get(links[player].member) if player in links else None for player in players]
        ids = tuple(member.id if member else "" for member in members)
        names = tuple(member.name if member else "" for member in members)
        found.append(MemberResult(ids, names, seats, game))

    for done, ledger in enumerate(light_ledgers(database, (each for each in events if scope.event in (None, each)))):
        progress(done, len(events))
        event = ledger.event
        for counted in ledger.counted():
            game_id, board = event.game_id(counted.fixture), event.board(counted.fixture).id
            if counted.fixture.paper:
                if scope.covers(board, event.id, event.created.timestamp()):
                    add(event.id, counted.players, counted.seats, "")
            elif game_id in admitted:
                add(event.id, counted.players, counted.seats, game_id)
    stored = set(events)
    loose = [game for game in admitted.values() if game.event not in stored and counts(game)]
    for done, result in enumerate(counted_results(database, loose)):
        progress(done, len(loose))
        seats = result.seats()
        add(result.game, [seat.id for seat in seat_signups(result.names)], seats, result.game)
    return found
