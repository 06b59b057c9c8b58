"""Substitutes, and games whose journals name other players than the schedule does."""

from collections.abc import Iterable
from uuid import NAMESPACE_OID, uuid5

from msgspec.structs import replace

from moderator_app.journal.entries import new_id, now
from moderator_app.rules.message import refuse
from moderator_app.tournament.draw import exchanged
from moderator_app.tournament.event import Event, Fixture, Participant, Substitution
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.roster import free_name, same_name


def places_of(ledger: Ledger, player: str) -> list[Fixture]:
    """In his latest group, for each round, the game in which he sits or beside which he sits out."""
    places = [fixture for fixture in ledger.event.fixtures if player in ledger.seats(fixture) + fixture.sitting_out]
    return [fixture for fixture in places if fixture.group == places[-1].group]


def substitutes_in(event: Event, stage: int) -> set[str]:
    """Those who came into a stage in another's place, and not by the draw or the cut."""
    came, left = set[str](), set[str]()
    for made in (made for made in event.substitutions if event.format.stage_of(made.group) == stage):
        came |= {made.coming.id} - left
        left.add(made.leaving)
    # Version 1 kept no substitutions, only a mark on a player who was new.
    named = {made.coming.id for made in event.substitutions}
    marked = (player for player in event.players if player.substitute and player.id not in named)
    return came | {player.id for player in marked if (player.group is None) == (stage > 0)}


def substitute(ledger: Ledger, leaving: str, name: str, reason: str, first: int | None = None) -> Event:
    """Give a player's places to another, who scores as himself: from round `first`, or in all that have not begun."""
    event, old = ledger.event, ledger.event.player(leaving)
    places = [f for f in places_of(ledger, leaving) if (f.number >= first if first else not ledger.begun(f))]
    if not any(leaving in ledger.seats(fixture) for fixture in places):
        raise refuse("event.no_game_left", name=old.name)
    group, rounds = places[0].group, tuple(fixture.number for fixture in places)
    coming = next((player for player in event.players if same_name(player.name) == same_name(name)), None)
    if coming:
        _check_free(ledger, coming, group, rounds)
    begun = tuple(fixture.number for fixture in places if ledger.begun(fixture))
    made = Substitution(
        new_id(), now(), leaving, coming or _newcomer(event, name, old, group), group, rounds, begun, reason
    )
    return _with_substitution(event, made)


def _check_free(ledger: Ledger, player: Participant, group: int, rounds: tuple[int, ...]) -> None:
    event, stage = ledger.event, ledger.event.format.stage_of(group)
    busy = any(player.id in ledger.in_round(each, n) for each in event.format.groups_of(stage) for n in rounds)
    elsewhere = any(player.id in ledger.members(each) for each in event.format.groups_of(stage) if each != group)
    if busy or elsewhere or (stage == 0 and player.group != group):
        raise refuse("event.already_playing", name=player.name)
    if any(row.id == player.id and row.entrant.disqualified for each in event.tables for row in ledger.standings(each)):
        raise refuse("event.disqualified", name=player.name)


def _newcomer(event: Event, name: str, old: Participant, group: int) -> Participant:
    name, early = free_name(event, name), event.format.stage_of(group) == 0
    # The id comes from his name, so that two laptops that each enter him make the same player.
    player = str(uuid5(NAMESPACE_OID, f"{event.id}/{same_name(name)}"))
    player = new_id() if player in event.names else player
    return Participant(player, name, group if early else None, early, checked_in=True, substitute=True, team=old.team)


def _with_substitution(event: Event, made: Substitution) -> Event:
    leaving, coming, changed = made.leaving, made.coming.id, []
    if coming not in event.names:
        event = replace(event, players=(*event.players, made.coming))
    for number, tables in event.rounds_of(made.group).items():
        there = any(coming in fixture.players for fixture in tables)
        for fixture in tables if number in made.rounds else ():
            if number in made.begun and (leaving in fixture.seats or coming in fixture.seats):
                fixture = _credited(fixture, {leaving: coming})
            changed.append(fixture if there else exchanged(fixture, {leaving: coming}))
    event = replace(event.with_fixtures(changed), substitutions=(*event.substitutions, made))
    first = next((fixture for fixture in changed if coming in fixture.seats), changed[0])
    names = event.names
    return event.logged(
        "substitute", new=names[coming], old=names[leaving], game=event.title(first), reason=made.reason
    )


def _credited(fixture: Fixture, swaps: dict[str, str]) -> Fixture:
    stand_ins = swaps | {named: swaps.get(player, player) for named, player in fixture.stand_ins.items()}
    return replace(fixture, stand_ins=stand_ins)


def with_substitutions(event: Event, copies: Iterable[Event]) -> Event:
    """The event with the substitutions that only its other copies have, unless they are of an earlier draw."""
    known = {made.id for made in event.substitutions}
    others = {made.id: made for copy in copies if copy.seed == event.seed for made in copy.substitutions}
    # The sort is stable, so those made in one second on one laptop keep their order.
    for made in sorted(others.values(), key=lambda made: made.time.timestamp()):
        drawn = made.rounds and set(made.rounds) <= event.rounds_of(made.group).keys()
        if made.id not in known and made.leaving in event.names and drawn:
            event = _with_substitution(event, made)
    return event


def replaced_in(ledger: Ledger, fixture: Fixture) -> dict[str, str]:
    """For each player in its journal whom the schedule has replaced, by whom. Empty if seats were also changed."""
    sat = ledger.seats(fixture)
    swaps = {named: due for named, due in zip(sat, fixture.seats, strict=False) if named != due}
    return {} if set(swaps.values()) & set(sat) else swaps


def seat_as_played(ledger: Ledger, fixture: Fixture) -> Event:
    """The journal is right: the schedule takes its seats."""
    event, seats = ledger.event, ledger.seats(fixture)
    late = tuple(lateness for lateness in fixture.late if lateness.player in seats)
    event = event.with_fixtures([replace(fixture, seats=seats, late=late)])
    return event.logged("as_played", game=event.title(fixture))


def credit_as_scheduled(ledger: Ledger, fixture: Fixture) -> Event:
    """The schedule is right: its players sat in the game under others' names, and get the points."""
    event, swaps = ledger.event, replaced_in(ledger, fixture)
    if not swaps:
        raise refuse("refuse.no_change")
    old, new = (tuple(map(event.names.__getitem__, players)) for players in (swaps, swaps.values()))
    return event.with_fixtures([_credited(fixture, swaps)]).logged(
        "credited", game=event.title(fixture), old=old, new=new
    )
