"""Immunity to poison (X3)."""

from moderator_app.rules.model.drill import Case, Drill
from moderator_app.rules.model.night_events import Resisted
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill import Held, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.wishes import either, holding, nobody


class WastedPoison(Drill):
    def covers(self, case: Case) -> bool:
        return any(isinstance(event, Resisted) and event.rule == PoisonProof.rule for event in case.events)


class PoisonProof(Power):
    id = "poison_proof"
    rule = "X3"
    cites = ("X3",)
    drills = (
        WastedPoison(
            "poison_proof",
            {"poison": either(0.6, holding("poison_proof"), nobody), "save": nobody},
            needs=("poison",),
            rules=("rule.X3",),
            rank=65,
        ),
    )

    def resists(self, state: State, held: Held, cause: str, by: int | None) -> bool:
        return cause == "poison"


POISON_PROOF = Skill(PoisonProof())
