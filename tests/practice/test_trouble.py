"""Every scene of trouble can be made, is wrong as it is found, and is put right by what its brief tells."""

import pytest
from msgspec.structs import replace

from moderator_app.judging.corrections import Correction, recount
from moderator_app.practice.trouble import TROUBLES
from moderator_app.practice.trouble.faults import faults
from moderator_app.practice.trouble.making import make_trouble
from moderator_app.rules.defaults import passing
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import LANGUAGES, render, text
from tests.support.practice import EIGHTEEN, SIX, setup_of
from tests.support.trouble import entry_at, true_deal


def made(trouble, seed=1, setup=None):
    return make_trouble(trouble, setup or setup_of(), default_scoring(), seed)


def solved(trouble, case):
    """From the brief alone, without a look at `case.mended`."""
    game, told = case.game, case.details
    seat = told["seat"]
    match trouble:
        case "self_destruct":
            game = game.decide(d.Interject("self_destruct", seat))
            while not game.state.night:
                game = game.decide(passing(game.state))
            return game
        case "late_candidate":
            return game.decide(d.Candidates((*told["ran"], seat)))
        case "turned_card":
            return game.decide(d.Disqualify(seat, -told["points"], "card"))
        case "wrong_card":
            return game.correct(game.timeline.moments[1].entry.id, true_deal(case), "slip")
        case "wrong_vote":
            entry = entry_at(game, told["step"])
            mended = recount(game, Correction(entry.id, d.Vote(entry.decision.votes | {seat: told["target"]})))
            assert mended.advised
            return game.correct(entry.id, mended.standing.decision, "slip")
        case "wrong_answer":
            entry = entry_at(game, told["step"])
            return game.correct(entry.id, d.act(entry.decision.moves[0].action, told["target"]), "slip")
    return game.decide(d.Adjust(seat, told["points"], "entered twice"))


def try_out(trouble, seed, setup=None):
    case = made(trouble, seed, setup)
    found = faults(case.game, case.mended)
    assert found
    assert faults(solved(trouble, case), case.mended) == []
    for language in LANGUAGES:
        assert all(render(fault, language) for fault in found)
        assert str(case.details["seat"]) in text(f"trouble.{trouble}_brief", language, **case.details)
    return case


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("seeds", [6, pytest.param(200, marks=pytest.mark.slow)])
def test_every_seed_gives_a_scene_that_can_be_solved(trouble, seeds):
    cases = [try_out(trouble, seed) for seed in range(1, seeds + 1)]
    assert len({case.details["seat"] for case in cases}) > 1
    assert made(trouble).details == cases[0].details


@pytest.mark.parametrize(
    "board", [SIX, *(pytest.param(each, marks=pytest.mark.slow) for each in (EIGHTEEN, *shipped_boards()))]
)
def test_on_other_boards(board):
    played = [try_out(trouble, 1, setup_of(board)).game.header.setup.board for trouble in TROUBLES]
    assert setup_of(board).board in played


@pytest.mark.slow
@pytest.mark.parametrize("name", house_rule_values())
def test_under_every_house_rule(name):
    for value in house_rule_values()[name][1:]:
        for trouble in TROUBLES:
            try_out(trouble, 1, setup_of(rules=replace(HouseRules(), **{name: value})))


def test_only_the_late_candidate_needs_a_sheriff():
    setup = setup_of(rules=HouseRules(sheriff=False))
    assert [each for each in TROUBLES if try_out(each, 1, setup).game.state.rules.sheriff] == ["late_candidate"]


def test_going_on_is_harmless_until_a_choice_is_made_up():
    case = made("turned_card")
    game = solved("turned_card", case).decide(d.Proceed())
    assert faults(game, case.mended) == []
    game = game.decide(d.Vote({}))
    assert faults(game, case.mended)[0].key == "trouble.fault_place"


def test_a_redeal_mends_nothing():
    case = made("wrong_card")
    assert faults(case.game.decide(d.Redeal()), case.mended)[0].key == "trouble.fault_redealt"


def test_a_late_candidate_does_not_change_the_order():
    case = made("late_candidate")
    order = case.game.timeline.moments[-1].entry
    game = solved("late_candidate", case).correct(
        order.id, replace(order.decision, rising=not order.decision.rising), "x"
    )
    assert [fault.key for fault in faults(game, case.mended)] == ["trouble.fault_order"]
