"""House rules and their named sets, in the window."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.storage.boards import all_boards, shipped_boards
from moderator_app.storage.rule_sets import rule_sets, save_rule_set, shipped_rule_sets
from moderator_app.ui import routes
from moderator_app.ui.choosing.rules_editor import RulesEditor
from moderator_app.ui.kit.words import tr
from tests.support.window import click, find, press, shown_text, top

(LEAGUE,) = shipped_rule_sets()


def on_show(editor):
    return {name for name, field in editor.fields.items() if field.isVisible()}


def name_it(desk, button, name):
    click(desk, f"rule_sets.{button}")
    find(desk, tr("rule_sets.name"), QLineEdit).setText(name)
    press(desk, Qt.Key.Key_Return)


def own_sets(desk):
    return {each.name.zh: each.changes for each in rule_sets(desk.data_dir)[0] if each.path}


def test_each_rule_is_on_show_only_where_it_matters_and_somewhere(desk):
    desk.go(routes.NewGameRoute())
    screen, shown = desk.screen, {}
    for place, line in enumerate(screen.picker.list.lines):
        screen.picker.list.setCurrentRow(place)
        shown[line.key] = on_show(screen.rules)
    assert set().union(*shown.values()) == set(house_rule_values())
    assert "idiot" in shown["classic_12"] - shown["mist_armor"]
    assert "shield" in shown["mist_armor"] - shown["classic_12"]
    assert "sheriff_votes" not in shown["classic_9"]


def test_a_set_is_laid_over_each_boards_own_rules_and_reaches_the_game(desk):
    desk.go(routes.NewGameRoute())
    screen = desk.screen
    assert screen.rules.value() == HouseRules()
    screen.rules.sets.choice.select(LEAGUE)
    screen.picker.size_filter.select(9)
    click(desk, "new_game.start")
    rules = desk.screen.session.game.header.setup.rules
    assert rules == replace(shipped_boards()["classic_9"].house_rules, **LEAGUE.changes)
    assert (rules.sheriff, rules.night_victory) == (False, "wolves_first")
    desk.go(routes.NewGameRoute())
    assert desk.screen.rules.value() == HouseRules()


def test_a_set_is_saved_updated_renamed_and_deleted(open_desk):
    desk = open_desk()
    desk.go(routes.NewGameRoute())
    desk.screen.rules.fields["win"].select("all")
    name_it(desk, "save", "<b>周五</b>")
    desk = open_desk()
    desk.go(routes.NewGameRoute())
    rules = desk.screen.rules
    rules.sets.choice.setCurrentText("<b>周五</b>")
    assert rules.value() == HouseRules(win="all")
    rules.fields["sheriff_votes"].select(2)
    assert rules.sets.choice.currentText() == tr("rule_sets.changed", name="<b>周五</b>")
    name_it(desk, "save", "<b>周五</b>")
    name_it(desk, "rename", LEAGUE.name.en)
    assert tr("rule_sets.name_taken", name=LEAGUE.name.en) in shown_text(desk)
    press(desk, Qt.Key.Key_Escape)
    name_it(desk, "rename", "周六")
    assert own_sets(desk) == {"周六": {"win": "all", "sheriff_votes": 2}}
    click(desk, "rule_sets.delete")
    click(desk, "rule_sets.delete_title")
    assert own_sets(desk) == {} and rules.value() == HouseRules(win="all", sheriff_votes=2)
    click(desk, "new_game.reset_rules")
    assert rules.value() == HouseRules()


def test_the_shipped_set_can_only_be_copied(desk):
    desk.go(routes.NewGameRoute())
    sets = desk.screen.rules.sets
    sets.choice.select(LEAGUE)
    assert not sets.buttons["rename"].isVisible() and not sets.buttons["delete"].isVisible()
    name_it(desk, "save", "我们的")
    assert own_sets(desk) == {"我们的": LEAGUE.changes}


def test_a_broken_set_is_named_and_the_others_are_offered(desk):
    good = save_rule_set(desk.data_dir, "好的", {"win": "all"})
    good.path.with_name("bad.toml").write_text('name = "x"\n[house_rules]\nwin = "never"')
    desk.go(routes.NewGameRoute())
    assert "house_rules/bad.toml" in shown_text(desk)
    assert desk.screen.rules.sets.choice.findText("好的") > 0


def test_practice_keeps_its_set_from_board_to_board(desk):
    desk.go(routes.PracticeRoute())
    menu = desk.screen
    menu.rules_button.click()
    top(desk).findChild(RulesEditor).sets.choice.select(LEAGUE)
    click(desk, "ui.ok")
    assert tr("house.idiot") not in shown_text(desk)
    menu.board.select("classic_12")
    assert tr("house.idiot_leaves") in shown_text(desk)
    assert menu.route().rules == replace(shipped_boards()["classic_12"].house_rules, **LEAGUE.changes)


def test_the_editor_follows_the_cards_and_saves_a_set_and_the_wolves_first_night(desk):
    desk.go(routes.BoardsRoute())
    form = desk.screen.form
    form.cards.fields["idiot"].click()
    form.tabs.setCurrentIndex(1)
    QApplication.processEvents()
    assert "idiot" in on_show(form.rules)
    form.rules.sets.choice.select(LEAGUE)
    find(desk, tr("seconds.wolves_first_night")).setValue(90)
    click(desk, "boards.save")
    (saved,) = (board for name, board in all_boards(desk.data_dir)[0].items() if name not in shipped_boards())
    assert (saved.house_rules, saved.seconds.wolves_first_night) == (HouseRules(**LEAGUE.changes), 90)


def test_rules_changed_by_hand_stay_from_board_to_board_until_they_are_changed_back(desk):
    desk.go(routes.NewGameRoute())
    screen, rules = desk.screen, desk.screen.rules
    rules.sets.choice.select(LEAGUE)
    rules.fields["sheriff_votes"].select(2)
    screen.picker.search.setText("预女猎")
    assert (screen.board.id, rules.value().sheriff) == ("classic_9", False)
    for elected in (True, False):
        rules.fields["sheriff"].select(elected)
    screen.picker.search.setText("crow")
    assert rules.value() == HouseRules(**LEAGUE.changes, sheriff_votes=2)
    click(desk, "new_game.reset_rules")
    screen.picker.search.setText("bear")
    assert rules.value() == HouseRules()


def test_practice_keeps_a_rule_changed_by_hand_from_board_to_board(desk):
    desk.go(routes.PracticeRoute())
    menu = desk.screen
    menu.rules_button.click()
    top(desk).findChild(RulesEditor).fields["win"].select("all")
    click(desk, "ui.ok")
    menu.board.select("classic_12")
    assert menu.route().rules == HouseRules(win="all")


def test_the_save_button_stays_where_it_was_once_a_set_is_saved(desk):
    desk.go(routes.NewGameRoute())
    desk.screen.rules.fields["win"].select("all")
    QApplication.processEvents()
    save = desk.screen.rules.sets.buttons["save"]
    before = save.geometry()
    name_it(desk, "save", "周五")
    QApplication.processEvents()
    assert desk.screen.rules.sets.buttons["delete"].isVisible() and save.geometry() == before
