"""The drawings in `resources/emblems` as SVG text, for the window and the shared page alike.

Every file has the view box `0 0 100 100`, and `currentColor` for its only colour.
"""

import re
from functools import cache

from moderator_app.paths import RESOURCES
from moderator_app.rules.roles import ROLES

FOLDER = RESOURCES / "emblems"
# A figure is drawn at full size, and shrunk to the middle of its frame.
_IN_FRAME = "translate(16 16) scale(0.68)"


def _shapes(name: str) -> str:
    """What is inside a file's `svg` element. Empty if there is no such file, as for a role that has no emblem yet."""
    path = FOLDER / f"{name}.svg"
    found = path.is_file() and re.search(r"<svg\b[^>]*>(.*)</svg>", path.read_text("utf-8"), re.DOTALL)
    return found[1].strip() if found else ""


def _svg(shapes: str) -> str:
    return f'<svg viewBox="0 0 100 100" fill="currentColor">{shapes}</svg>'


@cache
def drawing(name: str) -> str:
    """One file by itself, such as `sides/wolf` or `marks/moon`."""
    return _svg(_shapes(name))


@cache
def emblem(role: str) -> str:
    """A role's figure in its side's frame, or the back of a card for no role."""
    if role not in ROLES:
        return drawing("back")
    return _svg(f'{_shapes(f"sides/{ROLES[role].side}")}<g transform="{_IN_FRAME}">{_shapes(role)}</g>')
