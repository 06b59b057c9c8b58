"""Drills. Each is one moment of a freshly simulated game, and the rules work out its answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from random import Random

from msgspec.structs import replace

from moderator_app.judging.point_rules import rule_texts
from moderator_app.practice.exercise import Exercise, ExerciseStep, practice_game, steps_of
from moderator_app.practice.plots import PLOTS, Plot
from moderator_app.practice.question import QuizQuestion, whether
from moderator_app.practice.scenes import PracticeScene
from moderator_app.practice.table import SimulatedTable, TableTurn
from moderator_app.practice.tie_breaks import level_pair, tie_question
from moderator_app.practice.topics import DRILLS, TOPICS, drills_on, powers_on, reason_for
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Board, Setup
from moderator_app.rules.model.state import State
from moderator_app.rules.rulings.ending import elected_wolf
from moderator_app.scoring.evidence import origin
from moderator_app.scoring.lines import has_trigger
from moderator_app.scoring.result import result_of
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import shipped_boards
from moderator_app.tournament.format import TIE_BREAKS, TieBreak

ROUND_LENGTH = 10
# Games played on one board in search of a situation, before another board is tried.
_TRIES = 40
# A plot can keep everyone alive for ever.
_LAST_ROUND = 12


def fits(topic: str, setup: Setup) -> bool:
    """Whether the situation can come up with these cards and house rules."""
    if topic not in DRILLS:
        return True
    present = powers_on(setup.board) | ({"badge"} if setup.rules.sheriff else set())
    return DRILLS[topic] in drills_on(setup.board) and set(DRILLS[topic].needs) <= present


def boards_for(topic: str, setup: Setup) -> list[Board]:
    """Where a topic can be drilled under these house rules: the chosen board first, then those that ship."""
    boards = [setup.board, *(board for board in shipped_boards().values() if board != setup.board)]
    return [board for board in boards if fits(topic, replace(setup, board=board))]


def as_drill(topic: str, beat: TableTurn, step: ExerciseStep) -> ExerciseStep | None:
    """The step as a drill on `topic`, if it is one."""
    if topic == "entry":
        return step if isinstance(step.decision, d.Vote) else None
    if topic == "illegal":
        # Legal moves are asked too, or the answer would always be no.
        if not (step.attempt or (isinstance(step.decision, d.Act) and step.decision.moves and beat.before.night)):
            return None
        why = step.attempt.refusal if step.attempt else msg("quiz.was_legal")
        asked = whether(topic, msg("quiz.allowed"), step.attempt is None, reason_for(beat.prompt).key, [why])
        return ExerciseStep(step.scene, asked)
    if step.question is None or step.question.topic != topic:
        return None
    if topic in DRILLS and not DRILLS[topic].suits(beat.before):
        return None
    return replace(step, open_to_objection=False)


def _scoring(state: State, scoring: ScoringTable, rng: Random) -> tuple[list[d.Decision], ExerciseStep]:
    """Give the awards, then ask for one player's points."""
    winner = state.outcome.winner if state.outcome else None
    winners = [seat for seat in state.seats if state.camp(seat) == winner]
    losers = [seat for seat in state.seats if seat not in winners]
    prizes: tuple[tuple[d.Prize, list[int]], ...] = (("mvp", winners), ("svp", losers))
    awards: list[d.Decision] = [d.Award(prize, rng.choice(seats)) for prize, seats in prizes if seats]
    others = [seat for seat in losers if d.Award("svp", seat) not in awards]
    if others and has_trigger(scoring, "scapegoat"):
        awards.append(d.Award("scapegoat", rng.choice(others)))
    if elected_wolf(state) and rng.random() < 0.7:
        awards.append(d.FakeClaim())
    for award in awards:
        state = engine.apply(state, award)
    seats = result_of(state, scoring).seats
    asked = rng.choices(seats, [len(seat.lines) for seat in seats] if any(s.lines for s in seats) else None)[0]
    # The slips that a judge makes: a line forgotten, counted twice or with the wrong sign.
    slips = {asked.total + times * line.points for line in asked.lines for times in (-1, 1, -2)}
    wrong = sorted(
        {round(total, 2) for total in slips | {asked.total + 0.5, asked.total - 1}} - {round(asked.total, 2)}
    )
    totals = sorted([asked.total, *rng.sample(wrong, min(5, len(wrong)))])
    options = [msg("quiz.points", points=total) for total in totals]
    why = [msg("quiz.line", why=line.label, points=line.points) for line in asked.lines] or [msg("quiz.no_line")]
    ask = msg("quiz.score", seat=asked.seat, role=asked.role)
    rules: list[Msg] = []
    for line in asked.lines:
        earned = origin(state, scoring, asked.seat, line)
        texts = rule_texts(scoring, earned.source) if earned and earned.source else [msg(f"rule.{line.rule}")]
        rules += [each for each in texts if each not in rules]
    question = QuizQuestion("scoring", ask, tuple(options), (totals.index(asked.total),), tuple(why), tuple(rules))
    told = [msg("say.end", winner=winner, why=state.outcome.why)] if state.outcome else []
    told += [msg("fact.fake_claim", seat=state.first_sheriff)] * state.fake_claim
    return awards, ExerciseStep(PracticeScene(tuple(told), {asked.seat: msg("scene.mark_asked")}), question)


def _moments(topic: str, beats: Sequence[TableTurn], rng: Random) -> Iterator[tuple[int, ExerciseStep]]:
    for place, beat in enumerate(beats):
        earlier = beats[place - 1] if place else None
        for step in steps_of(beat, earlier, rng, topic not in ("entry", "illegal"), 3 * (topic == "illegal")):
            if wanted := as_drill(topic, beat, step):
                yield place, wanted


def kind_of(step: ExerciseStep) -> str:
    """Its question and right answer. Drills are drawn evenly by kind, so guessing the usual answer does not pay."""
    asked = step.question
    return (
        f"{asked.ask.key} {asked.options[asked.right[0]].key if asked.options else len(asked.right)}" if asked else ""
    )


def plotted(topic: str, start: State, rng: Random) -> list[TableTurn]:
    """A game steered towards the situation of `topic`. The situation may still fail to come up."""
    director = partial(PLOTS.get(topic, Plot()).direct, rng)
    last = 1 if topic == "wake_first" else _LAST_ROUND
    beats = SimulatedTable(start, rng.getrandbits(32)).play(start, director)
    return list(takewhile(lambda beat: beat.before.round <= last, beats))


def _from_one_game(topic: str, setup: Setup, scoring: ScoringTable, rng: Random) -> ExerciseStep | None:
    game = practice_game(setup, scoring)
    beats = plotted(topic, game.state, rng)
    decisions = [beat.decision for beat in beats]
    if topic == "scoring":
        if beats[-1].after.outcome is None:
            return None
        awards, step = _scoring(beats[-1].after, scoring, rng)
        decisions += awards
    else:
        kinds: dict[str, list[tuple[int, ExerciseStep]]] = {}
        for place, step in _moments(topic, beats, rng):
            kinds.setdefault(kind_of(step), []).append((place, step))
        if not kinds:
            return None
        place, step = rng.choice(rng.choice(list(kinds.values())))
        del decisions[place:]
    for decision in decisions:
        game = game.decide(decision)
    return replace(step, game=replace(game, undoable=()))


def drill(
    topic: str, setup: Setup, scoring: ScoringTable, seed: int, tie_order: Sequence[TieBreak] = TIE_BREAKS
) -> ExerciseStep:
    """One question on `topic`, under the house rules of `setup`. `tie_order` is an event's order of tie-breaks."""
    rng = Random(f"{topic} {seed}")
    if topic == "tie_break":
        return tie_question(level_pair(rng, scoring), tie_order)
    for board in boards_for(topic, setup):
        for _ in range(_TRIES):
            if step := _from_one_game(topic, Setup(board, setup.rules, "random"), scoring, rng):
                return step
    raise refuse("practice.no_drill", topic=topic)


def topics_of(setup: Setup) -> list[str]:
    """What a judge of this board must know."""
    return [topic for topic in TOPICS if fits(topic, setup)]


def drill_round(
    topics: Sequence[str],
    setup: Setup,
    scoring: ScoringTable,
    seed: int,
    tie_order: Sequence[TieBreak] = TIE_BREAKS,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Exercise:
    """A question on each of `topics` in turn."""
    rng, steps = Random(seed), []
    for done, topic in enumerate(topics):
        progress(done, len(topics))
        steps.append(drill(topic, setup, scoring, rng.getrandbits(32), tie_order))
    return Exercise("drill", tuple(steps), setup.board.id, seed)
