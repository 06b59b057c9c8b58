"""假面: a wolf apart, who asks about the dance and masks a player as the other camp in it (X4)."""

from collections.abc import Sequence
from dataclasses import dataclass

from moderator_app.rules.kit import (
    KNIFE,
    KNIFE_HOLDER,
    KNIFE_STATUS,
    NIGHT_2,
    POISON_PROOF,
    WOLVES,
    Aim,
    Case,
    Chip,
    Died,
    Drill,
    Enter,
    GameEvent,
    Heir,
    Held,
    Mind,
    Offer,
    Power,
    Role,
    Script,
    Sign,
    Skill,
    State,
    Status,
    Used,
    YesOrNo,
    anyone,
    either,
    marked,
    msg,
)


class IsDancing(YesOrNo, frozen=True, tag="IsDancing"):
    words = "dancing"
    rule = "mask"

    def rests_on(self, event: GameEvent, nights_ago: int) -> bool:
        return isinstance(event, Used) and event.action in ("dance", "ask") and not nights_ago


class Masked(Status, frozen=True):
    def explains(self, state: State, event: GameEvent) -> bool:
        # Review asks at the end of the game, when that night's dance no longer holds.
        danced = any(status.name == "dancing" for status in state.holding(Status, self.seat, self.when.start))
        return isinstance(event, Died) and event.cause == "dance" and danced

    def laid_by(self, action: str) -> bool:
        return action in Mask.actions


class Ask(Power):
    id = "ask"
    actions = ("ask",)
    on_self = True
    two_nights_running = False
    last_night_chip = "chip.last_ask"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.tell(IsDancing(held.seat, state.marked(aim.reached, "dancing")), (held.seat,))

    def chips(self, state: State, held: Held) -> list[Chip]:
        last = held.skill.aim_on(state.round - state.night)
        chips = [Chip(msg(self.last_night_chip, seat=last.named[0]), "info")] if last else []
        return super().chips(state, held) + chips

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return (mind.dice.choice(offer.targets),) if mind.chance(0.9) else ()


class Mask(Ask):
    id = "mask"
    actions = ("mask",)
    group = "mask"
    last_night_chip = "chip.last_mask"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.lay(Masked("masked", aim.reached, held.seat, state.span()))


@dataclass(frozen=True)
class Masking(Heir):
    def script(self, state: State) -> Script:
        answer = msg("say.dancing_is"), Sign((IsDancing,))
        return (*KNIFE_STATUS, *self.lines(state), Enter(), *answer, msg("say.mask_whom"), Enter(Mask.group))


class Masks(Drill):
    def covers(self, case: Case) -> bool:
        state = case.state
        changed = any(state.marked(seat, "masked") and state.marked(seat, "dancing") for seat in state.seats)
        return (case.about == "dawn" and changed) or super().covers(case)


WISHES = {"ask": either(0.5, marked("dancing"), anyone), "mask": either(0.8, marked("dancing"), anyone)}

ROLE = Role(
    "mask",
    "wolf",
    skills=(KNIFE, *(Skill(power, "mask", "mask", since=NIGHT_2) for power in (Ask(), Mask())), POISON_PROOF),
    steps=(Masking("mask", "mask", after=("dancer",), from_night=2), WOLVES),
    heir=30,
    needs=("dancer",),
    drills=(Masks("mask", WISHES, needs=("dance",), rank=110), KNIFE_HOLDER),
)
