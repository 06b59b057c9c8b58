"""How a confirmed result differs from its replay. Only figures are compared, never the wording of a line."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from moderator_app.journal.entries import Difference
from moderator_app.rules.message import Arg, Msg, msg
from moderator_app.rules.model.decisions import PRIZES
from moderator_app.scoring.result import HeldBallot, Result, SeatResult


def compare(stored: Result, replayed: Result) -> tuple[Difference, ...]:
    """The differences: the winner's first, then each seat's, then the rounds' and ballots'."""
    if stored == replayed:
        return ()
    found = [Difference(0, what) for what in _unequal("differs.winner", _winner(stored), _winner(replayed))]
    for one, other in zip(stored.seats, replayed.seats, strict=False):
        found += [Difference(other.seat, what) for what in _of_seat(one, other)]
    found += [Difference(0, what) for what in _unequal("differs.rounds", stored.rounds, replayed.rounds)]
    for held, again in zip_longest(stored.ballots, replayed.ballots):
        if _ballot_figures(held) != _ballot_figures(again):
            found.append(Difference(0, msg("differs.ballot", stored=_ballot(held), replayed=_ballot(again))))
    return tuple(found)


def _unequal(key: str, stored: Arg, replayed: Arg) -> Iterator[Msg]:
    if stored != replayed:
        yield msg(key, stored=stored, replayed=replayed)


def _winner(result: Result) -> Msg:
    return msg(f"camp.{result.winner}" if result.winner else "differs.none")


def _of_seat(stored: SeatResult, replayed: SeatResult) -> Iterator[Msg]:
    yield from _unequal("differs.total", stored.total, replayed.total)
    if stored.total == replayed.total:
        one, other = (Counter((line.rule, line.points) for line in seat.lines) for seat in (stored, replayed))
        yield from _unequal("differs.lines", _lines(stored, one - other), _lines(replayed, other - one))
    for key, figure in _FIGURES.items():
        yield from _unequal(key, figure(stored), figure(replayed))


def _lines(seat: SeatResult, unmatched: Counter[tuple[str, float]]) -> Arg:
    lines = [line for line in seat.lines if (line.rule, line.points) in unmatched]
    return _listed([msg("differs.line", points=line.points, why=line.why) for line in lines])


def _listed(items: Sequence[Msg]) -> Arg:
    return tuple(items) or msg("differs.none")


# Beside the points, all that tie-breaks and players' records count.
_FIGURES: dict[str, Callable[[SeatResult], Arg]] = {
    "differs.role": lambda seat: msg("differs.card", role=seat.role, side=seat.side) if seat.role else seat.side or "?",
    "differs.outcome": lambda seat: msg("sheets.won" if seat.won else "sheets.lost"),
    "differs.award": lambda seat: _listed([msg(f"prize.{prize}") for prize in PRIZES if getattr(seat, prize)]),
    "differs.fouls": lambda seat: _listed([msg(f"foul.{kind}") for kind in sorted(seat.fouls)]),
    "differs.votes": lambda seat: f"{seat.votes_for_wolves}/{seat.votes}",
}


def _ballot_figures(held: HeldBallot | None) -> object:
    return held and (held.round, held.ballot.kind, held.ballot.pk, held.ballot.votes, held.ballot.tally)


def _ballot(held: HeldBallot | None) -> Msg:
    return msg("differs.held", round=held.round, votes=held.ballot.reading()) if held else msg("differs.none")


def difference_clauses(
    differences: Sequence[Difference], names: Sequence[str], most: int | None = None
) -> tuple[Msg, ...]:
    """A clause for each difference, or for the first `most` and a count of the rest."""
    seated = dict(enumerate(names, 1))
    clauses = [
        msg("differs.of_seat", seat=each.seat, name=seated.get(each.seat, ""), what=each.what)
        if each.seat
        else each.what
        for each in differences[:most]
    ]
    rest = len(differences) - len(clauses)
    return (*clauses, msg("differs.more", count=rest)) if rest else tuple(clauses)


def warning(differences: Sequence[Difference], names: Sequence[str], most: int | None = None) -> Msg | None:
    return msg("differs.warning", clauses=difference_clauses(differences, names, most)) if differences else None
