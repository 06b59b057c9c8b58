"""狼美人: a pack wolf who charms a player each night. The last one charmed dies with her."""

from moderator_app.rules.message import msg
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Chip, Doom, Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.resolver import KNIFE_RANK
from moderator_app.rules.powers.knife import KNIFE, WOLVES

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
    two_nights_running = False

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        target = _charmed(held)
        if target is None or cause in DIES_ALONE:
            return None
        # Stage 0 leaves the stage to her own death.
        return Doom(target, "charm", 0, CHARM_RANK, msg("why.charm", seat=target, by=held.seat), self.rule, held.seat)

    def chips(self, state: State, held: Held) -> list[Chip]:
        target = _charmed(held)
        return super().chips(state, held) + ([Chip(msg("chip.charming", seat=target), "harm")] if target else [])


ROLE = Role(
    "wolf_beauty",
    "wolf",
    skills=(KNIFE, Skill(Charm(), "wolf_beauty", "wolf_beauty")),
    steps=(WOLVES, Step("wolf_beauty", "wolf_beauty", after=("wolves",))),
    pack=True,
    knifeable=False,
)
