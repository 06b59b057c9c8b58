import pytest

from moderator_app.practice.demo import make_demo
from moderator_app.practice.table import play_game
from moderator_app.storage.events.rankings import rankings
from moderator_app.ui.projector.rankings import pages_of
from moderator_app.ui.projector.scene import Listing, ProjectedLine
from moderator_app.ui.routes import EventRoute, GameRoute
from tests.support.review_games import scored_otherwise


@pytest.fixture
def event_id(tmp_path):
    return make_demo(tmp_path / "data", "zh")


def titles(beamer):
    beamer.follow()
    return [listing.title for listing in beamer.scene.listings]


def test_a_game_counts_on_the_projector_only_once_it_is_confirmed(event_id, desk, beamer):
    group = rankings(desk.database, event_id)[0]
    desk.go(GameRoute(group.game_ids[-1]))
    desk.session.change(lambda game: play_game(game, 1))
    assert titles(beamer) == ["A组 · 已确认 2 局"]
    before = beamer.scene.listings[0].lines
    assert [(line.text, float(line.figure.replace("−", "-"))) for line in before] == [
        (row.name, row.total) for row in group.rows
    ]
    assert [line.strong for line in before] == [True] * 6 + [False] * 6
    desk.session.change(lambda game: game.confirm("法官"))
    assert titles(beamer) == ["A组 · 已确认 3 局"] and beamer.scene.listings[0].lines != before


def test_between_games_it_shows_every_group_of_the_event_last_opened(event_id, desk, beamer):
    assert titles(beamer) == []
    desk.go(EventRoute(event_id))
    assert titles(beamer) == ["A组 · 已确认 2 局", "B组 · 已确认 3 局"]
    desk.navigator.home()
    assert len(titles(beamer)) == 2 and not beamer.scene.places


def test_a_result_that_differs_from_its_replay_is_marked(event_id, desk, beamer):
    game = desk.store.load(rankings(desk.database, event_id)[0].game_ids[-1])
    desk.store.save(scored_otherwise(play_game(game, 1)))
    desk.go(EventRoute(event_id))
    assert titles(beamer) == ["A组 · 已确认 3 局 · 成绩待核对", "B组 · 已确认 3 局"]


@pytest.mark.parametrize(
    ("sizes", "columns"),
    [((30,), [[15, 15]]), ((12, 19, 12), [[12], [10, 9], [12]]), ((240,), [[18, 18]] * 6 + [[18, 6]])],
)
def test_a_long_ranking_is_shown_in_order_over_pages_of_its_own(sizes, columns):
    listings = [
        Listing("", tuple(ProjectedLine(str(rank), f"{at}") for rank in range(size))) for at, size in enumerate(sizes)
    ]
    pages = pages_of(listings)
    assert [[len(column.lines) for column in page] for page in pages] == columns
    assert [line for page in pages for column in page for line in column.lines] == [
        line for listing in listings for line in listing.lines
    ]
