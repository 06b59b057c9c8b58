"""Opening the window."""

# Qt may be imported only after `check_system`, and the demo loads the rules, which take 130 ms.
# ruff: noqa: PLC0415

import signal
from pathlib import Path

from moderator_app.storage.recovery import known_folders
from moderator_app.storage.recovery.forwarding import current_folder
from moderator_app.storage.settings import load_settings
from moderator_app.text import Language
from moderator_app.ui.recovery import error_log, opening
from moderator_app.ui.routes import EventRoute
from moderator_app.ui.system_check import check_system


def launch(data_dir: Path, language: Language | None, demo: bool = False) -> int:
    check_system()
    from moderator_app.ui.application import once_idle, preload_soon, start_application

    # Started first, since it makes the other imports quicker.
    app = start_application()
    from moderator_app.ui.appearance import apply_settings
    from moderator_app.ui.desk import Desk
    from moderator_app.ui.kit import words
    from moderator_app.ui.recovery import crashes

    # Every decision is already on disk, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    apply_settings(load_settings(current_folder(data_dir)), language)
    event_id = None
    if demo:
        from moderator_app.practice.demo import make_demo

        data_dir /= "demo"
        event_id = make_demo(current_folder(data_dir), words.language())
    database = opening.open_database(data_dir)
    if database is None:
        return 2
    desk = Desk(database, language, demo)
    crashes.install(desk.window, desk.navigator, desk.folder)
    error_log.watch_for_crashes(desk.folder.path)
    desk.folder.swapped.connect(lambda: error_log.watch_for_crashes(desk.folder.path))
    desk.navigator.home()
    if event_id:
        desk.navigator.go(EventRoute(event_id))
    desk.window.set_covered(desk.preferences.settings.start_covered)
    desk.window.fit_screen()
    desk.window.show()
    preload_soon()
    once_idle(lambda: known_folders.remember(desk.folder.path))
    return app.exec()
