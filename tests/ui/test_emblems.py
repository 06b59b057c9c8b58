import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from moderator_app.emblems import FOLDER, emblem
from moderator_app.review.page import page
from moderator_app.rules.roles import ROLES
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem, paint_mark, paint_side
from tests.support.review_games import troubled

pytestmark = pytest.mark.usefixtures("qapp")

SIDES = ("neutral", "wolf", "god", "villager")
BLACK = QColor("black")


def picture(paint, name, ink=BLACK, size=40):
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(0, 0, size, size), name, ink)
    return image


def inked(image, alpha=128):
    return {(x, y) for x in range(image.width()) for y in range(image.height()) if image.pixel(x, y) >> 24 >= alpha}


def figure(role):
    return inked(picture(paint_emblem, role)) - inked(picture(paint_side, ROLES[role].side))


def unlike(one, other):
    return len(one ^ other) / len(one | other)


@pytest.mark.parametrize("role", ROLES)
def test_every_role_has_a_figure_inside_its_frame(role):
    assert len(figure(role)) > 150, f"draw resources/emblems/{role}.svg"
    assert figure(role) <= inked(picture(paint_side, ROLES[role].side), 20)


def test_no_two_figures_are_alike():
    figures = {role: figure(role) for role in ROLES}
    assert not [(a, b) for a, b in combinations(figures, 2) if unlike(figures[a], figures[b]) < 0.3]


@pytest.mark.parametrize("size", [16, 40])
def test_the_frames_and_the_back_differ_in_outline(size):
    images = [picture(paint_side, side, size=size) for side in SIDES] + [picture(paint_emblem, "", size=size)]
    assert all(unlike(inked(a, 20), inked(b, 20)) > 0.1 for a, b in combinations(images, 2))


@pytest.mark.parametrize("name", ["moon", "sun", "badge", "trophy"])
def test_a_mark_is_painted_in_its_ink(name):
    image = picture(paint_mark, name, QColor("#123456"))
    assert {image.pixelColor(*spot).name() for spot in inked(image, 255)} == {"#123456"}


def test_every_file_has_the_same_view_box_and_no_colour_of_its_own():
    for path in FOLDER.rglob("*.svg"):
        assert ElementTree.parse(path).getroot().get("viewBox") == "0 0 100 100", path
        colors = re.findall(r'(?:fill|stroke)(?:="|:\s*)([^";]+)', path.read_text("utf-8"))
        assert set(colors) <= {"currentColor", "none"}, path


@pytest.mark.parametrize(("role", "token"), [("werewolf", "wolf"), ("seer", "god"), ("", "muted")])
def test_the_ink_is_the_sides_colour_unless_given(role, token):
    assert picture(paint_emblem, role, None) == picture(paint_emblem, role, theme.color(token))


def test_a_new_role_with_no_file_gets_its_frame_alone(monkeypatch):
    monkeypatch.setitem(ROLES, "undrawn", replace(ROLES["seer"], id="undrawn"))
    assert picture(paint_emblem, "undrawn") == picture(paint_side, "god")


def test_threads_paint_what_the_window_does():
    ink = QColor("#654321")
    with ThreadPoolExecutor(3) as pool:
        painted = list(pool.map(lambda role: picture(paint_emblem, role, ink), [*ROLES] * 3))
    assert painted == [picture(paint_emblem, role, ink) for role in ROLES] * 3


def test_the_shared_page_carries_each_seats_emblem():
    game = troubled()
    html = page(game, "zh")
    assert all(emblem(seat.role) in html for seat in game.result().seats)
