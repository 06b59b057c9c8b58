"""The course's slides: the hand signs, and a board's roles, nights and traps."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.practice.exam import traps_of
from moderator_app.practice.reasons import why_step
from moderator_app.practice.topics import TOPICS
from moderator_app.rules import engine
from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.departures import departures, departures_from, house_rule
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.step import Step
from moderator_app.rules.powers.knife import WOLVES
from moderator_app.rules.roles import ROLES
from moderator_app.rules.rounds import wake_order
from moderator_app.text import has

_TRAPS_A_SLIDE = 4
_OFTEN_ASKED = ("witch_self_save", "guard_and_antidote", "shield_and_antidote")
_SlideName = Literal[
    "answers", "numbers", "cards", "skills", "roles", "basics", "first_night", "later_nights", "traps", "house_rules"
]


class Tile(Struct, frozen=True):
    title: Msg
    lines: tuple[Msg, ...]
    # The name of a drawing in `resources/hands`. Where there is none, the emblem of `role` is shown.
    hand: str = ""
    role: str = ""
    # Small print, such as the rule in full.
    notes: tuple[Msg, ...] = ()


class Slide(Struct, frozen=True):
    title: Msg
    lead: Msg
    tiles: tuple[Tile, ...]
    across: int


def _slide(name: _SlideName, tiles: Sequence[Tile], across: int) -> Slide:
    return Slide(msg(f"slides.{name}"), msg(f"slides.{name}_lead"), tuple(tiles), across)


def sign_slides(setups: Sequence[Setup]) -> list[Slide]:
    answers = [
        Tile(msg(f"slides.{name}"), (msg(f"hand.{name}"),), name, notes=(msg(f"slides.{name}_for"),))
        for name in ("thumb_up", "thumb_down", "wave")
    ]
    numbers = [Tile(msg("word.seat", numbers=n), (hand_signs.number(n),), f"number_{n}") for n in range(1, 11)]
    roles = dict.fromkeys(card for setup in setups for card in setup.board.cards)
    cards = [Tile(msg(f"role.{role}"), (msg(f"role_sign.{role}"),), role, role) for role in roles]
    cards.sort(key=lambda tile: ROLES[tile.role].side == "wolf")
    alike = {"check": "seer", "poison": "witch", "protect": "guard", "shield": "guard", "double_knife": "double_knife"}
    skills = [Tile(msg(f"skill.{skill}"), (msg(f"skill_sign.{skill}"),), hand) for skill, hand in alike.items()]
    return [
        _slide("answers", answers, 3),
        _slide("numbers", numbers, 5),
        _slide("cards", cards, 5),
        _slide("skills", skills, 5),
    ]


def _role(role: str, count: int, setup: Setup) -> Tile:
    about = f"about.{role}"
    title = msg("slides.card", role=role, count=count) if count > 1 else msg(f"role.{role}")
    return Tile(title, (msg(about),), role=role, notes=tuple(departures_from([about], setup)))


def _basics(setup: Setup) -> list[Tile]:
    """The rules that the exam asks about on any board, and the house rules that players ask about most."""
    rules = {"slides.winning": "rule.V1", "slides.exile": "rule.D5", "slides.last_words": "rule.D10"}
    tiles = [
        Tile(msg(title), (msg(rule),), notes=tuple(departures_from([rule], setup))) for title, rule in rules.items()
    ]
    asked = [name for name in _OFTEN_ASKED if name in usable_house_rules(setup.board, setup.rules)]
    lines = tuple(house_rule(name, getattr(setup.rules, name)) for name in asked)
    return tiles + [Tile(msg("slides.often_asked"), lines)] * bool(lines)


def _night(setup: Setup, night: int) -> list[Tile]:
    """A step is explained on the first night that has it."""
    first, state = (replace(engine.start(setup), round=each, night=True) for each in (1, night))
    wolves: dict[Step, str] = {WOLVES: "werewolf"}
    told = wake_order(first) if night > 1 else ()
    return [
        Tile(
            msg("slides.step", place=place, step=step.id),
            () if step in told else (why_step(step, state),),
            role=step.role or wolves.get(step, ""),
        )
        for place, step in enumerate(wake_order(state), 1)
    ]


def _trap(topic: str, setup: Setup) -> Tile:
    rules = (*map(msg, TOPICS[topic]), *departures_from(TOPICS[topic], setup))
    if has(slip := f"trap.{topic}"):
        return Tile(msg(f"topic.{topic}"), (msg(slip),), notes=rules)
    return Tile(msg(f"topic.{topic}"), rules)


def board_slides(setup: Setup, earlier: Sequence[Setup] = ()) -> list[Slide]:
    """Traps that the `earlier` boards of the course have taught under the same rules are left out."""
    roles = [_role(role, count, setup) for role, count in setup.board.cards.items()]
    roles.sort(key=lambda tile: ("wolf", "god", "neutral", "villager").index(ROLES[tile.role].side))
    taught = [_trap(topic, each) for each in earlier for topic in traps_of(each)]
    traps = [tile for topic in traps_of(setup) if (tile := _trap(topic, setup)) not in taught]
    known = [tile for each in earlier for tile in _basics(each)]
    basics = [tile for tile in _basics(setup) if tile not in known]
    slides = [_slide("roles", roles, 2), *[_slide("basics", basics, 2)] * bool(basics)]
    slides.append(_slide("first_night", _night(setup, 1), 2))
    if [tile.title for tile in _night(setup, 2)] != [tile.title for tile in slides[-1].tiles]:
        slides.append(_slide("later_nights", _night(setup, 2), 2))
    slides += [_slide("traps", traps[at : at + _TRAPS_A_SLIDE], 2) for at in range(0, len(traps), _TRAPS_A_SLIDE)]
    changed = [Tile(house_rule(name, value), ()) for name, value in departures(setup).items()]
    return slides + [_slide("house_rules", changed, 2)] * bool(changed)
