"""Each drill's topic is looked for in its game itself, not in the label that its question carries."""

import tomllib
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from moderator_app.judging.night_grid import night_grid
from moderator_app.paths import RESOURCES
from moderator_app.practice.drills import boards_for, drill, topics_of
from moderator_app.practice.grading import mark, right_response
from moderator_app.practice.tie_breaks import level_pair, tie_question
from moderator_app.practice.topics import TOPICS
from moderator_app.rules import engine
from moderator_app.rules.departures import house_rule
from moderator_app.rules.message import Refusal, msg
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import night_events as night
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.scoring.result import SeatResult
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import LANGUAGES, render
from moderator_app.tournament.format import TIE_BREAKS
from moderator_app.tournament.ranking import Entrant
from tests.support.practice import EIGHTEEN, SIX, setup_of
from tests.support.random_play import random_rules


class Moment:
    def __init__(self, step):
        self.step, self.ask = step, step.question.ask.key if step.question else ""
        self.state = state = step.game.state
        self.asked, self.seat = engine.question(state), step.question and step.question.ask.args.get("seat")
        self.hits = [{e.kind for e in state.tonight.effects if e.target == seat} for seat in state.seats]
        self.shown = [line for line in step.scene.lines if line.key in ("scene.points", "scene.cries_at")]
        self.pointed = self.shown[0].args.get("seats", (None,))[0] if self.shown else None
        self.hands = Counter(mark.args["target"] for mark in step.scene.marks.values() if mark.key == "scene.mark_vote")

    def hit(self, *kinds):
        return any(set(kinds) <= each for each in self.hits)

    def role(self, seat):
        return self.state.role(seat).id

    def skills(self, seat):
        return {skill.key for skill in self.state.player(seat).skills}

    def cause(self, seat):
        return self.state.player(seat).death.cause

    def causes(self):
        return {p.death.cause for p in self.state.players if p.death and p.death.round == self.state.round}

    def today(self, kind):
        return [event for fact, event in self.state.events(kind) if fact.round == self.state.round]

    def alive(self, side):
        return [seat for seat in self.state.living() if self.state.role(seat).side == side]

    def most_hands(self):
        return [seat for seat, count in self.hands.items() if count == max(self.hands.values())]

    def turns_on(self, role):
        """For a drill named after its role: the question is the role's own, or the role has just had a part."""
        words = tomllib.loads((RESOURCES / "text" / "roles" / f"{role}.toml").read_text("utf-8"))
        seats = set(self.state.seats_of(role))
        acted = {used.seat for fact, used in self.state.events(night.Used) if fact.round >= self.state.round - 1}
        struck = {seat for used in self.today(night.Used) for seat in used.targets} | {self.pointed, self.seat}
        laid = {status.by for status in self.state.statuses if self.state.clock in status.when}
        return bool(seats) and (self.ask in words or bool(seats & (acted | struck | laid)))

    def pack(self):
        return [seat for seat in self.state.living() if self.state.role(seat).pack]


CONTAINS = {
    "wake_first": lambda m: m.state.round == 1 and m.asked.kind in ("wake", "dawn") and "wakes" in m.ask,
    "wake_later": lambda m: m.state.round > 1 and m.asked.kind in ("wake", "dawn") and "wakes" in m.ask,
    "guard_and_antidote": lambda m: m.hit("knife", "antidote", "protect") or m.hit("knife", "antidote", "shield"),
    "shield": lambda m: m.hit("shield") and m.asked.kind == "dawn",
    "double_knife": lambda m: m.hit("knife") and m.hit("second_knife") and m.ask == "quiz.died",
    "knife_holder": lambda m: m.state.night and len(m.pack()) < 2 and m.ask in ("quiz.knife_holder", "quiz.sign"),
    "disguise": lambda m: m.state.player(m.pointed).disguise and m.state.camp(m.pointed) == "wolves",
    "poisoned_hunter": lambda m: any(
        "poison" in m.hits[seat - 1] and m.skills(seat) & {"gun", "gun:learned"} for seat in m.state.seats
    ),
    "claws": lambda m: (
        m.asked.kind == "skill"
        and ("claw:passed" in m.skills(m.seat) or m.cause(m.seat) in ("claw", "shot") or m.asked.step == "again")
    ),
    "merchant": lambda m: any(m.state.camp(trade.target) == "wolves" for trade in m.today(night.Traded)),
    "broken_election": lambda m: (
        m.state.election
        and (any(m.state.events(day.ElectionBroken)) or any(line.key == "scene.cries" for line in m.step.scene.lines))
    ),
    "ballot": lambda m: m.asked.kind.endswith("_vote") and (m.asked.step == "pk" or len(m.most_hands()) > 1),
    "both_out": lambda m: (
        m.asked.kind == "dawn" and not m.alive("wolf") and not (m.alive("god") and m.alive("villager"))
    ),
    "last_words": lambda m: m.ask == "quiz.last_words" and m.causes(),
    "scoring": lambda m: m.state.outcome and _points(m) == m.step.game.result().seats[m.seat - 1].total,
    "wolf_king": lambda m: m.asked.kind == "skill" and m.role(m.seat) == "wolf_king",
    "dream": lambda m: "dream" in m.causes() or m.hit("shelter", "knife") or m.hit("shelter", "poison"),
    "swap": lambda m: m.today(night.Diverted) or m.pointed in m.state.tonight.swapped,
    "idiot": lambda m: any(m.role(seat) == "idiot" for seat in m.most_hands()),
    "duel": lambda m: m.shown[0].args["action"] == "duel",
    "white_wolf_king": lambda m: m.asked.kind == "skill" and m.role(m.seat) == "white_wolf_king",
    "charm": lambda m: "charm" in m.causes() or "wolf_beauty" in map(m.role, m.step.question.right),
    "hidden_wolf": lambda m: "hidden_wolf" in map(m.role, filter(None, (m.pointed, *engine.prompt(m.state).actors))),
    "poison_proof": lambda m: any(
        "poison" in m.hits[seat - 1] and "poison_proof" in m.skills(seat) for seat in m.state.seats
    ),
    "signs": lambda m: m.asked.kind == "wake",
    "deaths": lambda m: m.asked.kind == "dawn" and m.step.question.right == m.state.unannounced(),
    "shots": lambda m: m.asked.kind == "skill",
    "votes": lambda m: m.asked.kind.endswith("_vote"),
    "victory": lambda m: m.ask == "quiz.over",
    "illegal": lambda m: m.ask == "quiz.allowed" and m.step.scene.lines,
    "entry": lambda m: m.step.decision and not engine.refusal(m.state, m.step.decision),
}


def _points(moment):
    question = moment.step.question
    return question.options[question.right[0]].args["points"]


def check(topic, setup, seed):
    step = drill(topic, setup, default_scoring(), seed)
    question = step.question
    if topic == "tie_break":
        first, second = (sum(line.args["points"] for line in step.scene.lines[n + 1 : n + 4]) for n in (0, 4))
        assert first == second == step.scene.lines[0].args["total"]
    else:
        assert step.game.header.practice and step.game.state.rules == setup.rules
        assert CONTAINS.get(topic, lambda m: m.turns_on(topic))(Moment(step)), (topic, seed)
    said = [*step.scene.lines, *step.scene.marks.values()]
    if question:
        assert question.topic == topic and question.rules
        assert len(question.options) != 1
        said += [question.ask, *question.options, *question.why, *question.rules]
    return [render(line, lang) for line in said for lang in LANGUAGES], step.game and step.game.state.facts


@pytest.mark.parametrize("topic", TOPICS)
def test_a_drill_contains_its_topic(topic):
    assert check(topic, setup_of(), 0) != check(topic, setup_of(), 1)


@pytest.mark.slow
@pytest.mark.parametrize("topic", TOPICS)
def test_a_drill_contains_its_topic_over_200_seeds(topic):
    """Every second seed has other house rules, and the boards that have the topic take turns."""
    boards, seen = boards_for(topic, setup_of()), set()
    for seed in range(200):
        rules = replace(random_rules(Random(seed)), sheriff=True) if seed % 2 else HouseRules()
        seen.add(repr(check(topic, setup_of(boards[seed // 2 % len(boards)], rules=rules), seed)))
    assert len(seen) > 190


def test_both_sides_are_not_out_while_a_wolf_lives_on_as_a_lover():
    check("both_out", setup_of("cupid"), 100)


def test_a_drill_is_repeated_by_its_seed():
    assert check("claws", setup_of(), 5) == check("claws", setup_of(), 5)


@pytest.mark.parametrize("value", ["dies", "lives"])
def test_the_answer_follows_the_house_rules(value):
    rules = HouseRules(guard_and_antidote=value, shield_and_antidote=value)
    for seed in range(4):
        step = drill("guard_and_antidote", setup_of("wolf_king_guard", rules=rules), default_scoring(), seed)
        saved = next(effect.target for effect in step.game.state.tonight.effects if effect.kind == "antidote")
        assert (saved in step.question.right) == (value == "dies")


def test_an_election_cannot_be_drilled_without_a_sheriff():
    setup = setup_of(rules=HouseRules(sheriff=False))
    assert "broken_election" not in topics_of(setup)
    with pytest.raises(Refusal, match="no_drill"):
        drill("broken_election", setup, default_scoring(), 0)


def test_a_board_has_only_its_own_topics():
    topics = topics_of(setup_of("awakened_wolf_king"))
    assert {"claws", "merchant", "guard_and_antidote"} <= set(topics)
    assert not {"shield", "double_knife", "poisoned_hunter", "dream", "knife_holder"} & set(topics)


@pytest.mark.parametrize("board", [SIX, pytest.param(EIGHTEEN, marks=pytest.mark.slow)], ids=lambda board: board.id)
def test_a_custom_board_can_be_drilled(board):
    for topic in topics_of(setup_of(board)):
        step = drill(topic, setup_of(board), default_scoring(), 0)
        assert topic == "tie_break" or step.game.header.setup.board == board, topic


def test_a_tie_break_follows_the_order_of_the_event():
    def player(name, side, mvp):
        return Entrant(name, name, (SeatResult(1, "", side, True, (), 7, mvp, False, (), 0, 0),))

    pair = [player("A", "god", True), player("B", "wolf", False)]
    answers = [tie_question(pair, order).question for order in (TIE_BREAKS, TIE_BREAKS[::-1])]
    assert [each.in_words(each.right) for each in answers] == [msg("quiz.ahead", name=name) for name in "AB"]


def test_every_key_decides_some_tie_breaks():
    questions = [tie_question(level_pair(Random(n), default_scoring()), TIE_BREAKS).question for n in range(300)]
    keys = {question.why[0].args.get("key", question.why[0].key) for question in questions}
    assert {"tie.by_violation", "mvp", "svp", "wolf_games", "god_games", "wolf_wins", "tie.by_level"} <= keys


@pytest.mark.parametrize("seed", range(3))
def test_a_roles_drill_quotes_its_rulings_and_the_grid_does_not_answer_it(seed):
    step = drill("bear", setup_of("bear_hidden_wolf"), default_scoring(), seed)
    assert msg("rule.bear") in mark(step, 0, right_response(step), 1, False).rules
    grid = night_grid(step.game.state)
    assert not grid.rows[-1][grid.heads.index(msg("column.bear"))]


def test_feedback_names_the_house_rule_that_overrules_the_rule_it_quotes():
    step = drill("idiot", setup_of("classic_12", rules=HouseRules(idiot="leaves")), default_scoring(), 0)
    assert house_rule("idiot", "leaves") in mark(step, 0, right_response(step), 1, False).rules
