from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused

HIM = "phantom_king"


def table():
    return Table("detective_phantom")


def vanished(**moves):
    return table().night(vanish=HIM, **moves)


def test_he_wakes_with_the_pack_and_then_alone():
    t = table().dusk().until("wake", step="wolves")
    assert t.seat(HIM) in t.prompt.actors
    assert t.named(t.until("wake", step=HIM).prompt.actors) == HIM


def test_once_a_game_on_his_own_seat_and_not_as_the_last_wolf():
    with refused("spent"):
        vanished().night(vanish=HIM)
    with refused("own_seat"):
        table().night(vanish="wolf1")
    with refused("last_wolf"):
        table().night().remove("wolf1", "wolf2", "wolf3").night(vanish=HIM)


def test_poison_is_spent_on_him_for_nothing():
    t = vanished(poison=HIM)
    assert (t.out, t.points("witch")) == ({}, {})
    with refused("spent"):
        t.night(poison="v1")


def test_the_dogs_bite_fails_and_his_check_does_not():
    assert HIM not in table().night().verdict("v1").night(vanish=HIM, bite=HIM).out
    assert table().night().verdict("wolf1").night(vanish=HIM, check=HIM).answer("police_dog") == "wolves"


def test_if_the_vote_falls_on_him_nobody_is_out_and_night_falls():
    for t in (vanished().exile(HIM), vanished().vote(v1="v2", phantom_king="v3").vote(phantom_king="v3")):
        assert (t.out, t.asked.kind) == ({}, "dusk")


def test_so_with_the_verdict_which_does_not_turn_his_card():
    t = vanished().verdict(HIM)
    assert (t.out, t.asked.kind) == ({}, "dusk")
    assert not any("Seat 8 shows" in line for line in t.dusk().heard)


def test_it_holds_though_he_has_since_become_the_last_wolf():
    assert vanished().remove("wolf1", "wolf2", "wolf3").exile(HIM).winner is None


def test_he_can_be_removed():
    assert vanished().remove(HIM).out == {HIM: "removed"}


def test_he_is_mortal_before_it_and_from_the_next_nightfall():
    assert table().night(poison=HIM).out == vanished().night(poison=HIM).out == {HIM: "poison"}
    assert table().night().exile(HIM).out == vanished().night().exile(HIM).out == {HIM: "exile"}


def test_until_it_has_ended_he_cannot_self_destruct():
    for t in (table().night(), vanished()):
        with refused("phantom_stays"):
            t.self_destruct(HIM)
    assert vanished().night().self_destruct(HIM).out == {HIM: "self_destruct"}


def test_until_it_has_ended_he_cannot_be_named_for_the_knife():
    with refused("phantom_knifed"):
        table().night(knife=HIM)
    assert vanished().night(knife=HIM).out == {HIM: "knife"}
    assert vanished().night(knife=HIM, protect=HIM).out == {}


def test_records():
    t = vanished().exile(HIM)
    assert exported(t)[0]["night"] == {HIM: {"vanish": 8}}
    assert faulty_round(t, {"night": {HIM: {"vanish": 5}}}) == 1


def test_corrected_to_a_pass_it_lets_the_poison_through():
    assert corrected(vanished(poison=HIM), "vanish", HIM, "").out == {HIM: "poison"}


def test_review_of_a_later_death_leaves_out_the_night_he_was_immune():
    t = table().night().verdict("v1").night(vanish=HIM, bite=HIM).night(poison=HIM)
    assert why_out(t, HIM) == ["Witch: Poison, seat 8.", "Seat 8 was poisoned by seat 10."]


def test_the_judge_is_told_once_why_he_stayed():
    t = table().dusk().steps(vanish=HIM, poison=HIM, knife="v1")
    assert t.cues == ["why.knife_kills", "fact.resisted"]
    assert vanished().vote(phantom_king="v1").cues == ["fact.resisted"]
