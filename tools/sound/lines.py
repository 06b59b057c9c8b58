"""Every line that can be spoken, with enough values of its arguments to need every clip."""

from collections.abc import Iterator
from itertools import cycle, permutations, product
from string import Formatter
from typing import get_args

from moderator_app.rules.message import Arg, Msg, msg
from moderator_app.rules.model.board import MAX_SEATS
from moderator_app.rules.model.decisions import DeclareReason, FoulKind
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.sound.phrasing import phrases
from moderator_app.text import Language, entries

Args = dict[str, Arg]

SEATS = range(1, MAX_SEATS + 1)
MOST_POINTS = 10
_UNDECIDED = ("no_voter", "all_abstained", "second_tie")


def _halves(least: float, most: float) -> list[float]:
    return [half / 2 for half in range(int(2 * least), int(2 * most) + 1)]


def _each(**values: list[Arg] | tuple[Arg, ...]) -> list[Args]:
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _whys(*names: str) -> list[Arg]:
    return [msg(f"why.{name}") for name in names]


def _closed_arguments() -> dict[str, list[Args]]:
    """By key, the values of all that is not a seat."""
    called = _each(role=sorted({step.role for step in STEPS.values()} & ROLES.keys()))
    leaders = _each(role=[role.id for role in ROLES.values() if role.pack and not role.repeats])
    apart = [role.id for role in ROLES.values() if role.side == "wolf" and not role.pack]
    fouls = [kind for kind in get_args(FoulKind) if kind != "disqualified"]
    camps = camps_of(ROLES.values())
    votes = msg("say.votes_for", voters=(4, 10), target=7, count=2.5)
    return {
        "say.open": called,
        "say.close": called,
        "say.raise_hand": _each(role=[role.id for role in ROLES.values() if not role.plain]),
        "say.leader_hand": leaders,
        "say.leader_is": leaders,
        "say.pack_open": _each(roles=[roles for size in (1, 2, 3, 4) for roles in permutations(apart, size)]),
        "say.no_sheriff": _each(why=_whys("nobody_ran", "none_standing", "badge_swallowed", *_UNDECIDED)),
        "say.nobody_exiled": _each(why=_whys("tied_gone", "vote_failed", *_UNDECIDED)),
        "say.end": [
            *_each(winner=["good"], why=_whys("every_wolf_out")),
            *_each(winner=["wolves"], why=_whys("all_good_out", "every_god_out", "every_villager_out")),
            *(args for camp in camps[2:] for args in _each(winner=[camp], why=_whys(f"{camp}_won"))),
            *_each(winner=camps, why=_whys(*get_args(DeclareReason))),
        ],
        "say.ballot": _each(parts=[(votes, msg("say.abstained", voters=(1,)))]),
        "say.votes_for": _each(count=_halves(1, MAX_SEATS + 1)),
        "say.extra_votes": _each(count=(1, 2)),
        "say.votes_in_all": _each(count=_halves(2, MAX_SEATS + 2)),
        "say.foul": _each(kind=fouls),
        "say.foul_points": _each(count=_halves(0.5, MOST_POINTS), kind=fouls),
    }


def all_lines() -> Iterator[Msg]:
    closed = _closed_arguments()
    # Seven apart, so that no seat can be guessed from the one before it.
    seats = cycle(SEATS[place * 7 % len(SEATS)] for place in range(len(SEATS)))
    for key, entry in sorted(entries().items()):
        if not key.startswith(("say.", "line.")):
            continue
        fields = [(name, spec or "") for words in entry.values() for _, name, spec, _ in Formatter().parse(words)]
        seated = sorted({name for name, spec in fields if name and spec.lower() == "seat"})
        for args in closed.get(key) or _each(**{name: list(ROLES) for name, spec in fields if name and spec == "role"}):
            if unknown := {name for name, _ in fields if name} - {*args, *seated}:
                raise LookupError(f"{key}: give the values of {sorted(unknown)} in tools/sound/lines.py")
            # An argument named in the plural is a tuple of seats.
            for size, _ in product((2, 1), SEATS) if seated else [(0, 0)]:
                first = next(seats)
                group = tuple(sorted({first, (first + 5) % len(SEATS) + 1} if size == 2 else {first}))
                chosen = {
                    name: group if name.endswith("s") else (first + 4 * place) % len(SEATS) + 1
                    for place, name in enumerate(seated)
                }
                yield Msg(key, chosen | args)
            next(seats)


def needed_clips(lang: Language) -> dict[str, str]:
    """The words of each clip, by its name."""
    found: dict[str, str] = {}
    for line in all_lines():
        for phrase in phrases(line, lang):
            found.setdefault(phrase.name, phrase.words)
    return dict(sorted(found.items()))
