"""Asking before edits are thrown away."""

from collections.abc import Callable

from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr


def ask_to_discard(host: Host, discard: Callable[[], object]) -> None:
    """Neither Enter nor Escape discards, so a key pressed twice loses nothing."""
    sheet = Sheet(host, tr("ui.discard_title"))
    sheet.body.addWidget(label(tr("ui.discard_question"), wrap=True))
    sheet.add_action(tr("ui.discard"), discard, "danger")
    sheet.close_button.setText(tr("ui.keep_editing"))
    host.open(sheet)
