"""The self-destruct (自爆) of a pack wolf (D3)."""

from collections.abc import Sequence

from moderator_app.rules.day.deaths import put_out
from moderator_app.rules.day.election import break_election
from moderator_app.rules.message import msg
from moderator_app.rules.model.drill import Drill
from moderator_app.rules.model.mind import Dice, Mind
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill import Held, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.night.dawn import end_day
from moderator_app.rules.powers.knife import pack


def in_election(state: State, rng: Dice) -> Sequence[int]:
    return pack(state) if state.election and rng.random() < 0.55 else ()


class SelfDestruct(Power):
    """A wolf breaks into the speeches, goes out and ends the day (D3)."""

    id = "self_destruct"
    shown = False
    interjection = "self_destruct"
    during = ("election", "exile", "exile_pk")
    cites = ("D3", "D4")
    drills = (Drill("broken_election", {"self_destruct": in_election}, needs=("badge",), rules=("rule.D4",)),)
    # The chance that a simulated wolf does it, when he has been named as a wolf and when he has not.
    urge = (0.15, 0.015)

    def interject(self, state: State, held: Held, target: int | None) -> State:
        died = Died(held.seat, "self_destruct", msg("why.self_destruct", seat=held.seat), "D3")
        state, gone = put_out(state, died, "self_destruct")
        brief = (held.seat,) if state.rules.self_destruct_gets == "last_words" else ()
        return end_day(state if state.outcome else break_election(state), gone, brief)

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("self_destruct_gets", *(("badge_lost_after", "broken_election") if "badge" in present else ()))

    def breaks_in(self, mind: Mind, targets: Sequence[int]) -> tuple[bool, int | None]:
        last = sum(seat not in mind.table.out for seat in mind.pack) < 2
        return not last and mind.chance(self.urge[not mind.accused()]), None


SELF_DESTRUCT = Skill(SelfDestruct())
