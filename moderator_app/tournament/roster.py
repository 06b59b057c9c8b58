"""Who plays: the roster, check-in, lateness and renaming."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from string import ascii_uppercase
from typing import Protocol

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.names import MAX_NAME
from moderator_app.journal.names import same_name as same_name
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.tournament.draw import before_play, entered, group_sizes
from moderator_app.tournament.event import Event, Fixture, Lateness, Participant
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.phones import without_phones
from moderator_app.tournament.stage import MAX_PLAYERS

_GROUP_WORDS = re.compile(r"^(?:group\s+|第)|\s*小?[组組]$", re.IGNORECASE)
_ORDINALS = "甲乙丙丁戊己庚辛壬癸一二三四五六七八九十"


class RosterEntry(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def group(self) -> str | None: ...
    @property
    def row(self) -> int: ...


def _label(row: RosterEntry) -> str:
    """`A组`, `group a` and `A` are one group."""
    given = unicodedata.normalize("NFKC", row.group or "").strip()
    bare = _GROUP_WORDS.sub("", given) or given
    return bare.upper() if len(bare) == 1 else bare


def _rows_by_group(rows: Sequence[RosterEntry]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for row in rows:
        if label := _label(row):
            found.setdefault(label, []).append(row.row)
    return found


def _spans(numbers: Sequence[int]) -> tuple[str, ...]:
    """Row numbers with their runs joined: 2–13, 15."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number <= runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return tuple(str(run[0]) if run[0] == run[-1] else f"{run[0]}–{run[-1]}" for run in runs)


def roster_problems(rows: Sequence[RosterEntry], format: Format) -> list[Msg]:
    """Why these rows cannot be the roster. Each reason names its rows."""
    problems, wanted, numbers = [], format.players, [row.row for row in rows]
    by_name: dict[str, list[RosterEntry]] = {}
    for row in rows:
        by_name.setdefault(same_name(row.name), []).append(row)
        if len(row.name) > MAX_NAME:
            problems.append(msg("event.long_name_row", row=row.row, most=MAX_NAME))
    for same in by_name.values():
        if len(same) > 1:
            problems.append(msg("event.name_twice", name=same[0].name, rows=tuple(row.row for row in same)))
    if len(rows) > MAX_PLAYERS:
        problems.append(msg("event.too_many", count=len(rows), wanted=MAX_PLAYERS, rows=_spans(numbers[MAX_PLAYERS:])))
    elif not rows:
        problems.append(msg("event.no_roster"))
    elif (short := wanted - len(rows)) > 0 and not format.open:
        problems.append(msg("event.too_few", count=len(rows), wanted=wanted, short=short, rows=_spans(numbers)))
    return problems + ([] if format.open else _group_problems(rows, format))


def roster_groups(rows: Sequence[RosterEntry], format: Format) -> list[int]:
    """The size of each group that the draw would make, those that the roster fills most first."""
    count = format.stages[0].groups
    placed = sorted(map(len, _rows_by_group(rows).values()), reverse=True)
    return group_sizes([*placed, *[0] * count][:count], max(len(rows), format.players))


def _group_problems(rows: Sequence[RosterEntry], format: Format) -> list[Msg]:
    problems, first, sizes = [], format.stages[0], roster_groups(rows, format)
    groups = sorted(_rows_by_group(rows).items(), key=lambda item: -len(item[1]))
    for place, (label, found) in enumerate(groups):
        if place >= first.groups:
            problems.append(msg("event.extra_group", name=label, rows=_spans(found), groups=first.groups))
        elif len(found) > (size := format.group_size) > min(sizes):
            problems.append(msg("event.full_group", name=label, count=len(found), size=size, rows=_spans(found)))
    if not problems and not all(map(first.seats_everyone, sizes)):
        problems.append(msg("event.never_seated", stage=format.stage_title(0), count=len(rows)))
    return problems


def _group_names(rows: Sequence[RosterEntry], count: int) -> tuple[str, ...]:
    given = list(_rows_by_group(rows))
    names = [*given, *(letter for letter in ascii_uppercase if letter not in given)][:count]
    return tuple(sorted(names, key=lambda name: (_ORDINALS.find(name), len(name), name)))


def same_players(event: Event, rows: Sequence[RosterEntry]) -> list[Participant] | None:
    """The player of each row, if the rows only tidy the roster that was drawn: most names alike, no group changed."""
    players, names = entered(event), [same_name(row.name) for row in rows]
    gone = {same_name(player.name) for player in event.players if player not in players}
    if not event.fixtures or len(players) != len(rows) or gone & set(names):
        return None
    old = {same_name(player.name): place for place, player in enumerate(players)}
    pairs = {place: old.pop(name) for place, name in enumerate(names) if name in old}
    guesses = [
        (-_likeness(name, was), abs(place - other), place, other)
        for place, name in enumerate(names)
        if place not in pairs
        for was, other in old.items()
    ]
    unlike = 0
    for likeness, _, place, other in sorted(guesses):
        if place not in pairs and other not in pairs.values():
            pairs[place] = other
            unlike += not likeness
    found = [players[pairs[place]] for place in range(len(rows))]
    groups = ["" if player.group is None else event.group_names[player.group] for player in found]
    moved = any(_label(row) not in ("", group) for row, group in zip(rows, groups, strict=True))
    return None if moved or unlike * 2 > len(rows) else found


def _likeness(one: str, other: str) -> float:
    """0 for names that have too little in common."""
    ratio = SequenceMatcher(None, one, other).ratio()
    return 1 + ratio if one in other or other in one else ratio if ratio >= 0.5 else 0


def set_roster(ledger: Ledger, rows: Sequence[RosterEntry], teams: Sequence[str | None] = ()) -> Event:
    """Replace the roster. Unless that only tidies it, the draw is undone; a name that stays keeps its check-in."""
    event = before_play(ledger)
    if problems := roster_problems(rows, event.format):
        raise Refusal(msg("event.problems", problems=tuple(problems)))
    teams = teams or [None] * len(rows)
    if same := same_players(event, rows):
        for player, row, team in zip(same, rows, teams, strict=True):
            event = event.with_player(player.id, name=row.name, placed=bool(_label(row)), team=team)
            event = event if row.name == player.name else event.logged("renamed", old=player.name, new=row.name)
        return event
    names, known = _group_names(rows, event.format.stages[0].groups), {same_name(p.name): p for p in event.players}
    players = []
    for row, team in zip(rows, teams, strict=True):
        old, label = known.get(same_name(row.name)) or Participant(new_id(), row.name), _label(row)
        group = names.index(label) if label else None
        players.append(Participant(old.id, row.name, group, bool(label), old.checked_in, team=team))
    kept = {player.id for player in players}
    apart = tuple(pair for pair in event.apart if set(pair) <= kept)
    event = replace(event, players=tuple(players), group_names=names, fixtures=(), seed=None, apart=apart)
    return event.logged("roster", count=len(players))


def free_name(event: Event, name: str, keeper: str = "") -> str:
    """The name, tidied. Refuses one that is invalid, or that a player other than `keeper` has."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise refuse("event.no_name", most=MAX_NAME)
    if phones := without_phones(name)[1]:
        raise refuse("event.phone_in_name", phone=phones[0])
    if any(same_name(player.name) == same_name(name) and player.id != keeper for player in event.players):
        raise refuse("event.name_taken", name=name)
    return name


def rename(ledger: Ledger, player: str, name: str) -> Event:
    event = ledger.event
    old, new = event.player(player).name, free_name(event, name, player)
    return event if new == old else event.with_player(player, name=new).logged("renamed", old=old, new=new)


def set_team(ledger: Ledger, player: str, team: str) -> Event:
    """An empty name takes him out of his team."""
    event, old = ledger.event, ledger.event.player(player)
    known = {same_name(each.team): each.team for each in event.players if each.team and each.id != player}
    new = known.get(same_name(team), " ".join(team.split())[:MAX_NAME]) or None
    if new == old.team:
        return event
    return event.with_player(player, team=new).logged("team" if new else "no_team", name=old.name, team=new)


def check_in(ledger: Ledger, players: Sequence[str], present: bool = True) -> Event:
    event = ledger.event
    last = max((f.number for f in event.fixtures if ledger.begun(f)), default=0) if event.format.open else 0
    changed = {p.id for p in event.players if p.id in players and p.checked_in != present}
    return replace(
        event,
        players=tuple(replace(p, checked_in=present, came_after=last) if p.id in changed else p for p in event.players),
    )


def next_fixture(ledger: Ledger, player: str) -> Fixture | None:
    """His game in play, or else his next."""
    for fixture in ledger.event.fixtures:
        played = ledger.played(fixture)
        if player in ledger.seats(fixture) and not fixture.paper and (played is None or played.status == "playing"):
            return fixture
    return None


def mark_late(ledger: Ledger, player: str, points: float, reason: str) -> Event:
    """Check a player in, with a `late` foul in the game that he was late for."""
    event, fixture = ledger.event, next_fixture(ledger, player)
    name = event.player(player).name
    if fixture is None:
        raise refuse("event.no_game_left", name=name)
    if any(late.player == player for late in fixture.late):
        raise refuse("event.already_late", name=name, game=event.title(fixture))
    event = event.with_fixtures([replace(fixture, late=(*fixture.late, Lateness(player, points, reason)))])
    event = event.with_player(player, checked_in=True)
    return event.logged("late", name=name, game=event.title(fixture), points=points, reason=reason)


def marked_late(ledger: Ledger, player: str) -> Fixture | None:
    """The last game for which he is marked late."""
    return next((f for f in reversed(ledger.event.fixtures) if any(late.player == player for late in f.late)), None)


def unmark_late(ledger: Ledger, player: str) -> Event:
    """Take the mark back. A foul that has reached a game's journal is struck out there."""
    event, fixture = ledger.event, marked_late(ledger, player)
    if fixture is None:
        raise refuse("refuse.no_change")
    event = event.with_fixtures([replace(fixture, late=tuple(late for late in fixture.late if late.player != player))])
    return event.logged("not_late", name=event.player(player).name, game=event.title(fixture))
