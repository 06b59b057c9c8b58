from msgspec.structs import replace

from moderator_app.reports.event_poster import event_poster
from moderator_app.tournament.planning import leave_out
from tests.support.events import then
from tests.support.finished import entered, played_out


def test_a_cup_has_its_podium_and_then_each_stage_from_the_last():
    poster = event_poster(played_out(entered("cup", 30)), "en")
    assert [(each.rank, each.name, each.points) for each in poster.podium] == [
        (1, "P1", 58.5),
        (2, "P2", 57),
        (3, "P3", 55.5),
    ]
    assert [(len(each.places), each.line) for each in poster.rankings if each.places] == [
        (12, 0),
        (12, 5),
        (12, 5),
        (30, 24),
    ]
    wild = [place.name for ranking in poster.rankings for place in ranking.places if place.detail == "Wildcard"]
    assert sorted(wild) == ["P11", "P12"]
    assert poster.subtitle.endswith("30 players · 15 games")
    assert poster.footnotes[0] == "15 results were entered by hand, from paper."


def test_a_total_can_be_added_up_from_its_figures_with_a_round_sat_out():
    poster = event_poster(played_out(entered("cup", 30), stages=1), "en")
    places = poster.rankings[0].places
    figures = [[float(str(each).strip("()")) for each in place.figures] for place in places]
    assert [sum(row) for row in figures] == [place.points for place in places]
    assert sum(isinstance(each, str) for place in places for each in place.figures) == 18
    assert any("brackets" in note for note in poster.footnotes)


def test_an_undecided_event_has_no_podium_and_says_so():
    poster = event_poster(played_out(entered("tournament", 24), stages=1), "zh")
    assert not poster.podium
    assert "名次未定" in poster.subtitle


def test_teams_are_ranked_by_the_formats_figure():
    ledger = played_out(entered("league", 24, teams=12))
    poster = event_poster(ledger, "en")
    first = poster.rankings[1].places[0]
    assert (first.name, first.detail, first.points, first.figures) == ("T1", "P1, P13", 198, (12, 16.5))
    assert poster.podium[0].detail == "T1"
    event = replace(ledger.event, format=replace(ledger.event.format, teams_by="average"))
    teams = event_poster(replace(ledger, event=event), "en").rankings[1]
    assert (teams.points_head, teams.places[0].points) == ("Average", 16.5)


def test_many_rounds_are_summed_up_as_games_and_an_average():
    ledger = entered("league", 24, rounds=12)
    ranking = event_poster(played_out(ledger), "en").rankings[0]
    assert (ranking.columns, ranking.places[0].figures) == (["Games", "Average"], [12, 19.5])


def test_games_left_out_by_lot_are_not_counted():
    poster = event_poster(then(played_out(entered("league", 24)), leave_out, 0, 2), "en")
    assert poster.subtitle.endswith("10 games")
    assert "2 more games were left out by lot." in poster.footnotes
