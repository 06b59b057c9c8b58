"""Who has won (V1, S5)."""

from msgspec.structs import replace

from moderator_app.rules.message import msg
from moderator_app.rules.model.day_events import Announced, Ended, Out
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.state import Outcome, State
from moderator_app.rules.model.status import Status
from moderator_app.rules.night.resolver import LAST_STAGE


def still_in(state: State, stage: int) -> list[int]:
    """The living seats, counting tonight's deaths only up to this stage of the night (S4)."""
    deaths = enumerate((player.death for player in state.players), 1)
    return [seat for seat, death in deaths if death is None or (death.stage > stage and death.clock == state.clock)]


def victory(state: State, stage: int = LAST_STAGE) -> Outcome | None:
    """The outcome at this stage of the night, if there is one. Statuses may change it, the oldest last."""
    outcome = victory_by_sides(state, stage)
    for status in reversed(state.holding(Status)):
        outcome = status.victory(state, outcome, stage)
    return outcome


def victory_by_sides(state: State, stage: int) -> Outcome | None:
    """The outcome by the sides left at this stage of the night, ignoring `Status.victory`. `None` if play goes on."""
    left = {state.side(seat) for seat in still_in(state, stage)} - {None, "neutral"}
    if not left - {"wolf"}:
        return Outcome("wolves", msg("why.all_good_out"))
    if state.rules.win == "side":
        for side in ("god", "villager"):
            if side not in left and any(role.side == side for role in state.deck):
                return Outcome("wolves", msg(f"why.every_{side}_out"))
    return None if "wolf" in left else Outcome("good", msg("why.every_wolf_out"))


def night_victory(state: State) -> Outcome | None:
    """The outcome of the night: that of the first stage which decides the game, or by house rule of the last (S5)."""
    in_order = state.rules.night_victory == "in_order"
    for stage in range(1 if in_order else LAST_STAGE, LAST_STAGE + 1):
        if outcome := victory(state, stage):
            return outcome
    return None


def announce(state: State) -> State:
    """Tell the table who died in the night, in seat order and with no cause."""
    dead = state.unannounced()
    for seat in dead:
        if death := state.player(seat).death:
            state = state.with_player(seat, death=replace(death, announced=True))
    state = state.tell(Announced(dead), TABLE)
    if dead:
        return state.say(msg("say.died" if len(dead) == 1 else "say.died_together", seats=dead))
    # A player who went out this morning may have been the night's victim, so "peaceful" could be untrue.
    return state.say(msg("say.no_others" if any(type(e) is Out for e in state.latest_events()) else "say.peaceful"))


def finish(state: State, outcome: Outcome | None) -> State:
    """End the game, if there is an outcome. The agenda is kept, in case the judge overrules it."""
    if outcome is None:
        return state
    if state.unannounced():
        state = announce(state)
    return replace(state, outcome=outcome).tell(Ended(outcome.winner, outcome.why), TABLE)


def wolves_hold_the_vote(state: State) -> bool:
    """Whether the living wolves have at least half the votes (V3)."""
    voters = [seat for seat in state.living() if state.player(seat).franchise]
    votes = {seat: state.vote_weight(seat, heavy=seat == state.sheriff) for seat in voters}
    return 2 * sum(n for seat, n in votes.items() if state.side(seat) == "wolf") >= sum(votes.values())
