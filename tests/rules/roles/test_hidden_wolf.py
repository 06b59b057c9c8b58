from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import MetPack
from moderator_app.text import render
from tests.support.table import Table, refused


def table(**setup):
    return Table("hidden_wolf", **setup)


def test_he_shows_as_a_villager_even_with_the_knife():
    t = table().night(check="hidden")
    assert t.answer("seer") == "good"
    assert t.remove("wolf1", "wolf2", "wolf3").night(check="hidden").signed("seer") == ["Seat 8: good"]
    assert Table({"hidden_wolf": 1, "psychic": 1, "villager": 4}).night(check="hidden").answer("psychic") == "villager"


def test_he_is_told_the_packs_seats_on_night_1_and_they_are_not_told_his():
    t = table().night()
    assert t.signed("hidden") == ["The pack: seats 5, 6, 7", "No knife"]
    assert [(fact.audience, met.seats) for fact, met in t.state.events(MetPack)] == [((5, 6, 7), (5, 6, 7))]
    assert t.night().signed("hidden") == ["No knife"]


def test_when_seats_are_claimed_the_pack_raises_a_hand_for_him():
    t = table(deal="claim").dusk()
    t.do(d.Seats(t.seats("hidden")))
    assert [render(line, "en") for line in t.prompt.say] == ["If your card is Werewolf, raise a hand."]
    assert t.do(d.Seats(t.seats("wolf1 wolf2 wolf3"))).prompt.signs[0].seats == (5, 6, 7)


def test_he_inherits_the_knife_as_the_gargoyle_does():
    t = table().night().remove("wolf1", "wolf2", "wolf3").night(knife="v1")
    assert (t.signed("hidden"), t.death("v1").stage) == (["Holds the knife"], 1)


def test_he_cannot_self_destruct():
    with refused("cannot"):
        table().night().self_destruct("hidden")


def test_points_go_by_his_true_role():
    assert table().night(poison="hidden").points("witch") == {"poison": 2}
