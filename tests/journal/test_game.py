import pytest
from msgspec.structs import replace

from moderator_app.journal.entries import Decided, Noted, Renamed
from moderator_app.journal.game import Game
from moderator_app.rules import engine
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from tests.support.known_game import CONCEDED, TO_DAY_2, TO_WITCH, TO_WOLVES, known_game


def refusal(act):
    with pytest.raises(Refusal) as raised:
        act()
    return raised.value.reason.key


def test_undo_goes_from_past_the_end_to_the_start_and_redo_comes_back():
    whole = known_game((*CONCEDED, d.Award("mvp", 5)))
    game = whole
    for count in reversed(range(len(whole.entries))):
        game = game.undo()
        assert game.state == whole.timeline.state_at(count)
    assert refusal(game.undo) == "refuse.nothing_to_undo"
    for _ in whole.entries:
        game = game.redo()
    assert game.state == whole.state
    assert refusal(game.redo) == "refuse.nothing_to_redo"


def test_undo_erases_nothing_and_a_new_decision_ends_redo():
    game = known_game(TO_WITCH)
    changed = game.undo().decide(d.act("knife", 1))
    assert changed.entries[: len(game.entries)] == game.entries
    assert refusal(changed.redo) == "refuse.nothing_to_redo"


def test_a_loaded_journal_has_the_same_state_and_the_same_undo():
    game = known_game(TO_DAY_2).undo().undo().redo()
    loaded = Game.load(game.header, game.entries)
    assert loaded.state == game.state
    assert loaded.redo().state == game.redo().state
    assert loaded.undo().state == game.undo().state


def test_a_stored_decision_that_the_rules_now_refuse_is_asked_again_and_the_rest_follow():
    game = known_game(TO_DAY_2)
    place = len(TO_WOLVES) - 1
    entries = list(game.entries)
    entries[place] = replace(entries[place], decision=d.act("protect", 99))
    loaded = Game.load(game.header, entries)
    assert engine.question(loaded.state).step == "guard"
    assert loaded.entries == tuple(entries)
    mended = loaded.decide(d.act("protect", 5))
    assert mended.state == game.state
    assert Game.load(mended.header, mended.entries).state == game.state


def test_a_decision_cannot_answer_another_question():
    game = known_game(TO_WOLVES)
    stray = Decided(question=game.entries[-1].question, decision=d.act("knife", 9))
    assert refusal(lambda: game.append(stray)) == "refuse.not_now"


def test_confirming_locks_the_game_until_it_is_reopened_with_a_reason():
    assert refusal(lambda: known_game(TO_DAY_2).confirm("A")) == "refuse.unfinished"
    assert refusal(lambda: known_game(CONCEDED).confirm(" ")) == "refuse.judge"
    game = known_game(CONCEDED).confirm("Sample judge")
    assert game.status == "confirmed"
    assert refusal(game.undo) == refusal(lambda: game.decide(d.Award("mvp", 5))) == "refuse.locked"
    assert refusal(lambda: game.reopen("")) == "refuse.reason"
    assert game.reopen("MVP was left out").decide(d.Award("mvp", 5)).state.mvp == 5


def test_a_confirmed_result_stands_whatever_the_replay_gives_until_a_logged_rescore():
    game = known_game(CONCEDED).confirm("Sample judge")
    richer = replace(game.scoring, points=replace(game.scoring.points, win=7))
    drifted = Game.load(replace(game.header, scoring=richer), game.entries)
    assert drifted.result() == game.result()
    adopted = game.rescore(richer, False, "agreed")
    assert adopted.status == "confirmed"
    assert adopted.result().seats[0].total == game.result().seats[0].total + 2


def test_a_voided_game_takes_no_decision():
    game = known_game(TO_WITCH).void("power cut")
    assert game.status == "void"
    assert refusal(lambda: game.decide(d.Act())) == "refuse.voided"
    assert game.reopen("power is back").status == "playing"


def test_notes_are_replaced_and_withdrawn_and_names_changed():
    first = Noted(after=None, text="one")
    game = known_game(TO_WITCH).append(first)
    second = Noted(after=None, text="two", replaces=first.id)
    assert game.append(second).notes == (second,)
    assert game.append(Noted(after=None, replaces=first.id)).notes == ()
    assert game.append(Renamed(names=("A", "B"))).names == ("A", "B", *[""] * 10)
