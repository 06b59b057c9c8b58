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
    """One action and its target seats, as a prompt's `Choice` offers them."""

    action: str
    targets: tuple[int, ...]


class Act(_Decision, frozen=True, tag="act"):
    """The choices of a night step, a gun, the badge or the sheriff's call. No moves is a pass."""

    moves: tuple[Move, ...] = ()


class Order(_Decision, frozen=True, tag="order"):
    """Who speaks first, whether seat numbers then rise, and when the sheriff speaks.

    It must be one of the prompt's `orders`, unless it is `by_hand`, when it may start at any speaker.
    """

    first: int
    rising: bool
    sheriff: SheriffTurn = "turn"
    by_hand: bool = False


class Vote(_Decision, frozen=True, tag="vote"):
    """A ballot, as voter to target. `None`, or a voter left out, abstains.

    If the table miscounted and played on, `stands` has the seats that it took to have the most votes.
    """

    votes: dict[int, int | None]
    stands: tuple[int, ...] | None = None


class Withdraw(_Decision, frozen=True, tag="withdraw"):
    """These candidates for sheriff withdraw (退水)."""

    seats: tuple[int, ...]


class Interject(_Decision, frozen=True, tag="interject"):
    """A skill used in the middle of speeches, such as `self_destruct`."""

    action: str
    seat: int
    target: int | None = None


class Aside(_Decision, frozen=True):
    """A decision that does not answer the prompt, such as a foul."""


class Foul(Aside, frozen=True, tag="foul"):
    """Record a foul. `points` are added to the player's score, so a penalty is negative."""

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
    """Record a disqualification and remove the player: at once by day, or at dawn (V4)."""

    seat: int
    points: Points = 0
    reason: str = ""


class Adjust(Aside, frozen=True, tag="adjust"):
    """Add points to a player's score, or take some away."""

    seat: int
    points: Points
    reason: str = ""


class Candidates(Aside, frozen=True, tag="candidates"):
    """Correct the list of candidates for sheriff, before the first ballot."""

    seats: tuple[int, ...]


class VoteLock(Aside, frozen=True, tag="vote_lock"):
    """Note that the wolves control the vote (绑票). It does not end the game (V3)."""


class Declare(Aside, frozen=True, tag="declare"):
    """End the game by day, with the judge naming the winner (V3)."""

    winner: Camp
    reason: DeclareReason


class Award(Aside, frozen=True, tag="award"):
    """Give a prize in a finished game. With no seat, take it back."""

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


# Anything that a judge can enter.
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
