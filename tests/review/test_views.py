import random

import pytest

from moderator_app.journal.game import Game
from moderator_app.review.phases import last_step, phases, played_phases
from moderator_app.review.scene import scene
from moderator_app.review.story import story
from moderator_app.rules import engine
from moderator_app.rules.chips import judge_chips
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.day_events import Revealed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Used
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.random_play import new_game, random_answer, shuffled_cards
from tests.support.review_games import TABLES, sample, sized_board, troubled
from tests.support.sampling import sampled


def drawn(game, at, viewer="judge"):
    return {(a.source, a.target, a.label and render(a.label, "zh")) for a in scene(game, at, viewer).arrows}


def chips(game, at, viewer, seat):
    return [render(chip.text, "zh") for chip in scene(game, at, viewer).seats[seat].chips]


@pytest.mark.parametrize("table", sampled(TABLES))
def test_step_k_of_a_stored_game_is_the_live_state_after_k_decisions(table, tmp_path):
    rng = random.Random(5)
    game = new_game(sized_board(table) if isinstance(table, int) else table, "claim")
    cards, live = shuffled_cards(game.state, rng), [engine.start(game.header.setup)]
    while live[-1].outcome is None:
        if rng.random() < 0.1:
            game = game.decide(random_answer(game.state, rng, cards)).undo()
        decision = random_answer(live[-1], rng, cards)
        live.append(engine.apply(live[-1], decision))
        game = game.decide(decision)
    store = GameStore(Database(tmp_path))
    store.save(game)
    stored = store.load(game.id)
    store.database.close()

    assert last_step(stored) == len(live) - 1
    for at, state in enumerate(live):
        assert stored.timeline.state_at(at) == state
        marks = judge_chips(state)
        for seat, shown in scene(stored, at).seats.items():
            assert shown.role == (state.role(seat).id if state.role(seat) else "")
            assert shown.out == (not state.alive(seat))
            assert [chip for chip in shown.chips if not chip.text.key.startswith("review.")] == marks[seat]


@pytest.mark.parametrize("table", TABLES)
def test_a_seats_view_holds_nothing_that_he_was_not_told(table):
    game = sample(table)
    final = game.state
    for seat in final.seats:
        assert all(line.fact.audience == TABLE or seat in line.fact.audience for line in story(game, seat))
        for at in sorted({span.last for span in phases(game)} | set(range(seat, last_step(game), 7))):
            state, seen = game.timeline.state_at(at), scene(game, at, seat)
            turned = {event.seat for _, event in state.events(Revealed)}
            for other, shown in seen.seats.items():
                teammates = final.role(seat).pack and final.role(other).pack
                assert not shown.role or other == seat or other in turned or teammates
                assert shown.out == (not state.present(other))
            if state.night:
                woke_with = {s for f, _ in state.events(Used) if seat in f.audience for s in f.audience}
                assert {arrow.source for arrow in seen.arrows} <= woke_with


def test_games_that_differ_only_in_secrets_look_the_same_to_those_outside_them():
    cards = list(known.CARDS)
    cards[3], cards[6] = cards[6], cards[3]
    night = (d.act("learn", 1), d.act("learn", 12), d.act("protect", 12), d.act("knife", 12), known.PASS)
    rest = known.TO_SHERIFF_BALLOT[len(known.TO_WITCH) + 1 :]
    one = known.known_game((*known.TO_SHERIFF_BALLOT, known.SHERIFF_BALLOT, known.GO))
    other = known.known_game((d.Deal(tuple(cards)), known.GO, *night, *rest, known.SHERIFF_BALLOT, known.GO))

    def views(game, viewer):
        return [scene(game, at, viewer) for at in range(last_step(game) + 1)], story(game, viewer)

    for outsider in ("table", 1, 9, 12):
        assert views(one, outsider) == views(other, outsider)
    for insider in ("judge", 2, 5, 6, 8):
        assert views(one, insider) != views(other, insider)


def test_the_psychic_sees_the_disguise_and_the_witch_her_own_deed():
    game = known.known_game(known.to_morning()[:-1])
    at = last_step(game)
    assert chips(game, at, 5, 3) == ["夜1 验出守卫"]
    assert scene(game, at, 5).seats[3].role == ""
    assert chips(game, at, 6, 9) == ["夜1 救"]
    assert drawn(game, at, 6) == {(6, 9, "救")}
    assert drawn(game, at, 2) == {(2, 9, "刀"), (11, 9, "刀")}
    assert drawn(game, at, "table") == set()
    assert len(drawn(game, at)) == 7


def test_by_day_the_arrows_are_the_latest_deeds():
    game = known.known_game((*known.TO_DAY_2, d.act("shoot", 3)))
    ballot = len(known.TO_EXILE_BALLOT) + 1
    assert drawn(game, ballot - 1) == {(5, 2, "归票")}
    assert drawn(game, ballot) == {(voter, target, None) for voter, target in known.EXILE_BALLOT.votes.items()}
    assert chips(game, ballot, "table", 2)[0] == "8.5 票"
    assert drawn(game, last_step(game)) == {(7, 3, "枪杀")}
    # The table cannot tell a gun from a claw.
    assert drawn(game, last_step(game), "table") == {(7, 3, "带走")}


def test_phases_cover_every_step_and_a_redeal_starts_them_again():
    game = troubled()
    assert [at for span in phases(game) for at in range(span.first, span.last + 1)] == list(range(last_step(game) + 1))
    assert [render(span.short_name, "en") for span in played_phases(game)] == ["Start", "N1", "D1", "N2", "D2"]
    assert len(phases(game)) == 8


def test_a_game_with_no_decision_has_one_step():
    game = Game.new(new_game().header)
    assert story(game) == []
    assert [(span.first, span.last) for span in phases(game)] == [(0, 0)]
    assert not any(seat.role for seat in scene(game, 0).seats.values())
