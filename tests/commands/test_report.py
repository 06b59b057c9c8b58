import os
import struct
import subprocess
import sys

import pytest

from moderator_app.cli import main
from moderator_app.review.notes import write_note
from moderator_app.storage.records.writer import write_record
from tests.support.review_games import troubled

RUN = "import sys; from moderator_app.cli import main; print(main(sys.argv[1:]), 'PySide6' in sys.modules)"


@pytest.fixture
def arguments(tmp_path):
    write_record(write_note(troubled(), 30, "for my eyes", None), tmp_path / "game.json")
    return ["report", str(tmp_path / "game.json"), "--lang", "zh", "--data-dir", str(tmp_path / "data"), "-o"]


def run(arguments, **variables):
    """The exit status, and whether Qt was loaded."""
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-c", RUN, *map(str, arguments)]
    done = subprocess.run(command, env=bare | variables, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.splitlines()[-1]


def test_the_page_loads_no_qt(arguments, tmp_path):
    assert run([*arguments, tmp_path / "out.html"]) == "0 False"
    assert "for my eyes" in (tmp_path / "out.html").read_text("utf-8")
    assert main([*arguments, str(tmp_path / "out.html"), "--no-notes"]) == 0
    assert "for my eyes" not in (tmp_path / "out.html").read_text("utf-8")


def test_the_picture_needs_no_display_and_no_font_of_the_systems(arguments, tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    assert run([*arguments, tmp_path / "out.PNG"], FONTCONFIG_FILE=str(tmp_path / "fonts.conf")) == "0 True"
    data = (tmp_path / "out.PNG").read_bytes()
    width, height = struct.unpack(">II", data[16:24])
    assert data.startswith(b"\x89PNG")
    assert width == 1080
    assert height > 3 * width


@pytest.mark.parametrize("output", ["out.pdf", "missing/out.html", "game.json"])
def test_an_output_that_cannot_be_made_is_named(arguments, tmp_path, capsys, output):
    record = (tmp_path / "game.json").read_bytes()
    assert main([*arguments, str(tmp_path / output)]) == 2
    assert str(tmp_path / output) in capsys.readouterr().err
    assert (tmp_path / "game.json").read_bytes() == record


def test_a_bad_record_leaves_an_earlier_page_alone(arguments, tmp_path, capsys):
    (tmp_path / "game.json").write_text("{")
    (tmp_path / "out.html").write_text("earlier")
    assert main([*arguments, str(tmp_path / "out.html")]) == 2
    assert "game.json" in capsys.readouterr().err
    assert (tmp_path / "out.html").read_text() == "earlier"


FONTS = """
from PySide6.QtGui import QFontDatabase
from moderator_app.ui.review.poster import start_off_screen

start_off_screen()
print(len(QFontDatabase.families()))
"""


@pytest.mark.skipif(sys.platform == "linux", reason="a Linux machine may have no fonts")
def test_the_picture_can_fall_back_on_the_systems_fonts():
    assert int(subprocess.run([sys.executable, "-c", FONTS], capture_output=True, check=True).stdout) > 0
