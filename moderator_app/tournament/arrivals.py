"""Matching a club night's list with the members, who may be known by several names."""

from collections.abc import Iterable, Sequence

from moderator_app.rules.message import refuse
from moderator_app.tournament.event import Event
from moderator_app.tournament.members import Roll, name_key


def _member_ids(roll: Roll, event: Event) -> dict[str, str]:
    """By player id."""
    links = roll.links.get(event.id, {})
    return {player: roll.member(link.member).id for player, link in links.items() if link.member in roll.entries}


def as_members(roll: Roll, event: Event, people: Iterable[tuple[str, str | None]]) -> list[tuple[str, str | None]]:
    """Each name and team as they go on the list. A member brings his team, and keeps the name that he has there."""
    listed_as = {member: event.names[player] for player, member in _member_ids(roll, event).items()}
    listed = set(map(name_key, event.names.values()))
    found = []
    for name, team in people:
        if name_key(name) not in listed and (entry := roll.find(name)):
            member = roll.member(entry.id)
            found.append((listed_as.setdefault(member.id, name), team or member.team))
        else:
            found.append((name, team))
    return found


def check_seated_once(roll: Roll, event: Event, players: Sequence[str]) -> None:
    """Raises `Refusal` if two of the players have been merged into one member."""
    members, first = _member_ids(roll, event), dict[str, str]()
    for player in players:
        if (other := first.setdefault(members.get(player, player), player)) != player:
            raise refuse("club.one_member", name=event.names[player], other=event.names[other])
