import re
import shutil
import subprocess

import pytest

from moderator_app.storage.boards import shipped_boards
from moderator_app.ui.cards.paper import card_names, role_cards
from moderator_app.ui.reports.paper import pdf_bytes
from moderator_app.ui.routes import BoardsRoute
from tests.support.previews import save_preview
from tests.support.window import click, shown_text


def test_each_role_has_one_card_and_so_has_each_camp():
    assert card_names(shipped_boards()["classic_9"]) == [
        *("role.villager", "role.werewolf", "role.seer", "role.witch", "role.hunter"),
        *("cards.good", "cards.wolves"),
    ]


def test_the_editor_saves_two_a4_pages_with_the_font_inside(desk, qtbot, choose_file, tmp_path):
    desk.go(BoardsRoute())
    click(desk, "boards.role_cards")
    pdf = save_preview(desk, qtbot, choose_file, tmp_path / "身份卡.pdf").read_bytes()
    assert len(re.findall(rb"/MediaBox \[0 0 595[.0]* 842[.0]*\]", pdf)) == 2
    assert b"NotoSansCJK" in pdf


def test_a_folder_that_is_not_there_is_named(desk, qtbot, choose_file, tmp_path):
    desk.go(BoardsRoute())
    click(desk, "boards.role_cards")
    save_preview(desk, qtbot, choose_file, tmp_path / "gone" / "cards.pdf")
    assert "cards.pdf" in shown_text(desk) and "已保存" not in desk.window.toast_label.text()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_the_names_can_be_read_from_the_file(qapp, tmp_path):
    (tmp_path / "cards.pdf").write_bytes(pdf_bytes(role_cards(shipped_boards()["mist_armor"], "en")))
    read = subprocess.run(["pdftotext", tmp_path / "cards.pdf", "-"], capture_output=True, encoding="utf-8").stdout
    assert all(name in read for name in ("装甲狼", "通灵师", "好人"))
