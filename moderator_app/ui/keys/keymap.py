"""What each key does on a keyboard, a number pad or a presenter's clicker, and as the judge has set it."""

import sys
from collections.abc import Mapping
from typing import Literal, get_args

from PySide6.QtCore import QCoreApplication

from moderator_app.judging import inputs
from moderator_app.rules.model.board import MAX_SEATS
from moderator_app.ui.kit.words import tr

# The actions that have the words `command.<name>`: all but seats and options, and three that only the menu offers.
CommandName = Literal[
    "confirm", "nobody", "next", "previous", "erase", "cancel", "undo", "redo", "everyone", "strike",
    "break_in", "break_in_2", "break_in_3", "break_in_4", "pause", "extend", "mute", "repeat",
    "cover", "discreet", "lift", "peek", "far", "side_panel", "next_tab", "scroll_up", "scroll_down",
    "conduct", "ending", "correct", "overrule", "note", "redeal", "look_up", "objection",
    "export", "role_cards", "cue_sheet", "names", "void", "back", "pad_prefix",
]  # fmt: skip
COMMAND_NAMES: tuple[CommandName, ...] = get_args(CommandName)

ROW = "1234567890-="
PAD_PREFIX = "Num +"
# The pad has one key for each of twelve seats, so that a night step sounds the same whoever is picked.
_PAD_SEATS = (*(f"Num {key}" for key in "1234567890/*"), *(f"{PAD_PREFIX}, Num {digit}" for digit in range(3, 9)))


def _after_prefix(key: str, times: int = 1) -> str:
    return f"{PAD_PREFIX}, " * times + f"Num {key}"


def _seat_keys(seat: int) -> tuple[str, str]:
    return ROW[seat - 1] if seat <= len(ROW) else f"Shift+{seat - len(ROW)}", _PAD_SEATS[seat - 1]


# Each action with its keys, the one printed on its button first. Settings store these names, so they never change.
ACTIONS: dict[str, tuple[str, ...]] = {
    "confirm": ("Enter", "Num Enter"),
    "nobody": ("Space", "Num ."),
    "next": ("→", "↓", "PgDn", _after_prefix("*")),
    "previous": ("←", "↑", "PgUp"),
    "erase": ("Backspace",),
    "cancel": ("Esc", _after_prefix(".")),
    "undo": ("Ctrl+Z", "Num -"),
    "redo": ("Ctrl+Y", "Ctrl+Shift+Z"),
    "option_1": ("Q", _after_prefix("1")),
    "option_2": ("W", _after_prefix("2")),
    "option_3": ("E", _after_prefix("9")),
    "option_4": ("R", _after_prefix("1", 2)),
    "option_5": ("T", _after_prefix("2", 2)),
    "everyone": ("A", _after_prefix("0")),
    # Not B alone, which a clicker sends to blank the screen.
    "break_in": ("Shift+B", _after_prefix("/")),
    "break_in_2": ("V", _after_prefix("/", 2)),
    "break_in_3": ("N",),
    "break_in_4": ("Shift+N",),
    "strike": ("K",),
    "pause": ("P", "F5", "Shift+F5"),
    "extend": ("X", _after_prefix("9", 2)),
    "cover": ("`", "B", ".", _after_prefix("-")),
    "discreet": ("D", _after_prefix("Enter")),
    "lift": ("Shift+D",),
    "peek": ("S",),
    "far": ("Z", _after_prefix("0", 2)),
    "mute": ("U", _after_prefix(".", 2)),
    "repeat": ("Y", _after_prefix("*", 2)),
    "conduct": ("F",),
    "ending": ("G",),
    "correct": ("C",),
    "overrule": ("O",),
    "note": ("M",),
    "redeal": ("Ctrl+R",),
    "look_up": ("L",),
    "side_panel": ("H",),
    "next_tab": ("J",),
    "scroll_up": ("[",),
    "scroll_down": ("]",),
    "export": ("Ctrl+E",),
    "role_cards": ("Ctrl+P",),
    "objection": ("I",),
    "back": ("Alt+←",),
    "pad_prefix": (PAD_PREFIX,),
} | {f"seat_{seat}": _seat_keys(seat) for seat in range(1, MAX_SEATS + 1)}

# The action behind each key that a view gives to an option.
_OPTIONS = dict(zip("QWERT", (f"option_{place}" for place in range(1, 6)), strict=True)) | {
    "A": "everyone",
    "B": "break_in",
    "V": "break_in_2",
    "N": "break_in_3",
    "Shift+N": "break_in_4",
    "K": "strike",
}
_OTHER_BUTTONS = {"Esc": "cancel", "D": "discreet", "Shift+D": "lift"}
_INPUTS: dict[str, inputs.Input] = {
    "confirm": inputs.Confirm(),
    "nobody": inputs.Nobody(),
    "erase": inputs.Erase(),
    "cancel": inputs.Cancel(),
    "previous": inputs.Browse(-1),
    "next": inputs.Browse(1),
    **{action: inputs.Choose(key) for key, action in _OPTIONS.items()},
}


def seat_of(action: str) -> int | None:
    return int(action.removeprefix("seat_")) if action.startswith("seat_") else None


def input_of(action: str, variant: int = 0) -> inputs.Input | None:
    """The input for an action that goes straight to the prompt, or `None` for any other."""
    seat = seat_of(action)
    return inputs.Seat(seat, variant, by_key=True) if seat else _INPUTS.get(action)


def option_action(key: str) -> str:
    """The action behind an option's key. An option for a card has a seat's number as its key."""
    return f"seat_{key}" if key.isdecimal() else (_OPTIONS | _OTHER_BUTTONS).get(key, "")


def option_input(key: str) -> inputs.Input:
    """What a click on an option sends."""
    if key in ("D", "Shift+D"):
        return inputs.Discreet(firmly=True)
    return inputs.Cancel() if key == "Esc" else inputs.Choose(key)


def with_own_modifiers(words: str) -> str:
    """On a Mac, the keys that Qt calls Ctrl, Alt and Meta are ⌘, Option and Control."""
    if sys.platform != "darwin":
        return words
    return words.replace("Ctrl", "⌘").replace("Alt", "Option").replace("Meta", "Control")


def cap(key: str) -> str:
    """A key's name as it is shown."""
    key = with_own_modifiers(key)
    return key.replace("Space", tr("keys.space")) if "Space" in key else key


class Keymap:
    """`changes` gives a key another action, or none."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        usual = {key: action for action, keys in ACTIONS.items() for key in keys}
        self._actions = {key: action for key, action in (usual | dict(changes)).items() if action in ACTIONS}
        self._keys: dict[str, list[str]] = {}
        for key, action in self._actions.items():
            self._keys.setdefault(action, []).append(key)
        # Keys that do nothing by default.
        self.added = self._actions.keys() - usual.keys()

    def action(self, key: str) -> str:
        return self._actions.get(key, "")

    def keys(self, action: str) -> list[str]:
        return self._keys.get(action, [])

    def label(self, action: str) -> str:
        return cap(min(self.keys(action), key=lambda key: key.startswith("Num "), default=""))

    def seat_label(self, seat: int) -> str:
        return self.label(f"seat_{seat}")

    def option_label(self, key: str) -> str:
        return self.label(option_action(key))


def use(changes: Mapping[str, str]) -> None:
    """The application object holds the keymap, as it holds the look."""
    if app := QCoreApplication.instance():
        vars(app)["keymap"] = Keymap(changes)


def current() -> Keymap:
    return getattr(QCoreApplication.instance(), "keymap", None) or Keymap({})
