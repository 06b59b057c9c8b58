import json
import random

import pytest

from moderator_app.journal.consequences import consequences, earlier_answer
from moderator_app.journal.game import Game
from moderator_app.journal.log import amendments, log
from moderator_app.rules import engine
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.records.reader import record_from
from moderator_app.storage.records.writer import record_data
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.known_game import GO, PASS, entry_of, known_game
from tests.support.random_play import random_answer, random_game, shuffled_cards
from tests.support.sampling import sampled


def english(messages):
    return [render(message, "en") for message in messages]


def corrected(game, old, new):
    return game.correct(entry_of(game, old), new, "misread")


def test_later_decisions_that_still_stand_are_kept():
    game = known_game(known.TO_DAY_2)
    after = corrected(game, d.act("protect", 8), d.act("protect", 1))
    assert engine.question(after.state) == engine.question(game.state)
    assert [m.entry.id for m in after.timeline.moments] == [m.entry.id for m in game.timeline.moments]
    assert not after.timeline.dropped


def test_the_preview_names_deaths_and_points():
    game = known_game(known.TO_DAY_2)
    follows = consequences(game, corrected(game, d.act("protect", 8), d.act("protect", 7)))
    assert english(follows.deaths) == ["Seat 7: knifed (Night 2) → alive"]
    assert english(follows.points) == ["Seat 8: +2 → +4"]


def test_the_preview_names_a_changed_winner():
    game = known_game((*known.CONCEDED, d.Award("mvp", 5)))
    follows = consequences(game, corrected(game, known.CONCEDED[-1], d.Declare("wolves", "concession")))
    assert english(follows.winner) == ["Good wins → The wolves win"]
    assert "Seat 5 lost" in english(follows.dropped)[0]


def test_an_answer_that_was_given_stays_and_is_flagged():
    game = known_game(known.TO_SPEECHES)
    after = corrected(game, d.act("learn", 8), d.act("learn", 7))
    assert len(consequences(game, after).answers) == 2
    flags = english(line.text for line in log(after) if line.kind == "flag")
    assert any("Seat 3: Guard" in flag for flag in flags)
    assert "Signed to seat 5: Seat 3: Hunter" in english(line.text for line in log(after))


def test_what_can_no_longer_stand_is_listed_and_asked_again_then_the_rest_follows():
    game = known_game(known.TO_DAY_2)
    after = corrected(game, d.act("save", 9), PASS)
    assert english(consequences(game, after).asked_again) == [
        "Day 1, the parting skill of seat 9",
        "Day 1, the speaking order",
        "Day 1, the exile ballot",
    ]
    for decision in (PASS, GO, d.Order(10, True, "last")):
        after = after.decide(decision)
    ballot = earlier_answer(after.timeline)
    assert ballot.votes == {seat: vote for seat, vote in known.EXILE_BALLOT.votes.items() if seat != 9}
    after = after.decide(ballot)
    assert engine.question(after.state) == engine.question(game.state)
    assert not after.timeline.waiting


def test_a_player_who_now_has_a_vote_is_not_taken_to_have_abstained():
    game = known_game((*known.to_morning(), d.Seats((1, 2, 5)), d.Order(2, True), GO, d.Vote({4: 5})))
    after = corrected(game, d.Seats((1, 2, 5)), d.Seats((2, 5)))
    assert engine.question(after.state).kind == "sheriff_vote"
    assert after.timeline.dropped[-1].why.key == "refuse.new_voters"


def test_a_wrongly_noted_role_is_corrected():
    game = known_game(known.TO_NIGHT_2)
    cards = list(known.CARDS)
    cards[0], cards[1] = cards[1], cards[0]
    after = corrected(game, d.Deal(known.CARDS), d.Deal(tuple(cards)))
    assert after.state.role(2).id == "villager"
    assert "exiled" in [line.rule for line in after.result().seats[1].lines]


def test_a_foul_is_struck_out_and_a_later_foul_is_kept():
    wrong, right = d.Foul(1, "late", -1), d.Foul(2, "late", -1)
    after = corrected(known_game((*known.TO_WOLVES, wrong, d.act("knife", 9), right)), wrong, None)
    assert [seat.total for seat in after.result().seats[:2]] == [0, -1]


def test_a_correction_is_undone_in_one_step():
    game = known_game(known.TO_DAY_2)
    undone = corrected(game, d.act("save", 9), PASS).undo()
    assert undone.timeline == game.timeline
    assert amendments(undone) == []


@pytest.mark.parametrize(
    ("new", "reason", "key"),
    [
        (d.act("save", 1), "why", "refuse.not_victim"),
        (PASS, " ", "refuse.reason"),
        (d.act("save", 9), "why", "refuse.no_change"),
    ],
)
def test_a_correction_must_be_legal_and_have_a_reason(new, reason, key):
    game = known_game(known.TO_DAY_2)
    with pytest.raises(Refusal) as raised:
        game.correct(entry_of(game, d.act("save", 9)), new, reason)
    assert raised.value.reason.key == key


def test_old_value_new_value_time_and_reason_survive_export_and_import():
    game = corrected(known_game(known.TO_DAY_2), d.act("protect", 8), d.act("protect", 1))
    game = game.decide(d.Overrule("bring_back", "the table played on", 7))
    imported = record_from(json.loads(json.dumps(record_data(game)))).game()
    assert amendments(imported) == amendments(game)
    assert english(line.text for line in amendments(imported)) == [
        "Corrected (Night 2, Guard): Protect: seat 8 → Protect: seat 1. Reason: misread",
        "Overruled, seat 7: out → in. Reason: the table played on",
    ]


@pytest.mark.parametrize("board", sampled(shipped_boards()))
def test_any_correction_can_be_previewed_played_on_and_reopened(board):
    for seed in range(4):
        rng, game = random.Random(seed), random_game(seed, board, ("lap", "claim")[seed % 2])
        place = rng.choice([n for n, m in enumerate(game.timeline.moments) if m.entry.decision != GO])
        cards = tuple(game.state.role(seat).id for seat in game.state.seats)
        entry, before = game.timeline.moments[place].entry, game.timeline.state_at(place)
        new = random_answer(before, rng, shuffled_cards(before, rng) if entry.question.kind == "deal" else cards)
        after = game.correct(entry.id, None if new == entry.decision else new, "test")
        follows = consequences(game, after)
        assert all(english([*follows.deaths, *follows.answers, *follows.dropped, *follows.asked_again]))
        while after.state.outcome is None:
            after = after.decide(random_answer(after.state, rng, cards))
        assert not after.timeline.waiting
        assert after.state == engine.play(game.header.setup, [m.entry.decision for m in after.timeline.moments])
        assert Game.load(after.header, after.entries).timeline == after.timeline
        assert all(english(line.text for line in log(after)))


def test_the_preview_promises_nothing_past_a_question_that_cannot_be_passed():
    game = random_game(2, "gargoyle_gravekeeper", "claim")
    witch, seer = (game.state.seats_of(role)[0] for role in ("witch", "seer"))
    follows = consequences(game, corrected(game, d.Seats((witch,)), d.Seats((seer,))))
    assert english(follows.asked_again)[-1] == "Night 1, noting the Seer"
    assert (follows.deaths, follows.winner, follows.points, follows.result) == ([], [], [], None)


def test_nothing_that_waited_on_a_correction_reaches_a_new_deal():
    game = random_game(2, "gargoyle_gravekeeper", "claim")
    witch, seer = (game.state.seats_of(role)[0] for role in ("witch", "seer"))
    after = corrected(game.decide(d.Foul(1, "late", -1)), d.Seats((witch,)), d.Seats((seer,)))
    assert after.timeline.waiting
    after = after.decide(d.Redeal())
    for entry in game.entries:
        assert earlier_answer(after.timeline) is None
        after = after.decide(entry.decision)
    assert after.state.players == game.state.players
    assert after.result().seats[0].fouls == ("late",)


def test_points_entered_after_a_struck_ending_do_not_wait_for_play():
    game = known_game((*known.CONCEDED, d.Award("mvp", 5), d.Adjust(1, 4, "why")))
    after = corrected(game, known.CONCEDED[-1], None)
    assert not after.timeline.waiting
    assert after.result().seats[0].lines[-1].rule == "adjustment"
    assert "MVP" in english(consequences(game, after).dropped)[0]
