"""骑士: once, during the exile speeches, duels a player. A wolf dies; against anyone else, he does."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    TABLE,
    Case,
    Chain,
    Died,
    Drill,
    GameEvent,
    Held,
    Interjected,
    Power,
    Quiz,
    Revealed,
    Role,
    SeatNoted,
    Skill,
    State,
    anyone,
    either,
    end_day,
    msg,
    put_out,
)


class Duel(Power):
    id = "duel"
    rule = "knight"
    interjection = "duel"
    during = ("exile",)
    interjection_aims = True

    def interject(self, state: State, held: Held, target: int | None) -> State:
        assert target is not None
        knight, won = held.seat, state.is_wolf(target)
        state = state.tell(Revealed(knight, ROLE.id, msg("why.duel", seat=knight, target=target)), TABLE)
        state = state.say(msg("say.duel_won" if won else "say.duel_lost", seat=knight, target=target))
        why = msg("why.duel_won" if won else "why.duel_lost", seat=knight, target=target)
        died = Died(target, "duel", why, self.rule, knight) if won else Died(knight, "duel", why, self.rule)
        state, gone = put_out(state, died, "duel")
        return end_day(state, gone) if won else state.then(Chain(gone))


class Duels(Drill):
    def covers(self, case: Case) -> bool:
        return any(isinstance(event, Interjected) and event.action == "duel" for event in case.events)

    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if self.covers(Case("going_out", before, events)) and after.outcome is None:
            why = tuple(event.why for event in events if isinstance(event, Died))
            yield Quiz(msg("quiz.day_goes_on"), any(task.speeches() for task in after.agenda), why)


ROLE = Role(
    "knight",
    "god",
    skills=(Skill(Duel(), uses=1),),
    steps=(SeatNoted("knight_seat", "knight"),),
    drills=(Duels("duel", {"duel": either(0.6, anyone)}, rules=("about.knight",), rank=48),),
)
