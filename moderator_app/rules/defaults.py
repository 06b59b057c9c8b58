"""The answer in which nobody does anything."""

from moderator_app.rules import engine
from moderator_app.rules.model.decisions import Act, Decision, Proceed, Seats, Vote
from moderator_app.rules.model.state import State


def passing(state: State) -> Decision | None:
    """The decision in which nobody acts, runs or votes, or the first legal order of speeches.

    It is `None` where the prompt cannot be passed, such as a deal, a required target or the end of the game.
    """
    asked = engine.prompt(state)
    if any(choice.required for choice in asked.choices):
        return None
    match asked.form:
        case "proceed" | "speeches":
            return Proceed()
        case "act":
            return Act()
        case "seats":
            return Seats()
        case "vote":
            return Vote(dict.fromkeys(asked.voters.targets if asked.voters else ()))
        case "order":
            return asked.orders[0]
    return None
