"""Questions by day: who may shoot, who has last words, who is elected or exiled, and whether it is over."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from moderator_app.journal.timeline import ballot_held
from moderator_app.practice.question import QuizQuestion, whether, which_of, which_seats
from moderator_app.practice.table import TableTurn
from moderator_app.practice.topics import drills_on, topic_of
from moderator_app.rules import engine
from moderator_app.rules.day.deaths import Chain, LastWords
from moderator_app.rules.day.interjections import PAUSE
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model.decisions import Interject, Proceed
from moderator_app.rules.model.drill import Case
from moderator_app.rules.model.facts import GameEvent
from moderator_app.rules.model.night_events import Died, Resisted
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.model.state import E, State


def _new_events(beat: TableTurn, kind: type[E]) -> list[E]:
    return [fact.event for fact in engine.new_facts(beat.after) if isinstance(fact.event, kind)]


def _in_words(beat: TableTurn, *kinds: type[GameEvent]) -> list[Msg]:
    return [event.text() for event in _new_events(beat, GameEvent) if isinstance(event, kinds)]


def _deaths(state: State, seats: tuple[int, ...]) -> list[Msg]:
    return list({died.seat: died.why for _, died in state.events(Died) if died.seat in seats}.values())


def who_may_shoot(beat: TableTurn) -> Iterator[QuizQuestion]:
    state, chain = beat.before, beat.before.agenda[0]
    if isinstance(chain, Chain):
        seat = chain.queue[0]
        ask = msg("quiz.shoots_again" if chain.fired else "quiz.shoots", seat=seat)
        armed = not isinstance(chain.weapon(state), Msg)
        weapons = [skill.power for skill in state.player(seat).skills if skill.power.takes_by]
        died = [event for _, event in state.events(Died) if event.seat == seat][-1:]
        topic = topic_of(Case("shot", state, died, seat), "shots") if weapons else "shots"
        rule = f"rule.{weapons[0].rule if weapons else 'D6'}"
        yield whether(topic, ask, armed, rule, [*_deaths(state, (seat,)), *beat.prompt.cues])


def who_has_last_words(beat: TableTurn, earlier: TableTurn | None) -> Iterator[QuizQuestion]:
    """Asked once all who went out have been asked for their skills."""
    state = beat.before
    if earlier and isinstance(earlier.before.agenda[0], Chain) and not isinstance(state.agenda[0], Chain):
        gone: list[int] = []
        for fact in state.facts:
            if fact.round == state.round:
                if isinstance(fact.event, day.Announced):
                    gone += fact.event.seats
                elif isinstance(fact.event, day.Out):
                    gone.append(fact.event.seat)
        speakers = [task.seat for task in state.agenda if isinstance(task, LastWords)]
        yield which_seats("last_words", msg("quiz.last_words"), speakers, why=_deaths(state, tuple(gone)))


def who_votes(beat: TableTurn) -> Iterator[QuizQuestion]:
    """Asked before a PK ballot, and before the ballot of an election that was broken off."""
    asked, voters = beat.prompt.question, beat.prompt.voters
    resumed = asked.kind == "sheriff_vote" and asked.round > 1
    if voters and (asked.step == "pk" or resumed):
        barred = tuple(seat for seat in beat.before.at_table() if seat not in voters.targets)
        rule = "rule.D2" if asked.kind == "sheriff_vote" else "rule.D5"
        why = [voters.refusals[seat] for seat in barred]
        topic = "broken_election" if resumed else "ballot"
        yield which_seats(topic, msg("quiz.no_vote", ballot=beat.prompt.title), barred, rule, why)


def ballot_result(beat: TableTurn) -> Iterator[QuizQuestion]:
    ballot = ballot_held(beat.after)
    if ballot is None or not ballot.tally:
        return
    if engine.question(beat.after).kind == PAUSE:
        # What the ballot comes to if nobody voids it.
        beat = replace(beat, after=engine.apply(beat.after, Proceed()))
    heads = Counter([*filter(None, ballot.votes.values()), *ballot.extra])
    level = tuple(sorted(seat for seat in heads if heads[seat] == max(heads.values())))
    close = level if len(level) > 1 else tuple(sorted(seat for seat, _ in heads.most_common(2)))
    wins = "quiz.exile_wins" if ballot.kind == "exile" else "quiz.sheriff_wins"
    nobody = msg("quiz.exile_nobody" if ballot.kind == "exile" else "quiz.sheriff_nobody")
    right = nobody
    for event in _new_events(beat, GameEvent):
        if isinstance(event, day.Elected | day.Exiled):
            right = msg(wins, seat=event.seat)
        elif isinstance(event, day.Tied):
            right, close = msg("quiz.pk", seats=event.seats), event.seats
        elif isinstance(event, day.NobodyExiled | day.NoSheriff):
            right = nobody
    exiled = [event.seat for event in _new_events(beat, day.Exiled)]
    if ballot.kind == "exile" and len(ballot.leaders()) == 1 and exiled != list(ballot.leaders()):
        # A skill came between the vote and the exile, and its own drill asks about that.
        return
    options = [msg(wins, seat=seat) for seat in sorted(heads)]
    options += [msg("quiz.pk", seats=close)] * (len(close) > 1) + [nobody]
    rule = "rule.D5" if ballot.kind == "exile" else "rule.D2" if ballot.pk or len(level) > 1 else "rule.D1"
    why = [ballot.reading(), *_in_words(beat, day.NobodyExiled, day.NoSheriff)]
    topic = "ballot" if ballot.pk or len(level) > 1 else "votes"
    yield which_of(topic, msg("quiz.ballot"), right, options, rule, why)


def who_goes_out(beat: TableTurn) -> Iterator[QuizQuestion]:
    """Asked where a skill changes who goes out, or takes another player too."""
    events = [event for event in _new_events(beat, GameEvent) if not beat.before.night]
    decided = any(isinstance(event, day.Exiled | Died | Resisted | day.NobodyExiled) for event in events)
    if topic := decided and topic_of(Case("going_out", beat.before, events), ""):
        gone = [out.seat for out in _new_events(beat, day.Out)]
        yield which_seats(topic, msg("quiz.goes_out"), gone, why=_in_words(beat, Died, Resisted, day.Revealed))


def roles_own(beat: TableTurn) -> Iterator[QuizQuestion]:
    """The questions that the board's roles bring."""
    for drill in drills_on(beat.before.setup.board):
        for quiz in drill.asks(beat.before, beat.after, _new_events(beat, GameEvent)):
            if isinstance(quiz.right, bool):
                asked = whether(drill.topic, quiz.ask, quiz.right, why=quiz.why)
            else:
                asked = which_seats(drill.topic, quiz.ask, quiz.right, why=quiz.why)
            yield replace(asked, vital=quiz.vital)


def election_broken(beat: TableTurn) -> Iterator[QuizQuestion]:
    state, after = beat.before, beat.after
    if state.election is None or after.outcome:
        return
    if isinstance(beat.decision, Interject):
        options = [msg("quiz.election_goes_on"), msg("quiz.election_resumes"), msg("quiz.election_lost")]
        if state.rules.broken_election == "settles":
            options.append(msg("quiz.election_won"))
        right = options[1 if after.election else 3 if after.sheriff else 2]
        why = _in_words(beat, day.ElectionBroken, day.NoSheriff, day.Elected)
        yield which_of("broken_election", msg("quiz.election"), right, options, why=why)
    elif beat.prompt.question.kind == "dawn":
        options = [msg(f"quiz.morning_{words}") for words in ("afresh", "resumes", "deaths")]
        why = _in_words(beat, day.NoSheriff)
        yield which_of("broken_election", msg("quiz.morning"), options[1 if after.election else 2], options, why=why)


def both_sides_out(state: State) -> bool:
    """Whether no wolf is left, though the wolves have also met their own condition to win."""
    left = {state.side(seat) for seat in state.living()} - {"neutral"}
    dealt = {role.side for role in state.deck} - {"wolf", "neutral"}
    # A wolf who has gone over to a third camp is still left.
    wolf_left = "wolf" in left or any(role and role.side == "wolf" for role in map(state.role, state.living()))
    return not wolf_left and (not left or (state.rules.win == "side" and left != dealt))


def is_it_over(beat: TableTurn) -> Iterator[QuizQuestion]:
    """Asked at a dawn with deaths, and after each death by day."""
    state, outcome = beat.before, beat.after.outcome
    dawn = beat.prompt.question.kind == "dawn"
    if not (state.unannounced() if dawn else _new_events(beat, day.Out)):
        return
    options = [msg("quiz.play_on"), *(msg(f"wins.{camp}") for camp in camps_of(state.deck))]
    sides = Counter(map(state.side, beat.after.living()))
    why = [msg("quiz.left", wolves=sides["wolf"], gods=sides["god"], villagers=sides["villager"])]
    topic = "both_out" if dawn and both_sides_out(state) else "victory"
    if topic == "both_out":
        deaths = sorted((death.stage, seat) for seat in state.unannounced() if (death := state.player(seat).death))
        why += [msg("quiz.stage", seat=seat, stage=stage) for stage, seat in deaths]
    right = msg(f"wins.{outcome.winner}") if outcome else options[0]
    yield which_of(topic, msg("quiz.over"), right, options, "rule.V1" if dawn else "rule.V2", why)
