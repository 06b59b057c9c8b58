import pytest
from msgspec.structs import replace

from moderator_app.rules.message import Refusal
from moderator_app.text import render
from moderator_app.tournament.cut import changes, cut_of, fill_final, rule_on_tie, withdraw
from moderator_app.tournament.draw import repeated_seats
from moderator_app.tournament.event import FINAL
from moderator_app.tournament.notices import notices
from moderator_app.tournament.planning import void_game
from moderator_app.tournament.roster import substitute
from tests.support.events import drawn, falling, id_of, then, with_results

TOP = {f"{letter}{number}" for letter in "AB" for number in range(1, 7)}


def groups_played(a=None, fouls=None, **format):
    return with_results(with_results(drawn(**format), 0, falling("A") | (a or {}), fouls=fouls), 1, falling("B"))


def finalists(ledger):
    return {row.name for row in ledger.standings(FINAL)}


def told(ledger):
    assert all(render(notice.text, "zh") for notice in notices(ledger))
    return [(notice.kind, render(notice.text, "en")) for notice in notices(ledger)]


def kinds(ledger):
    return [kind for kind, _ in told(ledger)]


def rule(ledger, group, *names):
    return then(ledger, rule_on_tie, group, [id_of(ledger, name) for name in names], "Judge", "Lots were drawn")


def test_only_confirmed_games_count_and_the_cut_waits_for_them():
    ledger = with_results(groups_played(), 0, falling("A"), [1], "finished")
    assert {row.total for row in ledger.standings(0)} == {0}
    with pytest.raises(Refusal, match="incomplete"):
        fill_final(ledger)


def test_the_top_six_of_each_group_start_the_final_from_zero():
    assert kinds(groups_played()) == ["cut"]
    ledger = then(groups_played(), fill_final)
    assert finalists(ledger) == TOP
    assert {row.total for row in ledger.standings(FINAL)} == {0}
    assert (len(ledger.event.fixtures_of(FINAL)), repeated_seats(ledger, FINAL), told(ledger)) == (3, [], [])


def test_points_can_be_carried():
    ledger = with_results(then(groups_played(carry_points=True), fill_final), FINAL, {"B6": 10}, [1])
    assert [(row.name, row.total) for row in ledger.standings(FINAL)[:2]] == [("B6", 24), ("A1", 19)]


def test_a_disqualified_player_does_not_advance():
    assert finalists(then(groups_played(fouls={"A1": ("disqualified",)}), fill_final)) == TOP - {"A1"} | {"A7"}


def test_a_tie_across_the_cut_waits_for_a_recorded_decision():
    ledger = groups_played({"A7": 14})
    assert kinds(ledger) == ["tie"]
    with pytest.raises(Refusal, match="tie_open"):
        fill_final(ledger)
    with pytest.raises(Refusal, match="not_level"):
        rule(ledger, 0, "A7", "A5")
    with pytest.raises(Refusal, match=r"refuse\.reason"):
        rule_on_tie(ledger, 0, notices(ledger)[0].players, "Judge", " ")
    ledger = rule(rule(ledger, 0, "A6", "A7"), 0, "A7", "A6")
    assert "Lots were drawn" in render(ledger.event.log[-1].what, "en")
    assert finalists(then(ledger, fill_final)) == TOP - {"A6"} | {"A7"}


def test_a_tie_on_one_side_of_the_cut_needs_no_decision():
    assert kinds(groups_played({"A5": 14, "A8": 13})) == ["cut"]


def test_a_tie_among_the_finals_top_six_waits_too():
    totals = {name: 30 - place for place, name in enumerate(sorted(TOP))} | {"A2": 30, "B6": 20}
    ledger = with_results(then(groups_played(), fill_final), FINAL, totals)
    assert told(ledger) == [("tie", "Final: A1, A2 are level at rank 1. The judges must decide.")]
    top = "The event is over. Top 6: 1. A2, 2. A1, 3. A3, 4. A4, 5. A5, 6. A6"
    assert told(rule(ledger, FINAL, "A2", "A1")) == [("done", top)]


def test_a_place_given_up_is_offered_down_the_group():
    ledger = then(groups_played(), fill_final)
    seat = ledger.event.fixtures_of(FINAL)[0].seats.index(id_of(ledger, "B2"))
    ledger = then(ledger, withdraw, id_of(ledger, "B2"))
    assert [(notice.kind, notice.players) for notice in notices(ledger)] == [("offer", (id_of(ledger, "B7"),))]
    assert "B7" in told(ledger)[0][1]
    ledger = then(then(ledger, withdraw, id_of(ledger, "B7")), fill_final)
    assert finalists(ledger) == TOP - {"B2"} | {"B8"}
    assert (ledger.event.fixtures_of(FINAL)[0].seats[seat], told(ledger)) == (id_of(ledger, "B8"), [])


def test_a_changed_result_that_alters_the_cut_is_warned_of():
    before = then(groups_played(), fill_final)
    after = with_results(before, 0, falling("A") | {"A7": 14.5})
    assert [render(change, "en") for change in changes(before, after)] == [
        "Group A, A7: rank 7 → 6",
        "Group A, A6: rank 6 → 7",
        "⚠ Group A: this changes who advances. In: A7. Out or undecided: A6.",
    ]
    assert told(after) == [("cut_changed", "A change has altered who advances. Now in: A7. Now out or undecided: A6.")]
    assert finalists(after) == TOP
    assert finalists(then(after, fill_final)) == TOP - {"A6"} | {"A7"}
    begun = with_results(after, FINAL, {}, [1], "playing")
    assert kinds(begun) == ["warning"]
    with pytest.raises(Refusal, match="final_begun"):
        fill_final(begun)


def test_a_substitute_in_the_final_raises_no_warning():
    ledger = then(groups_played(), fill_final)
    ledger = then(ledger, substitute, id_of(ledger, "A1"), "B9", "")
    assert (finalists(ledger), told(ledger)) == (TOP - {"A1"} | {"B9"}, [])


def test_a_voided_game_leaves_the_rankings_and_is_scheduled_again():
    ledger = then(groups_played(), fill_final)
    old = ledger.event.fixtures[0]
    ledger = then(ledger, void_game, old, "A card was seen")
    new = ledger.event.fixtures[0]
    assert (new.seats, ledger.played(new)) == (old.seats, None)
    assert {row.total for row in ledger.standings(0)} == {0}
    assert kinds(ledger) == ["warning"]


def test_a_club_night_has_no_cut():
    ledger = with_results(drawn(groups=1, final_boards=()), 0, {})
    assert (cut_of(ledger, 0).line, kinds(ledger)) == (0, ["done"])


def test_a_game_in_play_counts_only_provisionally():
    ledger = with_results(drawn(), 0, {"A9": 3}, [1], "playing")
    ((game_id, played),) = ledger.games.items()
    ledger = replace(ledger, games={game_id: replace(played, result=None)})
    assert ledger.standings(0)[0].total == 0
    assert ledger.counting({game_id: played.result}).standings(0)[0].name == "A9"
