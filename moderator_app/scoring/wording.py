"""A line in words: as a table lists it, and as a player's points give it."""

from collections.abc import Sequence

from moderator_app.rules.message import Arg, Msg, msg
from moderator_app.rules.model.state import State
from moderator_app.scoring.filters import GROUPS
from moderator_app.scoring.table import TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.triggers.kind import Occurrence
from moderator_app.scoring.version_1 import NamedLine

_WORDED_CAPS = {
    frozenset({"exile_vote_wolf", "exile_vote_good"}): "exile_vote_cap",
    frozenset({"good_exiled_alive", "good_exiled_out"}): "good_exiled_cap",
}


def _either(items: Sequence[Msg]) -> Msg:
    if len(items) < 2:
        return items[0] if items else msg("word.nobody")
    return msg("scoring.either", first=tuple(items[:-1]), last=items[-1])


def _players(names: Sequence[str] | None) -> Msg:
    if names is None:
        return msg("scoring.anyone")
    return _either([msg(f"group.a_{name}") if name in GROUPS else msg("scoring.the_role", role=name) for name in names])


def condition_words(trigger: str, condition: str, holds: bool) -> Msg:
    if condition == "first_round" and TRIGGERS[trigger].by_day:
        return msg("condition.first_day" if holds else "condition.not_first_day")
    return msg(f"condition.{condition}" if holds else f"condition.not_{condition}")


def _conditions(line: TableLine, but: Sequence[str] = ()) -> list[Msg]:
    asked = [*((name, True) for name in line.when), *((name, False) for name in line.unless)]
    return [condition_words(line.on, name, holds) for name, holds in asked if name not in but]


def _with_notes(words: Msg, notes: Sequence[Msg]) -> Msg:
    return msg("scoring.noted", words=words, notes=tuple(notes)) if notes else words


def describe(line: TableLine) -> Msg:
    """The line's trigger and its whole filter, in words."""
    who = _players(line.who)
    if line.but:
        who = msg("scoring.but", who=who, but=_players(line.but))
    by_action = TRIGGERS[line.on].how == "action"
    ways = [msg(f"action.{name}" if by_action else f"cause.{name}") for name in line.how or ()]
    notes = [_either(ways)] if line.how is not None else []
    notes += _conditions(line)
    notes += [msg("scoring.once") if line.nth == 1 else msg("scoring.nth", count=line.nth)] * bool(line.nth)
    notes += [msg("scoring.instead")] * line.instead
    what = msg(f"trigger.{line.on}", target=_players(line.target))
    everyone = line.who is None and not line.but
    said = msg("scoring.anyone_what", what=what) if everyone else msg("scoring.who_what", who=who, what=what)
    words = _with_notes(said, notes)
    return msg("scoring.named", name=line.name, words=words) if line.name else words


def cap_id(pooled: Sequence[NamedLine]) -> str:
    """The name that the tournament has for the cap on these lines, if it has one."""
    return _WORDED_CAPS.get(frozenset(known.id for known in pooled), "")


def cap_words(pooled: Sequence[NamedLine], limit: float) -> Msg:
    if name := cap_id(pooled):
        return Msg(f"earned.{name}", {"cap": limit})
    names = dict.fromkeys(known.line.name or known.line.on for known in pooled)
    what = tuple(msg(f"trigger.name_{name}") if name in TRIGGERS else name for name in names)
    return Msg("earned.cap", {"cap": limit, "what": what})


def earned_words(known: NamedLine, occasion: Occurrence, state: State) -> Msg:
    """Why a player got this line's points, in words."""
    args: dict[str, Arg] = {"round": occasion.fact.round}
    if occasion.target:
        args["target"] = occasion.target
    if known.line.on == "clean_knives":
        args["side"] = occasion.how
    if known.id:
        return Msg(f"earned.{known.id}", args)
    line = known.line
    args["when"] = msg("word.night" if occasion.fact.night else "word.day", round=occasion.fact.round)
    if occasion.target:
        role = state.role(occasion.target)
        args["card"] = msg(f"role.{role.id}") if role else "?"
    if TRIGGERS[line.on].how:
        args["how"] = occasion.how
    # The round and the source of the skill go without saying.
    notes = _conditions(line, but=("first_round", "own"))
    words = _with_notes(Msg(f"deed.{line.on}", args), notes)
    return msg("scoring.named", name=line.name, words=words) if line.name else words
