"""What an organiser does in the list of members. Each function changes the roll, or refuses and leaves it alone."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.names import MAX_NAME
from moderator_app.rules.message import refuse
from moderator_app.tournament.members import Member, Roll, name_key
from moderator_app.tournament.phones import without_phones


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise refuse("members.no_name", most=MAX_NAME)
    if phones := without_phones(name)[1]:
        raise refuse("members.phone_in_name", phone=phones[0])
    return name


def _free_name(roll: Roll, name: str, keeper: str = "") -> str:
    name = _tidy(name)
    if (other := roll.named(name)) and other.id != keeper:
        raise refuse("members.name_taken", name=other.name)
    return name


def _details(member: Member, team: str, former: Iterable[str]) -> Member:
    names = {name_key(name): name if name in member.former else _tidy(name) for name in former if name.strip()}
    names.pop(name_key(member.name), None)
    return replace(member, team=" ".join(team.split()) or None, former=tuple(names.values()), by_hand=True)


def add(roll: Roll, name: str, team: str = "", former: Iterable[str] = ()) -> Member:
    return roll.put(_details(Member(new_id(), _free_name(roll, name)), team, former))


def edit(roll: Roll, member_id: str, name: str, team: str, former: Iterable[str], retired: bool = False) -> Member:
    """The name that he played under becomes a former one. Events and games keep the names that they have."""
    member = roll.member(member_id)
    name = name if name == member.name else _free_name(roll, name, member.id)
    former = [*former, *([member.name] if roll.sources(member.id) else [])]
    renamed = replace(member, name=name, former=(*member.former, member.name), retired=retired)
    return roll.put(_details(renamed, team, former))


def remove(roll: Roll, member_id: str, stored: Collection[str]) -> None:
    """Only a member who is in none of the `stored` events and games."""
    if roll.sources(member_id).keys() & stored:
        raise refuse("members.has_games", name=roll.member(member_id).name)
    for entry_id, member in roll.owners().items():
        if member.id == member_id:
            del roll.entries[entry_id]


def merge(roll: Roll, keeper_id: str, other_id: str) -> None:
    """Whether the two ever shared a table is for the caller to find out."""
    keeper, other = roll.member(keeper_id), roll.member(other_id)
    if keeper.id == other.id:
        raise refuse("refuse.no_change")
    roll.put(replace(keeper, team=keeper.team or other.team, by_hand=True, retired=keeper.retired and other.retired))
    roll.put(replace(other, merged_into=keeper.id, by_hand=True))


def unmerge(roll: Roll, entry_id: str) -> Member:
    """The entry takes back its games, and those played under its names since."""
    entry, keeper = roll.entries[entry_id], roll.member(entry_id)
    free = [name for name in keeper.former if roll.named(name) is None]
    if keeper is not entry and name_key(keeper.name) == name_key(entry.name) and free:
        # He took the entry's name after the merge, so he goes back to his own.
        roll.put(replace(keeper, name=free[-1], former=tuple(name for name in keeper.former if name != free[-1])))
    return roll.put(replace(roll.called(entry, entry.name), merged_into=None))


def hand_over(roll: Roll, member_id: str, sources: Collection[str], name: str) -> Member:
    """These events and games of a member were played by another: the member called `name`, or else a new one."""
    player_ids, other = roll.sources(member_id), roll.named(name)
    if not sources:
        raise refuse("members.none_ticked")
    if other and other.id == member_id:
        raise refuse("members.same_person", name=other.name)
    if other and roll.sources(other.id).keys() & sources:
        raise refuse("members.there_too", name=other.name)
    other = other or add(roll, name)
    roll.put(replace(roll.member(member_id), by_hand=True))
    for source in sources:
        links = roll.links[source]
        roll.links[source] = links | {player: replace(links[player], member=other.id) for player in player_ids[source]}
    return other
