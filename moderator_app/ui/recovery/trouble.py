"""Something could not be saved."""

from moderator_app.storage.database import StorageError
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.words import tr, words


def show(desk: Desk, error: StorageError) -> None:
    tell(desk, tr("word.app"), words(error.reason))
