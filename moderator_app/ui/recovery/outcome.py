"""Telling the user what a rescue will do, and what it did."""

from pathlib import Path

from moderator_app.storage.recovery.backups import Backup
from moderator_app.storage.recovery.rescue import Rescued
from moderator_app.ui.kit.words import tr

REPAIRABLE = ("damaged", "emptied")


def _when(backup: Backup) -> str:
    return f"{backup.time:%Y-%m-%d %H:%M}"


def repair_offer(backup: Backup | None) -> tuple[str, str]:
    """The explanation, and the words on the button."""
    if backup:
        return tr("recovery.offer_backup", time=_when(backup)), tr("recovery.restore")
    return tr("recovery.offer_no_backup"), tr("recovery.rebuild")


def _contents(rescued: Rescued) -> str:
    if rescued.whole:
        return tr("recovery.whole")
    if rescued.backup:
        return tr("recovery.from_backup", time=_when(rescued.backup), count=rescued.salvaged)
    return tr("recovery.from_nothing", count=rescued.salvaged)


def repaired(rescued: Rescued, aside: Path) -> str:
    return f"{_contents(rescued)}\n\n{tr('recovery.set_aside', path=str(aside))}"


def moved(rescued: Rescued, folder: Path, remembered: bool) -> str:
    where = tr("recovery.moved" if remembered else "recovery.moved_for_now", path=str(folder))
    return f"{_contents(rescued)}\n\n{where}"
