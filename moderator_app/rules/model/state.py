"""The state of a game. It is immutable: every change gives a new one.

An immutable state can hold no reference cycle, so its structs opt out of garbage collection (`gc=False`).
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.facts import JUDGE, Audience, Fact, GameEvent, clock_of
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.night_events import Used
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import Role, Side
from moderator_app.rules.model.skill import Aim, Doom, Held, Skill
from moderator_app.rules.model.status import Blocked, Lingering, Status
from moderator_app.rules.model.task import Task

E = TypeVar("E", bound=GameEvent)
S = TypeVar("S", bound=Status)
EffectKind = Literal["knife", "second_knife", "antidote", "poison", "protect", "shield", "shelter"]

_NEVER = 10_000


class Death(Struct, frozen=True, gc=False):
    """When and how a player went out. A death by night is not `announced` until the morning."""

    round: int
    night: bool
    cause: str
    stage: int = 0
    announced: bool = True

    @property
    def clock(self) -> int:
        return clock_of(self.round, self.night)


class Player(Struct, frozen=True, gc=False):
    """One seat's card, skills and fate."""

    # `None` until the seat is claimed on night 1.
    role: Role | None = None
    skills: tuple[Skill, ...] = ()
    disguise: Role | None = None
    death: Death | None = None
    # False for one who speaks but cannot vote, be voted for or hold the badge.
    franchise: bool = True
    # Disqualified tonight: he passes, and is out at dawn (V4).
    benched: bool = False


class Effect(Struct, frozen=True, gc=False):
    """What a night skill leaves for the resolver."""

    kind: EffectKind
    held: Held
    target: int
    stage: int = 0


class Tonight(Struct, frozen=True, gc=False):
    """What tonight's skills have done so far. The resolver settles it at dawn."""

    effects: tuple[Effect, ...] = ()
    dooms: tuple[Doom, ...] = ()
    swapped: tuple[int, ...] = ()

    def reach(self, named: int) -> int:
        """The seat on which a skill aimed at `named` lands."""
        return self.swapped[1 - self.swapped.index(named)] if named in self.swapped else named


class Election(Struct, frozen=True, gc=False):
    """An election that has begun and is not over."""

    ran: tuple[int, ...]
    standing: tuple[int, ...]
    tied: tuple[int, ...] = ()
    self_destructs: int = 0
    # The direction of the speeches.
    rising: bool = True


class Outcome(Struct, frozen=True, gc=False):
    """The camp that won, and why. It is `declared` if the judge ended the game."""

    winner: Camp
    why: Msg
    declared: bool = False


class State(Struct, frozen=True, gc=False):
    """A game at one moment. Seats are numbered from 1, and a method that changes anything returns a new state.

    It holds every secret. What a player may know is in the `facts` whose audience he is in.
    """

    setup: Setup
    # One entry for each card of the board.
    deck: tuple[Role, ...]
    players: tuple[Player, ...]
    # What is still to do this round; the first is what the prompt asks.
    agenda: tuple[Task, ...] = ()
    round: int = 0
    night: bool = False
    tonight: Tonight = Tonight()
    election: Election | None = None
    sheriff: int | None = None
    # Who was elected, wherever the badge has gone since.
    first_sheriff: int | None = None
    # The order of the latest speeches.
    speakers: tuple[int, ...] = ()
    outcome: Outcome | None = None
    mvp: int | None = None
    svp: int | None = None
    fake_claim: bool = False
    # Lines that the judge has yet to say, before those of the prompt.
    news: tuple[Msg, ...] = ()
    facts: tuple[Fact, ...] = ()
    # How many decisions have been made.
    decisions: int = 0
    # Every status laid so far, oldest first, including those that have ended.
    statuses: tuple[Status, ...] = ()
    # The loser whom the judges blame (背锅).
    scapegoat: int | None = None

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def clock(self) -> int:
        """1 on night 1, 2 on day 1, 3 on night 2, and so on."""
        return clock_of(self.round, self.night)

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def role(self, seat: int) -> Role | None:
        return self.players[seat - 1].role

    def is_wolf(self, seat: int) -> bool:
        """Whether the seat's true card is a wolf's, whatever it shows as or wins with."""
        role = self.players[seat - 1].role
        return role is not None and role.side == "wolf"

    def side(self, seat: int) -> Side | None:
        """The side on which the seat counts for victory (X1)."""
        for status in self.holding(Status, seat):
            if status.off_side(self):
                return "neutral"
        role = self.players[seat - 1].role
        return role.side if role else None

    def camp(self, seat: int) -> Camp | None:
        """The camp that the seat wins with (X1)."""
        for status in reversed(self.holding(Status, seat)):
            if camp := status.camp(self):
                return camp
        role = self.players[seat - 1].role
        return role.camp if role else None

    def span(self, length: int = 1, after: int = 0) -> range:
        """The `when` of a status that lasts `length` half-rounds (nights or days), starting `after` this one."""
        return range(self.clock + after, self.clock + after + length)

    def for_good(self) -> range:
        """The `when` of a status that lasts from now to the end of the game."""
        return range(self.clock, _NEVER)

    def holding(self, kind: type[S], seat: int | None = None, clock: int | None = None) -> list[S]:
        """The statuses of a kind that hold now, or held at `clock`, on any seat or on one."""
        if not self.statuses:
            return []
        at = self.clock if clock is None else clock
        return [s for s in self.statuses if isinstance(s, kind) and at in s.when and seat in (None, s.seat)]

    def marked(self, seat: int, name: str) -> bool:
        """Whether a status of this name holds on the seat now."""
        return any(status.name == name for status in self.holding(Status, seat))

    def blocked(self, seat: int, clock: int | None = None) -> bool:
        """Whether the seat's night skills are blocked now, or were at `clock`."""
        return bool(self.holding(Blocked, seat, clock))

    def vote_weight(self, seat: int, heavy: bool = False) -> float:
        """What the seat's exile vote counts. With `heavy` it starts from the sheriff's weight."""
        weight: float = self.rules.sheriff_votes if heavy else 1
        for status in self.holding(Status, seat):
            weight = status.vote_weight(self, weight)
        return weight

    def lingers(self, seat: int) -> bool:
        """Whether the seat is out but still acts by night."""
        return bool(self.holding(Lingering, seat))

    def power_of(self, used: Used) -> Power:
        """The power that a `Used` event was a use of."""
        skills = (skill for skill in self.player(used.seat).skills if skill.actor == used.actor)
        return next(skill.power for skill in skills if used.action in skill.power.actions)

    def aimed_at(self, seat: int) -> list[tuple[Held, Aim]]:
        """The uses of skills that have reached the seat tonight, in wake order."""
        board = self.setup.board
        order = {step: place for place, step in enumerate(board.later_nights if self.round > 1 else board.first_night)}
        uses = [(held, held.skill.aim_on(self.round)) for user in self.seats for held in self.held(user)]
        reached = [(held, aim) for held, aim in uses if aim and aim.reached == seat]
        return sorted(reached, key=lambda use: order[use[0].skill.step])

    def seats_of(self, role: str) -> list[int]:
        return [seat for seat, p in enumerate(self.players, 1) if p.role and p.role.id == role]

    def alive(self, seat: int) -> bool:
        return self.players[seat - 1].death is None

    def present(self, seat: int) -> bool:
        """Alive as far as the table knows."""
        death = self.players[seat - 1].death
        return death is None or not death.announced

    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat, p in enumerate(self.players, 1) if p.death is None)

    def at_table(self) -> tuple[int, ...]:
        """The seats that are alive as far as the table knows."""
        return tuple(filter(self.present, self.seats))

    def unannounced(self) -> tuple[int, ...]:
        """The seats that died in the night, while the table has not been told."""
        return tuple(s for s, p in enumerate(self.players, 1) if p.death and not p.death.announced)

    def unplaced(self) -> list[Role]:
        """The cards whose seats are not known yet."""
        cards = list(self.deck)
        for player in self.players:
            if player.role:
                cards.remove(player.role)
        return cards

    def held(self, seat: int) -> list[Held]:
        """The seat's skills, each with its holder and slot."""
        return [Held(seat, slot, skill) for slot, skill in enumerate(self.players[seat - 1].skills)]

    def events(self, kind: type[E]) -> Iterator[tuple[Fact, E]]:
        """Every event of this class or a subclass, with its fact, oldest first."""
        for fact in self.facts:
            if isinstance(fact.event, kind):
                yield fact, fact.event

    def latest_events(self) -> list[GameEvent]:
        """What has happened in this night or this day, in order."""
        events = []
        for fact in reversed(self.facts):
            if fact.night != self.night or fact.round != self.round:
                break
            events.append(fact.event)
        return events[::-1]

    def no_such(self, seat: int) -> Msg | None:
        """The reason to refuse a number that is not a seat, else `None`."""
        return None if 1 <= seat <= len(self.players) else msg("refuse.no_seat", number=seat)

    def absent(self, seat: int) -> Msg | None:
        """Why `seat` cannot act or be named, as the table sees it."""
        if reason := self.no_such(seat):
            return reason
        return None if self.present(seat) else msg("refuse.out", seat=seat)

    def with_player(self, seat: int, **changes: Any) -> State:
        players = list(self.players)
        players[seat - 1] = replace(players[seat - 1], **changes)
        return replace(self, players=tuple(players))

    def with_skill(self, held: Held, skill: Skill) -> State:
        skills = list(self.players[held.seat - 1].skills)
        skills[held.slot] = skill
        return self.with_player(held.seat, skills=tuple(skills))

    def grant(self, seat: int, *skills: Skill) -> State:
        """Give a seat more skills."""
        return self.with_player(seat, skills=self.players[seat - 1].skills + skills)

    def with_effect(self, kind: EffectKind, held: Held, target: int, stage: int = 0) -> State:
        """Leave an effect for the resolver to settle at dawn."""
        effects = (*self.tonight.effects, Effect(kind, held, target, stage))
        return replace(self, tonight=replace(self.tonight, effects=effects))

    def with_doom(self, doom: Doom) -> State:
        """Make a death due tonight."""
        return replace(self, tonight=replace(self.tonight, dooms=(*self.tonight.dooms, doom)))

    def lay(self, *statuses: Status) -> State:
        """Put statuses on their seats."""
        return replace(self, statuses=self.statuses + statuses)

    def tell(self, event: GameEvent, to: Audience = JUDGE) -> State:
        """Record an event as a fact, known to this audience."""
        return replace(self, facts=self.facts + (Fact(event, to, self.round, self.night, self.decisions),))

    def say(self, line: Msg) -> State:
        """Have the judge say a line aloud before the next prompt."""
        return replace(self, news=(*self.news, line))

    def then(self, *tasks: Task) -> State:
        """Do these next, before the rest of the agenda."""
        return replace(self, agenda=tasks + self.agenda)
