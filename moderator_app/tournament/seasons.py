"""A season: a ladder over chosen club nights and events."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Literal, TypeVar

from msgspec import Struct, field

from moderator_app.journal.entries import new_id
from moderator_app.tournament.members import Member, name_key

K = TypeVar("K")
Measure = Literal["total", "average"]
Unit = Literal["games", "events"]


class Season(Struct, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    name: str
    events: tuple[str, ...] = ()
    # Any event that comes later joins by itself. `without` has those that were there, and were not chosen.
    open: bool = False
    without: tuple[str, ...] = ()
    # A season has a champion only once it is over.
    over: bool = False
    measure: Measure = "total"
    # With fewer games one is listed, but not ranked.
    min_games: int = 0
    # Only each player's best so many count; 0 for all.
    best: int = 0
    best_of: Unit = "games"

    def includes(self, event_id: str) -> bool:
        return event_id in self.events or (self.open and event_id not in self.without)


class Score(Struct, frozen=True, gc=False):
    """One seat of a game that counts."""

    # The event's place in the season, from 0.
    event: int
    member: str
    # The team that he played for in that event.
    team: str | None
    points: float
    won: bool
    mvp: bool
    svp: bool


class Rung(Struct):
    """A player's or a team's line on the ladder."""

    id: str
    name: str
    # A player's latest team, or a team's players.
    beside: tuple[str, ...]
    scores: list[Score]
    # Those of `scores` that make its points.
    counted: list[Score]
    # Over every game, counted or not.
    total: float
    wins: int
    mvps: int
    svps: int
    # What it is ranked by.
    points: float
    # `None` with too few games.
    rank: int | None = None

    @property
    def games(self) -> int:
        return len(self.scores)

    @property
    def average(self) -> float:
        return self.total / self.games

    @property
    def events(self) -> int:
        return len({score.event for score in self.scores})


def total(scores: Iterable[Score]) -> float:
    return round(sum([score.points for score in scores]), 6) + 0.0


def by_event(scores: Iterable[Score]) -> dict[int, list[Score]]:
    return _grouped(scores, attrgetter("event"))


def _grouped(scores: Iterable[Score], key: Callable[[Score], K]) -> dict[K, list[Score]]:
    groups: dict[K, list[Score]] = defaultdict(list)
    for score in scores:
        groups[key(score)].append(score)
    return dict(groups)


def _counted(season: Season, scores: list[Score]) -> list[Score]:
    """Of a team's scores too, it is each player's best that count."""
    if not season.best:
        return scores
    kept: list[Score] = []
    for own in _grouped(scores, attrgetter("member")).values():
        if season.best_of == "games":
            kept += sorted(own, key=attrgetter("points"), reverse=True)[: season.best]
        else:
            events = sorted(by_event(own).values(), key=lambda event: -_points(season, event))
            kept += (score for event in events[: season.best] for score in event)
    return kept


def _points(season: Season, counted: Sequence[Score]) -> float:
    return round(total(counted) / len(counted), 6) if counted and season.measure == "average" else total(counted)


def _rung(season: Season, key: str, name: str, beside: Iterable[str], scores: list[Score]) -> Rung:
    counted = _counted(season, scores)
    wins, mvps, svps = (sum(map(attrgetter(count), scores)) for count in ("won", "mvp", "svp"))
    return Rung(key, name, tuple(beside), scores, counted, total(scores), wins, mvps, svps, _points(season, counted))


def _ranked(season: Season, rungs: Iterable[Rung]) -> list[Rung]:
    """By points, then wins, then MVPs. Those who are level on all three share a rank."""

    def marks(rung: Rung) -> tuple[bool, float, int, int]:
        return rung.games < season.min_games, -rung.points, -rung.wins, -rung.mvps

    ladder = sorted(rungs, key=lambda rung: (marks(rung), name_key(rung.name)))
    for place, rung in enumerate(ladder):
        if rung.games >= season.min_games:
            rung.rank = ladder[place - 1].rank if place and marks(ladder[place - 1]) == marks(rung) else place + 1
    return ladder


def player_ladder(season: Season, scores: Sequence[Score], members: Mapping[str, Member]) -> list[Rung]:
    """Best first. `scores` are in the order of play."""
    rungs = []
    for member, own in _grouped(scores, attrgetter("member")).items():
        team = next(([score.team] for score in reversed(own) if score.team), [])
        rungs.append(_rung(season, member, members[member].name, team, own))
    return _ranked(season, rungs)


def team_ladder(season: Season, scores: Sequence[Score], members: Mapping[str, Member]) -> list[Rung]:
    """A player who changes teams leaves his earlier points with the old one."""
    teams = _grouped(scores, lambda score: name_key(score.team or ""))
    teams.pop("", None)
    rungs = []
    for key, own in teams.items():
        players = (members[member].name for member in dict.fromkeys(score.member for score in own))
        rungs.append(_rung(season, key, own[-1].team or "", players, own))
    return _ranked(season, rungs)


def points_after(season: Season, rung: Rung, event: int) -> float | None:
    """What it was ranked by once this event was over. `None` before its first game."""
    scores = rung.scores[: bisect_right(rung.scores, event, key=attrgetter("event"))]
    return _points(season, _counted(season, scores)) if scores else None
