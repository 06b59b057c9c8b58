"""梦魇: a pack wolf who wakes first, and blocks one player's skill for the night (X5)."""

from collections.abc import Mapping, Sequence

from moderator_app.rules.kit import (
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Aim,
    Blocked,
    CanAct,
    Case,
    Drill,
    Held,
    Mind,
    Msg,
    Offer,
    Power,
    Role,
    Skill,
    State,
    Step,
    anyone,
    either,
    marked,
    msg,
    on,
    pack,
)


class Fear(Power):
    id = "fear"
    rule = "nightmare"
    actions = ("fear",)
    intent = "harm"
    two_nights_running = False
    cites = ("X5",)
    tempts: Mapping[str, float] = {"refuse.teammate": 0.08}

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        known = state.round > 1 and target in pack(state)
        return super().refuses(state, held, target) or (msg("refuse.teammate", target=target) if known else None)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.lay(Blocked("feared", aim.reached, held.seat, state.span()))

    def may_block(self, state: State, step: Step) -> bool:
        return step.role != ROLE.id

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        # On night 1 he may hit a teammate, and cost the pack its knife.
        return (mind.best(offer.targets, mind.enemy, 1),) if mind.chance(0.95 if mind.pack else 0.5) else ()


class Feared(Drill):
    def covers(self, case: Case) -> bool:
        state = case.state
        if case.about == "shot":
            death = state.player(case.seat).death
            return death is not None and state.blocked(case.seat, death.clock)
        return any(isinstance(event, CanAct) and not event.yes for event in case.events) or (
            case.about == "sign" and state.marked(case.seat, "feared")
        )


WISHES = {"fear": either(0.8, on("god"), anyone), "knife": either(0.4, marked("feared"))}

ROLE = Role(
    "nightmare",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Fear(), "nightmare", "nightmare")),
    steps=(Step("nightmare", "nightmare", before=("magician", "trickster"), wakes_first=True), WOLVES),
    pack=True,
    drills=(Feared("nightmare", WISHES),),
)
