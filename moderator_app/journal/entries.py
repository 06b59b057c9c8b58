"""What a journal holds. These are stored and exported, so their tags and fields never change."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any
from uuid import uuid4

from msgspec import Struct, field

from moderator_app.rules.message import Msg
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.decisions import Award, Candidates, Decision, Order, Vote
from moderator_app.rules.model.prompts import Question
from moderator_app.scoring.result import Result
from moderator_app.scoring.table import ScoringTable

# The latest version of the journal's entries. See `journal_version`.
JOURNAL_VERSION = 4


def new_id() -> str:
    return str(uuid4())


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Header(Struct, frozen=True, kw_only=True):
    """All that is fixed when a game is made. It has its own copy of the board, house rules and scoring table.

    Only `setup` and `scoring` are required. `names` are the players', by seat; any past the last seat are unused.
    """

    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    setup: Setup
    scoring: ScoringTable
    # By seat; either may be empty.
    names: tuple[str, ...] = ()
    player_ids: tuple[str, ...] = ()
    title: str = ""
    # The id of the tournament that it belongs to.
    event: str = ""
    practice: bool = False
    source: str = ""


class _Entry(Struct, frozen=True, kw_only=True, tag_field="entry", gc=False):
    id: str = field(default_factory=new_id)
    time: datetime = field(default_factory=now)


class Decided(_Entry, frozen=True, kw_only=True, tag="decided"):
    """A decision, with the question that was open when it was made."""

    question: Question
    decision: Decision
    # The secret answers that players were given with it, kept as they were.
    signed: tuple[Msg, ...] = ()


class Undone(_Entry, frozen=True, kw_only=True, tag="undone"):
    target: str


class Redone(_Entry, frozen=True, kw_only=True, tag="redone"):
    target: str


class Corrected(_Entry, frozen=True, kw_only=True, tag="corrected"):
    """The decision `target` was `old`, and should have been `new`. `None` strikes it out."""

    target: str
    old: Decision
    new: Decision | None
    reason: str


class Noted(_Entry, frozen=True, kw_only=True, tag="noted"):
    """A remark, or a claim to a role, on the moment after the decision `after` (`None`: the start).

    One that `replaces` another takes its place; with no text and no claim it withdraws it.
    """

    after: str | None
    text: str = ""
    seat: int | None = None
    claim: str = ""
    replaces: str | None = None


class Renamed(_Entry, frozen=True, kw_only=True, tag="renamed"):
    names: tuple[str, ...]


class Rescored(_Entry, frozen=True, kw_only=True, tag="rescored"):
    """The game takes another scoring table or `badge_and_push` rule. If it is confirmed, `result` now stands."""

    scoring: ScoringTable
    badge_and_push_for_all: bool
    reason: str
    result: Result


class Confirmed(_Entry, frozen=True, kw_only=True, tag="confirmed"):
    """A named judge locks the game. Its points and facts are kept, whatever later code makes of the replay."""

    judge: str
    result: Result
    facts: list[Any] = []


class Difference(Struct, frozen=True):
    """One way in which a confirmed result is not its replay's. `what` has both figures; seat 0 is the whole game."""

    seat: int
    what: Msg


class Accepted(_Entry, frozen=True, kw_only=True, tag="accepted"):
    """The organiser lets the confirmed result stand, with exactly these differences from its replay."""

    differences: tuple[Difference, ...]
    reason: str


class Reopened(_Entry, frozen=True, kw_only=True, tag="reopened"):
    reason: str


class Voided(_Entry, frozen=True, kw_only=True, tag="voided"):
    reason: str


Entry = Decided | Undone | Redone | Corrected | Noted | Renamed | Rescored | Confirmed | Accepted | Reopened | Voided


def journal_version(entries: Iterable[Entry], tables: Iterable[ScoringTable] = ()) -> int:
    """The lowest version that can hold these entries, so that an earlier release reads all that it can.

    `tables` are the scoring tables stored with them, as in their headers.
    """
    return max([1, *map(_version_of, entries), *(4 for table in tables if table.lines is not None)])


def _version_of(entry: Entry) -> int:
    if isinstance(entry, Accepted):
        return 3
    if isinstance(entry, Rescored):
        return journal_version((), [entry.scoring])
    match entry.decision if isinstance(entry, Decided) else entry.new if isinstance(entry, Corrected) else None:
        case Award(prize="scapegoat"):
            return 4
        case Candidates() | Order(by_hand=True) | Vote(stands=tuple()):
            return 2
    return 1
