from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from moderator_app.paths import RESOURCES
from moderator_app.storage.events.templates import template_format
from moderator_app.tournament.club import add_game, arrive
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.planning import new_event
from moderator_app.ui.kit.words import tr
from moderator_app.ui.projector import rankings
from moderator_app.ui.routes import EventRoute, GameRoute
from tests.support.events import Laptop, then
from tests.support.finished import entered, on_paper, played_out
from tests.support.window import click, finish_jobs, press, top


def open_event(desk, ledger, tab="games"):
    laptop = Laptop(desk.data_dir, ledger.event, desk.database)
    desk.go(EventRoute(ledger.event.id, tab))
    return laptop


@pytest.fixture
def pages(beamer, monkeypatch):
    """What the projector shows over this many turns of the page."""

    def turn(count):
        seen = []
        for page in range(count):
            monkeypatch.setattr(rankings, "time", SimpleNamespace(monotonic=lambda page=page: 12 * page))
            beamer.follow()
            seen.append(beamer.scene)
        return seen

    return turn


def names(scene):
    return [line.text for listing in scene.listings for line in listing.lines]


def test_a_decided_event_keeps_its_podium_on_the_projector(desk, pages):
    open_event(desk, played_out(entered("tournament", 24)))
    (scene,) = set(pages(6))
    assert [place.rank for place in scene.podium] == [1, 2, 3]
    assert scene.podium[0].name == "P1"
    assert len(names(scene)) == 9


def test_a_leagues_podium_has_the_teams_beside_it_and_takes_turns_with_the_whole_ranking(desk, pages):
    open_event(desk, played_out(entered("league", 30, teams=15)))
    podium, *_, players, teams = pages(5)
    assert names(podium) == ["P4", "P5", "P6", "T1", "T2", "T3", "T4", "T5", "T6"]
    assert names(players) == [f"P{n}" for n in range(1, 31)]
    assert names(teams) == [f"T{n}" for n in range(1, 16)]


def test_between_stages_only_the_latest_is_shown_and_no_podium(desk, pages):
    open_event(desk, played_out(entered("cup", 30), stages=2), "reports")
    (scene,) = set(pages(3))
    assert not scene.podium
    assert [len(listing.lines) for listing in scene.listings] == [12, 12]
    click(desk, "reports.podium")
    assert desk.window.toast_label.text() == tr("reports.podium_undecided")


def test_beside_a_game_a_long_ranking_is_cut_down_to_its_table(desk, pages):
    ledger = entered("league", 30)
    laptop = open_event(desk, on_paper(ledger, ledger.event.fixtures[0]))
    game = laptop.game(0, 3)
    desk.go(GameRoute(game.id))
    assert sorted(names(*pages(1))) == sorted(game.names)


def test_a_club_nights_podium_is_projected_only_while_it_is_asked_for(desk, beamer, pages):
    ledger = Ledger(new_event("周五", template_format("club", RESOURCES, "zh")))
    ledger = then(ledger, arrive, [(f"P{n}", None) for n in range(1, 13)])
    ledger = then(ledger, add_game, ledger.event.boards[0], list(ledger.event.names), 1)
    open_event(desk, on_paper(ledger, ledger.event.fixtures[0]), "reports")
    assert not pages(1)[0].podium
    click(desk, "reports.podium")
    assert beamer.presented.scene.podium[0].name == "P1"
    press(desk, Qt.Key.Key_Escape)
    assert beamer.presented is None


def test_with_one_display_the_closing_notice_shows_the_podium_and_the_poster(desk, room, qtbot):
    open_event(desk, played_out(entered("tournament", 24)))
    click(desk, "reports.show_podium")
    assert top(desk).picture.size() == desk.window.size()
    assert top(desk).picture.scene.podium[0].name == "P1"
    assert not desk.window.covered
    click(desk, "reports.podium_keys")
    click(desk, "poster.title")
    finish_jobs(desk, qtbot)
    assert top(desk).report.width() == 1080
