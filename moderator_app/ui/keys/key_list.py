"""The list of keys that `?` opens."""

from PySide6.QtWidgets import QGridLayout

from moderator_app.ui.keys.keymap import cap
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label, scrolled
from moderator_app.ui.kit.words import tr

_EVERYWHERE = {
    "F1": "manual.title",
    "` / F12": "ui.cover",
    "F9": "ui.projector",
    "F10": "ui.menu",
    "F11": "ui.full_screen",
    "Esc": "ui.back",
    "?": "ui.keys",
}
_ONE_COLUMN = 12


def list_keys(host: Host, screen: Screen) -> None:
    keys = screen.keys()
    keys += [(key, tr(name)) for key, name in _EVERYWHERE.items() if key not in dict(keys)]
    wide = len(keys) > _ONE_COLUMN
    sheet, grid = Sheet(host, tr("ui.keys"), 1040 if wide else 520, tall=wide), QGridLayout()
    grid.setHorizontalSpacing(14)
    for place, (key, does) in enumerate(keys):
        x, y = divmod(place, (len(keys) + 1) // 2 if wide else len(keys))
        grid.addWidget(label(cap(key), "accent"), y, 2 * x)
        grid.addWidget(label(does, wrap=True), y, 2 * x + 1)
        grid.setColumnStretch(2 * x + 1, 1)
    if wide:
        sheet.body.addWidget(scrolled(grid))
    else:
        sheet.body.addLayout(grid)
    host.open(sheet)
