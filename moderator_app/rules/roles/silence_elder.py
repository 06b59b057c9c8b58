"""禁言长老: names a player, who only gestures in the next day's exile speeches."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    Aim,
    Drill,
    GameEvent,
    Held,
    Power,
    Proclaimed,
    Quiz,
    Role,
    Silenced,
    Skill,
    State,
    Step,
    anyone,
    either,
    msg,
    nobody,
    playing,
    proclaim,
)


class Silence(Power):
    id = "silence"
    rule = "silence_elder"
    actions = ("silence",)
    intent = "harm"
    on_self = True
    two_nights_running = False

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.lay(Silenced("silenced", aim.reached, held.seat, state.span(after=1)))

    def announces(self, state: State, held: Held) -> State:
        for status in state.holding(Silenced):
            return proclaim(state, msg("say.silenced", seat=status.seat), self.rule, status.seat, status.name)
        return proclaim(state, msg("say.nobody_silenced"), self.rule)


class Silences(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        for event in events:
            if isinstance(event, Proclaimed) and event.rule == Silence.rule:
                yield Quiz(msg("quiz.silenced"), tuple(filter(None, [event.seat])), (event.line,))


WISHES = {"silence": either(0.8, anyone, nobody), "knife": either(0.4, playing("silence_elder"))}

ROLE = Role(
    "silence_elder",
    "god",
    skills=(Skill(Silence(), "silence_elder", "silence_elder"),),
    steps=(Step("silence_elder", "silence_elder"),),
    drills=(Silences("silence_elder", WISHES),),
)
