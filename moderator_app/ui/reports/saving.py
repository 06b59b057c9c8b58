"""Asking where a report goes, and writing it off the window's thread."""

from collections.abc import Callable

from moderator_app.storage.files import write_bytes
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import tr


def save(host: Host, title: str, file_name: str, make: Callable[[Progress], bytes]) -> bool:
    """Ask for a path, and write there what `make` returns. Returns False if the user cancels."""
    path = file_dialogs.ask_save(host.widget, title, file_name)
    if path is None:
        return False

    def write(progress: Progress) -> None:
        data = make(progress)
        progress()
        write_bytes(path, data)

    run_job(host, title, write, lambda _: host.notify(tr("ui.saved", file=str(path))))
    return True
