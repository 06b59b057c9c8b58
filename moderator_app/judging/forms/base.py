"""The base class of all forms."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from moderator_app.judging.inputs import Pick
from moderator_app.judging.view import BallotRow, Button
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal, msg, refuse, require
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.decisions import Candidates, Decision, Proceed
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State

OPTION_KEYS = "QWERT"
# Opens the side form that mends the sign-up for sheriff.
SIGN_UP_KEY = "W"
_PROCEED_TEXTS = {"dusk": "form.go_dusk", "dawn": "form.go_dawn", "announce": "form.go_announce"}


class Option(Struct, frozen=True):
    """A button under the prompt, and what it does to the form."""

    button: Button
    run: Callable[[], object]


class SideForm(Struct, frozen=True):
    """Another form that can be opened over this one."""

    text: Msg
    open: Callable[[], Form]
    # The action, if it is a player breaking in.
    interjection: str = ""


class Slot(Struct, frozen=True):
    """One place for an entry: what to enter there, what is picked, and whether the script goes on past it."""

    ask: Msg
    picked: Msg | None = None
    done: bool = False


class Form:
    """By itself, the form of a prompt that offers no choice. A method that raises `Refusal` changes nothing."""

    # Whether each seat adds to the entry, where otherwise it would replace the one before.
    many = False
    # True while roles are hidden: no seat may then be refused for a secret reason.
    blind = False

    def __init__(self, state: State, prompt: Prompt) -> None:
        self.state, self.prompt = state, prompt
        self.breaking_in: dict[str, SideForm] = {}

    @property
    def secret(self) -> bool:
        """Whether what is lit, and why a seat is refused, give away a card."""
        return self.prompt.secret_choices

    # Picks

    def fill(self, earlier: Decision) -> None:
        """Start from an earlier answer. Making the same picks again must give that same answer."""

    def contents(self) -> object:
        """A copy of all that picks have changed."""
        return None

    def press(self, seat: int, variant: int = 0) -> None:
        raise refuse("form.no_seat")

    def number(self, number: int, variant: int = 0) -> None:
        """A seat's key was pressed."""
        require(self.state.no_such(number))
        self.press(number, variant)

    def nobody(self) -> None:
        pass

    def move(self, by: int) -> None:
        pass

    def choose(self, key: str) -> None:
        for option in self.options():
            if option.button.key == key:
                option.run()

    def expects_again(self, pick: Pick) -> bool:
        """Whether this pick, made twice in a moment, is meant twice."""
        return False

    def leads_next_picks(self) -> bool:
        """Whether the picks after a refused one would now mean something else."""
        return True

    def options(self) -> list[Option]:
        return []

    def wants_option(self) -> bool:
        return False

    def sides(self) -> dict[str, SideForm]:
        """The side forms that can be opened, by key."""
        return self.breaking_in

    def side_for(self, decision: Decision) -> str:
        """The key of the side form in which this was entered, if it was."""
        if isinstance(decision, Candidates) and SIGN_UP_KEY in self.sides():
            return SIGN_UP_KEY
        action = getattr(decision, "action", None)
        return next((key for key, side in self.breaking_in.items() if side.interjection == action), "")

    # Confirming

    def decision(self) -> Decision:
        return Proceed()

    def confirm(self) -> tuple[Decision, ...]:
        """What the main button records."""
        return (self.decision(),)

    def pending(self) -> tuple[Decision, ...]:
        """Decisions picked here that must be recorded first if a side form is confirmed."""
        return ()

    def outcome(self) -> State | None:
        """The state that confirming would lead to, if the entry is complete and legal."""
        try:
            return engine.apply(self.state, self.decision())
        except Refusal:
            return None

    # Showing

    def title(self) -> Msg:
        return self.prompt.title

    def script(self) -> Script:
        prompt = self.prompt
        return prompt.script or (*prompt.say, *(() if prompt.form == "proceed" else (Enter(),)), *prompt.close)

    def due(self, script: Script) -> tuple[int, int]:
        """The start and end of the part of the script that lies between the last press and the next."""
        start = asking = 0
        for place, part in enumerate(script):
            if isinstance(part, Msg):
                asking = place
            elif isinstance(part, Enter):
                slot = self.slot(part.group)
                if not slot.done:
                    # Once an entry is begun, all before the line that asks for it has been said.
                    return max(start, asking) if slot.picked else start, place + 1
                start = place + 1
        return start, len(script)

    def slot(self, group: str) -> Slot:
        return Slot(self.prompt.ask)

    def cues(self) -> tuple[Msg, ...]:
        return self.prompt.cues

    def answers(self) -> tuple[Answer, ...]:
        """The signs that follow from what is picked."""
        return ()

    def lit(self) -> tuple[int, ...]:
        return ()

    def marks(self) -> dict[int, Msg]:
        return {}

    def chips(self) -> dict[int, Chip]:
        """What everyone knows of a seat at this prompt."""
        return {}

    def turn(self) -> tuple[int, ...]:
        """Seats whose turn it is, as everyone knows."""
        return ()

    def cards(self) -> dict[int, str]:
        """Roles to show that are not in the state yet."""
        return {}

    def ballot(self) -> tuple[BallotRow, ...] | None:
        return None

    def remark(self) -> Msg | None:
        """Something about the last pick that the judge may not expect."""
        return None

    def nobody_text(self) -> Msg | None:
        return None

    def confirm_text(self) -> Msg:
        if self.prompt.form != "proceed":
            return msg("form.confirm")
        return msg(_PROCEED_TEXTS.get(self.prompt.question.kind, "form.go_on"))
