"""What the table, or one seat, may know. Each view is made from facts with that audience, and no others."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from moderator_app.rules.model import day_events as day
from moderator_app.rules.model.facts import TABLE, Fact
from moderator_app.rules.model.night_events import DayBroke, NightFell

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State


class Gone(Struct, frozen=True):
    """When a player went out, and how it looked: `night`, or the `how` of `Out`."""

    round: int
    how: str


class PublicView(Struct):
    """The game as the table sees it."""

    seats: int
    round: int = 0
    night: bool = False
    out: dict[int, Gone] = {}
    # Cards that a skill has shown to everyone.
    revealed: dict[int, str] = {}
    candidates: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()
    sheriff: int | None = None
    # Today's.
    speakers: tuple[int, ...] = ()
    ballots: tuple[day.Ballot, ...] = ()
    winner: str | None = None
    # In the election under way.
    withdrawn: tuple[int, ...] = ()
    # The kind of each foul that was announced.
    fouls: dict[int, tuple[str, ...]] = {}
    # The statuses that were announced today, by seat.
    statuses: dict[int, str] = {}


def public_facts(state: State) -> list[Fact]:
    return [fact for fact in state.facts if fact.audience == TABLE]


def facts_known_to(state: State, seat: int) -> list[Fact]:
    """All that one player has been told or has seen."""
    return [fact for fact in state.facts if fact.known_to(seat)]


def public_view(state: State) -> PublicView:
    return view_of(len(state.players), public_facts(state))


def view_of(seats: int, facts: Iterable[Fact]) -> PublicView:
    """The table as these facts show it."""
    view = PublicView(seats)
    for fact in facts:
        match fact.event:
            case NightFell(round=number):
                view.round, view.night, view.speakers, view.ballots, view.tied = number, True, (), (), ()
                view.statuses = {}
            case day.Proclaimed(seat=int(seat), status=status):
                view.statuses[seat] = status
            case DayBroke():
                view.night = False
            case day.Announced(seats=dead):
                view.out |= dict.fromkeys(dead, Gone(fact.round, "night"))
            case day.Out(seat=seat, how=how):
                view.out[seat] = Gone(fact.round, how)
            case day.BroughtBack(seat=seat):
                view.out.pop(seat, None)
            case day.Revealed(seat=seat, role=role):
                view.revealed[seat] = role
            case day.Ran(seats=candidates) | day.SignUpMended(seats=candidates):
                view.candidates = candidates
            case day.Tied(kind="sheriff", seats=candidates):
                view.candidates = candidates
            case day.Cautioned(seat=seat, kind=kind):
                view.fouls[seat] = (*view.fouls.get(seat, ()), kind)
            case day.Tied(seats=tied):
                view.tied = tied
            case day.Withdrew(seats=gone):
                view.candidates = tuple(seat for seat in view.candidates if seat not in gone)
                view.withdrawn += gone
            case day.Elected(seat=holder) | day.BadgeMoved(to=holder):
                view.sheriff, view.candidates, view.withdrawn = holder, (), ()
            case day.NoSheriff():
                view.candidates = view.withdrawn = ()
            case day.Exiled() | day.NobodyExiled() | day.Interjected():
                view.tied = ()
            case day.Speaking(seats=speakers):
                view.speakers = speakers
            case day.Ballot() as ballot:
                view.ballots += (ballot,)
            case day.Ended(winner=winner):
                view.winner = winner
            case day.Resumed():
                view.winner = None
    view.candidates = tuple(seat for seat in view.candidates if seat not in view.out)
    view.tied = tuple(seat for seat in view.tied if seat not in view.out)
    return view
