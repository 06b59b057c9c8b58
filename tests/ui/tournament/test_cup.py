from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from moderator_app.tournament.notices import notices
from moderator_app.tournament.stations import next_game
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.words import tr
from tests.support.organiser import cells
from tests.support.window import find, shown_text


def send(giver, taker, path):
    giver.activate()
    giver.with_file(path, "tour.export")
    taker.activate()
    taker.with_file(path, "tour.import")
    taker.click("ui.close")


def choose_table(judge, name):
    assert tr("tour.which_table") in shown_text(judge.desk)
    QTest.mouseClick(find(judge.desk, name, QAbstractButton), Qt.MouseButton.LeftButton)


def play_on(judge, games):
    judge.activate()
    for _ in range(games):
        seed = hash(next_game(judge.ledger).key) % 1000
        judge.click("tour.begin")
        judge.play_out(seed)


def decide_ties(organiser):
    while ties := [notice for notice in notices(organiser.ledger) if notice.kind == "tie"]:
        organiser.click("tour.rule_on_tie")
        for combo, player in zip(organiser.desk.window.sheets[-1].findChildren(Combo), ties[0].players, strict=True):
            combo.select(player)
        organiser.type("play.judge", "Sample judge")
        organiser.type("ui.reason", "By lot")
        organiser.click("ui.save")


def test_a_cup_of_30_on_three_laptops_with_a_substitute_and_a_result_from_paper(at_desk, qtbot, tmp_path):
    one, two, organiser = (at_desk(folder=name) for name in ("one", "two", "organiser"))
    organiser.click("tour.new")
    template = organiser.desk.screen.template
    template.setCurrentText(tr("setup.template_cup"))
    template.activated.emit(template.currentIndex())
    organiser.click("setup.confirm")
    organiser.desk.screen.edit.setPlainText("\n".join(f"Player {a}{b}" for a in "ABCDE" for b in "uvwxyz"))
    qtbot.waitUntil(lambda: "In each round 6 sit out" in shown_text(organiser.desk))
    organiser.click("roster_page.use")
    organiser.click("tour.draw")
    find(organiser.desk, tr("tour.seed")).setValue(7)
    organiser.click("tour.draw")
    assert "Next: Heats, round 1, table 1" in shown_text(organiser.desk)

    for judge, table in ((one, 1), (two, 2)):
        send(organiser, judge, tmp_path / "heats.json")
        choose_table(judge, f"Heats, table {table}")
    play_on(one, 2)
    leaver = one.ledger.event.names[next_game(one.ledger).seats[0]]
    one.pick_player(leaver)
    one.click("tour.substitute")
    one.type("tour.substitute_name", "Stand-in")
    one.choose(tr("tour.substitute_from"), "Heats, round 3, table 1")
    one.click("ui.save")
    play_on(one, 1)
    assert tr("tour.hand_in") in shown_text(one.desk)
    play_on(two, 2)
    for judge in (one, two):
        send(judge, organiser, tmp_path / "back.json")
    organiser.pick_game(0, 3, 2)
    organiser.enter_paper([6.5, -1])
    assert [row[2] for row in cells(organiser.tab("games").table)] == ["✓ Confirmed"] * 5 + ["✓ Entered by hand"]
    ranked = {row[1]: row for row in cells(organiser.tab("rankings").table)}
    assert (len(ranked), ranked[leaver][4], ranked["Stand-in"][2:4]) == (31, "·", ["·", "·"])
    assert sum("By hand" in row[-1] for row in ranked.values()) == 12

    decide_ties(organiser)
    if tr("tour.gone") in [each.text() for each in organiser.desk.screen.notices.findChildren(QAbstractButton)]:
        organiser.click("tour.gone")
        decide_ties(organiser)
    organiser.click("tour.preview_cut")
    previewed = [line.split(" · ")[0] for line in organiser.lines()]
    assert organiser.ledger.event.latest_stage == 0
    organiser.click("tour.make_cut")
    names = organiser.ledger.event.names
    assert (previewed[0], set(previewed[1:13])) == ("Semi-final A", {names[p] for p in organiser.ledger.members(-3)})
    assert leaver not in map(names.get, organiser.ledger.event.advanced)

    for judge, group in ((one, "A"), (two, "B")):
        send(organiser, judge, tmp_path / "semi.json")
        choose_table(judge, f"Semi-final {group}")
        play_on(judge, 3)
        send(judge, organiser, tmp_path / "back.json")
    decide_ties(organiser)
    organiser.tab("rankings")
    assert [row[-1] for row in cells(organiser.tab("rankings").wildcards)].count("Wildcard") == 2
    organiser.click("tour.make_cut")
    play_on(organiser, 3)
    decide_ties(organiser)
    assert [notice.kind for notice in notices(organiser.ledger)] == ["done"]
    assert f"Top 3: 1. {organiser.ledger.standings(-1)[0].name}" in shown_text(organiser.desk)
