"""摄梦人: shelters one player a night, who dies of a second dream running or with the dreamweaver."""

from collections.abc import Sequence

from moderator_app.rules.kit import (
    POISON_RANK,
    Aim,
    Case,
    Chip,
    Dice,
    Died,
    Doom,
    Drill,
    GameEvent,
    Held,
    Mind,
    Offer,
    Power,
    Role,
    Skill,
    State,
    Status,
    Step,
    anyone,
    armed,
    either,
    holding,
    marked,
    msg,
    struck_under,
)

# The dream outranks every other cause of death.
DREAM_RANK = POISON_RANK + 10


def _doom(dreamweaver: int, target: int, words: str) -> Doom:
    return Doom(target, "dream", 2, DREAM_RANK, msg(words, seat=target, by=dreamweaver), "dreamweaver", dreamweaver)


class SecondDream(Status, frozen=True):
    """Kills a seat dreamed of two nights running. It is backdated to the first, so that review lists both."""

    tone = "harm"

    def dooms(self, state: State) -> list[Doom]:
        return [_doom(self.by, self.seat, "why.dream_twice")]

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Died) and event.seat == self.seat


class Dream(Power):
    id = "dream"
    rule = "dreamweaver"
    actions = ("dream",)
    intent = "help"

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        state = state.with_effect("shelter", held, aim.reached)
        last = held.skill.aim_on(state.round - 1)
        if last and last.reached == aim.reached:
            return state.lay(SecondDream("second_dream", aim.reached, held.seat, state.span(3, after=-2)))
        return state

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        aim = held.skill.aim_on(state.round) if state.night else None
        return _doom(held.seat, aim.reached, "why.dream_broken") if aim and aim.reached != held.seat else None

    def chips(self, state: State, held: Held) -> list[Chip]:
        last = held.skill.aim_on(state.round - state.night)
        return super().chips(state, held) + ([Chip(msg("chip.last_dream", seat=last.reached), "info")] if last else [])

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        # A second night running kills, so he repeats only a seat that he takes for a wolf.
        last = mind.aimed("dream", mind.table.round - 1)
        again = [seat for seat in last if seat in offer.targets and mind.enemy(seat) > mind.LIKELY]
        fresh = [seat for seat in offer.targets if seat not in last] or offer.targets
        return again or (mind.best(fresh, lambda seat: min(abs(mind.enemy(seat)), 4), 1.5),)


def last_dreamed(state: State, rng: Dice) -> Sequence[int] | None:
    aims = [s.aim_on(state.round - 1) for p in state.players for s in p.skills if isinstance(s.power, Dream)]
    return [aim.reached for aim in aims if aim] or None


class Dreams(Drill):
    def covers(self, case: Case) -> bool:
        died = any(isinstance(event, Died) and event.cause == "dream" for event in case.events)
        return died or struck_under(case, "shelter")


WISHES = {
    "dream": either(0.35, last_dreamed, either(0.4, armed, anyone)),
    "knife": either(0.4, marked("shelter"), either(0.4, holding("dream"))),
    "poison": either(0.3, marked("shelter")),
}


ROLE = Role(
    "dreamweaver",
    "god",
    skills=(Skill(Dream(), "dreamweaver", "dreamweaver"),),
    steps=(Step("dreamweaver", "dreamweaver"),),
    drills=(Dreams("dream", WISHES, rules=("about.dreamweaver",), rank=50),),
)
