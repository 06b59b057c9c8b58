"""The plan of a round: nightfall, the board's wake order, dawn and the day."""

from msgspec.structs import replace

from moderator_app.rules.day.election import Morning
from moderator_app.rules.day.exile import DayOrder
from moderator_app.rules.message import msg
from moderator_app.rules.model.decisions import Decision, Proceed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import NightFell
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State, Tonight
from moderator_app.rules.model.step import HandsUp, Step
from moderator_app.rules.model.task import Task, expect
from moderator_app.rules.night.dawn import Announce, Dawn, Settle
from moderator_app.rules.night.deal import Claim, Dealing
from moderator_app.rules.night.waking import Prepare, Wake


def wake_order(state: State) -> list[Step]:
    """Tonight's steps."""
    board = state.setup.board
    steps = {step.id: step for role in state.deck for step in role.steps}
    return [steps[name] for name in (board.first_night if state.round <= 1 else board.later_nights)]


def _night_tasks(state: State) -> list[Task]:
    """Tonight's steps as tasks, with those that note the cards on night 1."""
    first = state.round == 1
    unclaimed = {role.id: role for role in state.deck} if first and state.setup.deal == "claim" else {}
    last_calls = [Claim(role) for role in unclaimed.values() if not role.plain]
    tasks: list[Task] = [Dealing()] if first and state.setup.deal == "lap" else []
    for step in wake_order(state):
        roles = [unclaimed.pop(role) for role in step.claims(state) if role in unclaimed] if unclaimed else []
        for role in [role for role in unclaimed.values() if step.knows_all and not role.plain]:
            tasks.append(Claim(unclaimed.pop(role.id), HandsUp(step.id)))
        if roles:
            tasks += [Claim(role, step, opens=role is roles[0]) for role in roles]
        tasks += [Prepare(step), Wake(step, opened=bool(roles))]
    return tasks + last_calls


class Dusk(Task, frozen=True):
    """The end of a day, or the start of the game. Night falls when the judge goes on."""

    kind = "dusk"

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="proceed",
            title=msg("title.dusk" if state.round else "title.begin"),
            ask=msg("ask.dusk"),
            say=(msg("say.dusk" if state.round else "say.begin"),),
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        state = replace(state, round=state.round + 1, night=True, tonight=Tonight())
        state = state.tell(NightFell(state.round), TABLE)
        return state.then(*_night_tasks(state), Settle(), Dawn(), Morning(), Announce(), DayOrder())
