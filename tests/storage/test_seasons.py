"""What counts in ladders and careers, and for whom."""

from contextlib import closing
from datetime import date

import pytest

from moderator_app.reports.season import season_poster, season_tables, warnings
from moderator_app.review.players import careers
from moderator_app.rules.message import Refusal
from moderator_app.storage.club.careers import member_results
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.occasions import check_mergeable, games_of, occasions
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.library import Search
from moderator_app.storage.database.summaries import summaries
from moderator_app.tournament import membership
from moderator_app.tournament.planning import leave_out
from moderator_app.tournament.roster import rename
from moderator_app.tournament.seasons import Season
from moderator_app.tournament.substitutes import substitute
from tests.support.club import Night
from tests.support.events import Laptop, drawn, id_of
from tests.support.random_play import random_game

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield database


def standings(database, **rules):
    return SeasonStore(database).standings(Season(name="Spring", **({"open": True} | rules)))


def ladder(database, **rules):
    return {rung.name: (rung.games, rung.points) for rung in standings(database, **rules).players}


def records(database, **scope):
    found = careers(member_results(database, MemberStore(database).roll(), summaries(database), Search(**scope)))
    return {career.name: (career.overall.games, round(career.overall.points, 6)) for career in found}


def night_of(database, day, names=SIX, points=1):
    night = Night(database, f"Night {day}", names, day)
    night.on_paper(dict.fromkeys(names, points))
    return night


def merge(database, keeper, other):
    def make(roll):
        ids = roll.named(keeper).id, roll.named(other).id
        check_mergeable(database, roll, *ids)
        membership.merge(roll, *ids)
        return ids[1]

    return MemberStore(database).change(make)


def test_ladder_and_careers_count_what_the_events_rankings_count(database):
    laptop = Laptop(database.folder, drawn().event, database)
    games = [laptop.play(0, number, number) for number in (1, 2, 3)]
    laptop.play(1, 1, confirm=False)
    # Games 2 and 3 name A1, but Sub played them. Game 2 then counts for nobody.
    laptop.change(substitute, id_of(laptop.ledger, "A1"), "Sub", "went home", 2)
    laptop.change(leave_out, 0, 2)
    ranked = {row.name: (sum(map(bool, row.entrant.games)), row.total) for row in laptop.ledger.standings(0)}
    assert [ranked[name][0] for name in ("A1", "Sub", "A2")] == [1, 1, 2]
    assert ladder(database) == records(database) == ranked
    assert [(each.key, each.args["count"]) for each in warnings(standings(database))] == [("seasons.unconfirmed", 1)]
    roll = MemberStore(database).roll()
    assert games_of(database, roll, roll.named("Sub").id) == {games[1].id, games[2].id}


def test_a_result_from_paper_counts_and_answers_to_the_filters(database):
    night = night_of(database, 5, points=2)
    assert ladder(database) == records(database) == dict.fromkeys(SIX, (1, 2))
    assert records(database, event=night.id, board="classic_6", until=date(2025, 3, 5))
    assert not any(
        (records(database, event=""), records(database, board="x"), records(database, until=date(2025, 3, 4)))
    )


def test_a_player_renamed_after_a_game_on_paper_is_still_one_member(database):
    night_of(database, 1)
    night = night_of(database, 2)
    night.change(rename, id_of(night.ledger, "Ann"), "Annie")
    assert ladder(database)["Annie"] == (2, 2)


def test_careers_take_in_quick_games_and_ladders_do_not(database):
    night = night_of(database, 1)
    MemberStore(database).change(lambda roll: membership.edit(roll, roll.named("Ann").id, "Annie", "", ()))
    for practice in (False, True):
        night.save(random_game(1, "classic_6", names=("ann", *[""] * 5), practice=practice))
    assert (records(database)["Annie"][0], ladder(database)["Annie"][0]) == (2, 1)


def test_a_merge_adds_up_and_can_be_undone_with_the_games_since(database):
    other = ["Nan", *SIX[1:]]
    night_of(database, 1)
    night_of(database, 2, other, 2)
    entry = merge(database, "Ann", "Nan")
    night_of(database, 3, other, 4)
    assert ladder(database)["Ann"] == records(database)["Ann"] == (3, 7)
    MemberStore(database).change(lambda roll: membership.unmerge(roll, entry))
    assert (ladder(database)["Ann"], ladder(database)["Nan"]) == ((1, 1), (2, 6))


def test_two_who_sat_in_one_game_cannot_be_merged(database):
    night = Night(database, "Friday", [*SIX, "Gus"])
    night.judge(SIX)
    night.save(random_game(1, "classic_6", names=("Gus", "Bo", *[""] * 4)))
    for pair, game in ((("Ann", "Bo"), "game_of"), (("Gus", "Bo"), "game_on")):
        with pytest.raises(Refusal, match=game):
            merge(database, *pair)
    merge(database, "Ann", "Gus")
    assert MemberStore(database).roll().named("Gus") is None


def test_an_open_season_takes_new_events_but_not_those_passed_over(database):
    first, second = night_of(database, 1), night_of(database, 2, points=2)
    night_of(database, 3, points=4)
    assert ladder(database, events=(first.id,), without=(second.id,))["Ann"] == (2, 5)
    assert ladder(database, events=(first.id,), open=False)["Ann"] == (1, 1)


def test_a_deleted_event_leaves_its_members_and_a_warning(database):
    night, store = night_of(database, 1), MemberStore(database)

    def remove(roll):
        membership.remove(roll, roll.named("Ann").id, occasions(database))

    with pytest.raises(Refusal, match="has_games"):
        store.change(remove)
    event = night.ledger.event
    night.store.delete(night.id)
    assert [each.key for each in warnings(standings(database, events=(night.id,)))] == ["seasons.missing"]
    store.change(remove)
    assert [member.name for member in store.roll().members()] == SIX[1:]
    night.store.put(event)
    assert ladder(database) == dict.fromkeys(SIX, (1, 1))


@pytest.mark.parametrize(
    ("season", "key"),
    [
        (Season(name=" ", open=True), "no_name"),
        (Season(name="spring", open=True), "taken"),
        (Season(name="B"), "no_events"),
    ],
)
def test_a_season_that_cannot_be_saved(database, season, key):
    store = SeasonStore(database)
    store.put(Season(name="Spring", open=True))
    with pytest.raises(Refusal, match=key):
        store.put(season)
    assert len(store.seasons()) == 1


def test_the_workbook_and_the_poster(database):
    night = Night(database, "One", SIX, teams={"Ann": "Owls", "Flo": "Owls"})
    night.on_paper(dict(zip(SIX, range(6), strict=True)))
    night_of(database, 8, [*SIX[:5], "=1+1"], 9)
    found = standings(database, min_games=2, best=1, over=True)
    players, teams, by_event, events, _ = season_tables(found, "en")
    assert players.rows[0] == [1, "Cy", "", 2, 2, 2, 100, 0, 0, 11, 5.5, 1, 9]
    assert [row[:2] for row in players.rows[-2:]] == [["Too few games", "=1+1"], ["Too few games", "Flo"]]
    assert teams.rows[0][:3] == [1, "Owls", "Ann, Flo"]
    assert by_event.rows[-1] == ["Flo", 5, 5, None]
    assert events.rows == [["2025-03-01", "One", 1, 6, 1], ["2025-03-08", "Night 8", 1, 6, 1]]
    poster = season_poster(found, "en")
    assert poster.subtitle == "2025-03-01 – 2025-03-08 · 2 events · 2 games"
    assert [(place.rank, place.name) for place in poster.podium] == [(1, "Cy"), (1, "Di"), (1, "Ed")]
    assert not season_poster(standings(database), "en").podium
