"""What the judge is asked, and which answers are legal."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.board import Timer
from moderator_app.rules.model.decisions import Order
from moderator_app.rules.model.facts import Answer, clock_of
from moderator_app.rules.model.script import Script

Form = Literal["proceed", "deal", "card", "seats", "act", "order", "vote", "speeches", "end"]

# mypy holds the code to this list. At run time it is open, so that a journal with another kind is still read.
if TYPE_CHECKING:
    QuestionKind = Literal[
        "deal", "dusk", "claim", "unclaimed", "look", "wake", "answer", "dawn",
        "run", "candidate_order", "hustings", "sheriff_vote", "announce", "skill", "last_words", "badge",
        "order", "speeches", "naming", "call", "exile_vote", "pause", "end",
    ]  # fmt: skip
else:
    QuestionKind = str


class Question(Struct, frozen=True, omit_defaults=True, gc=False):
    """The identity of a prompt. It is stored with each decision, which finds its place by it after a correction."""

    round: int
    night: bool
    kind: QuestionKind
    step: str = ""
    seat: int | None = None

    @property
    def clock(self) -> int:
        return clock_of(self.round, self.night)


class Choice(Struct, frozen=True):
    """One action that a prompt offers, with its legal `targets` and the reason against every other seat."""

    action: str
    targets: tuple[int, ...]
    # Why each other seat cannot be named.
    refusals: dict[int, Msg]
    # The most seats that can be named. A `Move` names exactly so many.
    picks: int = 1
    required: bool = False
    # One move is taken from each group.
    group: str = "main"
    # Who does it.
    seat: int | None = None


def choice(
    action: str,
    seats: Iterable[int],
    refuses: Callable[[int], Msg | None],
    *,
    picks: int = 1,
    required: bool = False,
    group: str = "main",
    seat: int | None = None,
) -> Choice:
    """The `Choice` of those seats against which `refuses` gives no reason."""
    reasons = {target: refuses(target) for target in seats}
    targets = tuple(target for target, reason in reasons.items() if reason is None)
    refusals = {target: reason for target, reason in reasons.items() if reason is not None}
    return Choice(action, targets, refusals, picks, required, group, seat)


class Interjection(Struct, frozen=True):
    """A skill that can break into these speeches: who could use it (a secret), and on whom."""

    users: Choice
    aims: bool


class Prompt(Struct, frozen=True, kw_only=True):
    """What the judge says, signs and enters next. `form` tells which kind of decision answers it.

    The forms `proceed`, `deal`, `card`, `seats`, `act`, `order` and `vote` take the decision of that name. `speeches`
    takes `Proceed`, or `Withdraw` if it has a choice. `end` takes only what answers no prompt, such as an `Award`.

    `signs`, `cues` and, by night, `actors` and `choices` are secret from the table.
    """

    question: Question
    form: Form
    title: Msg
    # What to enter.
    ask: Msg
    # Said aloud before and after the choice. They depend on no secret (W1).
    say: tuple[Msg, ...] = ()
    close: tuple[Msg, ...] = ()
    # For a night step, the same lines with the places for its signs and entries.
    script: Script = ()
    # Whether the judge walks round the table before he speaks. He does so every night.
    lap_first: bool = False
    # Secret: what to sign, and what the judge should do or know.
    signs: tuple[Answer, ...] = ()
    cues: tuple[Msg, ...] = ()
    # Secret by night: whose turn it is.
    actors: tuple[int, ...] = ()
    choices: tuple[Choice, ...] = ()
    # Whether the legal targets give away a card.
    secret_choices: bool = False
    # For a ballot: who may vote.
    voters: Choice | None = None
    speakers: tuple[int, ...] = ()
    # For a speaker who is not simply asked to speak, the line that gives him the floor.
    floor_lines: dict[int, Msg] = {}
    orders: tuple[Order, ...] = ()
    # Whether the app, not a player, picks among `orders`.
    drawn: bool = False
    # The cards that a `card` or `deal` form can take.
    cards: tuple[str, ...] = ()
    interjections: tuple[Interjection, ...] = ()
    # Empty if the prompt is not timed.
    timer: Timer | Literal[""] = ""
