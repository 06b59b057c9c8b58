"""警犬: on the night after a verdict he must bite if it took a good player, or check if it took a wolf."""

from dataclasses import dataclass

from moderator_app.rules.kit import (
    ANSWER_IF_CHECK,
    Aim,
    Answer,
    Check,
    Died,
    Drill,
    Enter,
    GameEvent,
    Held,
    Msg,
    Power,
    Role,
    Script,
    Sign,
    Skill,
    SkillStatus,
    State,
    Step,
    anyone,
    blocked,
    death_by,
    either,
    msg,
    on,
)


def _condemned_camp(state: State) -> str | None:
    """The camp of the card that yesterday's verdict took."""
    for player in state.players:
        if player.role and player.death and (player.death.cause, player.death.round) == ("verdict", state.round - 1):
            return player.role.camp
    return None


class DogSkill(SkillStatus, frozen=True, tag="DogSkill"):
    rule = "police_dog"

    def rests_on(self, event: GameEvent, nights_ago: int) -> bool:
        return isinstance(event, Died) and event.cause == "verdict"


class Bite(Power):
    id = "bite"
    rule = "police_dog"
    actions = ("bite",)
    intent = "harm"
    cites = ("X2",)

    def blocked(self, state: State, held: Held) -> Msg | None:
        return None if _condemned_camp(state) == "good" else msg("refuse.no_bite")

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        why = msg("why.bite", seat=aim.reached, by=held.seat)
        return state.with_doom(death_by("bite", aim.reached, why, self.rule, held.seat))


class Sniff(Check):
    cites = ("N4",)

    def blocked(self, state: State, held: Held) -> Msg | None:
        return None if _condemned_camp(state) == "wolves" else msg("refuse.no_sniff")

    def required(self, state: State, held: Held) -> bool:
        return True


POWERS = (Bite(), Sniff("check", exact=False, repeats=True))


@dataclass(frozen=True)
class Dog(Step):
    def signs(self, state: State) -> list[Answer]:
        signs: list[Answer] = []
        for seat in self.wakers(state):
            ready = [h.skill.power.id for h in state.held(seat) if h.skill.step == self.id and not blocked(state, h)]
            signs.append(DogSkill(seat, next(iter(ready), None)))
        return signs

    def skills(self, state: State) -> set[str]:
        return {power.id for power in POWERS}

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.use_skill"),)

    def script(self, state: State) -> Script:
        return (msg("say.skill_status"), Sign((DogSkill,)), *self.lines(state), Enter(), *ANSWER_IF_CHECK)


ROLE = Role(
    "police_dog",
    "god",
    skills=tuple(Skill(power, "police_dog", "police_dog") for power in POWERS),
    steps=(Dog("police_dog", "police_dog", from_night=2),),
    needs=("detective",),
    drills=(Drill("police_dog", {"verdict": either(0.7, anyone), "knife": on("villager")}, needs=("verdict",)),),
)
