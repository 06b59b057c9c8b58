"""Reading the journal of a record. It comes from outside, so everything in it is checked."""

import math
from collections.abc import Sequence
from datetime import datetime

from msgspec import structs

from moderator_app.journal import entries as e
from moderator_app.journal.game import Game
from moderator_app.journal.names import MAX_NAME, shortened
from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.scoring.result import Result
from moderator_app.scoring.sheet import total
from moderator_app.storage.files import RoundError, at, convert
from moderator_app.storage.records.format import Journal
from moderator_app.storage.scoring_file import check_table

# Decisions and corrections. The other entries cost little to read, and a held key can make thousands.
MAX_ENTRIES = 5000
MAX_ALL_ENTRIES = 20_000
# A correction plays the game again, so many of them in a long journal would take minutes.
MAX_REPLAYED = 50_000
# What every system can turn into local time.
_YEARS = range(1971, 3000)


def read_journal(header: e.Header, journal: Journal) -> Game:
    """Raises `Refusal`."""
    if journal.version < 1:
        raise at("journal.version", msg("file.bad_value", value=journal.version))
    identity = ("id", "created", "names", "player_ids", "title", "event", "practice")
    header = structs.replace(header, **{name: getattr(journal, name) for name in identity})
    return played_through(header, convert(journal.entries, list[e.Entry], "journal.entries"), "journal.")


def played_through(header: e.Header, entries: Sequence[e.Entry], place: str = "", longest: int = MAX_NAME) -> Game:
    """Raises `Refusal`, which names the field at fault after `place`. The board must be playable.

    Names are cut to `longest`.
    """
    if len(entries) > MAX_ALL_ENTRIES:
        raise at(f"{place}entries", msg("file.too_many", most=MAX_ALL_ENTRIES))
    if sum(isinstance(entry, e.Decided | e.Corrected) for entry in entries) > MAX_ENTRIES:
        raise at(f"{place}entries", msg("file.too_many", most=MAX_ENTRIES))
    _check_header(header, place)
    header = structs.replace(header, names=shortened(header.names, longest))
    game, ids, replayed = Game.new(header), set(), 0
    for count, entry in enumerate(entries):
        try:
            if entry.id in ids:
                raise refuse("file.key_twice", name=entry.id)
            ids.add(entry.id)
            replayed += len(game.timeline.moments) if type(entry) is e.Corrected else 0
            if replayed > MAX_REPLAYED:
                raise refuse("file.too_many_corrections", most=MAX_REPLAYED)
            _check_entry(entry, game)
            if type(entry) is e.Renamed:
                entry = structs.replace(entry, names=shortened(entry.names, longest))
            game = game.append(entry)
        except Refusal as refused:
            fault = at(f"{place}entries[{count}]", refused.reason)
            raise (RoundError(game.state.round, fault.reason) if game.state.round else fault) from None
    # Only the result that counts: one that was re-scored or voided stays in the journal for ever.
    if game.status == "confirmed" and (cause := game.impossible):
        raise at(f"{place}entries", cause)
    return game


def _usable(time: datetime) -> bool:
    return time.year in _YEARS and time.tzinfo is not None


def _check_header(header: e.Header, place: str) -> None:
    seats = header.setup.board.seats
    check_table(header.scoring, "scoring.lines")
    if not header.id:
        raise at(f"{place}id", msg("file.missing_field", name="id"))
    if not _usable(header.created):
        raise at(f"{place}created", msg("file.bad_time"))
    if len(header.player_ids) not in (0, seats):
        raise at(f"{place}player_ids", msg("file.one_a_seat", count=seats))


def _check_entry(entry: e.Entry, game: Game) -> None:
    if not _usable(entry.time):
        raise refuse("file.bad_time")
    if isinstance(entry, e.Decided):
        return
    if isinstance(entry, e.Rescored):
        check_table(entry.scoring, "scoring.lines")
    if isinstance(entry, e.Confirmed) and game.state.outcome is None:
        raise refuse("refuse.unfinished")
    counts = isinstance(entry, e.Confirmed) or game.confirmed
    if isinstance(entry, e.Confirmed | e.Rescored) and counts and not _fits(entry.result, game):
        raise refuse("file.bad_result")


def _fits(result: Result, game: Game) -> bool:
    """A confirmed result counts without a replay, so it must at least have this game's seats, and add up."""
    seats = list(game.state.seats)
    ballots = [held.ballot for held in result.ballots]
    named = {seat for ballot in ballots for seat in (*ballot.votes, *ballot.votes.values(), *ballot.tally)}
    return (
        None not in (result.winner, result.why)
        and [seat.seat for seat in result.seats] == seats
        and named <= {None, *seats}
        and all(math.isclose(seat.total, total(seat.lines), abs_tol=0.01) for seat in result.seats)
        and all(0 <= seat.votes_for_wolves <= seat.votes for seat in result.seats)
    )
