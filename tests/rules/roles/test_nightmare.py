import pytest

from moderator_app.rules.model.night_events import MetPack
from moderator_app.rules.model.views import facts_known_to
from tests.support.afterwards import corrected, exported, faulty_round, replayed, why_out, why_signed
from tests.support.table import Table, refused


def table():
    return Table("nightmare_guard")


def dreams():
    return Table("nightmare_dreamweaver")


def test_he_wakes_first_and_meets_the_pack_only_afterwards():
    def met(t):
        return any(isinstance(fact.event, MetPack) for fact in facts_known_to(t.state, t.seat("nightmare")))

    t = table().dusk()
    assert (t.asked.step, met(t)) == ("nightmare", False)
    assert met(t.steps())


def test_he_fears_another_player_and_nobody_two_nights_running():
    with refused("not_self"):
        table().night(fear="nightmare")
    t = table().night(fear="v1")
    with refused("two_nights"):
        t.night(fear="v1")
    assert "Feared" in t.night().dusk().steps(fear="v1").chips("v1")


def test_from_night_2_he_cannot_fear_a_teammate():
    with refused("teammate"):
        table().night().night(fear="wolf1")


def test_a_wolf_apart_is_not_refused_since_that_would_give_him_away():
    t = Table({"villager": 3, "nightmare": 1, "hidden_wolf": 1, "seer": 1}).night()
    assert t.night(fear="hidden").signed("nightmare")[0] == "Cannot act"


def test_a_feared_wolf_leaves_the_pack_no_knife_for_that_night():
    with refused("wolf_blocked"):
        table().night(fear="wolf1", knife="v1")
    assert table().night(fear="wolf1").night(knife="v1").out == {"v1": "knife"}


@pytest.mark.parametrize(
    ("name", "move"), [("seer", "check"), ("guard", "protect"), ("witch", "save"), ("witch", "poison")]
)
def test_the_feared_player_uses_no_skill_and_has_it_again_the_next_night(name, move):
    with refused("blocked"):
        table().night(fear=name, knife="v1", **{move: "v1"})
    t = table().night(fear=name).night(knife="v1", **{move: "v1"})
    assert t.signed(name)[0] == "Can act"
    assert t.out.get("v1") == {"check": "knife", "poison": "poison"}.get(move)


def test_every_role_with_a_night_skill_is_first_signed_whether_it_can_act():
    t = table().night(fear="seer")
    assert [t.signed(name)[0] for name in ("guard", "wolf1", "witch", "seer")] == [*["Can act"] * 3, "Cannot act"]
    assert dreams().night(fear="dreamweaver").signed("dreamweaver") == ["Cannot act"]


def test_a_feared_witch_is_not_shown_the_knife():
    assert (
        table().night(fear="witch", knife="v1").signed("witch")
        == table().night(fear="witch", knife="v2").signed("witch")
        == table().night(fear="witch").signed("witch")
    )


def test_a_feared_hunter_has_no_gun_for_a_death_that_night():
    t = table().night(fear="hunter", knife="hunter")
    assert t.signed("hunter") == ["Cannot shoot"]
    with refused("blocked_gun"):
        t.shoot("hunter", "wolf1")


def test_he_has_it_again_by_day():
    assert table().night(fear="hunter").exile("hunter").shoot("hunter", "nightmare").out["nightmare"] == "shot"


def test_fear_breaks_the_guards_run_of_two_nights():
    assert table().night(protect="v1").night(fear="guard").night(protect="v1", knife="v1").out == {}


def test_fear_waives_the_dream_and_breaks_its_run():
    assert dreams().night(dream="v1").night(fear="dreamweaver").night(dream="v1").out == {}


def test_a_feared_dreamweaver_who_dies_takes_nobody():
    assert dreams().night(dream="v1").night(fear="dreamweaver", knife="dreamweaver").out == {"dreamweaver": "knife"}


def test_a_dream_does_not_keep_off_the_fear_and_two_dreams_kill_him():
    with refused("blocked"):
        dreams().night(fear="seer", dream="seer", check="v1")
    assert dreams().night(dream="nightmare").night(dream="nightmare").out == {"nightmare": "dream"}


def test_the_fear_holds_if_he_dies_that_night():
    t = table().night(fear="hunter", knife="hunter", poison="nightmare")
    assert t.out == {"nightmare": "poison", "hunter": "knife"}
    with refused("blocked_gun"):
        t.shoot("hunter", "wolf1")


def test_he_is_a_wolf_of_the_pack():
    t = table().night(check="nightmare", knife="nightmare", protect="nightmare")
    assert (t.answer("seer"), t.self_destruct("nightmare").out) == ("wolves", {"nightmare": "self_destruct"})


def test_records():
    t = table().night(fear="seer", knife="v1")
    assert exported(t)[0]["night"] == {"nightmare": {"fear": 9}, "wolves": {"knife": 1}}
    assert faulty_round(t, {"night": {"nightmare": {"fear": 9}, "seer": {"check": 1}}}) == 1
    assert faulty_round(t, {"night": {"nightmare": {"fear": 5}, "wolves": {"knife": 1}}}) == 1
    assert replayed(dreams(), {"night": {"nightmare": {"fear": 12}, "wolves": {"knife": 1}}}).out == {"v1": "knife"}


def test_a_corrected_fear_takes_the_gun():
    t = corrected(table().night(fear="v1", knife="hunter"), "fear", "v1", "hunter")
    with refused("blocked_gun"):
        t.shoot("hunter", "wolf1")


def test_review_gives_the_fear_for_a_sign_and_not_for_a_death():
    t = table().night(fear="hunter", knife="hunter").night()
    assert "Nightmare: Fear, seat 11." in why_signed(t, "hunter")
    assert why_out(t, "hunter") == ["Wolves: Knife, seat 11.", "Seat 11 died by the knife."]
