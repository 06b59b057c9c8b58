"""Every text key that is built from the id of a role, a skill, a rule or the like, which no type can list.

The keys come from the source's own registries, never from the catalogue. `tests/test_text_families.py` looks each one
up, and the mypy plugin `text_keys.py` lets these patterns, and no others, have a plain `str` field. Since mypy imports
this file, it must not import Qt.
"""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import get_args

from msgspec import structs

import moderator_app
from moderator_app.journal.describe import describe
from moderator_app.journal.game import Status as GameStatus
from moderator_app.practice.topics import TOPICS
from moderator_app.practice.trouble import TROUBLES
from moderator_app.rules.day.deaths import FOLLOWED, proclaim, put_out
from moderator_app.rules.message import Msg
from moderator_app.rules.model import decisions
from moderator_app.rules.model.board import Board, BoardName, Seconds, Setup
from moderator_app.rules.model.day_events import Out
from moderator_app.rules.model.facts import Answer, GameEvent
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.rules.model.night_events import Died, YesOrNo
from moderator_app.rules.model.prompts import Question, choice
from moderator_app.rules.model.role import SIDES, camps_of
from moderator_app.rules.model.skill import Doom
from moderator_app.rules.model.state import Player, State
from moderator_app.rules.model.status import Linked, Silenced, Status
from moderator_app.rules.model.task import Task
from moderator_app.rules.model.views import Gone
from moderator_app.rules.night.resolver import death_by
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.scoring.filters import CONDITIONS, GROUPS
from moderator_app.scoring.score import EnteredRule
from moderator_app.scoring.table import PointValues
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.version_1 import NO_POINTS, USUAL_ROLES, known_lines
from moderator_app.tournament.ranking import COUNTS

# What fills a pattern's `*`, or a tuple where it has several.
Ids = Callable[[], Iterable[str | tuple[str, ...]]]

_SKILLS = [*(skill for role in ROLES.values() for skill in role.skills + role.teaches), DOUBLE_KNIFE]
_POWERS = [power for skill in _SKILLS for power in (skill.power, *skill.power.gives)]


def _subclasses(base: type) -> list[type]:
    found = [kind for child in base.__subclasses__() for kind in (child, *_subclasses(child))]
    return [kind for kind in found if kind.__module__.startswith("moderator_app.")]


@cache
def _calls_in_the_rules() -> list[tuple[object, ast.Call]]:
    """Each call of a plain name, with the object that the name stands for."""
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("moderator_app.rules.")]
    return [
        (vars(module).get(node.func.id), node)
        for module in modules
        if "__file__" in vars(module)
        for node in ast.walk(ast.parse(inspect.getsource(module)))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


def _literals(node: ast.expr | None) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _passed_as(parameter: str, *callees: Callable[..., object]) -> Iterator[str]:
    """The literals that the rules pass for a parameter. A role declares a cause or a status only by using it."""
    for callee, call in _calls_in_the_rules():
        if callee in callees:
            keywords = {keyword.arg: keyword.value for keyword in call.keywords}
            bound = inspect.signature(callee).bind_partial(*call.args, **keywords)
            yield from _literals(bound.arguments.get(parameter))


def _night_with_every_role() -> State:
    board = Board("all", BoardName(), tuple(STEPS), tuple(STEPS), dict.fromkeys(ROLES, 1))
    players = tuple(Player(role, role.skills) for role in ROLES.values())
    return State(Setup(board, HouseRules(learn_night="any")), tuple(ROLES.values()), players, round=1, night=True)


def _names_in(area: str, keys: Iterable[str]) -> list[str]:
    return [key.removeprefix(f"{area}.") for key in keys if key.startswith(f"{area}.")]


def _cited_by_topics(area: str) -> list[str]:
    return _names_in(area, (key for keys in TOPICS.values() for key in keys))


def _actions() -> set[str]:
    of_skills = {action for power in _POWERS for action in (*power.actions, power.interjection)}
    # A ballot's two choices are never shown by name.
    return {*of_skills, *_passed_as("action", choice)} - {"vote", "voter"}


def _camps() -> tuple[str, ...]:
    return camps_of(ROLES.values())


def _causes() -> list[str]:
    return [*_passed_as("cause", Died, Doom, death_by), *_causes_with_one_reason()]


def _causes_with_one_reason() -> list[str]:
    return [*(power.takes_by for power in _POWERS), *_passed_as("cause", Linked, *_subclasses(Linked))]


def _columns() -> Iterator[str]:
    for power in _POWERS:
        yield power.column
        if power.column and not power.actions:
            yield from re.findall(r'"say\.(\w+)"', inspect.getsource(power.announces))
    # The answers to a check.
    yield from (role.camp for role in ROLES.values())


def _decisions() -> Iterator[str]:
    for kind in get_args(decisions.Decision):
        empty = kind(*({} for field in structs.fields(kind) if field.required))
        yield describe(empty).key.removeprefix("decision.")


def _facts() -> list[str]:
    return [kind.words for kind in _subclasses(GameEvent) if kind.text is GameEvent.text]


def _house_rule_values() -> list[tuple[str, str]]:
    return [(name, str(value).lower()) for name, values in house_rule_values().items() for value in values]


def _night_lines() -> list[str]:
    state = _night_with_every_role()
    parts = [part for step in STEPS.values() for part in step.script(state)]
    return _names_in("line", (part.key for part in parts if isinstance(part, Msg)))


def _questions() -> list[str]:
    return [*(task.kind for task in _subclasses(Task)), *_passed_as("kind", Question)]


def _rules() -> Iterator[str]:
    for owner in (*_POWERS, *STEPS.values(), *_subclasses(Answer), *known_lines(NO_POINTS, USUAL_ROLES)):
        yield getattr(owner, "rule", "")
    for owner in (*_POWERS, *ROLES.values()):
        yield from owner.cites
    yield from _passed_as("rule", Died, Doom, death_by, proclaim)
    yield from get_args(EnteredRule)
    yield from _cited_by_topics("rule")
    # Any package may cite a rule by its number, such as "D5".
    for path in Path(moderator_app.__file__).parent.rglob("*.py"):
        yield from re.findall(r"""["']([DNSVWX]\d\d?)["']""", path.read_text("utf-8"))


def _signed_skills() -> list[str]:
    state = _night_with_every_role()
    return [skill for step in STEPS.values() for skill in step.skills(state)]


def _statuses() -> list[str]:
    """Those that are labelled by their name: on the judge's chip, or on the table's once they are proclaimed."""
    labelled_by_name = (Status.chip, Linked.chip, Silenced.chip)
    kinds = [kind for kind in (Status, *_subclasses(Status)) if kind.chip in labelled_by_name]
    return [*_passed_as("name", *kinds), *_passed_as("status", proclaim)]


def _steps() -> list[str]:
    return [*STEPS, *(name for skill in _SKILLS for name in (skill.step, skill.actor))]


def _ways_out() -> list[str]:
    return [FOLLOWED, *_passed_as("how", put_out, Out)]


def _yes_or_no() -> list[tuple[str, str]]:
    return [(kind.words, answer) for kind in _subclasses(YesOrNo) for answer in ("yes", "no")]


def _keys(pattern: str, ids: Ids) -> set[str]:
    return {pattern.replace("*", "%s") % each for each in ids() if each}


def _families(ids: dict[str, Ids]) -> dict[str, Callable[[], set[str]]]:
    return {pattern: partial(_keys, pattern, each) for pattern, each in ids.items()}


# By the pattern of an f-string, the keys that it can build. The catalogue must have them all.
FAMILIES = _families(
    {
        "about.*": lambda: [*ROLES, *_cited_by_topics("about")],
        "action.*": _actions,
        "camp.*": _camps,
        "cause.*": _causes,
        "chip.*": _statuses,
        "column.*": _columns,
        "condition.*": lambda: CONDITIONS,
        "condition.not_*": lambda: CONDITIONS,
        "decision.*": _decisions,
        "deed.*": lambda: TRIGGERS,
        "earned.*": lambda: PointValues.__struct_fields__,
        "fact.*": _facts,
        # A stored result has its fouls and sides as plain `str`, so that an edited one still opens.
        "foul.*": lambda: get_args(decisions.FoulKind),
        "form.no_*": lambda: {power.group for power in _POWERS} - {"main"},
        "group.*": lambda: GROUPS,
        "group.a_*": lambda: GROUPS,
        "house.*": house_rule_values,
        "house.*_*": _house_rule_values,
        "line.*": _night_lines,
        "question.*": _questions,
        "role.*": lambda: ROLES,
        "role_sign.*": lambda: ROLES,
        "rule.*": _rules,
        "say.*_whom": lambda: [power.interjection for power in _POWERS if power.names_later],
        "say.out_*": _ways_out,
        "seconds.*": lambda: Seconds.__struct_fields__,
        "side.*": lambda: SIDES,
        "sign.*_*": _yes_or_no,
        "skill.*": lambda: [power.id for power in _POWERS],
        "skill_sign.*": _signed_skills,
        "step.*": _steps,
        "topic.*": lambda: TOPICS,
        "trigger.*": lambda: TRIGGERS,
        "trigger.name_*": lambda: TRIGGERS,
        "value.*": lambda: PointValues.__struct_fields__,
        "why.*": _causes_with_one_reason,
        # A night step has its own reasons, and nothing is guided after the end.
        "wins.*": _camps,
    }
)

# The code asks `text.has` before it uses one of these. The catalogue may lack any, and may have no other.
OPTIONAL_FAMILIES = _families(
    {
        "alias.*": lambda: ROLES,
        "recap.*": lambda: [*_actions(), "who", "used", "checked", "learned", "exile", "elected"],
        "trap.*": lambda: TOPICS,
        "trigger.note_*": lambda: TRIGGERS,
        "why_step.*": lambda: STEPS,
    }
)

# For the areas that a template names as a format, as in `{x:prize}`, where the keys are not those of a family.
FORMATS = _families(
    {
        "how.*": lambda: [*_ways_out(), *_passed_as("how", Gone)],
        "overrule.*": lambda: get_args(decisions.OverruleKind),
        "prize.*": lambda: decisions.PRIZES,
        "status.*": lambda: get_args(GameStatus),
        "tie.*": lambda: COUNTS,
        "trouble.*": lambda: TROUBLES,
        "turn.*": lambda: get_args(decisions.SheriffTurn),
        "why.*": lambda: get_args(decisions.DeclareReason),
    }
)
