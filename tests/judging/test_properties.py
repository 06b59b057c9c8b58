"""Three promises, under careless random input on every kind of board."""

import random
from contextlib import suppress

import pytest

from moderator_app.journal.describe import describe
from moderator_app.journal.game import Game
from moderator_app.judging import corrections
from moderator_app.judging import inputs as i
from moderator_app.judging.corrections import Correction
from moderator_app.judging.far_view import far_view
from moderator_app.judging.forms.ballot import BallotForm
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.views import public_view
from moderator_app.text import LANGUAGES, render
from tests.support.driver import Driver
from tests.support.random_play import random_answer, shuffled_cards
from tests.support.sampling import sampled
from tests.support.twins import known, twin_night
from tests.support.unruly_play import BOARDS, play, random_conduct, random_overruling

SEEDS = [*range(len(BOARDS)), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(len(BOARDS), 400))]
_OTHERS = (
    i.Nobody(),
    i.Nobody(),
    i.Cancel(),
    i.Erase(),
    i.Undo(),
    i.Redo(),
    i.Pause(),
    i.Extend(),
    i.Browse(1),
    i.Browse(-1),
)


def careless_input(rng, seats):
    luck = rng.random()
    if luck < 0.3:
        return i.Seat(rng.randint(1, seats + 1), rng.choice([0, 0, 0, 1, 2]), by_key=True)
    if luck < 0.6:
        return i.Confirm()
    return i.Choose(rng.choice("QWERTABBVK")) if luck < 0.75 else rng.choice(_OTHERS)


def messages(value):
    """Every `Msg` in a view."""
    if isinstance(value, Msg):
        yield value
    elif isinstance(value, tuple | list):
        for each in value:
            yield from messages(each)
    elif hasattr(value, "__struct_fields__"):
        yield from messages([getattr(value, name) for name in value.__struct_fields__])


def careless_play(seed, steps=260):
    """The judge before each careless input. Between them the game is moved on, amended and corrected."""
    rng = random.Random(seed)
    judge = Driver(Game.new(play(seed, conduct=0).header))
    cards = shuffled_cards(judge.game.state, rng)
    for _ in range(steps):
        luck, state = rng.random(), judge.game.state
        with suppress(Refusal):
            if isinstance(judge.request, Correction):
                request, judge.request = judge.request, None
                judge.play.accept(request, "why")
            elif luck < 0.5 and not state.outcome and not judge.play.correcting:
                judge.session.decide(random_answer(state, rng, cards))
            elif luck > 0.98 and (offered := corrections.correctable(judge.game, False)):
                judge.play.begin_correction(rng.choice(offered[-6:]).entry_id)
            elif luck > 0.95:
                judge.play.submit(rng.choice([random_conduct, random_overruling])(state, rng))
            elif luck > 0.93:
                judge.send(i.Discreet(firmly=True))
            elif luck > 0.92:
                judge.reopened()
        yield judge, careless_input(rng, len(state.seats))


def standing(judge):
    """All that a step could move."""
    return judge.game, judge.session.clock.reading, judge.play.discretion.on, judge.play.correcting


@pytest.mark.parametrize("seed", SEEDS)
def test_a_doubled_press_never_takes_two_steps_and_no_input_lifts_the_veil(seed):
    stepped = 0
    for judge, given in careless_play(seed):
        before, veiled = standing(judge), judge.play.discretion.on
        judge.send(given)
        once, request = standing(judge), judge.request
        if request is None:
            judge.send(given, after=0.2)
            assert (standing(judge), judge.request) == (once, None), given
        stepped += once != before
        assert judge.play.discretion.on >= veiled
    assert stepped >= 5


@pytest.mark.parametrize("seed", sampled(range(len(BOARDS))) + SEEDS[len(BOARDS) :])
def test_what_a_view_shows_as_recorded_is_in_the_journal(seed):
    receipts = 0
    for judge, given in careless_play(seed):
        judge.send(given)
        view = judge.view
        assert all(render(message, lang) for message in messages(view) for lang in LANGUAGES[seed % 2 :][:1])
        if judge.game is not getattr(judge, "checked", None):
            judge.checked, stored = judge.game, Game.load(judge.game.header, judge.game.entries)
        if view.notice and view.notice.kind == "recorded":
            what = view.notice.text.args["what"]
            shown = what.args.get("decision", what)
            assert (describe(d.Act()) if shown.key.startswith("form.nobody") else shown) in [
                describe(m.entry.decision) for m in stored.timeline.moments
            ]
            receipts += 1
        assert view.scores in (None, stored.result().seats)
        if view.ending:
            assert (view.ending.mvp, view.ending.svp) == (stored.state.mvp, stored.state.svp)
            assert [player.total for player in view.ending.players] == [seat.total for seat in stored.result().seats]
        if not judge.play.correcting:
            out = [seat for seat in stored.state.seats if not stored.state.alive(seat)]
            assert [seat.seat for seat in view.seats if seat.out] in (
                out,
                [s for s in out if not stored.state.present(s)],
            )
    assert receipts > 5


def seen(judge):
    """All that the discreet screen, its sheets and the projector can show."""
    game, request = judge.game, judge.request
    offered = [(each.question, each.decision) for each in corrections.correctable(game, True)]
    if isinstance(request, Correction):
        recount = corrections.recount(game, request)
        request = corrections.preview(game, request, True), recount and (recount.question, recount.advised)
    log = [(line.text, line.kind) for line in judge.view_maker.log()]
    return (
        judge.view,
        far_view(judge.play),
        log,
        offered,
        request,
        public_view(game.state),
        judge.session.clock.view(game.names),
    )


def twins(seed):
    """Two discreet judges who make the same presses in games with other deals and nights."""
    rng, header = random.Random(seed), play(seed, conduct=0, deal="lap").header
    judges = [Driver(Game.new(header)) for _ in range(2)]
    cards = [shuffled_cards(judge.game.state, rng) for judge in judges]
    for judge in judges:
        judge.send(i.Discreet())
    for _ in range(420):
        luck, state = rng.random(), judges[0].game.state
        asked = engine.question(state)
        if state.night and asked.kind != "dawn" and luck < 0.6:
            for judge, game in zip(judges, twin_night(*(j.game for j in judges), rng, cards), strict=True):
                judge.session.change(lambda _, game=game: game)
        elif luck < 0.25 and not state.outcome and (asked.kind == "dawn" or not state.night):
            decision = random_answer(state, rng, cards[0])
            if not engine.refusal(judges[1].game.state, decision):
                for judge in judges:
                    judge.session.decide(decision)
        else:
            _same_slip(judges, rng)
        if known(judges[0].game) != known(judges[1].game):
            return
        if len({judge.request is None for judge in judges}) > 1:
            # One was let through to its preview, and is about to become public.
            return
        if _one_is_asked_a_night_step_again(*(judge.game for judge in judges)):
            return
        if len({_extra_votes_read_out(judge) for judge in judges}) > 1:
            return
        yield judges


def _extra_votes_read_out(judge):
    """A crow's vote becomes public once the hands are up, which is before the ballot is recorded."""
    form = judge.play.form
    hands_up = isinstance(form, BallotForm) and (form.votes or form.all_abstain)
    return tuple(row.target for row in form.ballot() if row.extra) if hands_up else ()


def _one_is_asked_a_night_step_again(one, other):
    """After a correction, a kept secret answer may name a seat that is now out. It cannot stand, so the games part."""
    parted = engine.question(one.state) != engine.question(other.state)
    return parted and any(game.state.night and game.timeline.set_aside() for game in (one, other))


def _same_slip(judges, rng):
    luck, state = rng.random(), judges[0].game.state
    offered = [corrections.correctable(judge.game, True) for judge in judges]
    given, place, seat = careless_input(rng, len(state.seats)), rng.randrange(1, 5), rng.choice(state.seats)
    for number, judge in enumerate(judges):
        request, judge.request = judge.request, None
        with suppress(Refusal):
            if isinstance(request, Correction):
                judge.play.accept(request, f"secret reason {number}")
            elif luck < 0.04 and len(offered[number]) >= place:
                judge.play.begin_correction(offered[number][-place].entry_id)
            elif luck < 0.07 and not judge.play.correcting:
                judge.session.decide(d.Foul(seat, "warning", -1, f"secret reason {number}"))
            elif luck < 0.09 and not judge.play.correcting:
                judge.session.decide(d.Adjust(number + 1, 1, f"secret reason {number}"))
            else:
                judge.send(given, after=0.3 if luck > 0.8 else 2)


@pytest.mark.parametrize("rounds", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_two_games_with_the_same_public_facts_give_equal_discreet_and_public_views(rounds):
    reached = set()
    for seed in range(rounds * len(BOARDS)):
        for one, other in twins(seed):
            assert seen(one) == seen(other), seed
            view = one.view
            reached |= {one.play.prompt.question.kind, type(one.play.form).__name__, type(one.request).__name__}
            reached |= {view.banner and view.banner.key, view.notice and view.notice.kind}
    # The pairs get far enough to mean something.
    assert reached >= {
        *("wake", "sheriff_vote", "skill", "last_words", "badge", "exile_vote", "InterjectForm", "CandidatesForm"),
        *("Correction", "play.correcting", "play.asked_again_quietly", "refusal", "doubt", "recorded"),
    }
