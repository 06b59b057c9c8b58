import pytest

from tests.support.table import Table, refused


def table():
    return Table("wolf_king_guard")


@pytest.mark.parametrize(
    "death",
    [
        lambda t: t.night(knife="king"),
        lambda t: t.night().exile("king"),
        lambda t: t.night(knife="hunter").shoot("hunter", "king"),
    ],
    ids=["knife", "exile", "shot"],
)
def test_he_has_one_gun(death):
    t = death(table()).shoot("king", "v1")
    assert t.out["v1"] == "shot"
    with refused("not_now"):
        t.shoot("king", "v2")


def test_not_on_self_destruct():
    with refused("disarmed"):
        table().night().self_destruct("king").shoot("king", "v1")


def test_poisoned_he_is_signed_no_gun_and_has_none():
    t = table().night(poison="king")
    assert t.signed("king")[-1] == "Cannot shoot"
    with refused("disarmed"):
        t.shoot("king", "v1")


def test_he_wakes_with_the_pack_and_is_shown_to_it():
    t = table().dusk().until("wake", step="wolves")
    assert t.named(t.prompt.actors) == "wolf1 wolf2 wolf3 king"
    assert [(sign.target, sign.role) for sign in t.prompt.signs] == [(t.seat("king"), "wolf_king")]


def test_a_passed_claw_fires_as_well_as_his_gun():
    t = Table({"wolf_king": 1, "awakened_wolf_king": 1, "villager": 4}).night(pass_claw="king", knife="king")
    t.shoot("king", "v1").shoot("king", "v2")
    assert t.out == {"king": "knife", "v1": "shot", "v2": "claw"}
