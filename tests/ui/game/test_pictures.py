"""Cached pixmaps and partial repaints must leave the screen as a full, fresh painting would."""

import random
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from moderator_app.ui.kit import pictures
from tests.support.known_game import TO_SPEECHES
from tests.support.random_play import new_game, random_answer, shuffled_cards
from tests.support.sampling import sampled

# Qt smooths the edges of the clock's large digits a little differently in the window and in a grab.
SMOOTHING = 48


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


def on_screen(window):
    """Unlike `QWidget.grab`, this paints nothing anew."""
    QApplication.sendPostedEvents()
    return pixels(window.screen().grabWindow(window.winId()))


def painted_afresh(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "QPixmapCache", SimpleNamespace(find=lambda *_: False, insert=lambda *_: False))
        return pixels(window.grab())


@pytest.mark.parametrize(("theme", "scale"), sampled([("dark", 100), ("light", 130)], first=1))
def test_the_table_looks_the_same_from_kept_pictures_as_painted_afresh(desk, sit, monkeypatch, theme, scale):
    desk.change_settings(theme=theme, text_scale=scale)
    judge, rng = sit(new_game("mist_armor", "lap", names=tuple("ABCDEFGHIJKL"))), random.Random(scale)
    screen, cards = judge.screen, shuffled_cards(judge.game.state, rng)
    # The countdown would move between two looks.
    monkeypatch.setattr(screen.session.clock, "remaining", lambda: 30)
    while judge.game.state.outcome is None:
        judge.enter(random_answer(judge.game.state, rng, cards))
        if rng.random() < 0.3:
            judge.key("D")
        QApplication.sendPostedEvents()
        difference = on_screen(desk.window) - painted_afresh(desk.window, monkeypatch)
        assert abs(difference).max() < SMOOTHING, screen.play.prompt.question
        if screen.view.discreet:
            judge.key("Shift+D")


def test_a_kept_picture_is_not_shown_in_another_language(desk, sit):
    judge = sit(TO_SPEECHES)
    in_chinese = judge.screen.seats[1].grab().toImage()
    desk.change_settings(language="en")
    assert judge.screen.seats[1].grab().toImage().copy(40, 0, 120, 40) != in_chinese.copy(40, 0, 120, 40)
