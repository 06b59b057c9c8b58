"""The data folder has failed while the window is open: the cause, and the ways to carry on."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from moderator_app.storage import backups, forwarding, rescue
from moderator_app.storage.database import Database, StorageError
from moderator_app.storage.games import GameStore
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, tell
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.recovery import outcome
from moderator_app.ui.recovery.lifeboat import Lifeboat


def show(desk: Desk, error: StorageError) -> None:
    """One sheet at a time, however many saves fail."""
    for sheet in [sheet for sheet in desk.window.sheets if isinstance(sheet, TroubleSheet)]:
        sheet.dismiss()
    desk.open(TroubleSheet(desk, error))


class TroubleSheet(Sheet):
    """Enter does nothing here: a judge who is typing ahead must neither miss it nor set anything off."""

    def __init__(self, desk: Desk, error: StorageError) -> None:
        in_backup = error.path.parent.name == backups.FOLDER or error.path.name == backups.FOLDER
        damaged = error.fault in outcome.REPAIRABLE
        kind = "damage" if damaged else "no_backup" if in_backup else "not_saved"
        super().__init__(desk, tr(f"recovery.{kind}"), 640)
        self.fault = error.fault
        cause = label(words(error.reason), wrap=True)
        cause.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.advice = label(tr(f"recovery.{kind}_advice"), "muted", wrap=True)
        self.body.addWidget(cause)
        self.body.addWidget(self.advice)
        self.add_action(tr("recovery.carry_on"), self._choose_folder, "")
        self.close_button.setText(tr("ui.close"))
        if damaged:
            folder = desk.data_dir
            run_job(desk, "", lambda _: backups.newest_good(folder), partial(_offer_repair, desk, self))

    def enter(self) -> None:
        self.setFocus()

    def _choose_folder(self) -> bool:
        desk, live = self.desk, self.desk.database
        if chosen := file_dialogs.ask_folder(desk.window, tr("recovery.carry_on")):
            target = forwarding.vacant(chosen)
            work = partial(rescue.carry, live.folder, target, live)
            run_job(desk, tr("recovery.working"), work, partial(_move, desk, target))
        return False

    def repair(self) -> bool:
        work = partial(rescue.prepare_repair, self.desk.data_dir)
        run_job(self.desk, tr("recovery.working"), work, partial(_replace, self.desk))
        return False


def _offer_repair(desk: Desk, sheet: TroubleSheet, backup: backups.Backup | None) -> None:
    if sheet in desk.window.sheets:
        explanation, action = outcome.repair_offer(backup)
        sheet.advice.setText(explanation)
        sheet.add_action(action, sheet.repair, "")
        sheet.close_button.setText(tr("ui.close"))


def _take_over(desk: Desk, folder: Path) -> None:
    """Open the new database, add the game at the table, which memory holds whatever the disk does, and use it."""
    with ExitStack() as undo:
        database = undo.enter_context(closing(Database(folder, sole=True)))
        if lifeboat := desk.findChild(Lifeboat):
            lifeboat.land(database)
        session, store = desk.session, GameStore(database)
        if session and session.stored and store.relation(session.game) in ("new", "extends"):
            store.save(session.game)
        undo.pop_all()
    forwarding.reserve(folder)
    desk.use_database(database)


def _move(desk: Desk, target: Path, rescued: rescue.Rescued) -> None:
    old = desk.data_dir
    _take_over(desk, target)
    remembered = forwarding.forward(old, target)
    _tell(desk, tr("recovery.carried_on"), outcome.moved(rescued, target, remembered), rescued)


def _replace(desk: Desk, rescued: rescue.Rescued) -> None:
    desk.database.close()
    aside = rescue.finish_repair(desk.data_dir)
    _take_over(desk, desk.data_dir)
    _tell(desk, tr("recovery.repaired"), outcome.repaired(rescued, aside), rescued)


def _tell(desk: Desk, title: str, message: str, rescued: rescue.Rescued) -> None:
    reassure = not rescued.whole and desk.session and desk.session.stored
    tell(desk, title, f"{tr('recovery.game_kept')}\n\n{message}" if reassure else message)
