"""The sheet for a data folder that fails while the window is open: the cause, and the ways to carry on."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt

from moderator_app.storage.database.connection import StorageError
from moderator_app.storage.recovery import backups, forwarding, rescue
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.recovery import outcome
from moderator_app.ui.recovery.database_switch import DatabaseSwitch

_Kind = Literal["damage", "no_backup", "not_saved"]


def show(host: Host, folder: DataFolder, switch: DatabaseSwitch, error: StorageError) -> None:
    """Open the sheet in place of any earlier one, so that failed saves do not pile up."""
    for sheet in [sheet for sheet in host.sheets if isinstance(sheet, TroubleSheet)]:
        sheet.dismiss()
    host.open(TroubleSheet(host, folder, switch, error))


class TroubleSheet(Sheet):
    """Enter does nothing here: a judge who is typing ahead must neither dismiss it nor start an action."""

    def __init__(self, host: Host, folder: DataFolder, switch: DatabaseSwitch, error: StorageError) -> None:
        in_backup = error.path.parent.name == backups.FOLDER or error.path.name == backups.FOLDER
        damaged = error.fault in outcome.REPAIRABLE
        kind: _Kind = "damage" if damaged else "no_backup" if in_backup else "not_saved"
        super().__init__(host, tr(f"recovery.{kind}"), 640)
        self._folder, self._switch = folder, switch
        self.fault = error.fault
        cause = label(words(error.reason), wrap=True)
        cause.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.advice = label(tr(f"recovery.{kind}_advice"), "muted", wrap=True)
        self.body.addWidget(cause)
        self.body.addWidget(self.advice)
        self.add_action(tr("recovery.carry_on"), self._choose_folder, "")
        self.close_button.setText(tr("ui.close"))
        if damaged:
            path = folder.path
            run_job(host, "", lambda _: backups.newest_good(path), partial(_offer_repair, host, self))

    def enter(self) -> None:
        self.setFocus()

    def _choose_folder(self) -> bool:
        host, live = self.host, self._folder.database
        if chosen := file_dialogs.ask_folder(host.widget, tr("recovery.carry_on")):
            target = forwarding.vacant(chosen)
            work = partial(rescue.move_data, live.folder, target, live)
            run_job(host, tr("recovery.working"), work, partial(self._switch.move, target))
        return False

    def repair(self) -> bool:
        work = partial(rescue.prepare_repair, self._folder.path)
        run_job(self.host, tr("recovery.working"), work, self._switch.replace)
        return False


def _offer_repair(host: Host, sheet: TroubleSheet, backup: backups.Backup | None) -> None:
    if sheet in host.sheets:
        explanation, action = outcome.repair_offer(backup)
        sheet.advice.setText(explanation)
        sheet.add_action(action, sheet.repair, "")
        sheet.close_button.setText(tr("ui.close"))
