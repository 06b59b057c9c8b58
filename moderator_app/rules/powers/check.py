"""Checks, which see a player's disguise and not his card (N4, N5)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Decision, Proceed
from moderator_app.rules.model.mind import Mind, Offer
from moderator_app.rules.model.night_events import Checked, CheckedRole
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.prompts import Prompt, Question
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Held
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.model.task import Task, expect
from moderator_app.rules.night.deal import Look, possible_cards


class Check(Power):
    """A night skill that learns a seat's camp, or its role if `exact`. It sees a disguise in place of the card.

    Unless it `repeats`, it cannot name the same seat twice.
    """

    actions = ("check",)
    intent = "look"
    column = "check"
    column_place = 5
    tempts: Mapping[str, float] = {"refuse.checked_before": 0.12}

    def __init__(self, name: str, *, exact: bool, repeats: bool) -> None:
        self.id, self.exact, self.repeats = name, exact, repeats

    def may_repeat(self, state: State) -> bool:
        return self.repeats

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        if not self.may_repeat(state) and any(target in aim.named for aim in held.skill.aims):
            return msg("refuse.checked_before", target=target)
        return super().refuses(state, held, target)

    def result(self, state: State, held: Held, aim: Aim) -> Checked | None:
        """The answer, or `None` while it depends on a card that is not known."""
        disguise = state.player(aim.reached).disguise
        shown = [disguise] if disguise else [card.shows_as or card for card in possible_cards(state, aim.reached)]
        answers = {role.id if self.exact else role.camp for role in shown}
        if len(answers) > 1:
            return None
        kind = CheckedRole if self.exact else Checked
        return kind(held.seat, held.skill.actor, aim.named[0], answers.pop())

    def use(self, state: State, held: Held, aim: Aim) -> State:
        if checked := self.result(state, held, aim):
            return state.tell(checked, (held.seat,))
        return state.then(Look(aim.reached), LateAnswer(self, held, aim))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        unknown = [seat for seat in offer.targets if not mind.knows(seat)] or offer.targets
        return (mind.best(unknown, lambda seat: -3 * mind.claims(seat) + min(mind.enemy(seat), 1), 1),)


class LateAnswer(Task, frozen=True):
    """Sign the answer to a check, now that the judge has looked at the card."""

    kind = "answer"
    check: Check
    held: Held
    aim: Aim

    def question(self, state: State) -> Question:
        return Question(state.round, True, self.kind, self.held.skill.step)

    def prompt(self, state: State) -> Prompt:
        checked = self.check.result(state, self.held, self.aim)
        return Prompt(
            question=self.question(state),
            form="proceed",
            title=msg(f"step.{self.held.skill.step}"),
            ask=msg("ask.go_on"),
            signs=(checked,) if checked else (),
            cues=(msg("cue.late_answer", seat=self.held.seat),),
            actors=(self.held.seat,),
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return Check.use(self.check, state, self.held, self.aim)


class SeersCheck(Check):
    cites = ("N4",)

    def may_repeat(self, state: State) -> bool:
        return state.rules.seer_repeats

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("seer_repeats",)


CAMP_CHECK = SeersCheck("check", exact=False, repeats=True)


@dataclass(frozen=True)
class Checking(Step):
    """The step of a check: ask, enter the target, and only then sign the answer."""

    exact: bool = False

    def script(self, state: State) -> Script:
        return (*self.lines(state), Enter(), msg("say.role_is" if self.exact else "say.camp_is"), Sign((Checked,)))

    def may_look(self, unknown: list[Role]) -> bool:
        shown = [card.shows_as or card for card in unknown]
        return len({role.id if self.exact else role.camp for role in shown}) > 1


# A skill that may or may not be a check is followed by the same words either way.
ANSWER_IF_CHECK: Script = (msg("say.if_checked"), Sign((Checked,), promised=False))
