import pytest

from moderator_app.judging.night_grid import night_grid
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support.afterwards import corrected, exported, why_out
from tests.support.table import Table

QUIET = "The bear did not growl today."


def table():
    """Round the table: v1 to v4, wolf1 to wolf3, hidden, bear, witch, hunter, idiot."""
    return Table("bear_hidden_wolf")


def growls(t):
    """What the judge has said of the bear each day, up to nightfall."""
    return [line != QUIET for line in t.dusk().heard if line.startswith("The bear")]


def test_a_hidden_wolf_beside_him_does_not_count():
    assert growls(table().night().night()) == [False, False]


def test_the_hidden_wolf_counts_once_he_holds_the_knife():
    assert growls(table().night().remove("wolf1", "wolf2").exile("wolf3").night()) == [False, True]


def test_that_is_from_the_morning_on_which_the_pack_is_all_out():
    assert growls(table().night().remove("wolf1", "wolf2").night(poison="wolf3")) == [False, True]


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_he_growls_at_the_nearest_living_player(blow):
    assert growls(table().night(**{blow: "hidden"})) == [True]


def test_on_either_side_and_round_the_end_of_the_table():
    t = Table({"bear": 1, "villager": 3, "seer": 1, "werewolf": 1})
    assert growls(t.night()) == [True]
    t = Table({"villager": 3, "bear": 1, "idiot": 1, "werewolf": 1})
    assert growls(t.night().night(knife="idiot")) == [False, True]


def test_an_idiot_who_has_shown_his_card_still_sits_between():
    t = Table({"villager": 3, "bear": 1, "idiot": 1, "werewolf": 1})
    assert growls(t.night().exile("idiot").night()) == [False, False]


def test_it_comes_after_the_nights_guns_and_before_the_speeches():
    t = table().night(knife="hunter").shoot("hunter", "hidden")
    assert [line for line in t.until("speeches").heard if line.startswith("The bear")] not in ([], [QUIET])
    assert growls(table().night(knife="hunter", poison="hidden").shoot("hunter", "bear")) == [False]


def test_dead_he_does_not_and_the_judge_says_so_every_day():
    assert growls(table().night(poison="hidden").night(knife="bear").night()) == [True, False, False]


def test_it_is_said_on_a_day_that_a_self_destruct_breaks_off():
    assert growls(table().night(poison="hidden").run("v1 v2").self_destruct("wolf1")) == [True]


def test_the_grid_keeps_each_mornings_growl():
    grid = night_grid(table().night().night(knife="hidden").dusk().state)
    place = [render(head, "zh") for head in grid.heads].index("熊")
    assert [render(cell.text, "zh") for row in grid.rows for cell in row[place]] == ["没有咆哮", "咆哮"]


def test_records_need_nothing_of_him():
    assert exported(table().night(knife="hidden").until("dusk"))[0]["night"] == {"wolves": {"knife": 8}}


def test_a_corrected_knife_changes_the_growl():
    t = table().night(knife="v1").until("announce")
    assert growls(corrected(t, "knife", "v1", "hidden").do(d.Proceed())) == [True]


def test_review_of_a_death_leaves_out_the_growl():
    causes = why_out(table().night(poison="hidden").exile("wolf3"), "wolf3")
    assert [cause.split()[0] for cause in causes] == ["Exile", "Seat"]
