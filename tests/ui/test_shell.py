import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QFont, QFontMetrics, QRawFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from moderator_app import __version__, text
from moderator_app.rules.message import Refusal
from moderator_app.storage.records.writer import write_record
from moderator_app.storage.settings import Settings, load_settings
from moderator_app.ui import system_check
from moderator_app.ui.application import shrink_factor
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import series_color
from moderator_app.ui.kit.runner import run_job
from tests.support.known_game import known_game
from tests.support.window import click, finish_jobs, press, shown_text, top

INKS = ("text", "muted", "accent", "wolf", "god", "villager", "harm", "help", "info", "secret")
GROUNDS = ("ground", "surface", "raised", "picked", "secret_ground")


def luminance(color):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(color).getRgbF()[:3]]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def test_menus_keep_the_apps_font_where_a_style_sheet_brings_back_the_systems(desk, qapp, monkeypatch):
    def as_on_windows(sheet):
        type(qapp).setStyleSheet(qapp, sheet)
        qapp.setFont(QFont("Segoe UI", 9), "QMenu")

    monkeypatch.setattr(qapp, "setStyleSheet", as_on_windows)
    desk.change_settings(text_scale=130)
    menu = desk.menu()
    menu.ensurePolished()
    font = menu.font()
    assert (font.family(), font.pixelSize()) == ("Noto Sans CJK SC", 18)


@pytest.mark.parametrize("name", ["dark", "light"])
def test_text_contrast_is_at_least_four_and_a_half(desk, name):
    desk.change_settings(theme=name)
    colors = theme.themes()[name] | {curve: series_color(curve) for curve in range(18)}
    pairs = [(ink, ground) for ink in INKS for ground in GROUNDS] + [(curve, "surface") for curve in range(18)]
    for ink, ground in [*pairs, ("on_accent", "accent"), ("ground", "harm")]:
        dark, light = sorted(map(luminance, (colors[ink], colors[ground])))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


def test_the_bundled_font_has_every_character_of_the_catalogue_and_rare_names(desk):
    font = QRawFont(str(next((theme.RESOURCES / "fonts").glob("*.otf"))), 14)
    used = {c for entry in text.entries().values() for template in entry.values() for c in template} | set("玥喆堃")
    assert sorted(c for c in used - {"\n"} if not font.supportsCharacter(ord(c))) == []
    assert desk.window.font().family() == font.familyName()


def test_the_menu_switches_the_language_and_it_is_remembered(desk, open_desk):
    languages = desk.menu().findChildren(QMenu)[0]
    next(action for action in languages.actions() if action.text() == "English").trigger()
    assert "Quick game" in shown_text(desk)
    assert "Quick game" in shown_text(open_desk(language=None))
    assert "快速开局" in shown_text(open_desk(language="zh"))


def test_text_size_and_theme_can_be_changed(desk):
    height, ground = QFontMetrics(desk.screen.font()).height(), desk.window.grab().toImage().pixelColor(5, 700)
    desk.change_settings(text_scale=130, theme="light")
    assert QFontMetrics(desk.screen.font()).height() > height
    assert desk.window.grab().toImage().pixelColor(5, 700).lightness() > ground.lightness()


@pytest.mark.parametrize(
    ("room", "ratio", "scale"),
    [((1366, 728), 1, 1), ((1280, 672), 1.5, 1.5), ((960, 540), 2, 1.41), ((683, 384), 2, 1), ((1024, 600), 1, 1)],
)
def test_the_scale_is_lowered_only_where_the_table_would_not_fit(room, ratio, scale):
    assert ratio * shrink_factor(QSize(*room), ratio) == pytest.approx(scale, abs=0.01)


def test_the_window_is_remembered(desk, open_desk):
    desk.window.close()
    assert load_settings(desk.data_dir).geometry


def test_one_bad_setting_does_not_lose_the_others(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"theme": "light", "text_scale": "huge"}))
    assert load_settings(tmp_path) == Settings(theme="light")
    (tmp_path / "settings.json").write_text("{")
    assert load_settings(tmp_path) == Settings()


def test_a_question_mark_lists_the_keys(desk):
    press(desk, Qt.Key.Key_Question)
    assert "F12" in shown_text(desk)
    press(desk, Qt.Key.Key_Escape)
    assert top(desk) is desk.screen


def test_the_menu_opens_by_its_button_and_by_its_key(desk):
    for ask in (lambda: click(desk, "ui.menu"), lambda: press(desk, Qt.Key.Key_F10)):
        ask()
        (menu,) = (each for each in desk.window.findChildren(QMenu) if each.isVisible())
        menu.close()
        desk.window.activateWindow()
        assert QTest.qWaitForWindowActive(desk.window)


def test_a_record_dropped_on_the_window_opens(desk, qtbot, tmp_path):
    game, dropped = known_game(()), QMimeData()
    write_record(game, tmp_path / "game.json")
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "game.json")])
    no_buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    desk.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *no_buttons))
    finish_jobs(desk, qtbot)
    assert desk.session.game.id == game.id


def test_long_work_shows_progress_and_can_be_cancelled(desk, qtbot):
    def endless(progress):
        for _ in range(10**9):
            progress(1, 2)

    results = []
    run_job(desk.window, "Working", endless, results.append)
    qtbot.waitUntil(lambda: bool(desk.window.sheets), timeout=30_000)
    click(desk, "ui.cancel")
    finish_jobs(desk, qtbot)
    assert (results, desk.window.sheets) == ([], [])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(system_check.QT_LIBRARIES, "libabsent.so.9", "libabsent9")
    with pytest.raises(Refusal) as raised:
        system_check.check_system()
    assert text.render(raised.value.reason, "en").endswith("sudo apt-get install libabsent9")


SOURCES_KEPT = """
import linecache
from moderator_app.ui.application import start_application

app = start_application()
import moderator_app.ui.desk
print([name for name in linecache.cache if "moderator_app" in name])
"""


def test_no_modules_source_is_kept_in_memory():
    assert subprocess.check_output([sys.executable, "-c", SOURCES_KEPT], text=True).strip() == "[]"


PRELOADED = """
import sys
from PySide6.QtCore import QTimer
from moderator_app import text
from moderator_app.ui.application import preload_soon, start_application

app = start_application()
preload_soon()
QTimer.singleShot(1000, app.quit)
app.exec()
print("moderator_app.judging.play" in sys.modules, text._area.cache_info().currsize == len(text._areas()))
"""


def test_the_rules_and_texts_load_while_the_window_is_idle():
    assert subprocess.check_output([sys.executable, "-c", PRELOADED], text=True).split() == ["True", "True"]


def command(*args, **environment):
    line = [sys.executable, "-m", "moderator_app", *args]
    return subprocess.run(line, capture_output=True, encoding="utf-8", env=os.environ | environment, check=False)


def test_version_and_help_in_the_systems_language():
    assert command("--version").stdout.strip() == f"werewolf-moderator {__version__}"
    assert "界面语言" in command("--help", LANGUAGE="zh_CN").stdout
    assert "界面语言" not in command("--lang", "en", "--help", LANGUAGE="zh_CN").stdout
