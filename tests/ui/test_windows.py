"""What only Qt's own Windows platform shows. Each test has a process of its own, since the others draw off screen."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


def run(script, folder):
    env = os.environ | {"QT_QPA_PLATFORM": "windows"}
    ran = subprocess.run([sys.executable, "-c", script], cwd=folder, env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.splitlines()


FONTS = """
from PySide6.QtWidgets import QListWidget, QMainWindow, QMenu, QTableWidget, QToolTip
from moderator_app.ui.application import start_application
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.look import WindowLook, set_look

app = start_application()
set_look(app, WindowLook(text_scale=150))
theme.apply(app)
window = QMainWindow()
theme.style(window)
widgets = QListWidget(window), QTableWidget(window), QMenu(window)
for widget in widgets:
    widget.ensurePolished()
for font in (*(widget.font() for widget in widgets), QToolTip.font()):
    print(font.family(), font.pixelSize())
"""


def test_lists_tables_menus_and_tips_have_the_apps_font(tmp_path):
    assert run(FONTS, tmp_path) == ["Noto Sans CJK SC 21"] * 4


DISPLAY_CHANGE = """
import ctypes
from moderator_app.ui.application import start_application
from moderator_app.ui.projector.displays import Displays

displays = Displays(start_application())
displays.changed.connect(lambda: print("changed"))
ctypes.windll.user32.SendMessageW(ctypes.c_void_p(displays.watch.winId()), 0x7E, 32, 0)
print(displays.watch.isVisible())
"""


def test_a_change_of_displays_is_heard_by_an_unseen_window(tmp_path):
    assert run(DISPLAY_CHANGE, tmp_path) == ["changed", "False"]
