"""A target, or nobody: night steps, guns, the badge and the call."""

from functools import partial
from typing import Self

from moderator_app.journal.describe import describe
from moderator_app.rules import engine
from moderator_app.rules.decisions import Act, Decision, Move
from moderator_app.rules.facts import Answer
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.prompts import Choice, Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import OPTION_KEYS, Form, Option

_MAIN = "main"


class ActForm(Form):
    """It takes as many presses to pass as to act, since players hear the keys."""

    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.moves: dict[str, Move] = {}
        self.passes = 0
        # The action that the judge picked by hand for the next seat.
        self.armed: Choice | None = None

    def _choice(self, action: str) -> Choice | None:
        return next((choice for choice in self.prompt.choices if choice.action == action), None)

    def _open(self) -> list[Choice]:
        return [self.armed] if self.armed else [c for c in self.prompt.choices if c.group == _MAIN]

    def fill(self, earlier: Decision) -> None:
        for move in earlier.moves if isinstance(earlier, Act) else ():
            if (choice := self._choice(move.action)) and set(move.targets) <= set(choice.targets):
                self.moves[choice.group] = move

    def holds_input(self) -> bool:
        return bool(self.moves or self.passes)

    def take_over(self, old: Self) -> None:
        self.fill(Act(tuple(old.moves.values())))
        self.passes = old.passes

    def press(self, seat: int, variant: int = 0) -> None:
        choices = self.prompt.choices
        among = [choices[variant]] if 0 < variant < len(choices) else self._open()
        choice = next((choice for choice in among if seat in choice.targets), None)
        if choice is None:
            reasons: list[Msg] = []
            for reason in (c.refusals[seat] for c in among):
                reasons += [reason] * (reason not in reasons)
            raise Refusal(msg("form.reasons", reasons=tuple(reasons)) if reasons else msg("ask.nothing"))
        old = self.moves.get(choice.group)
        kept = tuple(s for s in old.targets if s != seat) if old and old.action == choice.action else ()
        move = Move(choice.action, (*kept, seat)[-choice.picks :])
        if choice.group == _MAIN:
            self.moves[_MAIN], self.passes = move, 0
        else:
            self.moves[choice.group], self.armed = move, None

    def nobody(self) -> None:
        if self.armed and self.armed.group != _MAIN:
            self.moves.pop(self.armed.group, None)
        elif required := next((c for c in self.prompt.choices if c.required), None):
            raise refuse("refuse.required", action=required.action)
        else:
            self.moves.pop(_MAIN, None)
            self.passes += 1
        self.armed = None

    def _arm(self, choice: Choice) -> None:
        self.armed = None if self.armed is choice else choice
        old = self.moves.pop(choice.group, None)
        if old and self.armed and set(old.targets) <= set(choice.targets):
            self.moves[choice.group] = Move(choice.action, old.targets)

    def decision(self) -> Decision:
        if _MAIN not in self.moves and self.passes < max((c.picks for c in self.prompt.choices), default=1):
            raise refuse("form.pass_again" if self.passes else "form.pick_first")
        return Act(tuple(self.moves[group] for group in sorted(self.moves, key=lambda group: group != _MAIN)))

    def lit(self) -> tuple[int, ...]:
        return tuple(seat for choice in self._open() for seat in choice.targets)

    def turn(self) -> tuple[int, ...]:
        return () if self.state.night else tuple(c.seat for c in self.prompt.choices if c.seat)

    def marks(self) -> dict[int, Msg]:
        marked: dict[int, tuple[str, ...]] = {}
        for move in self.moves.values():
            marked |= {seat: (*marked.get(seat, ()), move.action) for seat in move.targets}
        return {seat: msg("form.actions", actions=actions) for seat, actions in marked.items()}

    def options(self) -> list[Option]:
        usable = [choice for choice in self.prompt.choices if choice.targets]
        chosen = {move.action for move in self.moves.values()}
        return [
            Option(msg(f"action.{c.action}"), key, partial(self._arm, c), c is self.armed or c.action in chosen)
            for c, key in zip(usable if len(usable) > 1 else (), OPTION_KEYS, strict=False)
        ]

    def summary(self) -> Msg | None:
        if self.moves:
            return describe(Act(tuple(self.moves.values())))
        return self.nobody_text() if self.passes else None

    def signs(self) -> tuple[Answer, ...]:
        """With a target picked, its answer shows before the step is confirmed."""
        after = self.outcome() if self.moves else None
        if after is None:
            return self.prompt.signs
        return tuple(fact.event for fact in engine.new_facts(after) if isinstance(fact.event, Answer))

    def nobody_text(self) -> Msg:
        return msg(f"form.nobody_{self.prompt.question.kind}")

    def confirm_text(self) -> Msg:
        return msg("form.confirm")
