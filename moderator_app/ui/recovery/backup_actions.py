"""The settings' "Back up to…" and "Restore…"."""

from datetime import datetime
from functools import partial
from pathlib import Path

from moderator_app.storage.recovery import backups, restoring
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, tell
from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator


class BackupActions:
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        self._host, self._navigator, self._folder = host, navigator, folder

    def back_up(self) -> None:
        host, title = self._host, tr("backup.title")
        if path := file_dialogs.ask_save(host.widget, title, f"werewolf-{datetime.now():%Y%m%d-%H%M}.sqlite3"):
            work = partial(restoring.back_up_to, self._folder.database, path)
            run_job(host, title, work, lambda _: tell(host, title, tr("backup.made", path=str(path))))

    def restore(self) -> None:
        sheet = Sheet(self._host, tr("backup.restore_title"), 600)
        found = backups.list_backups(self._folder.path)
        sheet.body.addWidget(label(tr("backup.choose" if found else "backup.none"), wrap=True))
        other = button(tr("backup.from_file"), self._choose_file)
        if found:
            choice = Combo(tr("backup.automatic"), [(_name(backup), place) for place, backup in enumerate(found)])
            sheet.body.addLayout(row((choice, 1), other))
            sheet.add_action(tr("backup.next"), lambda: self._look_into(found[choice.value()].path))
        else:
            sheet.body.addLayout(row(other, None))
        self._host.open(sheet)

    def _choose_file(self) -> None:
        if path := file_dialogs.ask_open(self._host.widget, tr("backup.title"), "*.sqlite3"):
            self._look_into(path)

    def _look_into(self, path: Path) -> bool:
        run_job(
            self._host,
            tr("backup.restore_title"),
            lambda _: restoring.look_into(path),
            partial(self._confirm_replace, path),
        )
        return False

    def _confirm_replace(self, path: Path, backup: restoring.Contents) -> None:
        now = restoring.contents(self._folder.database)
        sheet = Sheet(self._host, tr("backup.replace_title"), 600)
        for text in (
            tr("backup.holds", name=path.name, games=backup.games, events=backup.events),
            tr("backup.replaces", games=now.games, events=now.events),
        ):
            sheet.body.addWidget(label(text, wrap=True))
        # Not the primary action, so that a second Enter does not replace the data.
        sheet.add_action(tr("backup.replace"), partial(self._replace, path), "")
        self._host.open(sheet)

    def _replace(self, path: Path) -> bool:
        for sheet in list(self._host.sheets):
            self._host.close_sheet(sheet)
        # The open game or event may not be in the backup.
        self._navigator.home()
        # In the window's thread, so that nothing is saved between the last backup and the replacing.
        if self._host.attempt(partial(restoring.go_back_to, path, self._folder.database)):
            self._folder.swapped.emit()
            tell(self._host, tr("backup.restore_title"), tr("backup.restored", name=path.name))
        return False


def _name(backup: backups.Backup) -> str:
    time = f"{backup.time:%Y-%m-%d %H:%M:%S}"
    key = {"restore": "backup.before_restore", "delete": "backup.before_delete"}.get(backup.reason)
    return tr(key, time=time) if key else time
