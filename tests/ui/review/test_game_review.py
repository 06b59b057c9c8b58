import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.ui.kit.words import tr
from moderator_app.ui.review.game_review import CURVES, TIMELINE, VOTES
from moderator_app.ui.review.side_panel import SCORES
from tests.support import known_game as known
from tests.support.previews import save_preview
from tests.support.random_play import new_game
from tests.support.review_games import AWKWARD, sample, scored_otherwise, troubled
from tests.support.window import click, find, finish_jobs, press, shown_text, top

LEFT = Qt.MouseButton.LeftButton


def click_row(lines, text):
    place = next(place for place, row in enumerate(lines.rows) if text in row.text)
    lines.mark([place])
    QApplication.processEvents()
    QTest.mouseClick(lines.viewport(), LEFT, pos=lines.row_rect(place).center())


@pytest.mark.parametrize("table", [6, 18])
def test_the_keys_step_through_the_live_states(desk, review, table):
    game = sample(table)
    screen, live = review(game), engine.start(game.header.setup)
    press(desk, Qt.Key.Key_Home)
    for moment in game.timeline.moments:
        live = engine.apply(live, moment.entry.decision)
        press(desk, Qt.Key.Key_Right)
        assert screen.at == live.decisions
        for seat, card in screen.table.cards.items():
            assert card.look.role == (live.role(seat).id if live.role(seat) else "")
            assert card.look.out == (not live.alive(seat))
    press(desk, Qt.Key.Key_Right)
    assert screen.at == live.decisions
    assert all(screen.table.rect().contains(card.geometry()) for card in screen.table.cards.values())


def test_dragging_and_jumping(desk, review):
    screen = review(known.known_game(known.CONCEDED))
    bar = screen.scrubber
    QTest.mousePress(bar, LEFT, pos=QPoint(1, 10))
    assert screen.at == 0
    QTest.mouseMove(bar, QPoint(bar.width() // 2, 10))
    QTest.mouseRelease(bar, LEFT, pos=QPoint(bar.width() // 2, 10))
    assert abs(screen.at - bar.maximum() / 2) <= 1
    press(desk, Qt.Key.Key_PageUp)
    assert screen.at == len(known.to_morning()) - 1
    assert len(screen.table.scene.arrows) == 7


def test_one_click_on_a_score_line_reaches_its_moment_and_its_reasons(desk, review):
    game = known.known_game(known.CONCEDED)
    screen = review(game, seat=6, page=VOTES)
    assert screen.side.tabs.currentIndex() == SCORES
    click_row(screen.side.scores, "毒中狼人")
    assert screen.pages.currentIndex() == TIMELINE
    assert screen.at == next(line.at for line in game.result().seats[5].lines if line.rule == "poison")
    assert (6, 11) in [(arrow.source, arrow.target) for arrow in screen.table.scene.arrows]
    assert screen.side.causes.rows[-2].text == tr("rule.poison")

    click_row(screen.side.causes, "女巫：毒")
    assert screen.at == len(known.TO_NIGHT_2) + 3
    press(desk, Qt.Key.Key_Escape)
    assert desk.screen is screen
    assert not screen.side.why_card.isVisible()


def test_a_death_opens_from_its_seat_its_line_and_the_keyboard(desk, review):
    screen = review(known.known_game(known.CONCEDED))
    click_row(screen.side.story, "7 号被刀，出局")
    assert screen.side.why_title.text() == "7 号被刀，出局。"
    press(desk, Qt.Key.Key_Down)
    press(desk, Qt.Key.Key_Return)
    assert screen.side.why_title.text() == "11 号被 6 号毒杀。"
    QTest.mouseClick(screen.table.cards[2], LEFT)
    assert screen.side.why_title.text() == "2 号得票最多，被放逐。"


def test_a_link_opens_at_a_seats_line(review):
    game = known.known_game(known.CONCEDED)
    line = game.result().seats[5].lines[2]
    screen = review(game, at=line.at, seat=6)
    assert screen.at == line.at
    assert screen.side.why.title.args["why"] == line.why


@pytest.mark.parametrize("viewer", ["table", 1])
def test_no_page_of_an_outsiders_view_differs_between_games_that_differ_in_secrets(desk, review, viewer):
    cards = list(known.CARDS)
    cards[3], cards[6] = cards[6], cards[3]
    day = (*known.TO_SHERIFF_BALLOT[1:], known.SHERIFF_BALLOT)
    games = [known.known_game((d.Deal(known.CARDS), *day))]
    other = tuple(known.PASS if each == d.act("save", 9) else each for each in day)
    games.append(known.known_game((d.Deal(tuple(cards)), *other)))
    pictures = []
    for game in games:
        screen = review(game)
        QTest.mouseClick(screen.table.cards[9], LEFT)
        screen.viewer_field.select(viewer)
        taken = []
        for page, tab, at in ((TIMELINE, 0, 7), (TIMELINE, 0, 12), (TIMELINE, 1, 99), (VOTES, 0, 99), (CURVES, 1, 99)):
            screen.seek(at)
            screen.tabs.setCurrentIndex(page)
            screen.side.tabs.setCurrentIndex(tab)
            screen.setFocus()
            QApplication.processEvents()
            taken.append((screen.grab().toImage(), [card.toolTip() for card in screen.table.cards.values()]))
        pictures.append(taken)
    assert pictures[0] == pictures[1]


def test_the_pictures_draw_and_a_column_leads_to_its_ballot(review):
    screen = review(troubled(), page=VOTES)
    screen.votes.chart.draw_now()
    QApplication.processEvents()
    view = screen.votes.chart.view
    texts = [item.toPlainText() for item in view.getPlotItem().items if hasattr(item, "toPlainText")]
    assert texts.count("2 狼") == 3 + 8
    assert texts.count("弃票") == 1
    spot = view.mapFromScene(view.getPlotItem().vb.mapViewToScene(QPointF(1, 5)))
    QTest.mouseClick(view.viewport(), LEFT, pos=spot)
    assert (screen.at, screen.pages.currentIndex()) == (screen.votes.columns[1].at, TIMELINE)

    screen.tabs.setCurrentIndex(CURVES)
    screen.curves.player.select(6)
    for chart, count in ((screen.curves.points_chart, 12), (screen.curves.left_chart, 3)):
        chart.draw_now()
        assert len(chart.view.getPlotItem().listDataItems()) == count
    assert list(screen.curves.points_chart.view.getPlotItem().listDataItems()[-1].yData) == [0, 0, 2, 4, 9]


def test_a_note_is_added_changed_and_withdrawn(desk, review):
    game = known.known_game(known.CONCEDED).confirm("法官")
    screen = review(game, at=16)
    press(desk, Qt.Key.Key_N)
    click(desk, "ui.save")
    assert tr("play.empty_note") in shown_text(desk)
    QTest.keyClicks(top(desk).remark, "<b>vn st</b>")
    press(desk, Qt.Key.Key_Return)
    assert [note.text for note in desk.store.load(game.id).notes] == ["<b>vn st</b>"]

    click_row(screen.side.story, "<b>vn st</b>")
    top(desk).remark.setText("sure")
    click(desk, "ui.save")
    assert [(line.at, line.note.text) for line in screen.lines if line.note] == [(16, "sure")]
    click_row(screen.side.story, "sure")
    click(desk, "review.withdraw_note")
    assert desk.store.load(game.id).notes == ()


def test_another_reading_changes_nothing_until_it_is_adopted_with_a_reason(desk, review, qtbot):
    game = known.known_game(known.CONCEDED).confirm("法官")
    review(game)
    click(desk, "reading.title")
    sheet = top(desk)
    sheet.values.fields["poison_wolf"].setValue(0)
    qtbot.waitUntil(lambda: sheet.summary.text() != tr("reading.nobody_moves"))
    witch = next(y for y in range(12) if sheet.moves.item(y, 0).text() == "6 女巫")
    assert [sheet.moves.item(witch, x).text() for x in range(1, 5)] == ["+9", "+7", "−2", "1 → 2 ▼"]
    click(desk, "reading.adopt")
    assert tr("refuse.reason") in shown_text(desk)
    assert desk.store.result(game.id) == game.result()

    sheet.reason.setText("agreed")
    click(desk, "reading.adopt")
    assert desk.store.result(game.id).seats[5].total == 7
    assert any("agreed" in row.text for row in desk.screen.side.story.rows)


def test_a_bad_scoring_file_is_named(desk, review, choose_file, tmp_path):
    (tmp_path / "odd.toml").write_text("[points]\nwin = 'five'")
    review(known.known_game(known.CONCEDED))
    choose_file(tmp_path / "odd.toml")
    click(desk, "reading.title")
    click(desk, "reading.load")
    assert "odd.toml" in shown_text(desk)


def test_a_replay_that_differs_is_shown_and_adopted_only_by_a_rescore(desk, review):
    game = scored_otherwise(known.known_game(known.CONCEDED))
    screen = review(game)
    assert "记为 8，重算为 7" in shown_text(desk)
    assert screen.side.scores.rows[0].tail == "+8"
    click(desk, "reading.compare")
    top(desk).reason.setText("rules mended")
    click(desk, "reading.adopt")
    assert "重算为" not in shown_text(desk)
    assert desk.screen.side.scores.rows[0].tail == "+7"


def test_sharing_a_page_and_a_picture(desk, review, choose_file, tmp_path, qtbot):
    review(troubled())
    for kind in ("html", "png"):
        choose_file(tmp_path / f"game.{kind}")
        click(desk, "share.title")
        click(desk, f"share.{kind}")
        finish_jobs(desk, qtbot)
    save_preview(desk, qtbot, choose_file, tmp_path / "game.png")
    assert "&lt;b&gt;x&lt;/b&gt;" in (tmp_path / "game.html").read_text("utf-8")
    assert QImage(str(tmp_path / "game.png")).width() == 1080


def test_the_place_survives_a_change_of_language(desk, review):
    screen = review(troubled(), at=30)
    screen.viewer_field.select(4)
    desk.change_settings(language="en")
    assert (desk.screen.at, desk.screen.viewer) == (30, 4)
    assert desk.screen.table.cards[4].look.name == AWKWARD[3]
    assert desk.window.minimumSizeHint().width() <= 1366


def test_an_unfinished_game_can_be_continued_but_not_revealed(desk, review):
    screen = review(new_game(deal="claim"))
    for chart in (screen.curves.points_chart, screen.curves.left_chart):
        chart.draw_now()
    with pytest.raises(AssertionError):
        find(desk, tr("reveal.title"))
    click(desk, "library.resume")
    assert desk.session.game.id == screen.game.id
