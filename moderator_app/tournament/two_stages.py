"""Version 1 gave a format as groups and one final. Stored events and programs that still do so are read here."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import force_setattr, replace

from moderator_app.rules.model.board import Board
from moderator_app.tournament.stage import MAX_GROUPS, Places, Stage


class Staged(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """Version 1's fields are folded into `stages` when given, and worked out from it when read. None is stored."""

    stages: tuple[Stage, ...] = ()
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] | UnsetType = UNSET
    group_boards: tuple[Board, ...] | UnsetType = UNSET
    final_boards: tuple[Board, ...] | UnsetType = UNSET
    advance: Places | UnsetType = UNSET
    carry_points: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        given = {name: value for name, slot in _SLOTS.items() if (value := slot.__get__(self)) is not UNSET}
        for name in given:
            _SLOTS[name].__set__(self, UNSET)
        if given or not self.stages:
            force_setattr(self, "stages", _folded(self.stages or (Stage(groups=2, boards=()),), given))


def _fields(stages: tuple[Stage, ...]) -> dict[str, Any]:
    first, last = stages[0], _final(stages)
    return {
        "groups": first.groups,
        "group_boards": first.boards,
        "advance": first.advance,
        "final_boards": last.boards,
        "carry_points": bool(last.carry),
    }


def _final(stages: tuple[Stage, ...]) -> Stage:
    return stages[-1] if len(stages) > 1 else Stage(boards=())


def _folded(stages: tuple[Stage, ...], given: dict[str, Any]) -> tuple[Stage, ...]:
    now, last = _fields(stages) | given, _final(stages)
    first = replace(stages[0], groups=now["groups"], boards=now["group_boards"], advance=now["advance"])
    last = replace(last, boards=now["final_boards"], carry=float(given.get("carry_points", last.carry)))
    return (first, *stages[1:-1], last) if last.boards else (first,)


def _worked_out(name: str) -> property:
    return property(lambda format: _fields(format.stages)[name])


# msgspec fills and encodes a field through its slot, so the attribute is free to become a property.
_SLOTS = {name: vars(Staged)[name] for name in Staged.__struct_fields__ if name != "stages"}
for _name in _SLOTS:
    setattr(Staged, _name, _worked_out(_name))
