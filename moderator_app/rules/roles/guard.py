"""守卫: protects one player from the knife (N2)."""

from dataclasses import dataclass

from moderator_app.rules.kit import (
    PROTECT,
    SHIELD,
    Case,
    Drill,
    Msg,
    Role,
    Skill,
    State,
    Step,
    Wish,
    anyone,
    dealt,
    effects_on,
    either,
    marked,
    msg,
    nobody,
)


@dataclass(frozen=True)
class Guard(Step):
    def cues(self, state: State) -> list[Msg]:
        return [msg("cue.guard_first_night")] if state.round == 1 else []


class GuardedAndSaved(Drill):
    def covers(self, case: Case) -> bool:
        marks = [effects_on(case.state, seat) for seat in case.state.seats if case.about == "dawn"]
        return any({"knife", "antidote"} <= kinds and kinds & {"protect", "shield"} for kinds in marks)


WISHES: dict[str, Wish] = {
    "protect": either(0.7, anyone, nobody),
    "learn": dealt("shield"),
    "knife": marked("protect"),
    "save": lambda state, rng: marked("protect")(state, rng) or (state.seats if state.round > 1 else ()),
    "poison": nobody,
    "shield": marked("antidote"),
}

ROLE = Role(
    "guard",
    "god",
    skills=(Skill(PROTECT, "guard", "guard"),),
    steps=(Guard("guard", "guard"),),
    teaches=(Skill(SHIELD, uses=1),),
    drills=(GuardedAndSaved("guard_and_antidote", WISHES, needs=("antidote",), rules=("rule.S1",), rank=80),),
    cites=("N2", "protect"),
)
