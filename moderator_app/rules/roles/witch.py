"""女巫: one antidote and one poison (N3)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator_app.rules.kit import (
    POISON,
    Aim,
    Answer,
    Dice,
    Drill,
    Enter,
    GameEvent,
    Held,
    Mind,
    Msg,
    Offer,
    Power,
    Role,
    Saved,
    Script,
    Sign,
    Skill,
    State,
    Step,
    Used,
    Wish,
    hand_signs,
    holding,
    msg,
    nobody,
    on,
)


class SawVictim(Answer, frozen=True, tag="SawVictim"):
    """The knife's victim, as signed to the witch. Once her antidote is gone she is not `shown` it."""

    rule = "N3"
    shown: bool
    target: int | None

    def sign(self) -> Msg:
        if not self.shown:
            return msg("sign.victim_hidden")
        return msg("sign.victim", target=self.target) if self.target else msg("sign.no_victim")

    def by_hand(self) -> Msg:
        return (
            hand_signs.number(self.target) if self.target else hand_signs.NOTHING if self.shown else msg("hand.still")
        )

    def options(self, state: State) -> list[Msg]:
        seats = {victim(state), *(effect.target for effect in state.tonight.effects)} - {None}
        shown = [SawVictim(self.seat, True, seat) for seat in (*sorted(seats, key=str), None)]
        return [each.sign() for each in (*shown, SawVictim(self.seat, False, None))]

    def rests_on(self, event: GameEvent, nights_ago: int) -> bool:
        knife = isinstance(event, Used) and event.action == "knife" and not nights_ago
        return knife or (isinstance(event, Saved) and event.seat == self.seat)


def victim(state: State) -> int | None:
    """The seat that the wolves named, found by swapping back the seat that the knife reached."""
    return next((state.tonight.reach(e.target) for e in state.tonight.effects if e.kind == "knife"), None)


class Antidote(Power):
    id = "antidote"
    actions = ("save",)
    intent = "help"
    column = "save"
    column_place = 3
    urgent = True
    tempts: Mapping[str, float] = {"refuse.self_save": 0.6}

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        if target != victim(state):
            return msg("refuse.not_victim", target=target)
        allowed = state.rules.witch_self_save
        if target == held.seat and (allowed == "never" or (allowed == "first_night" and state.round > 1)):
            return msg("refuse.self_save")
        return None

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("antidote", held, aim.reached)

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("witch_self_save",)

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return offer.targets if mind.chance(0.8 if mind.enemy(offer.targets[0]) < 2 else 0.1) else ()


ANTIDOTE = Antidote()


@dataclass(frozen=True)
class Witch(Step):
    def signs(self, state: State) -> list[Answer]:
        signs: list[Answer] = []
        for seat in self.wakers(state):
            shown = any(skill.power is ANTIDOTE and not skill.spent for skill in state.player(seat).skills)
            shown = shown and not state.blocked(seat)
            signs.append(SawVictim(seat, shown, victim(state) if shown else None))
        return signs

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign(), msg("say.use_antidote"), msg("say.use_poison"), Enter())


def _last_of_a_side(state: State) -> tuple[list[int], bool]:
    """The living of the side that is nearest to being out, and whether one wolf is left."""
    sides: dict[str, list[int]] = {}
    for seat in state.living():
        if (side := state.side(seat)) and side != "neutral":
            sides.setdefault("god" if side != "wolf" and state.rules.win == "all" else side, []).append(seat)
    lone_wolf = len(sides.pop("wolf", ())) == 1
    return min(sides.values(), key=len, default=[]), lone_wolf


def _knife_one_side_down(state: State, rng: Dice) -> Sequence[int]:
    """Knife one side down to its last player, keeping the poison in play, and take him when one wolf is left."""
    side, lone_wolf = _last_of_a_side(state)
    if len(side) == 1:
        return side if lone_wolf else ()
    return [seat for seat in side if seat not in (holding("poison")(state, rng) or ())]


def _last_wolf(state: State, rng: Dice) -> Sequence[int] | None:
    side, lone_wolf = _last_of_a_side(state)
    return on("wolf")(state, rng) if lone_wolf and len(side) == 1 else ()


def _all_but_one_wolf(state: State, rng: Dice) -> Sequence[int] | None:
    return () if _last_of_a_side(state)[1] else on("wolf")(state, rng)


# The knife takes the last of a side as her poison takes the last wolf.
BOTH_OUT: dict[str, Wish] = {
    "knife": _knife_one_side_down,
    "poison": _last_wolf,
    "vote": _all_but_one_wolf,
    "*": nobody,
}

ROLE = Role(
    "witch",
    "god",
    skills=(Skill(ANTIDOTE, "witch", "witch", uses=1), Skill(POISON, "witch", "witch", uses=1)),
    steps=(Witch("witch", "witch", after=("wolves",)),),
    teaches=(Skill(POISON, uses=1),),
    drills=(Drill("both_out", BOTH_OUT, rules=("rule.S4", "rule.S5"), rank=1),),
    cites=("N3", "poison"),
)
