"""What the judge says, in the order in which he says it."""

import pytest

from moderator_app.rules.board_traits import needs_a_lap, usable_house_rules
from moderator_app.rules.chips import public_chips
from moderator_app.rules.message import Msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.house_rules import house_rule_values
from moderator_app.rules.model.views import public_view
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import render
from tests.support.practice import EIGHTEEN
from tests.support.table import Table


def script(t):
    return [render(part, "zh") if isinstance(part, Msg) else type(part).__name__ for part in t.prompt.script]


def said(t):
    return [render(line, "zh") for line in t.prompt.say]


def test_the_witch_is_signed_the_victim_before_she_is_asked():
    assert script(Table().dusk().until("wake", step="witch")) == [
        *("女巫请睁眼。", "今晚倒牌的是他。", "Sign", "要用解药吗？", "要用毒药吗？", "Enter", "女巫请闭眼。")
    ]


def test_a_check_is_asked_entered_and_only_then_answered():
    assert script(Table("classic_9").dusk().until("wake", step="seer")) == [
        *("预言家请睁眼。", "请选择你要查验的玩家。", "Enter", "他的身份是——", "Sign", "预言家请闭眼。")
    ]


def test_the_awakened_king_raises_a_hand_and_is_asked_about_a_claw_even_when_he_is_out():
    t = Table("awakened_wolf_king").dusk().until("wake", step="wolves")
    first = script(t)
    assert first == [
        *("狼人请睁眼。", "觉醒狼王请举手示意。", "各位狼人，你们的觉醒狼王是他。", "Sign"),
        *("请商量战术，并指定今晚的击杀目标。", "Enter", "狼王是否传爪？如要传，请给出号码。", "Enter", "狼人请闭眼。"),
    ]
    assert script(t.steps().exile("king").dusk().until("wake", step="wolves")) == first


@pytest.mark.parametrize(
    ("board", "apart"), [("gargoyle_gravekeeper", "石像鬼"), ("mist_armor", "机械狼、装甲狼"), ("hidden_wolf", "隐狼")]
)
def test_wolves_who_are_apart_are_told_to_sleep_on(board, apart):
    assert script(Table(board).dusk().until("wake", step="wolves"))[0] == f"除{apart}以外，所有狼人请睁眼。"


def test_a_seat_number_is_asked_for_before_it_is_entered_and_not_again():
    t = Table("gargoyle_gravekeeper", "claim").dusk()
    assert said(t) == ["石像鬼请睁眼。", "请向法官示意你的号码。"]
    assert [line for line in script(t.do(d.Seats(t.seats("gargoyle")))) if line != "Sign"] == ["石像鬼请闭眼。"]


def test_hands_go_up_for_the_election_before_eyes_open():
    t = Table().dusk().steps()
    assert t.state.night and "想上警的玩家请举手" in said(t)[0]
    assert said(t.do(d.Proceed()))[0] == "天亮了，请睁眼。"
    assert said(t.dusk().steps()) == said(Table("classic_9").dusk().steps()) == []


def test_a_night_death_is_dated_by_its_night():
    t = Table().night(knife="v1").until("order")
    assert [render(chip.text, "zh") for chip in public_chips(public_view(t.state))[1]] == ["第1夜 出局"]


def test_every_seat_has_a_hand_sign_of_its_own():
    signs = [render(hand_signs.number(seat), "zh") for seat in range(1, 19)]
    assert len(set(signs)) == 18
    assert (signs[5], signs[11]) == ("伸拇指和小指", "先握拳，再伸 2 根手指")


def test_dawn_lists_a_poison_that_met_a_shield():
    t = Table().night(mechanical_learn="guard").dusk().steps(knife="v2", save="v2")
    assert "why.knife_saved" in t.cues
    t.do(d.Proceed()).dusk().steps(poison="v1", mechanical_shield="v1")
    assert {"fact.poison_stopped", "fact.shield_spent"} <= set(t.cues)


def test_a_foul_is_said_by_day_and_kept_for_dawn_by_night():
    t = Table().dusk().do(d.Foul(3, "warning", -1, "the witch, who peeked"))
    assert not any("警告" in line for line in said(t))
    assert public_view(t.state).fouls == {}
    assert "cue.night_foul" in t.steps().cues
    assert "4 号玩家，记违规一次，扣 2 分。" in said(t.do(d.Proceed()).do(d.Foul(4, "violation", -2)))
    assert public_view(t.state).fouls == {4: ("violation",)}


LEARNERS = "inherited_knife learned_gun_from learn_night second_knife second_knife_pierces"
SHIELDS = "shield shield_and_antidote shield_reflects_poison"


@pytest.mark.parametrize(
    ("name", "special"),
    [
        ("gargoyle_gravekeeper", "seer_repeats"),
        ("awakened_wolf_king", "seer_repeats guard_and_antidote merchant_dies claw_passes claws_unless_exiled"),
        ("mechanical_psychic", f"guard_and_antidote {LEARNERS} {SHIELDS}"),
    ],
)
def test_a_board_has_only_the_house_rules_that_it_can_use(name, special):
    board = shipped_boards()[name]
    general = "sheriff win witch_self_save night_victory badge_and_push exile_pk_voters self_destruct_gets"
    sheriffs = "sheriff_pk_voters badge_lost_after sheriff_weight sheriff_votes broken_election"
    assert set(usable_house_rules(board, board.house_rules)) == set(f"{general} {sheriffs} {special}".split())


def test_every_house_rule_is_of_use_on_some_board():
    usable = {name for board in shipped_boards().values() for name in usable_house_rules(board, board.house_rules)}
    assert usable == set(house_rule_values())


def test_no_shipped_board_needs_a_lap_but_one_that_checks_early_does():
    assert [name for name, board in shipped_boards().items() if needs_a_lap(board)] == []
    early = shipped_boards()["classic_9"]
    assert needs_a_lap(
        type(early)("x", early.name, ("seer", "wolves", "witch", "hunter"), early.later_nights, early.cards)
    )
    assert not needs_a_lap(EIGHTEEN)
