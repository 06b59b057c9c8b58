import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused

HIM = "evil_knight"


def table():
    return Table("evil_knight_guard")


def test_he_cannot_self_destruct_or_be_named_for_the_knife():
    with refused("cannot"):
        table().night().self_destruct(HIM)
    with refused("unknifeable"):
        table().night(knife=HIM)


def test_he_holds_the_knife_as_one_of_the_pack():
    assert table().night().remove("wolf1", "wolf2", "wolf3").night(knife="v1").out["v1"] == "knife"


def test_the_seer_who_checks_him_dies_with_his_answer():
    t = table().night(check=HIM)
    assert (t.out, t.death("seer").stage, t.answer("seer")) == ({"seer": "reflect"}, 2, "wolves")


def test_the_witch_who_poisons_him_dies_and_scores_nothing():
    t = table().night(poison=HIM)
    assert (t.out, t.points("witch")) == ({"witch": "reflect"}, {})


def test_if_both_come_in_one_night_it_is_the_one_who_checked():
    assert table().night(check=HIM, poison=HIM).out == {"seer": "reflect"}


def test_he_strikes_back_once_and_stays_immune():
    assert table().night(check=HIM).night(poison=HIM).out == {"seer": "reflect"}
    assert table().night(poison=HIM).night(check=HIM).out == {"witch": "reflect"}


def test_the_guard_neither_sets_it_off_nor_stops_it():
    assert table().night(protect=HIM).night(protect="seer", check=HIM).out == {"seer": "reflect"}


def test_the_gun_of_one_who_died_at_night_is_spent_on_him_for_nothing():
    t = table().night(knife="hunter").shoot("hunter", HIM)
    assert (t.out, t.points("hunter"), t.asked.kind) == ({"hunter": "knife"}, {}, "last_words")


def test_by_day_he_is_mortal():
    assert table().night().exile(HIM).out == {HIM: "exile"}
    t = table().night().exile("hunter").shoot("hunter", HIM)
    assert (t.out[HIM], t.points("hunter", "shot")) == ("shot", 2)


@pytest.mark.parametrize(
    ("role", "nights"),
    [
        ("demon_hunter", [{}, {"hunt": HIM}]),
        ("dreamweaver", [{"dream": HIM}, {"dream": HIM}]),
        ("dancer", [{}, {"dance": f"v1 v2 {HIM}"}]),
        ("magician", [{"swap": f"v1 {HIM}", "knife": "v1"}]),
    ],
)
def test_he_is_immune_to_every_death_at_night(role, nights):
    t = Table({"villager": 3, "werewolf": 1, HIM: 1, role: 1})
    for moves in nights:
        t.night(**moves)
    assert t.out == {}


def test_records():
    t = table().night(knife="hunter", check=HIM).shoot("hunter", HIM)
    assert exported(t)[0]["day"][-1] == {"do": "shoot", "seat": 11, "target": 8}
    assert faulty_round(t, {"night": {"wolves": {"knife": 8}}}) == 1


def test_a_corrected_check_turns_it_on_the_witch():
    assert corrected(table().night(check=HIM, poison=HIM), "check", HIM, "v1").out == {"witch": "reflect"}


def test_review_gives_the_check_and_neither_the_poison_nor_the_guard():
    assert why_out(table().night(check=HIM, poison=HIM, protect="seer"), "seer") == [
        "Seat 8 is Evil Knight.",
        "Seer: Check, seat 8.",
        "Seat 9 died for using a skill (Check) on the evil knight, seat 8.",
    ]
