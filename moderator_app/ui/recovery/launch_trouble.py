"""What is offered when the data folder will not open at launch. There is no window yet, so these are dialogs."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from moderator_app.paths import RESOURCES
from moderator_app.storage.database.connection import FILE_NAME, Database, StorageError, claim
from moderator_app.storage.recovery import backups, forwarding, rescue
from moderator_app.ui.kit import file_dialogs, theme
from moderator_app.ui.kit.runner import Cancelled, Progress
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.recovery import outcome
from moderator_app.ui.recovery.checking import open_checked

T = TypeVar("T")
# A step returns the folder to try next.
Step = Callable[[], Path]


def _dialog(title: str, content: QWidget, choices: list[str], leave: str) -> QDialog:
    """Its result is the number of the choice, from 1, or 0 for `leave`."""
    dialog = QDialog()
    theme.style(dialog)
    dialog.setWindowTitle(tr("word.app"))
    dialog.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    content.setMinimumWidth(theme.px(560))
    buttons = [button(leave, dialog.reject)]
    for number, text in reversed(list(enumerate(choices, 1))):
        buttons.append(button(text, partial(dialog.done, number), "primary" if number == 1 else ""))
    dialog.setLayout(column(label(title, "title"), content, row(None, *buttons), gap=14, margin=22))
    buttons[-1].setFocus()
    return dialog


def _ask(title: str, message: str, choices: list[str], leave: str) -> int:
    shown = label(message, wrap=True)
    shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return _dialog(title, shown, choices, leave).exec()


def _wait(work: Callable[[Progress], T]) -> T:
    """Run `work` in a thread behind a progress dialog. Raises `Cancelled` if the user cancels."""
    progress, bar = Progress(), QProgressBar(textVisible=False, maximum=0)
    bar.setAccessibleName(tr("recovery.working"))
    dialog = _dialog(tr("recovery.working"), bar, [], tr("ui.cancel"))
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(work, progress)
        timer = QTimer(dialog, interval=15)
        timer.timeout.connect(lambda: dialog.accept() if result.done() else None)
        timer.start()
        progress.cancelled = not dialog.exec()
        timer.stop()
    progress()
    return result.result()


def resolve(folder: Path, error: StorageError) -> Database | None:
    """Offer remedies until a database opens. `None` if the user chose to quit."""
    while True:
        try:
            message, steps = _offer(folder, error)
            title = tr("recovery.already_open" if error.fault == "in_use" else "recovery.cannot_open")
            choice = _ask(title, message, list(steps), tr("recovery.quit"))
            if not choice:
                return None
            folder = list(steps.values())[choice - 1]()
            return open_checked(folder)
        except StorageError as another:
            error = another
        except Cancelled:
            continue


def _offer(start: Path, error: StorageError) -> tuple[str, dict[str, Step]]:
    *earlier, folder = forwarding.trail(start)
    lines = [words(error.reason)]
    steps: dict[str, Step] = {}
    if error.fault in outcome.REPAIRABLE:
        explanation, action = outcome.repair_offer(_wait(lambda _: backups.newest_good(folder)))
        lines.append(explanation)
        steps[action] = partial(_repair, folder)
    else:
        steps[tr("recovery.retry")] = lambda: start
    steps[tr("recovery.choose_folder")] = partial(_choose_folder, folder, error)
    if earlier and error.fault == "gone":
        lines.append(tr("recovery.moved_from", path=str(earlier[-1])))
        steps[tr("recovery.go_back")] = partial(_go_back, earlier[-1])
    elif error.fault == "gone":
        lines.append(tr("recovery.was_here"))
        steps[tr("recovery.start_empty")] = partial(_start_empty, folder)
    return "\n\n".join(lines), steps


def _repair(folder: Path) -> Path:
    with closing(claim(folder)):
        rescued = _wait(partial(rescue.prepare_repair, folder))
        aside = rescue.finish_repair(folder)
    _ask(tr("recovery.repaired"), outcome.repaired(rescued, aside), [], tr("ui.ok"))
    return folder


def _choose_folder(folder: Path, error: StorageError) -> Path:
    chosen = file_dialogs.ask_folder(None, tr("recovery.choose_folder"))
    if chosen is None:
        raise Cancelled
    existing = next((p for p in (chosen, chosen / forwarding.FOLDER_NAME) if (p / FILE_NAME).exists()), None)
    target = existing or forwarding.vacant(chosen)
    # That data belongs to the other copy, or to the newer version, which must go on finding it.
    if error.fault in ("in_use", "newer") or target == folder:
        return target
    if existing:
        forwarding.forward(folder, target)
        return target
    rescued = _wait(partial(rescue.move_data, folder, target, None))
    remembered = forwarding.forward(folder, target)
    _ask(tr("recovery.carried_on"), outcome.moved(rescued, target, remembered), [], tr("ui.ok"))
    return target


def _go_back(folder: Path) -> Path:
    forwarding.forward(folder, None)
    return folder


def _start_empty(folder: Path) -> Path:
    Database(folder).close()
    return folder
