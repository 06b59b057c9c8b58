"""All that is on the judge's screen, as plain data. What its audience may not know is not in it."""

from typing import Literal

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.chip import Chip, Tone
from moderator_app.rules.model.decisions import Prize
from moderator_app.rules.model.role import Side
from moderator_app.scoring.result import SeatResult

# `due` beats come before the next press, and `later` ones after it.
Stage = Literal["past", "now", "due", "later"]


class Beat(Struct, frozen=True):
    """One part of a prompt: a line to say, a sign to make, something to enter, or a private cue for the judge."""

    kind: Literal["say", "sign", "enter", "cue"]
    text: Msg
    stage: Stage
    # Of a sign: how to make it by hand, and the role that it shows.
    hand: Msg | None = None
    role: str = ""
    # Of an entry: what is picked, which is not recorded until it is confirmed.
    picked: Msg | None = None
    # Of a sign: false while there is no answer to give.
    given: bool = True


class SeatView(Struct, frozen=True, kw_only=True):
    seat: int
    name: str
    role: str = ""
    side: Side | Literal[""] = ""
    chips: tuple[Chip, ...] = ()
    out: bool = False
    # A legal target.
    lit: bool = False
    # What is being entered for this seat.
    mark: Msg | None = None
    # It is this player's turn to act or to speak.
    turn: bool = False


class Button(Struct, frozen=True):
    text: Msg
    key: str = ""
    on: bool = False
    enabled: bool = True
    # Options of one group share their rows.
    group: int = 0
    # The card that it stands for.
    role: str = ""


class Notice(Struct, frozen=True):
    kind: Literal["refusal", "doubt", "note", "recorded"]
    text: Msg


class ClockView(Struct, frozen=True, kw_only=True):
    # Whole seconds, and 0 once time is up.
    left: int
    share: float
    running: bool
    begun: bool
    warning: bool
    speaker: int | None = None
    name: str = ""
    # Who has yet to speak, the next first.
    waiting: tuple[int, ...] = ()


class BallotRow(Struct, frozen=True):
    """With no `target`, those who abstain."""

    target: int | None
    voters: tuple[int, ...]
    total: float = 0
    # The next seat goes into this row.
    open: bool = False
    leads: bool = False
    # The part of the total that has no voter.
    extra: float = 0


class Cell(Struct, frozen=True):
    text: Msg
    # A side, or a chip's tone.
    tone: Side | Tone | Literal[""] = ""


class Grid(Struct, frozen=True):
    """A row for each night, the latest last. A cell may hold several moves."""

    heads: tuple[Msg, ...]
    rows: tuple[tuple[tuple[Cell, ...], ...], ...]


class SideCount(Struct, frozen=True):
    """With no `side`, the whole table."""

    side: Side | Literal[""]
    left: int
    dealt: int


class ResultRow(Struct, frozen=True):
    """One player on the result page."""

    seat: int
    name: str
    role: str
    side: str
    won: bool
    out: bool
    fate: Msg
    total: float
    prize: Prize | Literal[""]
    scapegoat: bool = False


class Ending(Struct, frozen=True):
    winner: str
    why: Msg
    players: tuple[ResultRow, ...]
    mvp: int | None
    svp: int | None


class View(Struct, frozen=True, kw_only=True):
    round: int
    night: bool
    counts: tuple[SideCount, ...]
    seats: tuple[SeatView, ...]
    discreet: bool = False
    # Confirmed or void.
    locked: bool = False
    # What is unusual about the screen just now.
    banner: Msg | None = None
    title: Msg | None = None
    # Tonight's wake order, and the place of the open step in it.
    steps: tuple[Msg, ...] = ()
    step: int = -1
    beats: tuple[Beat, ...] = ()
    clock: ClockView | None = None
    # A row for each target. While none is `open`, the next seat is a target.
    ballot: tuple[BallotRow, ...] | None = None
    grid: Grid | None = None
    ending: Ending | None = None
    notice: Notice | None = None
    options: tuple[Button, ...] = ()
    # Whether the entry lacks only one of them.
    wants_option: bool = False
    interjections: tuple[Button, ...] = ()
    nobody: Button | None = None
    confirm: Button | None = None
    # `None` while they are hidden.
    scores: tuple[SeatResult, ...] | None = None
    can_undo: bool = False
    can_redo: bool = False
