"""Asking for a file. Call these through the module, so that a test can stand in for the user."""

from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def _folder() -> Path:
    """Where a dialog starts: the folder last used, which the application object remembers, or else Documents."""
    app = QCoreApplication.instance()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    known = map(Path, filter(None, (app.property("last_folder") if app else None, documents)))
    return next((path for path in known if path.is_dir()), Path.home())


def _chosen(name: str) -> Path | None:
    if name and (app := QCoreApplication.instance()):
        app.setProperty("last_folder", str(Path(name).parent))
    return Path(name) if name else None


def safe_name(name: str) -> str:
    """A title as a file name that every system takes."""
    # Windows takes `con.a.b` for the device too, so what comes before the first dot is checked alone.
    return ".".join(sanitize_filename(part.strip(), "_") for part in name.strip(" .").split(".", 1))


def ask_open(parent: QWidget, title: str, patterns: str) -> Path | None:
    """`patterns` is like `*.csv *.xlsx`."""
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_folder()), f"{title} ({patterns});;* (*)")[0])


def ask_open_many(parent: QWidget, title: str, patterns: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(_folder()), f"{title} ({patterns});;* (*)")[0]
    return [path for name in names if (path := _chosen(name))]


def ask_save(parent: QWidget, title: str, name: str) -> Path | None:
    """`name` is the suggestion, with its extension."""
    suffix = Path(name).suffix
    dialog = QFileDialog(parent, title, str(_folder() / safe_name(name)), f"{title} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix.lstrip("."))
    chosen = _chosen(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def ask_folder(parent: QWidget | None, title: str) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, title, str(_folder())))
