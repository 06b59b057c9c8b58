"""The club's members, and which member each player of an event or of a quick game is.

An event's player ids are its own, since it travels between laptops, and a quick game has only names. So each is
linked to a member once, by name, and the link then holds whatever either is called.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.tournament.roster import same_name

# The same few names fill thousands of games.
name_key = lru_cache(maxsize=8192)(same_name)


class Member(Struct, frozen=True, omit_defaults=True):
    id: str
    # No two members have one present name.
    name: str
    former: tuple[str, ...] = ()
    team: str | None = None
    # A merged entry keeps its names and its links, so that the merge can be undone.
    merged_into: str | None = None
    # Added or changed in the list of members, so he stays there with no games.
    by_hand: bool = False
    # No longer offered when players are picked.
    retired: bool = False


class Signup(Struct, frozen=True):
    """A player as he is listed in an event or a game."""

    id: str
    name: str
    team: str | None = None


class MemberLink(Struct, frozen=True, array_like=True, gc=False):
    member: str
    # As the event or game last had them.
    name: str
    team: str | None = None


def seat_signups(names: Sequence[str]) -> list[Signup]:
    """A quick game's seats. The name serves as the id, so a link follows its name to another seat."""
    ids: list[str] = []
    for key in map(name_key, names):
        while key and key in ids:
            key += " "
        ids.append(key)
    return [Signup(key, name) for key, name in zip(ids, names, strict=True)]


class Roll:
    """Every entry by id, merged ones too, and for each event or quick game its links by player id."""

    def __init__(
        self, entries: Iterable[Member] = (), links: Mapping[str, dict[str, MemberLink]] | None = None
    ) -> None:
        self.entries: dict[str, Member] = {}
        self.links = dict(links or {})
        self._by_name: dict[str, dict[str, None]] = {}
        for entry in entries:
            self.put(entry)

    def put(self, entry: Member) -> Member:
        self.entries[entry.id] = entry
        for name in (entry.name, *entry.former):
            self._by_name.setdefault(name_key(name), {})[entry.id] = None
        return entry

    def member(self, entry_id: str) -> Member:
        """The member whom an entry stands for, after any merges."""
        entry, passed = self.entries[entry_id], {entry_id}
        # A rescued database may hold only one side of a merge.
        while (into := entry.merged_into) and into in self.entries and into not in passed:
            entry = self.entries[into]
            passed.add(into)
        return entry

    def members(self) -> list[Member]:
        found = (entry for entry in self.entries.values() if self.member(entry.id) is entry)
        return sorted(found, key=lambda member: name_key(member.name))

    def owners(self) -> dict[str, Member]:
        """`member` for every entry."""
        return {entry_id: self.member(entry_id) for entry_id in self.entries}

    def former_names(self) -> dict[str, tuple[str, ...]]:
        """By member id, with the names of the entries that were merged into him."""
        names: dict[str, dict[str, str]] = {}
        for entry in self.entries.values():
            member = self.member(entry.id)
            known = names.setdefault(member.id, {})
            known |= {name_key(name): name for name in (*entry.former, entry.name)}
            known.pop(name_key(member.name), None)
        return {member: tuple(known.values()) for member, known in names.items()}

    def merged_into(self, member_id: str) -> list[Member]:
        return [entry for entry in self.entries.values() if entry.merged_into == member_id]

    def sources(self, member_id: str) -> dict[str, list[str]]:
        """His player ids in each event and quick game that has him."""
        entry_ids = {entry_id for entry_id, member in self.owners().items() if member.id == member_id}
        found: dict[str, list[str]] = {}
        for source, links in self.links.items():
            for player, link in links.items():
                if link.member in entry_ids:
                    found.setdefault(source, []).append(player)
        return found

    def _entries_called(self, name: str) -> list[Member]:
        key = name_key(name)
        entries = (self.entries[each] for each in self._by_name.get(key, ()) if each in self.entries)
        return [entry for entry in entries if key in map(name_key, (entry.name, *entry.former))]

    def named(self, name: str) -> Member | None:
        """The member whose present name this is."""
        found = (entry for entry in self._entries_called(name) if self.member(entry.id) is entry)
        return next((member for member in found if name_key(member.name) == name_key(name)), None)

    def find(self, name: str, taken: Collection[str] = ()) -> Member | None:
        """The entry that a name is linked to: by present name, else by former. Never one of the members `taken`."""
        entries = filter(None, (self.named(name), *self._entries_called(name)))
        return next((entry for entry in entries if self.member(entry.id).id not in taken), None)

    def called(self, entry: Member, name: str) -> Member:
        """Give an entry a name, with a number after it if another member has that name."""
        numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
        free = next(each for each in numbered if (self.named(each) or entry).id == entry.id)
        others = {name_key(each): each for each in (*entry.former, entry.name, name)}
        others.pop(name_key(free), None)
        return self.put(replace(entry, name=free, former=tuple(others.values())))

    def enrol(self, source: str, signups: Sequence[Signup], played: Callable[[str], bool] = lambda _: False) -> None:
        """Link the players of an event or game, no two of them to one member.

        A renamed player is linked afresh: a typo was mended, or another has his place. But if he has `played`, and
        the name is nobody's, it is his new name.
        """
        old = {player: link for player, link in self.links.get(source, {}).items() if link.member in self.entries}
        same = [each for each in signups if each.id in old and name_key(old[each.id].name) == name_key(each.name)]
        chosen = {each.id: old[each.id].member for each in same}
        taken = {self.member(entry_id).id for entry_id in chosen.values()}
        # Present names first, so that nobody loses his own name to another's former one.
        for signup in sorted(signups, key=lambda each: self.named(each.name) is None):
            if signup.id not in chosen:
                link = old.get(signup.id)
                stays = link and self.member(link.member).id not in taken and played(signup.id)
                chosen[signup.id] = self._entry_for(signup.name.strip(), link if stays else None, taken)
                taken.add(self.member(chosen[signup.id]).id)
        for signup in signups:
            self._update_from(self.member(chosen[signup.id]), signup, old.get(signup.id))
        self.links[source] = {each.id: MemberLink(chosen[each.id], each.name, each.team) for each in signups}
        self._drop_unused({link.member for link in old.values()} - set(chosen.values()))

    def _entry_for(self, name: str, renamed: MemberLink | None, taken: set[str]) -> str:
        if found := self.find(name, taken):
            return found.id
        if renamed is None:
            return self.called(Member(new_id(), name), name).id
        member = self.member(renamed.member)
        if name_key(member.name) == name_key(renamed.name):
            self.called(member, name)
        else:
            # He has had a newer name since this event.
            self.put(replace(member, former=(*member.former, name)))
        return renamed.member

    def _update_from(self, member: Member, signup: Signup, link: MemberLink | None) -> None:
        """Take on a new team, and a new spelling of the same name."""
        if signup.team and (link is None or link.team != signup.team):
            member = self.put(replace(member, team=signup.team))
        if link and member.name == link.name and name_key(link.name) == name_key(signup.name):
            self.put(replace(member, name=signup.name.strip()))

    def _drop_unused(self, entry_ids: Collection[str]) -> None:
        """Delete those of these entries that nothing links to any more, such as one made by a typo."""
        if entry_ids:
            uses = Counter(link.member for links in self.links.values() for link in links.values())
            for entry_id in entry_ids:
                if not (uses[entry_id] or self.entries[entry_id].by_hand):
                    del self.entries[entry_id]
