"""What every form answers to."""

from collections.abc import Callable
from typing import Self

from msgspec import Struct

from moderator_app.rules import engine
from moderator_app.rules.decisions import Decision, Proceed
from moderator_app.rules.facts import Answer
from moderator_app.rules.message import Msg, Refusal, msg, require
from moderator_app.rules.prompts import Choice, Prompt
from moderator_app.rules.state import State

OPTION_KEYS = "QWERTY"


class Option(Struct, frozen=True):
    """A button under the prompt."""

    text: Msg
    key: str
    run: Callable[[], object]
    on: bool = False
    # Options of one group share their rows.
    group: int = 0


def check(choice: Choice, seat: int) -> None:
    require(choice.refusals.get(seat))


class Form:
    """By itself, the form of a prompt that offers no choice. Any method may raise `Refusal`."""

    def __init__(self, state: State, prompt: Prompt) -> None:
        self.state, self.prompt = state, prompt

    @property
    def secret(self) -> bool:
        """Whether what is lit, and why a seat is refused, give away a card."""
        return self.prompt.secret_choices

    def fill(self, earlier: Decision) -> None:
        """Start from an earlier answer."""

    def holds_input(self) -> bool:
        return False

    def take_over(self, old: Self) -> None:
        """Go on from another form's input, less whatever is no longer legal."""

    def press(self, seat: int, variant: int = 0) -> None:
        """A seat was clicked. `variant` is 1 with Ctrl and 2 with Alt."""
        raise Refusal(msg("form.no_seat"))

    def number(self, number: int, variant: int = 0) -> None:
        """A key of the number row was pressed."""
        require(self.state.no_such(number))
        self.press(number, variant)

    def nobody(self) -> None:
        """Space."""

    def step(self, by: int) -> None:
        """An arrow key."""

    def erase(self) -> bool:
        """Backspace. False if the form should simply start again."""
        return False

    def decision(self) -> Decision:
        return Proceed()

    def outcome(self) -> State | None:
        """The state that confirming would lead to, if it is complete and legal."""
        try:
            return engine.apply(self.state, self.decision())
        except Refusal:
            return None

    def lit(self) -> tuple[int, ...]:
        return ()

    def marks(self) -> dict[int, Msg]:
        return {}

    def turn(self) -> tuple[int, ...]:
        """Seats whose turn it is, as everyone knows."""
        return ()

    def cards(self) -> dict[int, str]:
        """Roles to show that are not in the state yet."""
        return {}

    def options(self) -> list[Option]:
        return []

    def ask(self) -> Msg:
        return self.prompt.ask

    def summary(self) -> Msg | None:
        """What has been entered so far."""
        return None

    def signs(self) -> tuple[Answer, ...]:
        return self.prompt.signs

    def closing(self) -> tuple[Msg, ...]:
        return self.prompt.close

    def nobody_text(self) -> Msg | None:
        return None

    def confirm_text(self) -> Msg:
        kind = self.prompt.question.kind
        return msg(f"form.go_{kind}" if kind in ("dusk", "dawn", "announce") else "form.go_on")
