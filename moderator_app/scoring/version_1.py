"""What a table of version 1 means. It has only values and lists of roles, for lines that were fixed.

Stored games depend on this, so it never changes, whatever becomes of the shipped tables.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct, structs

from moderator_app.scoring.filters import GROUPS
from moderator_app.scoring.table import PointValues, ScoredAs, ScoringTable, TableLine

USUAL_ROLES = ScoredAs(
    seer=("seer", "psychic"),
    king=("awakened_wolf_king", "wolf_king"),
    gargoyle=("gargoyle",),
    claw_targets=("hunter", "dreamweaver", "magician", "witch", "guard"),
    first_night_targets=("witch",),
    king_deaths=("poison", "dream"),
)
NO_POINTS = PointValues(*[0.0] * len(PointValues.__struct_fields__))

_GOOD, _WOLVES, _GUNS = ("good",), ("wolves",), ("shot", "claw")
_OWN, _LEARNED, _GIFTED = ("own",), ("learned",), ("gifted",)


class NamedLine(Struct, frozen=True):
    """A table's line with the names of its texts: `value.<id>` in a table, `earned.<id>` in a result, `rule.<rule>`."""

    id: str
    rule: str
    line: TableLine


def known_lines(points: PointValues, roles: ScoredAs) -> list[NamedLine]:
    def line(on: str, rule: str, name: str = "", **filter: Any) -> NamedLine:
        return NamedLine(name or rule, rule, TableLine(on=on, points=getattr(points, name or rule), **filter))

    poison, shot = partial(line, "kill", how=("poison",)), partial(line, "kill", how=_GUNS)
    learned_kill = partial(line, "kill", "learned_kill", how=("poison", *_GUNS), when=_LEARNED)
    shield = partial(line, "protect", "learned_shield", when=_LEARNED)
    push = partial(line, "push", "push", who=roles.seer, widens=True)
    sheriff_vote = partial(line, "sheriff_vote", "sheriff_vote", who=_GOOD, but=roles.seer)
    vote = partial(line, "exile_vote", "exile_vote", who=_GOOD, but=roles.seer, cap=points.exile_vote_cap, pool="A")
    good_exiled = partial(
        line, "day_out", "good_exiled", who=_WOLVES, target=_GOOD, how=("exile",), cap=points.good_exiled_cap, pool="B"
    )
    first_night = (*_OWN, "first_round")
    return [
        line("win", "result", "win"),
        line("loss", "result", "loss"),
        line("exiled", "exiled", who=_GOOD, nth=1),
        line("elected", "badge", who=roles.seer, widens=True),
        push("push_wolf", target=_WOLVES),
        push("push_good", target=_GOOD),
        poison("poison", "poison_wolf", target=_WOLVES, when=_OWN),
        poison("poison", "poison_saved_wolf", target=_WOLVES, when=(*_OWN, "target_saved"), instead=True),
        poison("poison", "poison_good", target=_GOOD, when=_OWN),
        poison("poison", "poison_good_first_night", target=_GOOD, when=first_night, instead=True),
        shot("shot", "shot_wolf", who=_GOOD, target=_WOLVES, unless=_LEARNED),
        shot("shot", "shot_good", who=_GOOD, target=_GOOD, unless=_LEARNED),
        line("protect", "protect", target=_GOOD, when=_OWN),
        line(
            "protect",
            "protect",
            "protect_first_night",
            target=roles.first_night_targets,
            when=first_night,
            instead=True,
        ),
        line("gift", "gift", "gift_good", target=_GOOD),
        line("gift", "gift", "gift_wolf", target=_WOLVES),
        poison("lucky", "lucky_poison_wolf", target=_WOLVES, when=_GIFTED),
        poison("lucky", "lucky_poison_good", target=_GOOD, when=_GIFTED),
        line("protect", "lucky", "lucky_protect", target=_GOOD, when=_GIFTED),
        sheriff_vote("sheriff_vote_seer", target=roles.seer, instead=True),
        sheriff_vote("sheriff_vote_wolf", target=_WOLVES),
        vote("exile_vote_wolf", target=_WOLVES),
        vote("exile_vote_good", target=_GOOD),
        line("abstain", "abstain", who=_GOOD, but=roles.seer, nth=2),
        shot("claw", who=roles.king, but=_GOOD, target=roles.claw_targets, when=_OWN),
        line("death", "king_poisoned", who=roles.king, how=roles.king_deaths),
        line("survive", "gargoyle", who=roles.gargoyle, but=_GOOD, when=("won",)),
        learned_kill("learned_kill_villager", target=("villagers",)),
        learned_kill("learned_kill_god", target=("gods",)),
        shield("learned_shield_knife", how=("knife",)),
        shield("learned_shield_poison", how=("poison",)),
        line("elected", "fake_claim", who=_WOLVES, when=("fake_claim",)),
        good_exiled("good_exiled_alive", when=("alive",)),
        good_exiled("good_exiled_out", unless=("alive",)),
        line("clean_knives", "clean_knives"),
        line("mvp", "mvp"),
        line("svp", "svp"),
    ]


def as_version_1(lines: Sequence[TableLine]) -> ScoringTable | None:
    """The table of version 1 that means these very lines, if there is one."""
    names = [each.id for each in known_lines(NO_POINTS, USUAL_ROLES)]
    if len(lines) != len(names):
        return None
    by_name = dict(zip(names, lines, strict=True))
    points = PointValues(
        **{name: line.points for name, line in by_name.items()},
        exile_vote_cap=by_name["exile_vote_wolf"].cap or 0.0,
        good_exiled_cap=by_name["good_exiled_alive"].cap or 0.0,
    )
    roles = ScoredAs(
        seer=by_name["badge"].who or (),
        king=by_name["claw"].who or (),
        gargoyle=by_name["gargoyle"].who or (),
        claw_targets=by_name["claw"].target or (),
        first_night_targets=by_name["protect_first_night"].target or (),
        king_deaths=by_name["king_poisoned"].how or (),
    )
    # Version 1 knew no groups.
    if any(name in GROUPS for listed in structs.astuple(roles) for name in listed):
        return None
    return ScoringTable(points, roles) if [each.line for each in known_lines(points, roles)] == list(lines) else None
