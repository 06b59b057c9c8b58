import re
import shutil
import subprocess

import pytest

from moderator_app.storage.boards import shipped_boards
from moderator_app.ui.cards.pdf import card_names, save_role_cards
from moderator_app.ui.routes import BoardsRoute
from tests.support.window import click


def test_each_role_has_one_card_and_so_has_each_camp():
    assert card_names(shipped_boards()["classic_9"]) == [
        *("role.villager", "role.werewolf", "role.seer", "role.witch", "role.hunter"),
        *("cards.good", "cards.wolves"),
    ]


def test_the_editor_saves_two_a4_pages_with_the_font_inside(desk, choose_file, tmp_path):
    desk.go(BoardsRoute())
    choose_file(tmp_path / "身份卡.pdf")
    click(desk, "boards.role_cards")
    pdf = (tmp_path / "身份卡.pdf").read_bytes()
    assert len(re.findall(rb"/MediaBox \[0 0 595[.0]* 842[.0]*\]", pdf)) == 2
    assert b"NotoSansCJK" in pdf


def test_a_folder_that_is_not_there_is_named(desk, choose_file, tmp_path):
    desk.go(BoardsRoute())
    choose_file(tmp_path / "gone" / "cards.pdf")
    click(desk, "boards.role_cards")
    assert "cards.pdf" in desk.window.toast_label.text() and "已保存" not in desk.window.toast_label.text()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_the_names_can_be_read_from_the_file(qapp, tmp_path):
    save_role_cards(tmp_path / "cards.pdf", shipped_boards()["mist_armor"], "en")
    read = subprocess.run(["pdftotext", tmp_path / "cards.pdf", "-"], capture_output=True, encoding="utf-8").stdout
    assert all(name in read for name in ("装甲狼", "通灵师", "好人"))
