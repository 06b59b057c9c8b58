"""Long work, done off the window's thread, with progress and a way to cancel."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from moderator_app.rules.message import Refusal
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet, tell
from moderator_app.ui.kit.window_pause import pause_if_asked
from moderator_app.ui.kit.words import tr, words

T = TypeVar("T")

_POLL_MS = 15
# Work that ends sooner shows no sheet, which would only flash.
_SHEET_DELAY_MS = 150


class Cancelled(Exception):
    pass


class Progress:
    """Call it with (done, total) from the work. That call raises once the user has cancelled."""

    def __init__(self) -> None:
        self.done, self.total, self.cancelled = 0, 0, False

    def __call__(self, done: int = 0, total: int = 0) -> None:
        self.done, self.total = done, total
        if self.cancelled:
            raise Cancelled


class Job(QObject, Generic[T]):
    def __init__(self, host: Host, title: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        super().__init__(host.widget)
        self._host, self._title, self._done = host, title, done
        self._result: Future[T] = Future()
        self._sheet: Sheet | None = None
        self._bar: QProgressBar | None = None
        self._waited = 0
        self.progress = Progress()
        # Held by the job and not by the thread, so that what it refers to is freed on the window's thread.
        self._task = work
        self._thread = Thread(target=self._work)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        host.jobs.append(self._thread)
        self._thread.start()

    def _work(self) -> None:
        try:
            self._result.set_result(self._task(self.progress))
        except Exception as error:
            self._result.set_exception(error)

    def cancel(self) -> None:
        self.progress.cancelled = True

    def _poll(self) -> None:
        pause_if_asked()
        self._waited += _POLL_MS
        if self._result.done():
            self._finish()
        elif self.progress.cancelled or not self._title:
            return
        elif self._bar:
            self._bar.setRange(0, self.progress.total)
            self._bar.setValue(self.progress.done)
        elif self._waited >= _SHEET_DELAY_MS:
            self._sheet, self._bar = Sheet(self._host, self._title, 420), QProgressBar(textVisible=False, maximum=0)
            self._bar.setAccessibleName(self._title)
            self._sheet.body.addWidget(self._bar)
            self._sheet.close_button.setText(tr("ui.cancel"))
            self._sheet.closed.connect(self.cancel)
            self._host.open(self._sheet)

    def _finish(self) -> None:
        self._timer.stop()
        self._thread.join()
        self._host.jobs.remove(self._thread)
        self.deleteLater()
        if self.progress.cancelled:
            return
        if self._sheet:
            self._sheet.dismiss()
        self._host.attempt(lambda: self._done(self._result.result()), self._refused)

    def _refused(self, refused: Refusal) -> None:
        tell(self._host, self._title or tr("word.app"), words(refused.reason))


def run_job(host: Host, title: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> Job[T]:
    """Do `work` in a thread, then call `done` in the window, or show why it was refused.

    `work` must touch no widget, nor the window's database connection; a text document needs `window_paused`. A job
    with a title is cancelled when its screen is left; one with none shows nothing and runs to its end.
    """
    job = Job(host, title, work, done)
    if title:
        host.leaving.connect(job.cancel)
    return job
