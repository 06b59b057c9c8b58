import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from moderator_app.storage.database.connection import Database
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.reports import printers


@pytest.fixture(autouse=True)
def no_stray_dialog(monkeypatch):
    def refuse(dialog):
        raise AssertionError(f"a modal dialog opened: {dialog.windowTitle()}")

    monkeypatch.setattr(QDialog, "exec", refuse)


@pytest.fixture(autouse=True)
def no_real_printer(monkeypatch):
    monkeypatch.setattr(printers, "names", list)


@pytest.fixture
def open_desk(qtbot, tmp_path):
    """Boots the real window on a data folder. Opening a folder again first closes the window that has it."""
    desks = {}

    def close(desk):
        desk.window.close()
        desk.database.close()
        desk.window.deleteLater()
        desk.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def boot(folder="data", language="zh"):
        if folder in desks:
            close(desks.pop(folder))
        desk = desks[folder] = Desk(Database(tmp_path / folder), language)
        desk.navigator.home()
        desk.window.resize(1366, 768)
        with qtbot.waitActive(desk.window):
            desk.window.show()
            desk.window.activateWindow()
        return desk

    yield boot
    for desk in desks.values():
        close(desk)


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture
def choose_file(monkeypatch):
    """Stands in for the user at the next file dialogs."""

    def choose(path):
        for name in ("ask_open", "ask_save", "ask_folder"):
            monkeypatch.setattr(file_dialogs, name, lambda *_: path)
        monkeypatch.setattr(file_dialogs, "ask_open_many", lambda *_: path if isinstance(path, list) else [path])

    return choose
