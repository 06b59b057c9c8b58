"""The house rules of league play. Each test has the default beside the other value, where one scenario shows both."""

import pytest
from msgspec.structs import replace

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Seconds
from moderator_app.rules.model.house_rules import HouseRules
from tests.support.afterwards import exported, why_out
from tests.support.table import Table, refused


def test_an_idiot_who_leaves_shows_his_card_and_is_exiled_with_last_words():
    t = Table("classic_12", idiot="leaves").night().exile("idiot")
    assert (t.out, t.last_words(), t.points("idiot")) == ({"idiot": "exile"}, ["idiot"], {"exiled": -2})
    assert "Seat 12 shows the card: Idiot." in t.heard
    assert Table("classic_12").night().exile("idiot").out == {}


def test_as_the_last_god_he_loses_the_game_and_by_night_he_shows_nothing():
    t = Table("classic_12", idiot="leaves").night().remove("seer", "witch", "hunter")
    assert t.exile("idiot").winner == "wolves"
    t = Table("classic_12", idiot="leaves").night(knife="idiot").dusk()
    assert not any("shows the card" in line for line in t.heard)


def shielding(**house_rules):
    return Table(**house_rules).night(mechanical_learn="guard")


def test_a_nightly_shield_is_never_spent_but_still_moves_each_night():
    t = shielding(shield="nightly").night(mechanical_shield="v1", knife="v1")
    with refused("two_nights"):
        t.night(mechanical_shield="v1")
    assert t.night(mechanical_shield="v2", poison="v2").night(mechanical_shield="v1", knife="v1").out == {}
    with refused("spent"):
        shielding().night(mechanical_shield="v1", knife="v1").night(mechanical_shield="v2")


def test_a_shield_that_reflects_kills_the_poisoner_and_scores_nothing_for_her():
    t = shielding(shield_reflects_poison=True).night(mechanical_shield="wolf1", poison="wolf1")
    assert (t.out, t.death("witch").stage, t.points("witch")) == ({"witch": "poison"}, 2, {})
    assert t.points("mechanical") == {"learned_shield": 2}
    assert "Mechanical: Shield, seat 5." in why_out(t, "witch")
    assert shielding().night(mechanical_shield="wolf1", poison="wolf1").out == {}


def test_a_learners_poison_comes_back_in_its_own_stage():
    t = Table(shield_reflects_poison=True).night(mechanical_learn="guard", armored_learn="witch")
    t.night(mechanical_shield="v1", armored_poison="v1")
    assert (t.out, t.death("armored").stage) == ({"armored": "poison"}, 3)


def test_no_shield_stops_a_reflected_poison():
    t = Table(shield_reflects_poison=True).night(mechanical_learn="guard", armored_learn="guard")
    assert t.night(mechanical_shield="v1", armored_shield="witch", poison="v1").out == {"witch": "poison"}


def late(**house_rules):
    """The learners have let night 1 go by."""
    return Table(learn_night="any", **house_rules).night()


def test_a_learner_may_wait_and_learn_once_on_any_night():
    t = late().night(check="mechanical").night(mechanical_learn="witch")
    assert (t.answer("psychic"), t.signed("mechanical")[-1]) == ("mechanical_wolf", "Learned: Witch (seat 10)")
    with refused("spent"):
        t.night(mechanical_learn="guard")
    with refused("spent"):
        Table(learn_night="any").night(mechanical_learn="v1").night(mechanical_learn="guard")


def test_he_shows_as_it_at_once_and_the_skill_works_from_the_next_night():
    with refused("no_action"):
        late().night(mechanical_learn="witch", mechanical_poison="v1")
    t = late().night(mechanical_learn="witch", check="mechanical").night(mechanical_poison="v1")
    assert (t.answer("psychic"), t.out) == ("witch", {"v1": "poison"})
    assert exported(t)[1]["night"]["mechanical_wolf"] == {"learn": 10}


def test_so_does_a_second_knife_learned_while_he_holds_the_first():
    t = late().remove("wolf1", "wolf2").night(mechanical_learn="armored")
    with refused("required"):
        t.night(knife="v1")
    assert t.night(knife="v1", mechanical_second_knife="v2").out["v2"] == "knife"


@pytest.mark.parametrize(("rule", "armed"), [("night_1", "yyy"), ("day_1", "nyy"), ("night_2", "nny")])
def test_learned_gun_from_counts_from_the_round_in_which_he_learned(rule, armed):
    deaths = (
        late(learned_gun_from=rule).night(mechanical_learn="hunter", knife="mechanical"),
        late(learned_gun_from=rule).night(mechanical_learn="hunter").exile("mechanical"),
        late(learned_gun_from=rule).night(mechanical_learn="hunter").night(knife="mechanical"),
    )
    assert "".join("y" if t.until("skill").cues == ["cue.armed"] else "n" for t in deaths) == armed


def two_knives(**house_rules):
    return Table(**house_rules).night(mechanical_learn="wolf1").remove("wolf1", "wolf2")


def test_an_optional_second_knife_is_kept_until_it_is_used():
    t = two_knives(second_knife="optional").night().night(knife="v1").night(knife="v2", mechanical_second_knife="v3")
    assert [t.out[name] for name in ("v1", "v2", "v3")] == ["knife"] * 3
    with refused("spent"):
        t.night(knife="hunter", mechanical_second_knife="guard")
    with refused("required"):
        two_knives().night(knife="v1")


def test_it_needs_the_knife_in_his_hand_and_a_first_knife_that_is_not_empty():
    with refused("no_first_knife"):
        two_knives(second_knife="optional").night(mechanical_second_knife="v1")
    with refused("no_knife"):
        Table(second_knife="optional").night(mechanical_learn="wolf1").night(knife="v1", mechanical_second_knife="v2")


@pytest.mark.parametrize("pierces", [False, True])
@pytest.mark.parametrize("cover", ["protect", "armored_shield"])
def test_a_second_knife_that_pierces_kills_through_any_protection(pierces, cover):
    t = Table(second_knife_pierces=pierces).night(mechanical_learn="wolf1", armored_learn="guard")
    t.remove("wolf1", "wolf2").night(knife="v1", mechanical_second_knife="v2", **{cover: "v2"})
    assert ("v2" in t.out, t.points("guard", "protect")) == (pierces, 2 * (cover == "protect" and not pierces))


def test_the_first_knife_does_not_pierce():
    t = two_knives(second_knife_pierces=True).night(knife="v1", protect="v1", mechanical_second_knife="v2")
    assert "v1" not in t.out


def tied(**house_rules):
    return Table("classic_12", **house_rules).night().vote(v1="wolf1", wolf1="v1")


def test_the_tied_may_vote_in_the_pk_and_that_is_their_counted_vote():
    assert tied(exile_pk_voters="all").vote(wolf1="v1").out == {"wolf1": "exile"}
    assert tied(exile_pk_voters="all").vote(wolf1="v2").points("v1") == {}
    assert tied().vote(wolf1="v2").points("v1") == {"exile_vote": 1}
    with refused("tied"):
        tied().vote(wolf1="v1")


def test_the_pk_is_then_held_even_if_everyone_is_tied():
    t = Table("classic_6", exile_pk_voters="all").night()
    assert t.vote(**{name: name for name in t.names}).vote(wolf1="v1").out == {"wolf1": "exile"}


def broken(candidates, rule="settles", night=None, **house_rules):
    t = Table("classic_12", broken_election=rule, **house_rules).night(**night or {})
    return t.run(candidates or " ".join(t.names)).self_destruct("wolf1")


def test_a_broken_election_that_settles_elects_a_lone_candidate_at_once():
    t = broken("seer wolf1")
    assert (t.sheriff, t.points("seer"), exported(t)[0]["day"][-1]["do"]) == ("seer", {"badge": 0.5}, "self_destruct")
    assert broken("seer wolf1", "resumes").sheriff is None
    assert broken("seer wolf1", badge_lost_after=1).sheriff is None


def test_with_no_voter_left_it_ends_and_otherwise_it_resumes():
    assert broken("").night().asked.kind == "announce"
    assert broken("", "resumes").night().asked.kind == "hustings"
    assert broken("seer v1 wolf1").night().sheriff_vote(seer="v2").sheriff == "seer"


def test_the_unannounced_dead_still_count():
    assert broken("seer wolf1", night={"knife": "seer"}).badge("v1").sheriff == "v1"
    assert broken("seer v1 wolf1", night={"knife": "v1"}).sheriff is None
    all_but_v1 = " ".join(Table("classic_12").names[1:])
    assert broken(all_but_v1, night={"knife": "v1"}).night().asked.kind == "hustings"


def destructed(gets):
    return Table("classic_12", self_destruct_gets=gets).night().self_destruct("wolf1")


def test_a_self_destruct_may_get_30_seconds_of_last_words():
    t = destructed("last_words").until("last_words", who="wolf1")
    assert t.state.setup.board.seconds.on(t.prompt.timer, 1) == 30
    assert destructed("nothing").last_words() == destructed("knife_talk").last_words() == []


def test_or_one_more_night_with_the_pack():
    def awake(t):
        return t.named(sorted(t.dusk().prompt.actors))

    t = destructed("knife_talk")
    assert awake(t) == "wolf1 wolf2 wolf3 wolf4"
    assert awake(t.steps().do(d.Proceed())) == awake(destructed("last_words")) == "wolf2 wolf3 wolf4"


def test_the_sheriffs_vote_may_count_2_when_he_has_called():
    def ballot(call, **house_rules):
        return Table("classic_12", **house_rules).night().elect("seer").vote(call=call, wolf1="seer", v1="v2 v3")

    assert ballot("wolf1", sheriff_votes=2).asked.step == "pk"
    assert ballot(None, sheriff_votes=2, sheriff_weight="always").asked.step == "pk"
    assert ballot("wolf1").out == ballot(None, sheriff_votes=2).out == {"v1": "exile"}
    with pytest.raises(ValueError, match="sheriff_votes"):
        HouseRules(sheriff_votes=3)


def test_the_seer_may_be_kept_from_checking_one_player_twice():
    with refused("checked_before"):
        Table("classic_12", seer_repeats=False).night(check="v1").night().night(check="v1")
    assert Table("classic_12").night(check="v1").night(check="v1").signed("seer")


def test_that_does_not_bind_the_pure_white():
    t = Table("pure_white_night", seer_repeats=False).night(pure_white_check="wolf1")
    assert t.night(pure_white_check="wolf1").out == {"wolf1": "gaze"}


def test_the_wolves_time_can_be_set_apart_for_night_1():
    apart = replace(Seconds(), wolves_first_night=90)
    assert [apart.on("wolves", 1), apart.on("wolves", 2), apart.on("night", 1)] == [90, 60, 20]
    assert Seconds().on("wolves", 1) == 60
