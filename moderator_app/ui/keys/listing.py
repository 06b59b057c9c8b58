"""The keys in words, for the list that `?` opens, the settings and the printed card."""

from collections.abc import Iterable

from msgspec import Struct

from moderator_app.ui.keys.keymap import (
    ACTIONS,
    COMMAND_NAMES,
    PAD_PREFIX,
    Keymap,
    cap,
    current,
    option_action,
    seat_of,
)
from moderator_app.ui.kit.words import tr

# Actions that share a line, by the text key of that line.
_TOGETHER = {
    "keys.seats": [f"seat_{seat}" for seat in range(1, 13)],
    "keys.high_seats": [action for action in ACTIONS if (seat_of(action) or 0) > 12],
    "keys.options": [action for action in ACTIONS if action.startswith("option_")],
    "keys.scroll": ["scroll_up", "scroll_down"],
}


class KeyLine(Struct, frozen=True):
    does: str
    keyboard: str
    pad: str


def action_name(action: str) -> str:
    if seat := seat_of(action):
        return tr("keys.seat", seat=seat)
    if action.startswith("option_"):
        return tr("keys.option", place=int(action.removeprefix("option_")))
    return next(tr(f"command.{name}") for name in COMMAND_NAMES if name == action)


def _on_pad(key: str) -> str:
    return key.replace(f"{PAD_PREFIX}, ", "+").replace("Num ", "")


def _line(keymap: Keymap, does: str, actions: list[str]) -> KeyLine:
    either = " / " if len(actions) == 1 else "/"
    each = list(map(keymap.keys, actions))
    keyboard = "  ".join(either.join(cap(key) for key in keys if not key.startswith("Num ")) for keys in each)
    pad = "  ".join(either.join(_on_pad(key) for key in keys if key.startswith("Num ")) for keys in each)
    if len(actions) > 1 and keyboard.count("Shift+") == len(actions) and "/" not in keyboard:
        keyboard = "Shift+  " + keyboard.replace("Shift+", "")
    return KeyLine(does, keyboard.strip(), pad.strip())


def both_keys(option: str) -> str:
    """An option's key on the keyboard and on the pad. With no option, the main button's."""
    line = _line(current(), "", [option_action(option) or "confirm"])
    return "/".join(dict.fromkeys(filter(None, (line.keyboard, line.pad))))


def key_lines(keymap: Keymap, actions: Iterable[str] = ACTIONS) -> list[KeyLine]:
    grouped = {action for group in _TOGETHER.values() for action in group}
    lines = [_line(keymap, tr(key), group) for key, group in _TOGETHER.items()]
    lines[3:3] = [_line(keymap, action_name(action), [action]) for action in actions if action not in grouped]
    return lines
