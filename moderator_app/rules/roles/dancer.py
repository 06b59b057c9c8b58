"""舞者: from night 2 three players dance, and one whose camp differs from the other two dies."""

from collections.abc import Mapping

from moderator_app.rules.kit import (
    NIGHT_2,
    POISON_PROOF,
    Aim,
    Camp,
    Chip,
    Doom,
    Drill,
    Held,
    Immune,
    Msg,
    Power,
    Role,
    Skill,
    State,
    Status,
    Step,
    anyone,
    death_by,
    either,
    marked,
    msg,
    playing,
)

_OTHER = {"good": "wolves", "wolves": "good"}


def _camp(state: State, seat: int) -> Camp | None:
    camp = state.camp(seat)
    return _OTHER.get(camp, camp) if camp and state.marked(seat, "masked") else camp


class Dancing(Status, frozen=True):
    partners: tuple[int, ...]

    def dooms(self, state: State) -> list[Doom]:
        first, second = (_camp(state, seat) for seat in self.partners)
        if first != second or first == _camp(state, self.seat):
            return []
        return [death_by("dance", self.seat, msg("why.dance", seat=self.seat, seats=self.partners), ROLE.id, self.by)]


class Dance(Power):
    id = "dance"
    rule = "dancer"
    actions = ("dance",)
    intent = "harm"
    picks = 3
    on_self = True
    cites = ("X2",)
    tempts: Mapping[str, float] = {"refuse.danced_before": 0.25}

    def blocked(self, state: State, held: Held) -> Msg | None:
        return (
            msg("refuse.no_dancers") if len(set(state.living()) - set(held.skill.seats_named())) < self.picks else None
        )

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        return msg("refuse.danced_before", target=target) if target in held.skill.seats_named() else None

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        three, tonight = [state.tonight.reach(seat) for seat in aim.named], state.span()
        for seat in three:
            state = state.lay(Dancing("dancing", seat, held.seat, tonight, tuple(sorted({*three} - {seat}))))
            if held.seat in three:
                state = state.lay(Immune("dance_safe", seat, held.seat, tonight, self.rule, ("knife",)))
        return state

    def chips(self, state: State, held: Held) -> list[Chip]:
        seats = tuple(filter(state.present, held.skill.seats_named()))
        return super().chips(state, held) + ([Chip(msg("chip.danced", seats=seats), "info")] if seats else [])


WISHES = {"dance": either(0.4, playing("dancer"), anyone), "knife": either(0.5, marked("dancing"))}

ROLE = Role(
    "dancer",
    "god",
    skills=(Skill(Dance(), "dancer", "dancer", since=NIGHT_2), POISON_PROOF),
    steps=(Step("dancer", "dancer", from_night=2),),
    drills=(Drill("dancer", WISHES),),
)
