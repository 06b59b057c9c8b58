"""骑士: once, during the exile speeches, duels a player. A wolf dies; against anyone else, he does."""

from moderator_app.rules.day.deaths import Chain, put_out
from moderator_app.rules.message import msg
from moderator_app.rules.model.day_events import Revealed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import SeatNoted
from moderator_app.rules.night.dawn import end_day


class Duel(Power):
    id = "duel"
    rule = "knight"
    interjection = "duel"
    during = ("exile",)
    interjection_aims = True

    def interject(self, state: State, held: Held, target: int | None) -> State:
        assert target is not None
        knight, won = held.seat, state.camp(target) == "wolves"
        words = "duel_won" if won else "duel_lost"
        state = state.tell(Revealed(knight, ROLE.id, msg("why.duel", seat=knight, target=target)), TABLE)
        state = state.say(msg(f"say.{words}", seat=knight, target=target))
        why = msg(f"why.{words}", seat=knight, target=target)
        died = Died(target, "duel", why, self.rule, knight) if won else Died(knight, "duel", why, self.rule)
        state, gone = put_out(state, died, "duel")
        return end_day(state, gone) if won else state.then(Chain(gone))


ROLE = Role("knight", "god", skills=(Skill(Duel(), uses=1),), steps=(SeatNoted("knight_seat", "knight"),))
