"""Cards: the whole deal, or those that the judge must look at. A seat's key picks a role here."""

from functools import partial
from random import Random

from moderator_app.judging import inputs
from moderator_app.judging.forms.base import Form, Option, Slot
from moderator_app.judging.view import Button
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Card, Deal, Decision, Proceed
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.deal import Look, misdeal
from moderator_app.rules.night.waking import Prepare, Wake


class CardForm(Form):
    """An option's key is the number of the seat whose key picks it."""

    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.roles = list(dict.fromkeys(prompt.cards))
        self.seat = prompt.question.seat or 1
        self.entered: dict[int, str] = {}

    def contents(self) -> object:
        return dict(self.entered), self.seat

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Card):
            self.entered = {self.seat: earlier.role}

    def take(self, role: str) -> None:
        self.entered[self.seat] = role

    def press(self, seat: int, variant: int = 0) -> None:
        raise refuse("form.role_first")

    def number(self, number: int, variant: int = 0) -> None:
        if number > len(self.roles):
            raise refuse("form.role_first")
        self.take(self.roles[number - 1])

    def decision(self) -> Decision:
        if not self.entered:
            raise refuse("form.role_first")
        return Card(self.entered[self.seat])

    def turn(self) -> tuple[int, ...]:
        return (self.seat,)

    def cards(self) -> dict[int, str]:
        return self.entered

    def _text(self, role: str) -> Msg:
        return msg(f"role.{role}")

    def options(self) -> list[Option]:
        return [
            Option(
                Button(self._text(role), str(key), self.entered.get(self.seat) == role, role=role),
                partial(self.take, role),
            )
            for key, role in enumerate(self.roles, 1)
        ]

    def slot(self, group: str) -> Slot:
        role = self.entered.get(self.seat)
        return Slot(self.prompt.ask, msg("decision.dealt", number=self.seat, role=role) if role else None, bool(role))


class DealForm(CardForm):
    def __init__(self, state: State, prompt: Prompt, rng: Random) -> None:
        super().__init__(state, prompt)
        if prompt.drawn:
            self.fill(Deal(tuple(rng.sample(prompt.cards, len(prompt.cards)))))

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Deal):
            self.entered = dict(enumerate(earlier.roles, 1))

    def take(self, role: str) -> None:
        super().take(role)
        self.move(1)

    def expects_again(self, pick: inputs.Pick) -> bool:
        """Two villagers are typed in quick succession, but a double click means one."""
        return not isinstance(pick, inputs.Choose)

    def press(self, seat: int, variant: int = 0) -> None:
        self.seat = seat

    def move(self, by: int) -> None:
        self.seat = min(max(self.seat + by, 1), len(self.state.seats))

    def _blank(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.state.seats if seat not in self.entered)

    def decision(self) -> Decision:
        if blank := self._blank():
            raise refuse("form.cards_missing", seats=blank)
        roles = tuple(self.entered[seat] for seat in self.state.seats)
        require(misdeal(self.state, roles))
        return Deal(roles)

    def _text(self, role: str) -> Msg:
        dealt = list(self.entered.values()).count(role)
        return msg("form.card_count", role=role, dealt=dealt, wanted=self.prompt.cards.count(role))

    def slot(self, group: str) -> Slot:
        if self._blank():
            return Slot(self.prompt.ask, msg("form.card_of", seat=self.seat))
        wrong = misdeal(self.state, list(self.entered.values()))
        return Slot(self.prompt.ask, msg("form.misdeal", why=wrong) if wrong else msg("form.cards_fit"))


def lap_step(state: State) -> Step | None:
    """The step now open or being readied, if cards may have to be looked at for it."""
    if state.setup.deal != "claim" or state.outcome or not state.night:
        return None
    task = state.agenda[isinstance(state.agenda[0], Look)]
    return task.step if isinstance(task, Prepare | Wake) and task.step.looks(state) else None


class LapForm(CardForm):
    """The judge's lap to look at cards. It takes a press for every card that might be needed, so none is betrayed."""

    def __init__(self, state: State, step: Step) -> None:
        super().__init__(state, Wake(step).prompt(state))
        self.roles = list(dict.fromkeys(role.id for role in state.unplaced()))
        self.looks = step.looks(state)
        self.place = 0

    def contents(self) -> object:
        return dict(self.entered), self.place

    def fill(self, earlier: Decision) -> None:
        pass

    def _due(self) -> int | None:
        """The seat whose card the next pick names. Once all are entered, that is the last one again."""
        return self.looks[min(self.place, len(self.looks) - 1)]

    def _advance(self) -> None:
        self.place = min(self.place + 1, len(self.looks))

    def take(self, role: str) -> None:
        seat = self._due()
        if seat is None:
            raise refuse("form.no_look")
        self.entered[seat] = role
        self._advance()

    def nobody(self) -> None:
        if seat := self._due():
            raise refuse("ask.look", seat=seat)
        self._advance()

    def expects_again(self, pick: inputs.Pick) -> bool:
        return self.place < len(self.looks) and not isinstance(pick, inputs.Choose)

    def confirm(self) -> tuple[Decision, ...]:
        if self.place < len(self.looks):
            raise refuse("form.role_first" if self._due() else "form.no_look")
        state, made = self.state, []
        while (asked := engine.question(state)).kind == "look" and asked.seat:
            made.append(Card(self.entered[asked.seat]))
            state = engine.apply(state, made[-1])
        # One card can settle another, and the judge must have seen the same.
        if any((role := state.role(seat)) and role.id != card for seat, card in self.entered.items()):
            raise refuse("refuse.no_such_card")
        return (*made, Proceed())

    def script(self) -> Script:
        return (*self.prompt.script, *(Enter(str(place)) for place in range(len(self.looks))))

    def slot(self, group: str) -> Slot:
        seat, done = self.looks[int(group)], int(group) < self.place
        if seat is None:
            return Slot(msg("form.no_look"), msg("form.nothing_to_see") if done else None, done)
        picked = msg("decision.dealt", number=seat, role=self.entered[seat]) if done else None
        return Slot(msg("ask.look", seat=seat), picked, done)

    def cues(self) -> tuple[Msg, ...]:
        seats = tuple(filter(None, self.looks))
        return (msg("cue.look", seat=seats),) if seats else self.prompt.cues

    def turn(self) -> tuple[int, ...]:
        return tuple(filter(None, [self._due()]))

    def options(self) -> list[Option]:
        self.seat = self._due() or 0
        return super().options() if self.seat else []

    def nobody_text(self) -> Msg:
        return msg("form.nothing_to_see")
