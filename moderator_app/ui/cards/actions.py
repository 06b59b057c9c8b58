"""Saving role cards and the cue sheet from the window."""

from moderator_app.reports.cue_sheet import cue_sheet
from moderator_app.rules.model.board import Board, Setup
from moderator_app.storage.files import write_bytes
from moderator_app.text import text
from moderator_app.ui.cards.pdf import save_role_cards
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import spoken_language, tr
from moderator_app.ui.tournament.printing import pdf_bytes


def print_role_cards(host: Host, board: Board) -> None:
    """The players read them, so they are in the language that the judge speaks."""
    lang = spoken_language()
    name = text("cards.title", lang, board=board.name.get(lang))
    path = file_dialogs.ask_save(host.widget, tr("boards.role_cards").rstrip("…"), f"{name}.pdf")
    if path and host.attempt(lambda: save_role_cards(path, board, lang)):
        host.notify(tr("ui.saved", file=str(path)))


def print_cue_sheet(host: Host, setup: Setup) -> None:
    lang = spoken_language()
    name = text("cue_sheet.title", lang, board=setup.board.name.get(lang))
    path = file_dialogs.ask_save(host.widget, tr("command.cue_sheet"), f"{name}.pdf")
    if path and host.attempt(lambda: write_bytes(path, pdf_bytes(cue_sheet(setup, lang)))):
        host.notify(tr("ui.saved", file=str(path)))
