"""白痴: voted out, he shows his card and stays, without a vote."""

from moderator_app.rules.message import msg
from moderator_app.rules.model.day_events import Revealed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Chip, Held, Power, Skill, spend
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import SeatNoted


class Reprieve(Power):
    id = "reprieve"

    def spares(self, state: State, held: Held) -> State:
        seat = held.seat
        state = spend(state, held).with_player(seat, franchise=False)
        state = state.tell(Revealed(seat, ROLE.id, msg("why.reprieve", seat=seat)), TABLE)
        return state.say(msg("say.reprieve", seat=seat))

    def given_back(self, state: State, held: Held) -> State:
        return state.with_player(held.seat, franchise=True)

    def chips(self, state: State, held: Held) -> list[Chip]:
        if state.player(held.seat).franchise:
            return super().chips(state, held)
        return [Chip(msg("chip.no_vote"), "spent", public=True)]


ROLE = Role("idiot", "god", skills=(Skill(Reprieve(), uses=1),), steps=(SeatNoted("idiot_seat", "idiot"),))
