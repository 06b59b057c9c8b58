"""How a game differs from what happened at the table. The way in which it was entered does not count."""

from collections.abc import Iterator

from moderator_app.journal.describe import describe, describe_question, fate, phase
from moderator_app.journal.game import Game
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.day_events import Exiled
from moderator_app.scoring.result import SeatResult


def _place(game: Game, right: Game) -> Iterator[Msg]:
    """Going on through steps that hold no choice does no harm."""
    line, due = game.timeline, engine.question(right.state)
    if any(isinstance(moment.entry.decision, d.Redeal) for moment in line.moments):
        yield msg("trouble.fault_redealt")
    entered = [moment.entry for moment in line.moments]
    while entered and isinstance(entered[-1].decision, d.Proceed | d.Aside) and entered[-1].question != due:
        entered.pop()
    passed = entered and entered[-1].question == due and isinstance(entered[-1].decision, d.Proceed | d.Aside)
    if engine.question(game.state) != due and not passed:
        yield msg("trouble.fault_place", now=describe_question(engine.question(game.state)), due=describe_question(due))


def _seats(game: Game, right: Game) -> Iterator[Msg]:
    now, due = game.state, right.state
    for seat in due.seats:
        if (noted := now.role(seat)) and (held := due.role(seat)) and noted.id != held.id:
            yield msg("trouble.fault_card", seat=seat, now=noted.id, due=held.id)
    for seat in due.seats:
        if fate(now, seat) != fate(due, seat):
            yield msg("trouble.fault_fate", seat=seat, now=fate(now, seat), due=fate(due, seat))
    if now.sheriff != due.sheriff:
        yield msg("trouble.fault_badge", now=now.sheriff, due=due.sheriff)


def _election(game: Game, right: Game) -> Iterator[Msg]:
    now, due = game.state, right.state
    if due.election is None:
        return
    standing = now.election.standing if now.election else ()
    if standing != due.election.standing or (now.election and now.election.ran != due.election.ran):
        yield msg("trouble.fault_candidates", now=standing, due=due.election.standing)
    elif not due.night and now.speakers != due.speakers:
        yield msg("trouble.fault_order", now=now.speakers, due=due.speakers)


def _entries(game: Game, right: Game) -> Iterator[Msg]:
    """Every vote, every use of a skill, and what was signed."""
    entered = {m.entry.question: m.entry for m in game.timeline.moments if not isinstance(m.entry.decision, d.Aside)}
    for due in (moment.entry for moment in right.timeline.moments):
        if isinstance(due.decision, d.Aside) or (now := entered.get(due.question)) is None:
            continue
        step = describe_question(due.question)
        match now.decision, due.decision:
            case d.Vote(votes=noted), d.Vote(votes=cast):
                for voter in (voter for voter in cast if noted.get(voter) != cast[voter]):
                    yield msg("trouble.fault_vote", step=step, seat=voter, now=noted.get(voter), due=cast[voter])
            case d.Act(moves=noted_moves), d.Act(moves=made) if set(noted_moves) != set(made):
                yield msg("trouble.fault_act", step=step, now=describe(now.decision), due=describe(due.decision))
            case _ if now.signed != due.signed:
                yield msg("trouble.fault_signed", step=step, due=due.signed)


def _exiles(game: Game, right: Game) -> Iterator[Msg]:
    exiled = [event for _, event in game.state.events(Exiled)]
    for fact, due in right.state.events(Exiled):
        if due.seat not in (event.seat for event in exiled):
            yield msg("trouble.fault_exile", day=phase(fact.round, fact.night), seat=due.seat)


def _earned(seat: SeatResult) -> float:
    """The awards are the judges' own choice."""
    return round(seat.total - seat.subtotal("award"), 6)


def _points(game: Game, right: Game) -> Iterator[Msg]:
    for now, due in zip(game.result().seats, right.result().seats, strict=True):
        if bool(now.fouls) != bool(due.fouls):
            yield msg("trouble.fault_foul" if now.fouls else "trouble.fault_no_foul", seat=now.seat)
        elif _earned(now) != _earned(due):
            yield msg("trouble.fault_points", seat=now.seat, now=_earned(now), due=_earned(due))


def faults(game: Game, right: Game) -> list[Msg]:
    """How `game` differs from `right`, causes before consequences. With no fault, the scene is solved."""
    checks = (_exiles, _place, _entries, _seats, _election, _points)
    return [fault for check in checks for fault in check(game, right)]
