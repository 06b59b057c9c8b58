"""Asking for a file. Call these through the module, so that a test can stand in for the user."""

from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from moderator_app.ui.kit.words import tr


def _folder() -> Path:
    """Where a dialog starts: the folder last used, which the application object remembers, or else Documents."""
    app = QCoreApplication.instance()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    known = map(Path, filter(None, (app.property("last_folder") if app else None, documents)))
    return next((path for path in known if path.is_dir()), Path.home())


def safe_name(name: str) -> str:
    """A title as a file name that every system takes."""
    # Windows takes `con.a.b` for the device too, so what comes before the first dot is checked alone.
    return ".".join(sanitize_filename(part.strip(), "_") for part in name.strip(" .").split(".", 1))


def _ask(dialog: QFileDialog, mode: QFileDialog.FileMode) -> list[Path]:
    dialog.setFileMode(mode)
    # Qt's Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("ui.look_in"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("ui.file_type"))
    chosen = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    dialog.deleteLater()
    if chosen and (app := QCoreApplication.instance()):
        app.setProperty("last_folder", str(chosen[-1].parent))
    return chosen


def _to_open(parent: QWidget, title: str, patterns: str) -> QFileDialog:
    return QFileDialog(parent, title, str(_folder()), f"{title} ({patterns});;* (*)")


def ask_open(parent: QWidget, title: str, patterns: str) -> Path | None:
    """`patterns` is like `*.csv *.xlsx`."""
    return next(iter(_ask(_to_open(parent, title, patterns), QFileDialog.FileMode.ExistingFile)), None)


def ask_open_many(parent: QWidget, title: str, patterns: str) -> list[Path]:
    return _ask(_to_open(parent, title, patterns), QFileDialog.FileMode.ExistingFiles)


def ask_save(parent: QWidget, title: str, name: str) -> Path | None:
    """`name` is the suggestion, with its extension."""
    suffix = Path(name).suffix
    dialog = QFileDialog(parent, title, str(_folder() / safe_name(name)), f"{title} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix.lstrip("."))
    return next(iter(_ask(dialog, QFileDialog.FileMode.AnyFile)), None)


def ask_folder(parent: QWidget | None, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder()))
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_ask(dialog, QFileDialog.FileMode.Directory)), None)
