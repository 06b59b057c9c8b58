from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from moderator_app.journal.game import Game
from moderator_app.scoring.lines import lines_of
from moderator_app.scoring.table import TableLine
from moderator_app.storage.events.store import default_format
from moderator_app.storage.scoring_file import SHIPPED, default_scoring, shipped_scoring
from moderator_app.storage.scoring_tables import find_scoring
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute, NewGameRoute
from moderator_app.ui.scoring.line_sheet import LineSheet
from moderator_app.ui.scoring.page import TablePage
from moderator_app.ui.tournament.rules_forms import RulesForms
from tests.support import known_game as known
from tests.support.judge import Judge
from tests.support.window import click, find, press, shown_text, top

CLUB, LEAGUE = shipped_scoring("club"), shipped_scoring("open_league")


def open_editor(desk, name):
    desk.go(NewGameRoute())
    desk.screen.scoring.choice.setCurrentText(name)
    click(desk, "scoring.open_editor")
    return top(desk).findChild(TablePage)


def tick(ticks, words):
    (item,) = ticks.list.findItems(words, Qt.MatchFlag.MatchExactly)
    ticks.list.scrollToItem(item)
    QTest.mouseClick(ticks.list.viewport(), Qt.MouseButton.LeftButton, pos=ticks.list.visualItemRect(item).center())


def started(desk):
    click(desk, "new_game.start")
    return desk.store.load(desk.store.summaries()[0].id)


def test_a_line_is_added_tried_on_a_stored_game_saved_and_played_by(desk, qtbot):
    stored = known.known_game(known.CONCEDED).confirm("法官")
    desk.store.save(stored)
    page = open_editor(desk, "俱乐部计分")
    click(desk, "scoring.add")
    sheet = top(desk)
    sheet.trigger.select("kill")
    tick(sheet.ticks["who"], "女巫")
    tick(sheet.ticks["target"], "狼队")
    sheet.points.setValue(2.5)
    assert sheet.sentence.text() == "女巫：用技能带走狼人 +2.5"
    click(desk, "ui.ok")
    qtbot.waitUntil(lambda: page.effect.moves.item(5, 2).text() == "+5.5")
    assert desk.store.result(stored.id) == stored.result()
    click(desk, "scoring.save")
    find(desk, tr("rule_sets.name"), QLineEdit).setText("周五 <b>")
    click(desk, "ui.ok")
    click(desk, "scoring.use")
    assert desk.screen.scoring.choice.currentText() == "周五 <b>"
    game = started(desk)
    assert game.scoring == find_scoring("周五 <b>", desk.data_dir)
    assert lines_of(game.scoring) == (
        *lines_of(CLUB),
        TableLine(on="kill", who=("witch",), target=("wolves",), points=2.5),
    )
    desk.go(NewGameRoute(like=game.id))
    desk.change_settings(language="en")
    assert desk.screen.scoring.value() == game.scoring


def test_a_removed_line_comes_back_and_escape_loses_no_work(desk):
    page = open_editor(desk, "赛事计分")
    page.editor.rows.rows[0].findChildren(QPushButton)[-1].click()
    assert lines_of(page.value()) == lines_of(default_scoring())[1:]
    click(desk, "scoring.undo")
    assert page.value() == default_scoring()
    page.fields["exile_vote_cap"].setValue(4)
    for _ in range(3):
        press(desk, Qt.Key.Key_Escape)
    click(desk, "ui.discard")
    assert not desk.window.sheets
    assert desk.screen.scoring.value() == default_scoring()
    desk.screen.scoring.choice.setCurrentText("赛事计分（已改动）")
    assert started(desk).scoring.points == replace(default_scoring().points, exile_vote_cap=4)


def test_points_typed_in_the_list_are_undone_field_by_field(desk):
    page = open_editor(desk, "赛事计分")
    for name, value in (("exile_vote_cap", 4), ("exile_vote_cap", 5), ("mvp", 9)):
        page.fields[name].setValue(value)
    click(desk, "scoring.undo")
    assert page.value().points == replace(default_scoring().points, exile_vote_cap=5)
    click(desk, "scoring.undo")
    assert page.value() == default_scoring() and not page.editor.buttons["undo"].isEnabled()


def test_every_shipped_line_leaves_its_sheet_as_it_came(desk):
    for lines in map(lines_of, map(shipped_scoring, SHIPPED)):
        for line in lines:
            sheet = LineSheet(desk.window, line, [other for other in lines if other is not line], print)
            assert sheet.value() == line
            sheet.deleteLater()


def test_a_line_that_could_never_score_is_refused(desk):
    page = open_editor(desk, "俱乐部计分")
    click(desk, "scoring.add")
    for field in ("who", "but"):
        tick(top(desk).ticks[field], "好人")
    click(desk, "ui.ok")
    assert (tr("scoring.never") in shown_text(desk), page.value()) == (True, CLUB)


def test_notes_on_the_tournaments_text_show_only_for_its_table(desk, qtbot):
    format = default_format(desk.data_dir)
    forms = RulesForms(desk.window, desk.folder, format)
    for widget in (forms.readings, forms.house, forms.values):
        qtbot.addWidget(widget)

    def shown():
        labels = forms.readings.findChildren(QLabel)
        return {each.text() for each in labels if each.isVisibleTo(forms.readings)}

    forms.protect.setValue(0.2)
    assert {tr("setup.why_protect"), tr("setup.why_merchant_dies")} <= shown()
    forms.values.editor.choice.setCurrentText("公开赛计分")
    assert tr("house.merchant_dies") in shown()
    assert not shown() & {tr("setup.why_merchant_dies"), tr("setup.protect"), tr("house.badge_and_push")}
    assert forms.applied_to(format).scoring == LEAGUE


def ended(desk, table):
    played = known.known_game(known.CONCEDED)
    game = Game.load(replace(played.header, scoring=table), played.entries)
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    return Judge(desk)


def test_the_judge_names_a_scapegoat_by_keys(desk):
    judge = ended(desk, LEAGUE)
    for key in ("E", "1", "Enter"):
        judge.key(key)
    assert "在胜方" in shown_text(desk)
    top(desk).focusWidget().select(None)
    for key in ("3", "Enter"):
        judge.key(key)
    blamed = [(each.seat, each.total) for each in judge.view.ending.players if each.scapegoat]
    assert blamed == [(3, -1)]
    judge.key("Enter")
    assert "背锅：3 号" in shown_text(desk)


def test_a_table_with_no_such_line_asks_for_no_scapegoat(desk):
    judge = ended(desk, default_scoring())
    judge.key("E")
    assert top(desk) is desk.screen
    assert "play.name_scapegoat" not in [button.text.key for button in judge.view.options]
