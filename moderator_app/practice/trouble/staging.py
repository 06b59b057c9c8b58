"""How each trouble is found in a simulated game. A staging gives `None` where that game has no place for it."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Literal

from moderator_app.journal.describe import describe_question
from moderator_app.journal.game import Game
from moderator_app.journal.timeline import ballot_held
from moderator_app.judging.corrections import Correction, recount
from moderator_app.practice.trouble.case import TroubleCase
from moderator_app.rules import engine
from moderator_app.rules.defaults import passing
from moderator_app.rules.message import Arg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import Checked
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.self_destruct import SelfDestruct

Trouble = Literal[
    "self_destruct", "late_candidate", "turned_card", "wrong_card", "wrong_vote", "wrong_answer", "disputed_point"
]
# One game, before its first decision and after each.
Course = Iterator[Game]

_DISQUALIFIED_POINTS = 2
_FOUL_POINTS = 1


def _until(course: Course, kind: str, round: int) -> Game | None:
    """The game when that question opens."""
    for game in course:
        asked = engine.question(game.state)
        if game.state.outcome or asked.round > round:
            break
        if (asked.kind, asked.round, asked.step) == (kind, round, ""):
            return game
    return None


def _floor(game: Game, rng: Random) -> tuple[int, ...]:
    return engine.prompt(game.state).speakers[: rng.randint(1, 2)]


def _corrected(game: Game, entry_id: str, decision: d.Decision | None) -> Game | None:
    """`None` if a later decision would not stand, since the trainee could not know what to enter instead."""
    after = game.correct(entry_id, decision, "staged")
    return None if after.timeline.dropped or after.timeline.waiting else after


def _self_destruct(course: Course, rng: Random) -> TroubleCase | None:
    game = _until(course, "hustings" if next(course).state.rules.sheriff else "speeches", 1)
    if game is None or len((prompt := engine.prompt(game.state)).speakers) < 3:
        return None
    floor = _floor(game, rng)
    cries = [d.Interject(SelfDestruct.interjection, seat) for seat in game.state.living() if seat != floor[-1]]
    if not (legal := [cry for cry in cries if not engine.refusal(game.state, cry)]):
        return None
    cry = rng.choice(legal)
    mended = game.decide(cry)
    while not mended.state.night and engine.question(mended.state).kind != "dusk":
        if mended.state.outcome or (nothing := passing(mended.state)) is None:
            return None
        mended = mended.decide(nothing)
    return TroubleCase(game, mended, {"seat": cry.seat, "speaker": floor[-1], "speeches": prompt.title}, floor)


def _late_candidate(course: Course, rng: Random) -> TroubleCase | None:
    game = _until(course, "hustings", 1)
    if game is None or game.state.election is None:
        return None
    ran = game.state.election.ran
    others = [seat for seat in game.state.at_table() if seat not in ran]
    if len(ran) < 2 or len(others) < 2:
        return None
    late, floor = rng.choice(others), game.state.speakers[:1]
    mended = game.decide(d.Candidates((*ran, late)))
    return TroubleCase(game, mended, {"seat": late, "ran": ran, "speaker": floor[-1]}, floor)


def _turned_card(course: Course, rng: Random) -> TroubleCase | None:
    game = _until(course, "speeches", rng.randint(1, 2))
    if game is None:
        return None
    # The sheriff, so that the badge is seen to go with him.
    seat, floor = game.state.sheriff or rng.choice(game.state.living()), _floor(game, rng)
    mended = game.decide(d.Disqualify(seat, -_DISQUALIFIED_POINTS))
    if mended.state.outcome:
        return None
    return TroubleCase(game, mended, {"seat": seat, "points": _DISQUALIFIED_POINTS}, floor)


def _wrong_card(course: Course, rng: Random) -> TroubleCase | None:
    """A god and a villager were noted the wrong way round, and it shows when the god first wakes."""
    wakings: dict[int, Game] = {}
    for game in course:
        if game.state.clock > 1:
            break
        actors = engine.prompt(game.state).actors
        if len(actors) == 1 and game.state.side(actors[0]) == "god":
            wakings.setdefault(actors[0], game)
    if not wakings:
        return None
    god, mended = rng.choice(list(wakings.items()))
    state = mended.state
    plain = [seat for seat in state.seats if state.side(seat) == "villager"]
    if not plain:
        return None
    villager, cards = rng.choice(plain), [player.role.id for player in state.players if player.role]
    swap = {god: villager, villager: god}
    game, noted = Game.new(mended.header), d.Deal(tuple(cards[swap.get(seat, seat) - 1] for seat in state.seats))
    for entry in (moment.entry for moment in mended.timeline.moments):
        decision = noted if isinstance(entry.decision, d.Deal) else entry.decision
        if engine.refusal(game.state, decision):
            return None
        game = game.decide(decision)
        # A wrong answer is another scene's trouble.
        if game.timeline.moments[-1].entry.signed != entry.signed:
            return None
    return TroubleCase(
        game, mended, {"seat": god, "role": cards[god - 1], "other": villager, "other_role": cards[villager - 1]}
    )


def _wrong_vote(course: Course, rng: Random) -> TroubleCase | None:
    """One hand was given to the wrong player, and that decided the exile."""
    game = _until(course, "speeches", 2)
    held = [each for each in game.timeline.moments if each.entry.question.kind == "exile_vote"] if game else []
    if game is None or len(held) != 1 or (ballot := ballot_held(held[0].state)) is None or len(ballot.leaders()) != 1:
        return None
    (exiled,), entry_id = ballot.leaders(), held[0].entry.id
    slips = [
        (voter, target)
        for voter, entered in ballot.votes.items()
        for target in ballot.tally
        if entered == exiled and target not in (exiled, voter) and game.state.alive(voter)
    ]
    for voter, target in rng.sample(slips, len(slips)):
        counted = recount(game, Correction(entry_id, d.Vote(ballot.votes | {voter: target})))
        if counted and (mended := _corrected(game, entry_id, counted.standing.decision)):
            step = describe_question(held[0].entry.question)
            details = {"seat": voter, "target": target, "exiled": exiled}
            return TroubleCase(game, mended, {**details, "step": step}, _floor(game, rng))
    return None


def _check(state: State) -> Checked | None:
    return next((fact.event for fact in engine.new_facts(state) if isinstance(fact.event, Checked)), None)


def _wrong_answer(course: Course, rng: Random) -> TroubleCase | None:
    """The checker pointed at one player, and was given the answer for his neighbour."""
    game = _until(course, "speeches", rng.randint(1, 2))
    if game is None:
        return None
    line = game.timeline
    for place, moment in enumerate(line.moments):
        given, entered = _check(moment.state), moment.entry.decision
        if not (given and isinstance(entered, d.Act) and len(entered.moves) == 1):
            continue
        # A check that his card gives him, not one that was learned or given.
        if moment.state.round < game.state.round or given.seat not in game.state.seats_of(given.by):
            continue
        meant = (given.target + rng.choice((0, -2))) % len(game.state.seats) + 1
        before, pointed = line.state_at(place), d.act(entered.moves[0].action, meant)
        due = None if engine.refusal(before, pointed) else _check(engine.apply(before, pointed))
        if due and due.answer != given.answer and (mended := _corrected(game, moment.entry.id, pointed)):
            details: dict[str, Arg] = {"seat": given.seat, "role": given.by, "target": meant, "entered": given.target}
            step = describe_question(moment.entry.question)
            return TroubleCase(game, mended, {**details, "given": given.sign(), "step": step}, _floor(game, rng))
    return None


def _disputed_point(course: Course, rng: Random) -> TroubleCase | None:
    """Two players protest. One's foul was entered twice, and the other has misread the rules."""
    *_, played = course
    decisions = [moment.entry.decision for moment in played.timeline.moments]
    talks = [place for place, each in enumerate(played.timeline.moments) if each.entry.question.kind == "speeches"]
    if played.state.outcome is None or not talks:
        return None
    place = rng.choice(talks)
    fined = rng.choice(played.timeline.state_at(place).living())
    lines = [(each.seat, line) for each in played.result().seats for line in each.lines if each.seat != fined]
    if not lines:
        return None
    other, line = min(lines, key=lambda each: (each[1].category == "result", each[1].points >= 0, rng.random()))
    foul, game = d.Foul(fined, "warning", -_FOUL_POINTS), Game.new(played.header)
    for decision in (*decisions[:place], foul, foul, *decisions[place:]):
        game = game.decide(decision)
    mended = _corrected(game, game.timeline.moments[place].entry.id, None)
    details = {"seat": fined, "points": _FOUL_POINTS, "other": other, "round": game.timeline.state_at(place).round}
    return TroubleCase(game, mended, {**details, "line": line.why, "worth": line.points}) if mended else None


STAGINGS: dict[Trouble, Callable[[Course, Random], TroubleCase | None]] = {
    "self_destruct": _self_destruct,
    "late_candidate": _late_candidate,
    "turned_card": _turned_card,
    "wrong_card": _wrong_card,
    "wrong_vote": _wrong_vote,
    "wrong_answer": _wrong_answer,
    "disputed_point": _disputed_point,
}
NEED_AN_ELECTION = ("late_candidate",)
OPEN_IN_REVIEW = ("disputed_point",)
