"""狼美人: a pack wolf who charms a player each night. The last one charmed dies with her."""

from moderator_app.rules.kit import (
    KNIFE,
    KNIFE_RANK,
    WOLVES,
    Case,
    Chip,
    Died,
    Doom,
    Drill,
    Held,
    Power,
    Role,
    Skill,
    State,
    Step,
    either,
    holding,
    msg,
    on,
)

# Above the knife, so that a knifed hunter who is charmed has no gun; below poison.
CHARM_RANK = KNIFE_RANK + 5
DIES_ALONE = ("duel", "removed")


def _charmed(held: Held) -> int | None:
    skill = held.skill
    return skill.aims[-1].reached if skill.aims and not skill.spent and skill.aims[-1].reached != held.seat else None


class Charm(Power):
    id = "charm"
    rule = "wolf_beauty"
    actions = ("charm",)
    intent = "harm"
    two_nights_running = False

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        target = _charmed(held)
        if target is None or cause in DIES_ALONE:
            return None
        # With stage 0, the resolver gives it the stage of her own death.
        return Doom(target, "charm", 0, CHARM_RANK, msg("why.charm", seat=target, by=held.seat), self.rule, held.seat)

    def chips(self, state: State, held: Held) -> list[Chip]:
        target = _charmed(held)
        return super().chips(state, held) + ([Chip(msg("chip.charming", seat=target), "harm")] if target else [])


class Charms(Drill):
    def covers(self, case: Case) -> bool:
        return any(isinstance(event, Died) and event.cause == "charm" for event in case.events)


WISHES = {
    "charm": on("god", "villager"),
    "vote": either(0.6, holding("charm")),
    "poison": either(0.3, holding("charm")),
}

ROLE = Role(
    "wolf_beauty",
    "wolf",
    skills=(KNIFE, Skill(Charm(), "wolf_beauty", "wolf_beauty")),
    steps=(WOLVES, Step("wolf_beauty", "wolf_beauty", after=("wolves",))),
    pack=True,
    knifeable=False,
    drills=(Charms("charm", WISHES, rules=("about.wolf_beauty",), rank=40),),
)
