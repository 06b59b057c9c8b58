"""Catching unexpected exceptions: each is logged and reported in a sheet, and play goes on from what is saved."""

import sys
import threading
import time
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from moderator_app.rules.message import Refusal
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.recovery import error_log

# A fault in painting or in a timer comes back many times a second.
_QUIET_SECONDS = 30


def install(host: Host, navigator: Navigator, folder: DataFolder) -> None:
    """Set the exception hooks of all threads. Call it once, before the first screen."""
    catcher = _Catcher(host, navigator, folder)
    sys.excepthook = catcher.catch
    threading.excepthook = lambda args: catcher.catch(args.exc_type, args.exc_value, args.exc_traceback)


class _Catcher(QObject):
    _caught = Signal(object, object)

    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__(host.widget)
        self._host, self._navigator, self._folder = host, navigator, folder
        self._last_seen: dict[str, float] = {}
        # Queued: it may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        last, now = self._last_seen.get(report), time.monotonic()
        if last is not None and now - last < _QUIET_SECONDS and not isinstance(error, Refusal):
            return
        self._last_seen[report] = now
        # A windowed build on Windows has no console.
        if sys.stderr:
            with suppress(OSError):
                sys.stderr.write(report)
        self._caught.emit(error, error_log.write(self._folder.path, report))

    def _show(self, error: BaseException | None, log: Path | None) -> None:
        host = self._host
        if isinstance(error, Refusal):
            host.attempt(partial(_raise, error))
        elif not any(isinstance(sheet, CrashSheet) for sheet in host.sheets):
            host.open(CrashSheet(host, self._navigator, log))


def _raise(refusal: Refusal) -> None:
    raise refusal


class CrashSheet(Sheet):
    """It leaves out the exception's own words, which may name a role."""

    def __init__(self, host: Host, navigator: Navigator, log: Path | None) -> None:
        super().__init__(host, tr("recovery.crash"), 600)
        self.body.addWidget(label(tr("recovery.crash_advice"), wrap=True))
        where = label(tr("recovery.logged", path=str(log)) if log else tr("recovery.not_logged"), "muted", wrap=True)
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.body.addWidget(where)
        self.add_action(tr("recovery.go_home"), navigator.home, "")
        self.add_action(tr("recovery.reload"), navigator.rebuild)
        self.close_button.setText(tr("ui.close"))
