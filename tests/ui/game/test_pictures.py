"""Pictures are shared between widgets and games: one whose key left something out would show the wrong thing."""

import random

import pytest
from PySide6.QtWidgets import QApplication

from moderator_app.ui.kit.pictures import Pictures
from tests.support.known_game import TO_SPEECHES
from tests.support.random_play import new_game, random_answer, shuffled_cards


def painted_afresh(screen, monkeypatch):
    get = Pictures.get
    with monkeypatch.context() as patch:
        patch.setattr(Pictures, "get", lambda _, *args: get(Pictures(1), *args))
        return screen.grab().toImage()


@pytest.mark.parametrize(("theme", "scale"), [("dark", 100), ("light", 130)])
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
        assert screen.grab().toImage() == painted_afresh(screen, monkeypatch), screen.play.prompt.question
        if screen.view.discreet:
            judge.key("Shift+D")


def test_a_kept_picture_is_not_shown_in_another_language(desk, sit):
    judge = sit(TO_SPEECHES)
    in_chinese = judge.screen.seats[1].grab().toImage()
    desk.change_settings(language="en")
    assert judge.screen.seats[1].grab().toImage().copy(40, 0, 120, 40) != in_chinese.copy(40, 0, 120, 40)
