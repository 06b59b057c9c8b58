"""A night step at the table: its beats, and the presses that it takes."""

import pytest

from moderator_app.judging import inputs as i
from moderator_app.rules import engine
from moderator_app.rules.defaults import passing
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.driver import Driver
from tests.support.known_game import GO, PASS
from tests.support.random_play import new_game

KINGS = ("villager",) * 4 + ("werewolf",) * 3 + ("awakened_wolf_king", "seer", "witch", "miracle_merchant", "guard")


def kings_night(*decisions):
    judge = Driver(new_game("awakened_wolf_king").decide(d.Deal(KINGS)).decide(GO))
    judge.enter(*decisions)
    judge.inputs = 0
    return judge


def test_a_check_is_asked_first_and_answered_once_the_seat_is_picked():
    judge = Driver(known.to_morning()[:-2])
    assert (judge.beats("say", "now"), judge.beats("sign")) == (["通灵师请睁眼。"], ["录入后显示"])
    judge.seat(3)
    assert [(beat.kind, beat.stage) for beat in judge.view.beats] == [
        *(("say", "past"), ("say", "past"), ("enter", "past"), ("say", "now"), ("sign", "now"), ("say", "due"))
    ]
    sign = judge.view.beats[4]
    assert (render(sign.text, "zh"), sign.role) == ("3 号是守卫", "guard")
    assert render(sign.hand, "zh") == "握拳横在胸前，或出示身份卡"
    judge.confirm()
    assert (judge.inputs, judge.last) == (2, d.act("check", 3))


def test_half_a_swap_keeps_its_question_large_and_says_how_many_are_missing():
    game = new_game("wolf_king_magician")
    cards = tuple(role for role, count in game.header.setup.board.cards.items() for _ in range(count))
    judge = Driver(game.decide(d.Deal(cards)).decide(GO))
    asking = judge.beats("say", "due")[-1]
    judge.seat(3)
    judge.confirm()
    assert judge.beats("say", "now") == [asking]
    assert "还要再选 1 人" in judge.refusal


def test_a_choice_that_must_be_made_never_suggests_passing():
    game = new_game("classic_hybrid")
    cards = tuple(role for role, count in game.header.setup.board.cards.items() for _ in range(count))
    judge = Driver(game.decide(d.Deal(cards)).decide(GO))
    judge.confirm()
    assert "必须选择目标" in judge.refusal


def test_the_arrows_walk_through_the_beats_and_stop_at_the_entry():
    judge, heard = Driver(known.TO_WITCH), []
    for _ in range(6):
        heard += judge.beats("say", "now")
        judge.send(i.Browse(1))
    assert heard == ["女巫请睁眼。", "今晚倒牌的是他。", "要用解药吗？", *["要用毒药吗？"] * 3]
    assert len(judge.game.entries) == len(known.TO_WITCH)


def test_the_antidote_needs_no_seat():
    judge = Driver(known.TO_WITCH)
    judge.option("action.save")
    judge.confirm()
    assert (judge.inputs, judge.last) == (2, d.act("save", 9))


def test_a_merchant_with_nothing_to_give_is_told_to_press_space_twice():
    game = new_game("awakened_wolf_king").decide(d.Deal(KINGS)).decide(GO).decide(d.act("give_check", 2))
    while game.state.round < 2 or engine.question(game.state).step != "miracle_merchant":
        game = game.decide(passing(game.state))
    assert Driver(game).beats("enter") == ["无可选目标，照常停顿后按两次空格。"]


def test_the_merchants_gift_has_no_default():
    judge = kings_night()
    judge.seat(2)
    judge.confirm()
    assert (judge.refusal, judge.play.prompt.question.step) == ("还要选是哪一种技能。", "miracle_merchant")
    judge.option("action.give_poison")
    judge.confirm()
    assert judge.last == d.act("give_poison", 2)


@pytest.mark.parametrize(
    ("before", "decision"),
    [
        ((), PASS),
        ((), d.act("give_check", 2)),
        ((PASS, PASS), PASS),
        ((PASS, PASS), d.act("knife", 2)),
        ((PASS, PASS), d.act("pass_claw", 5)),
        ((PASS, PASS), d.Act((d.Move("knife", (2,)), d.Move("pass_claw", (5,))))),
    ],
)
def test_a_step_that_asks_two_things_takes_three_presses_whatever_the_answers(before, decision):
    judge = kings_night(*before)
    judge.enter(decision)
    assert (judge.inputs, judge.last) == (3, decision)


def test_a_second_thought_about_the_knife_is_not_taken_for_a_claw():
    judge = kings_night(PASS, PASS)
    judge.seat(2, 3)
    assert "不是狼队友" in judge.refusal and "退格" in judge.refusal
    judge.send(i.Erase())
    judge.enter(d.act("knife", 3))
    assert judge.last == d.act("knife", 3)


def test_a_seat_after_space_is_pointed_out():
    judge = Driver(known.TO_WOLVES)
    judge.nobody()
    judge.seat(4)
    assert (judge.view.notice.kind, judge.beats("enter")) == ("doubt", ["刀 4 号"])


@pytest.mark.parametrize(("second", "meant"), [(2, 12), (1, 11)])
def test_a_seat_typed_as_two_digits_stops_the_main_button_once(second, meant):
    judge = Driver(known.TO_WOLVES, pace=0.3)
    judge.seat(1, second)
    assert f"这不是 {meant} 号" in judge.notice
    judge.confirm()
    assert len(judge.game.entries) == len(known.TO_WOLVES)
    judge.seat(meant)
    judge.confirm()
    assert judge.last == d.act("knife", meant)


def test_a_slow_change_of_mind_from_seat_1_is_not_doubted():
    judge = Driver(known.TO_WOLVES)
    judge.seat(1, 2)
    judge.confirm()
    assert judge.last == d.act("knife", 2)


def claimed_to_the_lap(mechanical, armored):
    judge = Driver(new_game("mist_armor", "claim"))
    judge.enter(GO, d.Seats((3,)), mechanical, d.Seats((10,)), armored, d.Seats((8,)), PASS)
    judge.enter(d.Seats((2, 11)), PASS, d.Seats((6,)), PASS, d.Seats((7,)), GO)
    judge.inputs = 0
    return judge


@pytest.mark.parametrize(
    ("lessons", "cards"),
    [
        ((8, 6), ()),
        ((1, 6), ("villager",)),
        ((8, 5), ("psychic",)),
        ((1, 5), ("villager", "psychic")),
        ((4, 4), ("villager",)),
    ],
)
def test_the_lap_takes_the_same_presses_and_words_whatever_cards_must_be_looked_at(lessons, cards):
    judge = claimed_to_the_lap(*(d.act("learn", seat) for seat in lessons))
    assert judge.beats("say") == ["请各位保持闭眼。"]
    before = judge.game.state
    judge.enter(*map(d.Card, cards), GO)
    assert (judge.inputs, judge.play.prompt.question.step) == (3, "mechanical_wolf_told")
    judge.send(i.Undo())
    assert judge.game.state == before


def test_one_press_wakes_the_table_and_names_the_dead_and_one_undoes_it():
    judge = Driver(known.TO_DAY_2[:-2])
    judge.confirm()
    assert judge.beats("say")[:2] == ["天亮了，请睁眼。", "昨夜倒牌的是 7、11 号，不分先后。"]
    judge.send(i.Undo())
    assert judge.play.prompt.question.kind == "dawn"
    judge.send(i.Redo())
    assert judge.play.prompt.question.kind == "skill"


def test_the_grid_and_the_count_follow_the_nights():
    view = Driver(known.TO_DAY_2).view
    assert [render(head, "zh") for head in view.grid.heads] == ["守", "刀", "救", "毒", "验", "学", "出局", "白天"]
    assert [[" ".join(render(cell.text, "zh") for cell in cells) for cells in row] for row in view.grid.rows] == [
        ["5", "9", "9", "", "3 守卫", "8 6", "平安", "2"],
        ["8", "7", "", "11", "", "", "7、11", ""],
    ]
    assert [(count.side, count.left) for count in view.counts] == [("wolf", 2), ("god", 3), ("villager", 4)]


def test_a_witch_who_may_not_save_herself_is_refused_for_that_reason():
    judge = kings_night()
    while judge.play.prompt.question.step != "witch":
        wolves = judge.play.prompt.question.step == "wolves"
        judge.enter(d.Act((d.Move("knife", (KINGS.index("witch") + 1,)),)) if wolves else PASS)
    judge.choose("Q")
    assert judge.notice == "女巫今晚不能自救。"
