"""What the look-up holds for one board. It is made from the setup alone, so it has no secret."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from msgspec import Struct, structs

from moderator_app import text
from moderator_app.judging.point_rules import as_written, explanations, in_play, values
from moderator_app.rules.board_traits import powers_on, usable_house_rules
from moderator_app.rules.departures import departures_from
from moderator_app.rules.model.board import Seconds, Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import SIDES, Role
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.lines import widens
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.ui.kit.words import tr, words

Section = Literal["roles", "order", "house", "night", "day", "end", "values", "scoring", "times"]
# A numbered rule's section, by its letter.
_SECTION_OF: dict[str, Section] = {"W": "night", "N": "night", "S": "night", "D": "day", "V": "end", "X": "roles"}
_SHERIFF_RULES = {"D1", "D2", "D4", "D9"}


class Item(Struct, frozen=True):
    section: Section
    # The catalogue key of the rule or value that it shows.
    key: str
    lead: str
    text: str
    # A theme colour.
    color: str = "text"
    # The house rules of this game that overrule the text.
    instead: tuple[str, ...] = ()


@cache
def _rule_keys() -> list[str]:
    return [key for key in text.entries() if key.startswith("rule.")]


def _cited(roles: Iterable[Role], powers: Iterable[Power]) -> set[str]:
    return {*(rule for role in roles for rule in role.cites), *(rule for power in powers for rule in power.cites)}


def _left_out(setup: Setup, scoring: ScoringTable, seconds: Seconds) -> set[str]:
    """The keys of the items that matter only on other boards or under other house rules."""
    board, rules = setup.board, setup.rules
    skills = [skill for role in ROLES.values() for skill in role.skills + role.teaches]
    cited = _cited(ROLES.values(), (skill.power for skill in skills))
    here = _cited((ROLES[card] for card in board.cards), powers_on(board))
    absent = ((cited | {*ROLES}) - here - {*board.cards}) | (set() if rules.sheriff else _SHERIFF_RULES)
    unused = {"sheriff": not rules.sheriff, "self_destruct": rules.self_destruct_gets != "last_words"}
    unused["wolves_first_night"] = not seconds.wolves_first_night
    return {
        *(f"rule.{rule}" for rule in absent),
        *(() if widens(scoring) else ["house.badge_and_push"]),
        *(f"house.{name}" for name in {*rules.__struct_fields__} - {*usable_house_rules(board, rules)}),
        *(f"seconds.{name}" for name, idle in unused.items() if idle),
    }


def _board(setup: Setup) -> Iterator[Item]:
    board = setup.board
    for role in sorted(board.cards, key=lambda role: SIDES.index(ROLES[role].side)):
        count = f" ×{board.cards[role]}" if board.cards[role] > 1 else ""
        yield Item("roles", f"about.{role}", tr(f"role.{role}") + count, tr(f"about.{role}"))
    for night in ("first_night", "later_nights"):
        steps = " → ".join(tr(f"step.{step}") for step in getattr(board, night))
        yield Item("order", f"unplayable.{night}", tr(f"unplayable.{night}"), steps)


def _house_rules(rules: HouseRules) -> Iterator[Item]:
    for name, value in structs.asdict(rules).items():
        chosen, usual = (tr(f"house.{name}_{each}".lower()) for each in (value, getattr(HouseRules(), name)))
        shown = chosen if chosen == usual else tr("lookup.changed", chosen=chosen, usual=usual)
        yield Item("house", f"house.{name}", tr(f"house.{name}"), shown, "text" if chosen == usual else "accent")


def _rules() -> Iterator[Item]:
    for key in _rule_keys():
        name = key.removeprefix("rule.")
        if re.fullmatch(r"[A-Z]\d+", name):
            yield Item(_SECTION_OF[name[0]], key, name, tr(key))
        elif name == "overrule":
            yield Item("end", key, "·", tr(key))
        elif name in ROLES and not as_written(default_scoring(), name):
            yield Item("roles", key, tr("lookup.ruling", role=name), tr(key))


def _points(setup: Setup, scoring: ScoringTable) -> Iterator[Item]:
    lines = in_play(scoring, [setup])
    for rule in explanations(scoring, lines):
        yield Item("scoring", rule.key, "·", words(rule))
    for value in values(scoring, lines):
        yield Item("values", value.words.key, text.points(value.points), words(value.words))


def contents(setup: Setup, scoring: ScoringTable, seconds: Seconds) -> list[Item]:
    times = (
        Item("times", f"seconds.{name}", tr(f"seconds.{name}"), tr("lookup.seconds", count=count))
        for name, count in structs.asdict(seconds).items()
    )
    left_out = _left_out(setup, scoring, seconds)
    items = (*_board(setup), *_house_rules(setup.rules), *_rules(), *times)
    return [
        structs.replace(item, instead=tuple(map(words, departures_from([item.key], setup))))
        for item in (*(item for item in items if item.key not in left_out), *_points(setup, scoring))
    ]


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).casefold()


def matching(items: Iterable[Item], query: str) -> list[Item]:
    """The items that contain every word of the query, ignoring case and character width."""
    wanted = _plain(query).split()
    return [item for item in items if all(word in _plain(f"{item.lead} {item.text}") for word in wanted)]
