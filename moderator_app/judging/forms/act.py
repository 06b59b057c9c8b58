"""A target, or nobody: night steps, guns, the badge and the call."""

from functools import partial

from moderator_app.judging import inputs
from moderator_app.judging.forms.base import OPTION_KEYS, Form, Option, Slot
from moderator_app.judging.view import Button
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal, msg, refuse, require
from moderator_app.rules.model.decisions import Act, Decision, Move
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.prompts import Choice, Prompt
from moderator_app.rules.model.script import Enter
from moderator_app.rules.model.state import State

_MAIN = "main"
_PASS_TEXTS = {
    "wake": "form.nobody_wake",
    "skill": "form.nobody_skill",
    "badge": "form.nobody_badge",
    "call": "form.nobody_call",
    "naming": "form.nobody_naming",
}


def pass_text(kind: str) -> Msg:
    """The words for picking nobody at this kind of question."""
    return msg(_PASS_TEXTS.get(kind, "form.nobody"))


class ActForm(Form):
    """Entries are filled in turn. Passing takes as many presses as acting, since players can hear the keys."""

    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.entries = {part.group: part for part in self.script() if isinstance(part, Enter)}
        # A move's action is empty until the judge names it.
        self.moves: dict[str, Move] = {}
        self.passes: dict[str, int] = {}
        # The action that the judge named for the next seat.
        self.armed: Choice | None = None
        # Entries that still hold an earlier answer. Picks go to them as if they were empty.
        self.inherited: frozenset[str] = frozenset()

    def contents(self) -> object:
        return dict(self.moves), dict(self.passes), self.armed, self.inherited

    def _choices(self, group: str) -> list[Choice]:
        return [choice for choice in self.prompt.choices if choice.group == group]

    def _required(self, group: str) -> Choice | None:
        return next((choice for choice in self._choices(group) if choice.required), None)

    def _picks(self, group: str) -> int:
        return max((choice.picks for choice in self._choices(group)), default=1)

    def _presses(self, group: str) -> int:
        return self._picks(group) + self.entries[group].names_action

    def _done(self, group: str) -> bool:
        if move := self.moves.get(group):
            return bool(move.action) and len(move.targets) == self._picks(group)
        return self.passes.get(group, 0) >= self._presses(group)

    def _open_group(self) -> str:
        """The entry that takes the next pick. Once all are filled, a pick is a change of mind about the first."""
        return next((group for group in self.entries if group in self.inherited or not self._done(group)), _MAIN)

    def _set(self, group: str, move: Move | None, passes: int = 0) -> None:
        self.moves = {each: old for each, old in self.moves.items() if each != group} | ({group: move} if move else {})
        self.passes[group] = passes
        self.inherited -= {group}

    def fill(self, earlier: Decision) -> None:
        # By day, whether an earlier shot is still legal would tell who is armed.
        if not isinstance(earlier, Act) or (self.secret and not self.state.night):
            return
        choices = {choice.action: choice for choice in self.prompt.choices}
        legal = [m for m in earlier.moves if m.action in choices and set(m.targets) <= set(choices[m.action].targets)]
        if legal:
            self.moves = {choices[move.action].group: move for move in legal}
            self.passes = {group: self._presses(group) for group in self.entries if group not in self.moves}
            self.inherited = frozenset(self.entries)

    def _choice_for(self, seat: int, among: list[Choice]) -> Choice:
        """The first of these actions that can be aimed at the seat."""
        if self.blind and self.secret and not self.state.night:
            require(self.state.absent(seat))
            return among[0]
        if choice := next((choice for choice in among if seat in choice.targets), None):
            return choice
        reasons: list[Msg] = []
        for reason in (choice.refusals[seat] for choice in among):
            reasons += [reason] * (reason not in reasons)
        if self._open_group() != _MAIN:
            reasons.append(msg("form.erase_first"))
        raise Refusal(msg("form.reasons", reasons=tuple(reasons)) if reasons else msg("ask.nothing"))

    def press(self, seat: int, variant: int = 0) -> None:
        choices = self.prompt.choices
        named = choices[variant] if 0 < variant < len(choices) else self.armed
        choice = self._choice_for(seat, [named] if named else self._choices(self._open_group()))
        group, old = choice.group, self.moves.get(choice.group)
        action = choice.action if named or not self.entries[group].names_action else ""
        kept = tuple(s for s in old.targets if s != seat) if old and old.action == action else ()
        self._set(group, Move(action, (*kept, seat)[-choice.picks :]))
        self.armed = named if group == _MAIN else None

    def nobody(self) -> None:
        group = self._open_group()
        if required := self._required(group):
            raise refuse("refuse.required", action=required.action)
        so_far = 0 if group in self.inherited else self.passes.get(group, 0)
        self._set(group, None, min(so_far + 1, self._presses(group)))
        self.armed = None

    def expects_again(self, pick: inputs.Pick) -> bool:
        return isinstance(pick, inputs.Nobody) and (bool(self.inherited) or not all(map(self._done, self.entries)))

    def _arm(self, choice: Choice) -> None:
        if not choice.targets:
            # A reason that names one target does not say why there is none.
            reasons = [reason for seat, reason in choice.refusals.items() if not self.state.absent(seat)]
            general = [reason for reason in reasons if reason.args.keys() <= {"skill", "seat"}]
            raise Refusal(max(general, key=general.count, default=msg("form.no_target")))
        old = self.moves.get(_MAIN)
        if len(choice.targets) == choice.picks:
            # With one seat to name, the action says it all. A later seat is a change of mind.
            self._set(_MAIN, Move(choice.action, choice.targets))
            self.armed = None
        else:
            kept = old and _MAIN not in self.inherited and set(old.targets) <= set(choice.targets)
            self._set(_MAIN, Move(choice.action, old.targets if old and kept else ()))
            self.armed = choice

    def options(self) -> list[Option]:
        choices, move = self._choices(_MAIN), self.moves.get(_MAIN)
        return [
            Option(
                Button(msg(f"action.{choice.action}"), key, bool(move and move.action == choice.action)),
                partial(self._arm, choice),
            )
            for choice, key in zip(choices if len(choices) > 1 else (), OPTION_KEYS, strict=False)
        ]

    def wants_option(self) -> bool:
        return any(not move.action for move in self.moves.values())

    def decision(self) -> Decision:
        for group in self.entries:
            if not self._done(group):
                raise Refusal(self._lacking(group))
        return Act(tuple(self.moves[group] for group in self.entries if group in self.moves))

    def _lacking(self, group: str) -> Msg:
        move = self.moves.get(group)
        if move and not move.action:
            return msg("form.name_action")
        if move and move.targets:
            return msg("form.pick_more", action=move.action, count=self._picks(group) - len(move.targets))
        if move:
            return msg("form.pick_target", action=move.action)
        if self.passes.get(group):
            return msg("form.pass_again")
        if not self.blind and (required := self._required(group)):
            return msg("refuse.required", action=required.action)
        return msg("form.pick_first" if group == _MAIN else "form.answer_next")

    def _passing(self, group: str) -> Msg:
        return pass_text(self.prompt.question.kind) if group == _MAIN else msg(f"form.no_{group}")

    def slot(self, group: str) -> Slot:
        choices, move = self._choices(group), self.moves.get(group)
        if move and move.action and move.targets:
            picked: Msg | None = msg("decision.move", action=move.action, seats=move.targets)
        elif move:
            picked = msg("form.whom", action=move.action) if move.action else msg("form.which", seats=move.targets)
        else:
            picked = self._passing(group) if self.passes.get(group) else None
        if self.state.night and self.blind:
            ask = msg("ask.target")
        elif self.state.night and not any(choice.targets for choice in choices):
            ask = msg("ask.nothing_twice" if self.entries[group].names_action else "ask.nothing")
        else:
            ask = msg("ask.action_and_target") if self.entries[group].names_action else self.prompt.ask
        return Slot(ask, picked, self._done(group) and group not in self.inherited)

    def remark(self) -> Msg | None:
        group = self._open_group()
        begun = (group in self.moves or self.passes.get(group)) and not self._done(group)
        return self._lacking(group) if begun else None

    def _state_so_far(self) -> State | None:
        """The state if the unfilled entries were passed. It gives the answer that a later entry may depend on."""
        try:
            return engine.apply(self.state, Act(tuple(move for group, move in self.moves.items() if self._done(group))))
        except Refusal:
            return None

    def answers(self) -> tuple[Answer, ...]:
        after = self._state_so_far() if self.moves and self.state.night else None
        events = (fact.event for fact in (engine.new_facts(after) if after else ()))
        return tuple(event for event in events if isinstance(event, Answer) and event not in self.prompt.signs)

    def lit(self) -> tuple[int, ...]:
        choices = [self.armed] if self.armed and self._open_group() == _MAIN else self._choices(self._open_group())
        return tuple(seat for choice in choices for seat in choice.targets)

    def turn(self) -> tuple[int, ...]:
        return () if self.state.night else tuple(choice.seat for choice in self.prompt.choices if choice.seat)

    def marks(self) -> dict[int, Msg]:
        marked: dict[int, tuple[Msg, ...]] = {}
        for move in self.moves.values():
            words = msg(f"action.{move.action}" if move.action else "form.target")
            marked |= {seat: (*marked.get(seat, ()), words) for seat in move.targets}
        return {seat: msg("decision.list", parts=actions) for seat, actions in marked.items()}

    def nobody_text(self) -> Msg:
        return self._passing(self._open_group())
