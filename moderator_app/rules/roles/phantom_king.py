"""怪盗狼王: a pack wolf who can, once, be immune from one night to the next nightfall."""

from collections.abc import Mapping, Sequence

from moderator_app.rules.kit import (
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Aim,
    Drill,
    Held,
    Immune,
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
    nobody,
)


def _unused_or_active(state: State, held: Held) -> bool:
    return not held.skill.spent or state.marked(held.seat, "vanished")


class Vanish(Power):
    id = "vanish"
    rule = "phantom_king"
    actions = ("vanish",)
    intent = "help"
    travels = False
    cites = ("X3",)
    tempts: Mapping[str, float] = {"refuse.last_wolf": 0.5, "refuse.phantom_knifed": 0.05}

    def blocked(self, state: State, held: Held) -> Msg | None:
        return msg("refuse.last_wolf") if sum(map(state.is_wolf, state.living())) < 2 else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        return None if target == held.seat else msg("refuse.own_seat", seat=held.seat)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.lay(Immune("vanished", held.seat, held.seat, state.span(2), self.rule))

    def unknifeable(self, state: State, held: Held) -> Msg | None:
        return msg("refuse.phantom_knifed") if _unused_or_active(state, held) else None

    def bars(self, state: State, held: Held, action: str) -> Msg | None:
        barred = action == SELF_DESTRUCT.power.interjection and _unused_or_active(state, held)
        return msg("refuse.phantom_stays") if barred else None

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return offer.targets if mind.chance(0.9 if mind.accused() else 0.3) else ()


WISHES = {"vanish": either(0.6, anyone, nobody)} | dict.fromkeys(("vote", "poison"), either(0.7, marked("vanished")))

ROLE = Role(
    "phantom_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Vanish(), "phantom_king", "phantom_king", uses=1)),
    steps=(WOLVES, Step("phantom_king", "phantom_king", after=("wolves",))),
    pack=True,
    drills=(Drill("phantom_king", WISHES, rank=110),),
)
