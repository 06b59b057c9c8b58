"""A field for a reason. The usual ones are a click away, for a judge with only a pointer."""

from functools import partial
from typing import Literal

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QMenu

from moderator_app.paths import RESOURCES
from moderator_app.ui.kit.widgets import line_edit
from moderator_app.ui.kit.words import tr


def reason_edit(kind: Literal["slip", "conduct"]) -> QLineEdit:
    edit = line_edit(tr("ui.reason"))
    menu = QMenu(edit)
    for reason in tr(f"ui.reasons_{kind}").split("|"):
        menu.addAction(reason, partial(edit.setText, reason))
    opener = edit.addAction(QIcon(str(RESOURCES / "icons" / "down.svg")), QLineEdit.ActionPosition.TrailingPosition)
    opener.setText(tr("ui.usual_reasons"))
    opener.triggered.connect(lambda: menu.popup(edit.mapToGlobal(edit.rect().bottomLeft())))
    return edit
