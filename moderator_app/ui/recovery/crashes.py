"""An unexpected exception is shown calmly."""

import sys

from moderator_app.ui.desk import Desk


def install(desk: Desk) -> None:
    sys.excepthook = lambda kind, error, trace: desk.notify(repr(error))
