import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QRawFont
from PySide6.QtWidgets import QLabel

from moderator_app.review.notes import write_note
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr
from moderator_app.ui.review.poster import poster
from moderator_app.ui.routes import RevealRoute
from tests.support import known_game as known
from tests.support.random_play import new_game
from tests.support.review_games import sample, troubled
from tests.support.window import click, press, shown_text
from tests.ui.projector.conftest import Room


@pytest.mark.parametrize("table", [6, "troubled"])
def test_with_one_screen_it_runs_in_the_window_and_the_script_hides(desk, review, table):
    review(troubled() if table == "troubled" else sample(table), at=5)
    click(desk, "reveal.title")
    screen = desk.screen
    assert not desk.window.covered
    assert tr("reveal.say_opening") in shown_text(desk)
    assert not screen.coming.isVisible()
    press(desk, Qt.Key.Key_S)
    assert tr("reveal.say_opening") not in shown_text(desk)
    for slide in screen.slides[1:]:
        press(desk, Qt.Key.Key_Space)
        assert screen.stage.slide is slide
        screen.stage.repaint()
    press(desk, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert screen.stage.slide.opens
    assert not screen.stage.slide.totals
    press(desk, Qt.Key.Key_Escape)
    assert desk.screen.at == 5


def test_the_projector_gets_the_stage_and_not_the_script(desk, review, monkeypatch):
    Room(desk, monkeypatch).plug()
    review(sample(18))
    click(desk, "reveal.title")
    screen, beamer = desk.screen, desk.projector.window
    blank = beamer.grab().toImage()
    click(desk, "review.step_on")
    assert beamer.presented.slide.turned == 1
    assert beamer.grab().toImage() != blank
    assert not beamer.findChildren(QLabel)
    assert screen.coming.isVisible()

    desk.projector.toggle()
    assert not screen.coming.isVisible()
    desk.projector.toggle()
    assert beamer.presented is screen.projected
    desk.navigator.back()
    assert beamer.presented is None


def test_the_spoken_language_is_the_scripts(desk, review):
    desk.change_settings(spoken_language="en")
    review(troubled(), RevealRoute, slide=1)
    assert desk.screen.script.text() == "Seat 1 (<b>x</b>) held: Villager."


def test_an_unfinished_game_is_refused(desk, review):
    home = desk.screen
    assert review(known.known_game(known.TO_DAY_2), RevealRoute, slide=0) is home
    assert desk.window.toast_label.text() == tr("reveal.unfinished")


def test_the_picture_grows_with_a_long_note_and_has_its_glyphs(desk):
    game = write_note(troubled(), 30, "x" * 500, None)
    with_note, without = (QImage.fromData(poster(game, "zh", notes)) for notes in (True, False))
    assert with_note.height() > without.height() + 200
    assert not QImage.fromData(poster(new_game(deal="claim"), "en")).isNull()
    font = QRawFont.fromFont(theme.exact_font(14))
    assert all(font.supportsCharacter(ord(sign)) for sign in "狼★→−×▲▼●■《》")
