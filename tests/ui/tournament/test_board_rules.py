"""An event's house rules, set board by board."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from moderator_app.reports.handouts import rules_in_force
from moderator_app.reports.pages import html
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.events.file import read_event
from moderator_app.storage.rule_sets import shipped_rule_sets
from moderator_app.text import text
from moderator_app.tournament.format import check_format
from moderator_app.tournament.planning import adopt_scoring
from moderator_app.ui.kit.words import tr
from moderator_app.ui.tournament.games_tab import GamesTab
from tests.support.events import drawn, the_format

(LEAGUE,) = shipped_rule_sets()
APART = {"gargoyle_gravekeeper": {"witch_self_save": "always"}}


def house_page(organiser, button):
    organiser.click(button)
    organiser.desk.screen.tabs.setCurrentIndex(1)
    return organiser.desk.screen.rules.house


def test_looking_at_each_board_changes_nothing(at_desk):
    organiser = at_desk()
    page = house_page(organiser, "tour.new")
    for place in (1, 2, 3, 0):
        page.scopes.setCurrentRow(place)
    assert organiser.desk.screen.format() == the_format()


def test_each_game_is_played_by_its_boards_rules(at_desk):
    organiser = at_desk(drawn().event)
    page = house_page(organiser, "tour.setup")
    page.fields["win"].select("all")
    page.scopes.setCurrentRow(1)
    page.sets.choice.select(LEAGUE)
    page.scopes.setCurrentRow(2)
    assert not page.fields["shield"].isVisible()
    page.fields["win"].select("side")
    page.fields["witch_self_save"].select("always")
    assert page.scopes.item(2).text() == "Gargoyle and Gravekeeper · 2 set apart"
    organiser.desk.change_settings(language="zh")
    organiser.click("setup.confirm")
    played = []
    for number in (1, 2, 3):
        played.append(organiser.open_game(0, number).game.header.setup.rules)
        organiser.click_back()
    league = HouseRules(win="all", **LEAGUE.changes)
    assert played == [league, HouseRules(witch_self_save="always"), HouseRules(win="all")]


def test_the_schedule_names_the_rules_that_the_picked_game_changes(at_desk):
    event = drawn().event
    organiser = at_desk(replace(event, format=replace(event.format, board_rules=APART)))
    games, shown = organiser.desk.screen.findChild(GamesTab), []
    for place in range(3):
        games.table.setCurrentCell(place, 0)
        shown.append(games.house_rules.text())
    assert shown == ["", "Witch saves herself: On any night", ""]


def test_a_set_for_the_whole_event_leaves_the_readings_and_can_be_taken_back(at_desk):
    organiser = at_desk()
    organiser.click("tour.new")
    organiser.choose(tr("house.merchant_dies"), tr("house.merchant_dies_false"))
    screen = organiser.desk.screen
    screen.rules.house.sets.choice.select(LEAGUE)
    assert screen.format().house_rules == LEAGUE.changes | {"merchant_dies": False}
    screen.rules.house.sets.choice.setCurrentIndex(0)
    assert screen.format().house_rules == {"merchant_dies": False}


def test_a_board_that_is_taken_out_takes_its_rules_along(at_desk):
    organiser = at_desk(drawn(groups=1, final_boards=(), board_rules=APART).event)
    organiser.click("tour.setup")
    screen = organiser.desk.screen
    field = screen.form.stages[0].boards.combos[1]
    field.select("cupid")
    assert screen.format().board_rules == {} and screen.save.isEnabled()
    field.select("gargoyle_gravekeeper")
    assert screen.format().board_rules == APART


def test_once_play_has_begun_they_can_only_be_read(at_desk):
    organiser = at_desk(drawn(board_rules=APART).event)
    organiser.laptop.play(0, 1, stop_after=5)
    page = house_page(organiser, "tour.setup")
    page.scopes.setCurrentRow(2)
    field = page.fields["witch_self_save"]
    assert page.scopes.isEnabled() and field.value() == "always" and not field.isEnabled()


def test_they_travel_in_the_event_file(at_desk):
    organiser = at_desk(drawn(board_rules=APART).event)
    assert read_event(organiser.laptop.export()).event.format.board_rules == APART


def test_an_event_of_release_1_keeps_the_rules_of_its_games():
    file = read_event(Path(__file__).parents[2] / "fixtures" / "event-1.json")
    format = file.event.format
    assert format.board_rules == {} and file.games
    for game in file.games:
        assert format.setup(game.header.setup.board) == game.header.setup


@pytest.mark.parametrize(
    ("rules", "key"),
    [({"cupid": {"win": "all"}}, "event.rules_of_no_board"), ({"mist_armor": {"win": 1}}, "event.house_rule")],
)
def test_rules_that_fit_no_board_are_refused(rules, key):
    with pytest.raises(Refusal) as refused:
        check_format(the_format(board_rules=rules))
    assert refused.value.reason.key == key


def test_a_new_reading_of_the_points_holds_on_every_board():
    ledger = drawn(board_rules=APART | {"mist_armor": {"badge_and_push": "seer"}})
    format = adopt_scoring(ledger, ledger.event.format.scoring, True, "Agreed").format
    assert {format.setup(board).rules.badge_and_push for board in format.boards} == {"all_good"}
    assert format.board_rules == APART


def test_the_rules_sheet_gives_each_boards_differences():
    general, boards = rules_in_force(drawn(board_rules=APART).event, "en")
    assert "Some rules differ on Gargoyle and Gravekeeper" in html(general)
    apart = {block.title: block.lines[3:] for block in boards.blocks[:3] if block.lines[3:]}
    assert apart == {"Gargoyle and Gravekeeper": ["On this board: Witch saves herself: On any night."]}
    assert "differ" not in html(rules_in_force(drawn().event, "en")[0])


def test_the_rules_sheet_leaves_out_rules_of_roles_that_are_not_played():
    def printed(**format):
        page = html(rules_in_force(drawn(**format).event, "zh")[0])
        return {name for name in ("idiot", "shield", "claw_passes") if text(f"house.{name}", "zh") in page}

    assert printed() == {"shield", "claw_passes"}
    assert printed(groups=1, group_boards=(shipped_boards()["classic_12"],), final_boards=()) == {"idiot"}
