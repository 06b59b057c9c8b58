import pytest
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel

from moderator_app.ui.kit import file_dialogs


@pytest.mark.parametrize(
    ("ask", "args", "typed", "mode"),
    [
        (file_dialogs.ask_open, ["*.json"], "a.json", "ExistingFile"),
        (lambda *args: file_dialogs.ask_open_many(*args)[0], ["*.json"], "a.json", "ExistingFiles"),
        (file_dialogs.ask_save, ["b.json"], "c.json", "AnyFile"),
        (file_dialogs.ask_folder, [], "inner", "Directory"),
    ],
)
def test_a_dialog_speaks_chinese_and_gives_what_was_chosen(desk, tmp_path, monkeypatch, ask, args, typed, mode):
    def choose(dialog):
        assert dialog.fileMode() == QFileDialog.FileMode[mode]
        assert {"位置：", "文件类型："} <= {label.text() for label in dialog.findChildren(QLabel)}
        dialog.selectFile(str(tmp_path / typed))
        return True

    (tmp_path / "a.json").touch()
    (tmp_path / "inner").mkdir()
    monkeypatch.setattr(QDialog, "exec", choose)
    assert ask(desk.window, "标题", *args) == tmp_path / typed
