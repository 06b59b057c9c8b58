"""Other layouts than the US one, and a Mac's names for its keys."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from moderator_app.reports.pages import html
from moderator_app.text import LANGUAGES
from moderator_app.ui.keys import keymap, positions
from moderator_app.ui.keys.card import key_card
from moderator_app.ui.keys.key_list import list_keys
from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.routes import BoardsRoute, LibraryRoute
from tests.support.known_game import TO_WOLVES
from tests.support.window import shown_text

Key, Held = Qt.Key, Qt.KeyboardModifier
ROW_CODES = {
    "linux": [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21],
    "win32": [0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B, 0x0C, 0x0D],
    "darwin": [0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D, 0x1B, 0x18],
}
# The row, then its first six keys with Shift.
LAYOUTS = {
    "us": [*"1234567890-=", *"!@#$%^"],
    "uk": [*"1234567890-=", *'!"£$%^'],
    "azerty": [*"&é\"'(-è_çà)=", *"123456"],
    "german": [*"1234567890ß", Key.Key_Dead_Acute, *'!"§$%&'],
}


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """Linux with the usual keys, until a test asks for another system."""

    def become(platform):
        for module in (positions, keymap):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))

    become("linux")
    keymap.use({})
    return become


def real(key, code, held=Held.NoModifier, native_held=0, kind=QEvent.Type.KeyPress):
    """A key as a keyboard sends it. A Mac gives no scan code."""
    text = key if isinstance(key, str) else ""
    number = ord(text if text == "ß" else text.upper()) if text else key
    scan, virtual = (0, code) if positions.sys.platform == "darwin" else (code, 0)
    return QKeyEvent(kind, number, held, scan, virtual, native_held, text)


def action(event):
    return KeyReader().read(key_name(event)).action


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("platform", ROW_CODES)
def test_every_layout_has_all_eighteen_seats(system, platform, layout):
    system(platform)
    places = [(code, Held.NoModifier) for code in ROW_CODES[platform]]
    places += [(code, Held.ShiftModifier) for code in ROW_CODES[platform][:6]]
    picked = [action(real(key, *place)) for key, place in zip(LAYOUTS[layout], places, strict=True)]
    assert picked == [f"seat_{seat}" for seat in range(1, 19)]


def test_ctrl_and_alt_go_with_the_position():
    presses = [KeyReader().read(key_name(real("é", 11, held))) for held in (Held.ControlModifier, Held.AltModifier)]
    assert [(press.action, press.variant) for press in presses] == [("seat_2", 1), ("seat_2", 2)]


@pytest.mark.parametrize(("key", "code"), [("#", 51), ("!", 61), ("$", 35)])
def test_a_symbol_with_a_key_of_its_own_is_no_seat(key, code):
    assert action(real(key, code)) == ""


@pytest.mark.parametrize("key", ["`", "²", Key.Key_Dead_Circumflex])
def test_the_key_left_of_seat_1_covers_whatever_is_printed_on_it(key):
    assert action(real(key, 49)) == "cover"


def test_alt_gr_types_its_character(system):
    assert action(real("[", 17, native_held=0x80)) == "scroll_up"
    system("win32")
    assert key_name(real("[", 9, Held.ControlModifier | Held.AltModifier)) == "Ctrl+Alt+["


def test_the_pad_and_named_keys_are_not_taken_for_the_row():
    assert key_name(real("7", 79, Held.KeypadModifier)) == "Num 7"
    assert key_name(real(Key.Key_Return, 13)) == "Enter"


def test_a_reassigned_key_of_the_row_works_under_its_place_or_its_character(qapp):
    keymap.use({"-": "mute", "Shift+&": "undo"})
    assert action(real(")", 20)) == "mute"
    assert action(real("-", 15)) == "seat_6"
    assert action(real("&", 16, Held.ShiftModifier)) == "undo"


def test_the_table_takes_a_dead_key_and_a_text_field_its_letter(desk, sit):
    judge = sit(TO_WOLVES)
    QApplication.sendEvent(desk.window.windowHandle(), real(Key.Key_Dead_Acute, 21))
    assert judge.shown("enter") == "刀 12 号"
    judge.key("M")
    field = desk.window.focusWidget()
    QApplication.sendEvent(desk.window.windowHandle(), real("é", 11))
    assert (field.text() if isinstance(field, QLineEdit) else field.toPlainText()) == "é"


@pytest.mark.parametrize(("code", "held", "kept"), [(12, Held.ShiftModifier, True), (49, Held.NoModifier, False)])
def test_the_covers_dot_gives_way_only_where_it_is_a_seat(desk, code, held, kept):
    asking = real("·", code, held, kind=QEvent.Type.ShortcutOverride)
    asking.ignore()
    QApplication.sendEvent(desk.window.windowHandle(), asking)
    assert asking.isAccepted() == kept


def test_home_takes_the_row_by_position(desk):
    QApplication.sendEvent(desk.screen, real("&", 10))
    assert type(desk.screen).__name__ == "NewGameScreen"


def listed(desk):
    list_keys(desk.window, desk.screen)
    words = shown_text(desk)
    desk.window.close_sheet(desk.window.sheets[-1])
    return words


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mac_names_its_own_keys_everywhere(system, desk, sit, language):
    system("darwin")
    desk.change_settings(language=language)
    desk.navigator.home()
    screen, menu = sit(TO_WOLVES).screen, QMenu()
    screen.extend_menu(menu)
    places = [
        (screen.buttons["undo"].key, "⌘+Z"),
        (" ".join(item.text() for item in menu.actions()), "\tOption+←"),
        (listed(desk), "⌘ / Option"),
        (html(key_card(keymap.current())), "⌘+Y / ⌘+Shift+Z"),
    ]
    for route, key in ((LibraryRoute(), "⌘+F"), (BoardsRoute(), "⌘+S")):
        desk.go(route)
        places.append((listed(desk), key))
    for words, key in places:
        assert key in words and "Ctrl" not in words and "Alt" not in words


def test_other_systems_keep_ctrl(sit):
    assert sit(TO_WOLVES).screen.buttons["undo"].key == "Ctrl+Z"
