"""Making an event, changing its format, replaying a game, and leaving one out by lot."""

import random

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.rules.message import refuse
from moderator_app.scoring.result import Result
from moderator_app.scoring.table import ScoringTable
from moderator_app.tournament.draw import before_play, draw, entered, group_sizes
from moderator_app.tournament.event import MAX_NAME, Event, Fixture, Participant, VoidGame
from moderator_app.tournament.format import Format, check_format
from moderator_app.tournament.ledger import Ledger


def _name(name: str) -> str:
    if not 0 < len(name.strip()) <= MAX_NAME:
        raise refuse("event.no_name", most=MAX_NAME)
    return name.strip()


def new_event(name: str, format: Format) -> Event:
    check_format(format)
    return Event(name=_name(name), format=format, group_names=("A",) * format.open).logged("created")


def with_players_of(event: Event, earlier: Event) -> Event:
    """A new event with another's players listed, to be ticked on a club night or else edited into the roster."""
    group = 0 if event.format.open else None
    players = {p.id: Participant(new_id(), p.name, group, team=p.team) for p in entered(earlier)}
    apart = tuple((players[a].id, players[b].id) for a, b in earlier.apart if a in players and b in players)
    return replace(event, players=tuple(players.values()), apart=apart)


def set_format(ledger: Ledger, name: str, format: Format) -> Event:
    """Once play has begun only the name can change. Other groups need the roster again; other games, a new draw."""
    event = replace(ledger.event, name=_name(name))
    old = event.format
    if format == old:
        return event
    before_play(ledger)
    check_format(format)
    event = replace(event, format=format).logged("format")
    first, was = format.stages[0], old.stages[0]
    if first.open and was.open:
        return event
    if (first.groups, first.seats, first.open) != (was.groups, was.seats, was.open) or not _roster_fits(event):
        players = tuple(replace(player, group=0 if first.open else None, placed=False) for player in event.players)
        return replace(event, players=players, group_names=("A",) * first.open, fixtures=(), seed=None)
    if len(first.boards) != len(was.boards) and event.seed is not None:
        return draw(replace(ledger, event=event), event.seed)
    return event


def _roster_fits(event: Event) -> bool:
    format, players = event.format, entered(event)
    placed = [sum(player.group == group for player in players) for group in format.groups_of(0)]
    sizes = group_sizes(placed, len(players))
    enough = len(players) >= format.players and min(sizes) >= format.group_size
    return not event.group_names or (enough and all(map(format.stages[0].seats_everyone, sizes)))


def adopt_scoring(ledger: Ledger, scoring: ScoringTable, badge_and_push_for_all: bool, reason: str) -> Event:
    """Score the games still to come by another table. Those already opened are re-scored in their own journals."""
    if not reason.strip():
        raise refuse("refuse.reason")
    event = ledger.event
    rules = event.format.house_rules | {"badge_and_push": "all_good" if badge_and_push_for_all else "seer"}
    # The new reading is for every board.
    own = {
        board: rest
        for board, changes in event.format.board_rules.items()
        if (rest := {name: value for name, value in changes.items() if name != "badge_and_push"})
    }
    format = replace(event.format, scoring=scoring, house_rules=rules, board_rules=own)
    return replace(event, format=format).logged("rescored", reason=reason.strip())


def void_game(ledger: Ledger, fixture: Fixture, reason: str, so_far: Result | None = None) -> Event:
    """Strike a game from the rankings, and schedule it again with the same seats. Its journal is kept.

    `so_far` is the result of a game that is not over, for its disqualifications.
    """
    if not reason.strip():
        raise refuse("refuse.reason")
    event = ledger.event
    played = ledger.played(fixture)
    result = fixture.paper.result if fixture.paper else so_far or (played.result if played else None)
    scored = zip(ledger.seats(fixture), result.seats if result else (), strict=False)
    out = tuple(player for player, seat in scored if "disqualified" in seat.fouls)
    voided = (*fixture.voided, VoidGame(event.game_id(fixture), reason.strip(), out))
    again = replace(fixture, voided=voided, paper=None, stand_ins={})
    return event.with_fixtures([again]).logged("voided", game=event.title(fixture), reason=reason.strip())


def lot_is_open(ledger: Ledger, group: int) -> bool:
    """Once the next stage has begun, a lot could only unseat those who are playing it."""
    format, stage = ledger.event.format, ledger.event.format.stage_of(group)
    return format.is_last(stage) or not ledger.stage_begun(stage + 1)


def rounds_in_lot(ledger: Ledger, group: int) -> list[int]:
    """Those that are over and still count. None where that is only one, since something must be left to rank by."""
    rounds = ledger.event.rounds_of(group).items()
    counted = [number for number, tables in rounds if all(ledger.confirmed(f) and not f.left_out for f in tables)]
    return counted if len(counted) > 1 and lot_is_open(ledger, group) else []


def leave_out(ledger: Ledger, group: int, number: int | None = None) -> Event:
    """Count a round, at all its tables, for nobody. `number` is for a lot drawn in the room; else the app draws."""
    event, rounds = ledger.event, rounds_in_lot(ledger, group)
    if not rounds or number not in (None, *rounds):
        raise refuse("event.no_lot")
    drawn = number or random.SystemRandom().choice(rounds)
    event = event.with_fixtures(replace(fixture, left_out=True) for fixture in event.rounds_of(group)[drawn])
    title = event.round_title(group, drawn)
    return event.logged("lot_in_room" if number else "lot", group=event.group_title(group), round=title)


def count_again(ledger: Ledger, group: int, number: int, reason: str) -> Event:
    if not reason.strip():
        raise refuse("refuse.reason")
    if not lot_is_open(ledger, group):
        raise refuse("event.final_begun")
    event = ledger.event.with_fixtures(replace(f, left_out=False) for f in ledger.event.rounds_of(group)[number])
    title = event.round_title(group, number)
    return event.logged("counted_again", group=event.group_title(group), round=title, reason=reason.strip())
