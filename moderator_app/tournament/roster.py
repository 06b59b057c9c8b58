"""Who plays: the roster, check-in, renaming and substitutes."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from string import ascii_uppercase
from typing import Protocol

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.names import MAX_NAME
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.tournament.draw import before_play, exchanged
from moderator_app.tournament.event import FINAL, Event, Fixture, Lateness, Player
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.phones import without_phones

_GROUP_WORDS = re.compile(r"^(?:group\s+|第)|\s*小?[组組]$", re.IGNORECASE)
_ORDINALS = "甲乙丙丁戊己庚辛壬癸一二三四五六七八九十"


class RosterRow(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def group(self) -> str | None: ...
    @property
    def row(self) -> int: ...


def same_name(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _label(row: RosterRow) -> str:
    """`A组`, `group a` and `A` are one group."""
    given = unicodedata.normalize("NFKC", row.group or "").strip()
    bare = _GROUP_WORDS.sub("", given) or given
    return bare.upper() if len(bare) == 1 else bare


def _rows_by_group(rows: Sequence[RosterRow]) -> dict[str, list[int]]:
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


def roster_problems(rows: Sequence[RosterRow], format: Format) -> list[Msg]:
    """Why these rows cannot be the roster. Each reason names its rows."""
    problems, wanted, numbers = [], format.players, [row.row for row in rows]
    by_name: dict[str, list[RosterRow]] = {}
    for row in rows:
        by_name.setdefault(same_name(row.name), []).append(row)
        if len(row.name) > MAX_NAME:
            problems.append(msg("event.long_name_row", row=row.row, most=MAX_NAME))
    for same in by_name.values():
        if len(same) > 1:
            problems.append(msg("event.name_twice", name=same[0].name, rows=tuple(row.row for row in same)))
    if len(rows) > wanted:
        problems.append(msg("event.too_many", count=len(rows), wanted=wanted, rows=_spans(numbers[wanted:])))
    elif not rows:
        problems.append(msg("event.no_roster"))
    elif short := wanted - len(rows):
        problems.append(msg("event.too_few", count=len(rows), wanted=wanted, short=short, rows=_spans(numbers)))
    groups = sorted(_rows_by_group(rows).items(), key=lambda item: -len(item[1]))
    for place, (label, found) in enumerate(groups):
        if place >= format.groups:
            problems.append(msg("event.extra_group", name=label, rows=_spans(found), groups=format.groups))
        elif len(found) > (size := format.group_size):
            problems.append(msg("event.full_group", name=label, count=len(found), size=size, rows=_spans(found)))
    return problems


def _group_names(rows: Sequence[RosterRow], count: int) -> tuple[str, ...]:
    given = list(_rows_by_group(rows))
    names = [*given, *(letter for letter in ascii_uppercase if letter not in given)][:count]
    return tuple(sorted(names, key=lambda name: (_ORDINALS.find(name), len(name), name)))


def entered(event: Event) -> list[Player]:
    """The roster without those who gave their seats to a substitute before the first game."""
    seated = {player for fixture in event.fixtures if fixture.number == 1 for player in fixture.seats}
    return [player for player in event.players if not seated or player.id in seated]


def same_players(event: Event, rows: Sequence[RosterRow]) -> list[Player] | None:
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
    strangers = 0
    for likeness, _, place, other in sorted(guesses):
        if place not in pairs and other not in pairs.values():
            pairs[place] = other
            strangers += not likeness
    found = [players[pairs[place]] for place in range(len(rows))]
    groups = ["" if player.group is None else event.group_names[player.group] for player in found]
    moved = any(_label(row) not in ("", group) for row, group in zip(rows, groups, strict=True))
    return None if moved or strangers * 2 > len(rows) else found


def _likeness(one: str, other: str) -> float:
    """0 for names that have too little in common."""
    ratio = SequenceMatcher(None, one, other).ratio()
    return 1 + ratio if one in other or other in one else ratio if ratio >= 0.5 else 0


def set_roster(ledger: Ledger, rows: Sequence[RosterRow], teams: Sequence[str | None] = ()) -> Event:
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
    names, known = _group_names(rows, event.format.groups), {same_name(p.name): p for p in event.players}
    players = []
    for row, team in zip(rows, teams, strict=True):
        old, label = known.get(same_name(row.name)) or Player(new_id(), row.name), _label(row)
        group = names.index(label) if label else None
        players.append(Player(old.id, row.name, group, bool(label), old.checked_in, team=team))
    event = replace(event, players=tuple(players), group_names=names, fixtures=(), seed=None)
    return event.logged("roster", count=len(players))


def _free_name(event: Event, name: str, keeper: str = "") -> str:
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
    old, new = event.player(player).name, _free_name(event, name, player)
    return event if new == old else event.with_player(player, name=new).logged("renamed", old=old, new=new)


def check_in(ledger: Ledger, players: Sequence[str], present: bool = True) -> Event:
    event = ledger.event
    return replace(
        event, players=tuple(replace(p, checked_in=present) if p.id in players else p for p in event.players)
    )


def next_fixture(ledger: Ledger, player: str) -> Fixture | None:
    """His game in play, or else his next."""
    for fixture in ledger.event.fixtures:
        played = ledger.played(fixture)
        if player in ledger.seats(fixture) and (played is None or played.status == "playing"):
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


def substitute(ledger: Ledger, leaving: str, name: str, reason: str) -> Event:
    """Give a player's seats, in the games that have not begun, to another, who scores as himself."""
    event, old = ledger.event, ledger.event.player(leaving)
    fixtures = [fixture for fixture in event.fixtures if leaving in fixture.seats and not ledger.begun(fixture)]
    if not fixtures:
        raise refuse("event.no_game_left", name=old.name)
    group = fixtures[-1].group
    fixtures = [fixture for fixture in fixtures if fixture.group == group]
    new = next((player for player in event.players if same_name(player.name) == same_name(name)), None)
    if new is None:
        home = None if group == FINAL else group
        new = Player(new_id(), _free_name(event, name), home, group != FINAL, checked_in=True, substitute=True)
        event = replace(event, players=(*event.players, new))
    elif any(new.id in fixture.seats for fixture in fixtures) or group not in (FINAL, new.group):
        raise refuse("event.already_playing", name=new.name)
    elif any(row.id == new.id and row.entrant.disqualified for each in event.tables for row in ledger.standings(each)):
        raise refuse("event.disqualified", name=new.name)
    event = event.with_fixtures(exchanged(fixture, {leaving: new.id}) for fixture in fixtures)
    return event.logged("substitute", new=new.name, old=old.name, game=event.title(fixtures[0]), reason=reason)
