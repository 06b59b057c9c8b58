"""The self-destruct (自爆) of a pack wolf (D3)."""

from moderator_app.rules.day.deaths import put_out
from moderator_app.rules.day.election import break_election
from moderator_app.rules.message import msg
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.skill import Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.night.dawn import end_day


class SelfDestruct(Power):
    id = "self_destruct"
    shown = False
    interjection = "self_destruct"
    during = ("election", "exile", "exile_pk")

    def interject(self, state: State, held: Held, target: int | None) -> State:
        died = Died(held.seat, "self_destruct", msg("why.self_destruct", seat=held.seat), "D3")
        state, gone = put_out(state, died, "self_destruct")
        return end_day(state if state.outcome else break_election(state), gone)


SELF_DESTRUCT = Skill(SelfDestruct())
