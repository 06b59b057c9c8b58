"""The answer in which nobody does anything."""

from moderator_app.rules import engine
from moderator_app.rules.model.decisions import Act, Decision, Proceed, Seats, Vote
from moderator_app.rules.model.state import State


def passing(state: State) -> Decision | None:
    """Nobody acts, runs or votes, and speeches go in the first legal order. `None` where that is not legal."""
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
