from tests.support.table import Table, refused


def table():
    return Table("wolf_king_magician")


def test_he_wakes_first_and_may_pass():
    t = table().dusk()
    assert t.asked.step == "magician"
    assert t.steps(knife="v1").out == {"v1": "knife"}


def test_he_swaps_two_different_seats_his_own_allowed():
    for seats in ("v1", "v1 v1"):
        with refused("picks"):
            table().night(swap=seats)
    assert table().night(swap="magician wolf1", knife="magician").out == {"wolf1": "knife"}


def test_every_night_skill_aimed_at_one_lands_on_the_other():
    t = table().night(swap="v1 wolf1", knife="wolf1", poison="v1", check="v1")
    assert (t.out, t.answer("seer")) == ({"v1": "knife", "wolf1": "poison"}, "wolves")
    assert t.signed("seer") == ["Seat 1: wolf"]


def test_the_swap_lasts_one_night_and_does_not_turn_a_gun():
    t = table().night(swap="v1 v2", knife="hunter").shoot("hunter", "v1")
    assert t.night(knife="v2").out == {"hunter": "knife", "v1": "shot", "v2": "knife"}


def test_each_seat_is_swapped_once_a_game():
    t = table().night(swap="v1 v2")
    assert "Swapped 1, 2" in t.chips("magician")
    with refused("swapped_before"):
        t.night().night(swap="v3 v2")


def test_with_one_seat_left_there_is_nothing_to_pick():
    t = Table({"magician": 1, "werewolf": 2, "villager": 4})
    t.night(swap="v1 v2").night(swap="v3 v4").night(swap="wolf1 wolf2").dusk()
    assert t.prompt.choices[0].targets == ()


def test_the_witch_is_shown_the_seat_named_and_saving_it_saves_the_seat_reached():
    t = table().night(swap="v1 v2", knife="v1", save="v1")
    assert (t.signed("witch"), t.out) == (["Seat 1 was knifed"], {})


def test_legality_goes_by_the_seat_named():
    with refused("self_save"):
        table().night(swap="witch v1", knife="witch", save="witch")
    assert table().night(swap="witch v1", knife="v1", save="v1").out == {}
    assert table().night(swap="witch v1", poison="v1").out == {"witch": "poison"}


def test_points_go_by_the_seat_reached():
    assert table().night(swap="v1 wolf1", poison="v1").points("witch") == {"poison": 2}
    t = table().night(swap="v1 seer", knife="v1").night(knife="witch").declare("wolves")
    assert t.points("king", "clean_knives") == 1


def test_the_gun_sign_goes_by_the_seat_reached():
    assert table().night(swap="v1 hunter", poison="v1").signed("hunter") == ["Cannot shoot"]
