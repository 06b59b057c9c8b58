"""The printed card of keys."""

from moderator_app.reports.pages import Lines, Page, Table
from moderator_app.storage.files import write_bytes
from moderator_app.ui.keys.keymap import Keymap, with_own_modifiers
from moderator_app.ui.keys.listing import key_lines
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import tr
from moderator_app.ui.tournament.printing import pdf_bytes


def key_card(keymap: Keymap) -> Page:
    heads = [tr(f"keys.{name}") for name in ("does", "keyboard", "pad")]
    rows = [[line.does, line.keyboard, line.pad] for line in key_lines(keymap)]
    notes = [with_own_modifiers(tr(f"keys.{name}_note")) for name in ("row", "pad", "clicker", "variant")]
    return Page(tr("keys.card"), "", [Table("", heads, rows, (46, 30, 24), padding=1, size=11), Lines("", notes)])


def print_key_card(host: Host, keymap: Keymap) -> None:
    path = file_dialogs.ask_save(host.widget, tr("keys.card"), f"{tr('keys.card')}.pdf")
    if path and host.attempt(lambda: write_bytes(path, pdf_bytes([key_card(keymap)]))):
        host.notify(tr("ui.saved", file=str(path)))
