from moderator_app.ui.kit.words import tr
from tests.support.events import drawn
from tests.support.organiser import cells
from tests.support.window import find, shown_text


def test_every_setting_reaches_the_event(at_desk):
    organiser = at_desk()
    organiser.click("tour.new")
    screen, desk = organiser.desk.screen, organiser.desk
    groups, final = screen.form.stages
    groups.groups.setValue(5)
    assert (groups.advance.value(), groups.wildcards.value()) == (2, 2)
    groups.wildcards.setValue(1)
    assert "only 11 come in, and its tables take 12" in shown_text(desk)
    assert not screen.save.isEnabled()
    groups.groups.setValue(3)
    groups.boards.count.setValue(4)
    final.boards.count.setValue(1)
    final.carry.setValue(100)
    find(desk, tr("setup.protect")).setValue(0.2)
    organiser.choose(tr("setup.board", number=4), "Awakened Wolf King · 12")
    organiser.choose(tr("setup.tie_break", number=1), tr("tie.order_wins"))
    organiser.choose(tr("setup.psychic"), tr("setup.psychic_as_god"))
    organiser.choose(tr("house.merchant_dies"), tr("house.merchant_dies_false"))
    screen.rules.house.fields["win"].select("all")
    screen.tabs.setCurrentIndex(2)
    screen.rules.values.fields["win"].setValue(7)
    desk.change_settings(language="zh")
    organiser.click("setup.confirm")
    format = organiser.ledger.event.format
    assert (format.groups, format.advance, format.carry_points, len(format.final_boards)) == (3, 4, True, 1)
    assert [board.id for board in format.group_boards[2:]] == ["awakened_wolf_king"] * 2
    assert format.tie_breaks == ("wins", "awards", "games", "violation")
    assert format.house_rules == {"merchant_dies": False, "win": "all"}
    assert (format.scoring.points.protect, format.scoring.points.win) == (0.2, 7)
    assert format.scoring.scored_as.seer == ("seer",)


def test_one_table_from_typed_names(at_desk, qtbot):
    organiser = at_desk()
    organiser.click("tour.new")
    organiser.desk.screen.form.stages[1].remove.click()
    organiser.desk.screen.form.stages[0].groups.setValue(1)
    organiser.click("setup.confirm")
    screen, names = organiser.desk.screen, [f"Player {letter * 2}" for letter in "abcdefghijklm"]
    for typed, told in (
        (names, "In each round 1 sits out"),
        ([*names[:11], names[2]], "3, 12"),
        (names[:12], "12 players are here"),
    ):
        screen.edit.setPlainText("\n".join(typed))
        qtbot.waitUntil(lambda told=told: told in shown_text(organiser.desk))
        assert screen.use.isEnabled() == (told != "3, 12")
    for key in ("roster_page.use", "tour.draw", "tour.draw"):
        organiser.click(key)
    assert [row[0] for row in cells(organiser.tab("games").table)] == [f"Group A, game {n}" for n in (1, 2, 3)]


def test_odd_names_survive_editing_the_roster(at_desk):
    names = ["=1+1", 'a,"b"', "c;d", "甲、乙", "007", "Li A", *(f"P{number}" for number in range(6))]
    organiser = at_desk(drawn(names, groups=1, final_boards=()).event)
    organiser.tab("players")
    organiser.click("tour.edit_roster")
    assert [row.name for row in organiser.desk.screen.rows] == names


def test_once_play_has_begun_only_the_name_changes(at_desk):
    organiser = at_desk(drawn().event)
    organiser.laptop.play(0, 1, stop_after=5)
    organiser.click("tour.setup")
    assert not find(organiser.desk, tr("setup.groups")).isEnabled()
    organiser.type("setup.name", "<b>Cup</b>")
    organiser.click("ui.save")
    assert organiser.desk.screen.title.text() == "<b>Cup</b>"


def test_a_changed_format_is_not_left_without_a_question(at_desk):
    organiser = at_desk()
    organiser.click("tour.new")
    screen, desk = organiser.desk.screen, organiser.desk
    screen.tabs.setCurrentIndex(2)
    screen.rules.values.fields["win"].setValue(7)
    desk.navigator.back()
    organiser.click("ui.keep_editing")
    assert desk.screen is screen
    desk.navigator.back()
    organiser.click("ui.discard")
    assert desk.screen is not screen
