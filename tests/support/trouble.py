"""Reading a scene of trouble as its trainee does."""

from moderator_app.journal.describe import describe_question
from moderator_app.rules.model.decisions import Deal


def entry_at(game, step):
    """The entry that the list of corrections shows under these words."""
    return next(moment.entry for moment in game.timeline.moments if describe_question(moment.entry.question) == step)


def true_deal(case):
    told, state = case.details, case.game.state
    seen = {told["seat"]: told["role"], told["other"]: told["other_role"]}
    return Deal(tuple(seen.get(seat, state.role(seat).id) for seat in state.seats))
