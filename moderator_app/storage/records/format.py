"""The shape of a game record. It is a public contract: fields may be added, never changed."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from moderator_app.rules.model.board import Board, DealWay
from moderator_app.rules.model.decisions import Camp, DeclareReason, FoulKind, Points
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.scoring.table import ScoringTable

FORMAT = "werewolf-game-record/1"


class _Strict(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class DayEvent(_Strict, tag_field="do"):
    pass


class RunEvent(DayEvent, tag="run"):
    seats: tuple[int, ...]


class WithdrawEvent(DayEvent, tag="withdraw"):
    seats: tuple[int, ...]


class SheriffVoteEvent(DayEvent, tag="sheriff_vote"):
    votes: dict[int, int | None]
    stands: tuple[int, ...] | None = None


class ExileVoteEvent(DayEvent, tag="exile_vote"):
    votes: dict[int, int | None]
    call: int | None = None
    stands: tuple[int, ...] | None = None


class ShootEvent(DayEvent, tag="shoot"):
    seat: int
    target: int | None


class BadgeEvent(DayEvent, tag="badge"):
    to: int | None = None


class VoteLockEvent(DayEvent, tag="vote_lock"):
    pass


class RemoveEvent(DayEvent, tag="remove"):
    seat: int


class DeclareEvent(DayEvent, tag="declare"):
    winner: Camp
    reason: DeclareReason


class InterjectEvent(_Strict):
    """`do` is the skill's own action, such as `self_destruct`."""

    do: str
    seat: int
    target: int | None = None


DAY_EVENTS: dict[str, type[DayEvent]] = {str(kind.__struct_config__.tag): kind for kind in DayEvent.__subclasses__()}
Night = dict[str, dict[str, int | tuple[int, ...] | None] | None]


class Round(_Strict):
    night: Night | None = None
    day: list[dict[str, Any]] | None = None


class FoulEntry(_Strict):
    seat: int
    kind: FoulKind
    points: Points = 0
    reason: str = ""


class Adjustment(_Strict):
    seat: int
    points: Points
    reason: str = ""


class Journal(Struct):
    """The app's own addition: the game's identity and every entry. `names` are those it began with."""

    version: int
    id: str
    created: datetime
    deal: DealWay
    entries: list[Any]
    names: tuple[str, ...] = ()
    player_ids: tuple[str, ...] = ()
    title: str = ""
    event: str = ""
    practice: bool = False


class RecordFile(Struct, omit_defaults=True):
    format: str
    board: str
    roles: dict[int, str]
    rounds: list[Any]
    options: dict[str, Any] | None = None
    players: dict[int, str] | None = None
    fake_claims: tuple[int, ...] | None = None
    fouls: list[FoulEntry] | None = None
    adjustments: list[Adjustment] | None = None
    mvp: int | None = None
    svp: int | None = None
    source: Any = None
    expect: Any = None
    board_definition: Board | None = None
    house_rules: HouseRules | None = None
    scoring: ScoringTable | None = None
    journal: Journal | None = None
    scapegoat: int | None = None
