"""Why: the chain of causes of a death, a secret answer or a point, and the rule in force."""

from collections.abc import Iterable

from msgspec import Struct

from moderator_app.journal.describe import phase
from moderator_app.journal.game import Game
from moderator_app.judging.point_rules import cap_value, rule_texts, title, value_of
from moderator_app.review.causes import Causes
from moderator_app.review.phases import last_step
from moderator_app.review.story import told_elsewhere
from moderator_app.rules import engine
from moderator_app.rules.departures import departures_from, house_rule
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.day_events import Exiled
from moderator_app.rules.model.facts import Answer, Fact
from moderator_app.rules.model.night_events import Died, Knifed, Redealt, Saved, SkillStatus, Traded, Used
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.learning import Learned
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.evidence import origin
from moderator_app.scoring.sheet import Line

# The house rules that are quoted with a rule even where they are the default.
_HOUSE_RULES = {
    "D3": ("self_destruct_gets",),
    "D5": ("sheriff_weight",),
    "N9": ("shield_reflects_poison",),
    "S2": ("second_knife_pierces",),
    "D7": ("claws_unless_exiled",),
    "N3": ("witch_self_save",),
    "N11": ("merchant_dies",),
    "V1": ("win",),
    "S5": ("night_victory",),
}


class Cause(Struct, frozen=True):
    when: Msg
    text: Msg
    at: int


class Why(Struct, frozen=True):
    title: Msg
    at: int
    causes: tuple[Cause, ...]
    rules: tuple[Msg, ...]


def explainable(fact: Fact | None) -> bool:
    return fact is not None and isinstance(fact.event, Died | Answer | Knifed)


def _end_of_deal(game: Game, at: int) -> State:
    """A card may be noted after what it explains, so the search runs to the end, or to the next redeal."""
    for later in range(at + 1, last_step(game) + 1):
        if any(isinstance(fact.event, Redealt) for fact in engine.new_facts(game.timeline.state_at(later))):
            return game.timeline.state_at(later - 1)
    return game.state


def _chain(causes: Causes, facts: Iterable[Fact]) -> tuple[Cause, ...]:
    ordered = causes.in_order(facts)
    deaths = [fact.event.text() for fact in ordered if isinstance(fact.event, Died)]
    return tuple(
        Cause(phase(fact.round, fact.night), fact.event.text(), fact.at)
        for fact in ordered
        if isinstance(fact.event, Saved | Exiled) or not told_elsewhere(fact) or _outranked(fact, deaths)
    )


def _outranked(fact: Fact, deaths: list[Msg]) -> bool:
    """A knife that killed, where the death is put down to something else (S3)."""
    return isinstance(fact.event, Knifed) and fact.event.why not in deaths


def _house_rules(state: State, rule: str, facts: list[Fact]) -> list[Msg]:
    names = list(_HOUSE_RULES.get(rule, ()) if rule != "D5" or state.rules.sheriff else ())
    if rule == "S1":
        # The rules on which the skills in the chain agree, such as those of a protection and the antidote together.
        used = [state.power_of(fact.event) for fact in facts if isinstance(fact.event, Used)]
        present = {power.id for power in used}
        names += [
            name for power in used for name in power.house_rules(present) if name not in power.house_rules({power.id})
        ]
    if rule == "D6" and any(isinstance(fact.event, Learned) for fact in facts):
        names.append("learned_gun_from")
    return [house_rule(name, getattr(state.rules, name)) for name in names]


def _rules(state: State, rule: str, facts: list[Fact]) -> list[Msg]:
    """The rule in force, then that of each role with a rule of its own that had a hand in it."""
    used = (state.power_of(fact.event).rule for fact in facts if isinstance(fact.event, Used))
    rules = dict.fromkeys([rule, *(each for each in used if each in ROLES)])
    found = []
    for each in rules:
        if each in ROLES:
            found.append(msg(f"about.{each}"))
        found.append(msg(f"rule.{each}"))
    return found


def explain_fact(game: Game, fact: Fact) -> Why:
    """`fact` is one of this game's that is `explainable`."""
    causes, event = Causes(_end_of_deal(game, fact.at)), fact.event
    assert isinstance(event, Died | Answer | Knifed)
    if isinstance(event, Died):
        facts = causes.death(fact)
    elif isinstance(event, Knifed):
        facts = [fact, *causes.statuses(fact), *(causes.uses_on(event.target, fact) if event.target else ())]
    else:
        facts = causes.answer(fact)
    # A learner and the lucky one are signed in the same way, each under his own rule.
    lucky = isinstance(event, SkillStatus) and any(isinstance(each.event, Traded) for each in facts)
    rule = "N12" if lucky else event.rule
    rules = [*_rules(causes.state, rule, facts), *_house_rules(causes.state, rule, facts)]
    rules += [each for each in departures_from([said.key for said in rules], causes.state.setup) if each not in rules]
    chain = _chain(causes, facts)
    moment = game.timeline.moments[fact.at - 1]
    if isinstance(event, Answer) and moment.answers_differ:
        given = msg("log.given", answers=moment.entry.signed) if moment.entry.signed else msg("log.given_nothing")
        chain += (Cause(phase(fact.round, fact.night), given, fact.at),)
    return Why(event.text(), fact.at, chain, tuple(rules))


def explain_point(game: Game, seat: int, line: Line) -> Why:
    """`line` is one of that seat's in `game.result()`."""
    # A stored line can point past the end of a game that today's rules replay differently.
    at = min(line.at, last_step(game))
    heading = msg("explain.point", seat=seat, why=line.label, points=line.points)
    causes, table = Causes(game.state), game.scoring
    earned = origin(game.as_scored(game.state), table, seat, line)
    if earned is None:
        return Why(heading, at, _chain(causes, causes.card(seat)), (msg("reading.drift"),))
    chain = tuple(_earned(game, each.line) for each in earned.capped) or _chain(causes, causes.earned(earned))
    if (known := earned.source) is None:
        return Why(heading, at, chain, (msg(f"rule.{line.rule}"),))
    rules = rule_texts(table, known)
    if line.rule == "result" and (outcome := game.state.outcome):
        for rule in ("V3",) if outcome.declared else ("V1", "S5") if causes.dawn(at) else ("V1",):
            rules += [msg(f"rule.{rule}"), *_house_rules(game.state, rule, [])]
    if known.line.widens:
        rules.append(house_rule("badge_and_push", "all_good" if game.badge_and_push_for_all else "seer"))
    value = (cap_value(table, known) if earned.capped else None) or value_of(table, known)
    # A line that has only its description is not quoted twice.
    rules = [each for each in rules if each != title(table, known.line)]
    return Why(heading, at, chain, (*rules, msg("explain.value", name=value.words, points=value.points)))


def _earned(game: Game, line: Line) -> Cause:
    at = min(line.at, last_step(game))
    state = game.timeline.state_at(at)
    return Cause(phase(state.round, state.night), msg("explain.line", why=line.label, points=line.points), at)
