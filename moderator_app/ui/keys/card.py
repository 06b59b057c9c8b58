"""The printed card of keys."""

from moderator_app.reports.pages import Lines, Page, Table
from moderator_app.ui.keys.keymap import Keymap, with_own_modifiers
from moderator_app.ui.keys.listing import key_lines
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import tr
from moderator_app.ui.reports.preview import preview_pages


def key_card(keymap: Keymap) -> Page:
    heads = [tr(f"keys.{name}") for name in ("does", "keyboard", "pad")]
    rows = [[line.does, line.keyboard, line.pad] for line in key_lines(keymap)]
    notes = [with_own_modifiers(tr(f"keys.{name}_note")) for name in ("row", "pad", "clicker", "variant")]
    return Page(tr("keys.card"), "", [Table("", heads, rows, (46, 30, 24), padding=1, size=11), Lines("", notes)])


def print_key_card(host: Host, keymap: Keymap) -> None:
    preview_pages(host, tr("keys.card"), tr("keys.card"), [key_card(keymap)])
