"""What a judge can enter. The tags and fields are stored in journals, so they never change."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# `good`, `wolves`, or one that a role brings. Its words are `camp.<id>` and `wins.<id>`.
Camp = str
FoulKind = Literal["late", "network", "warning", "violation", "disqualified"]
DeclareReason = Literal["vote_lock", "knife_call", "concession", "forfeit"]
Prize = Literal["mvp", "svp", "scapegoat"]
PRIZES: tuple[Prize, ...] = ("mvp", "svp", "scapegoat")
SheriffTurn = Literal["first", "turn", "last"]
OverruleKind = Literal["put_out", "bring_back", "give_skill", "take_skill", "badge"]
MAX_POINTS = 1000
Points = Annotated[float, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]


class _Decision(Struct, frozen=True, tag_field="do", omit_defaults=True, gc=False):
    pass


class Proceed(_Decision, frozen=True, tag="proceed"):
    """Go on from a prompt that offers no choice."""


class Deal(_Decision, frozen=True, tag="deal"):
    """Every card, in seat order."""

    roles: tuple[str, ...]


class Card(_Decision, frozen=True, tag="card"):
    """The card that the judge was asked to look at."""

    role: str


class Seats(_Decision, frozen=True, tag="seats"):
    """Who woke for a role, or who runs for sheriff."""

    seats: tuple[int, ...] = ()


class Move(Struct, frozen=True, gc=False):
    action: str
    targets: tuple[int, ...]


class Act(_Decision, frozen=True, tag="act"):
    """The choices of a night step, a gun, the badge or the sheriff's call. No moves is a pass."""

    moves: tuple[Move, ...] = ()


class Order(_Decision, frozen=True, tag="order"):
    """Who speaks first, and whether the seat numbers then rise. One `by_hand` may start at any speaker."""

    first: int
    rising: bool
    sheriff: SheriffTurn = "turn"
    by_hand: bool = False


class Vote(_Decision, frozen=True, tag="vote"):
    """Voter to target. `None`, or a voter left out, abstains.

    Where the table played on from a miscount, `stands` has those who were then taken to have the most votes.
    """

    votes: dict[int, int | None]
    stands: tuple[int, ...] | None = None


class Withdraw(_Decision, frozen=True, tag="withdraw"):
    seats: tuple[int, ...]


class Interject(_Decision, frozen=True, tag="interject"):
    """A skill used in the middle of speeches, such as `self_destruct`."""

    action: str
    seat: int
    target: int | None = None


class Aside(_Decision, frozen=True):
    """A decision that does not answer the prompt."""


class Foul(Aside, frozen=True, tag="foul"):
    seat: int
    kind: FoulKind
    points: Points = 0
    reason: str = ""


class Attempt(Aside, frozen=True, tag="attempt"):
    """A player tried what the rules forbid. On a turn that is his alone it counts as a pass (V5)."""

    seat: int
    what: str = ""
    foul: FoulKind | None = None
    points: Points = 0


class Disqualify(Aside, frozen=True, tag="disqualify"):
    seat: int
    points: Points = 0
    reason: str = ""


class Adjust(Aside, frozen=True, tag="adjust"):
    seat: int
    points: Points
    reason: str = ""


class Candidates(Aside, frozen=True, tag="candidates"):
    """The sign-up as it should stand, mended before the first ballot."""

    seats: tuple[int, ...]


class VoteLock(Aside, frozen=True, tag="vote_lock"):
    pass


class Declare(Aside, frozen=True, tag="declare"):
    winner: Camp
    reason: DeclareReason


class Award(Aside, frozen=True, tag="award"):
    prize: Prize
    seat: int | None = None


class FakeClaim(Aside, frozen=True, tag="fake_claim"):
    """Whether the wolf who was elected claimed a god's role (悍跳)."""

    marked: bool = True


class Overrule(Aside, frozen=True, tag="overrule"):
    """The judge sets the game by hand. `skill` is a `Skill.key`; a badge with no seat is torn up."""

    kind: OverruleKind
    reason: str
    seat: int | None = None
    skill: str = ""


class Redeal(Aside, frozen=True, tag="redeal"):
    """Void the deal and all play since, and start again with the same players."""

    reason: str = ""


Decision = (
    Proceed
    | Deal
    | Card
    | Seats
    | Act
    | Order
    | Vote
    | Withdraw
    | Interject
    | Foul
    | Attempt
    | Disqualify
    | Adjust
    | Candidates
    | VoteLock
    | Declare
    | Award
    | FakeClaim
    | Overrule
    | Redeal
)


def act(action: str, *targets: int) -> Act:
    """An `Act` of one move."""
    return Act((Move(action, targets),))
