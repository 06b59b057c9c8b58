"""Previews of the role cards and the cue sheet."""

from moderator_app.reports.cue_sheet import cue_sheet
from moderator_app.rules.model.board import Board, Setup
from moderator_app.text import text
from moderator_app.ui.cards.paper import role_cards
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import spoken_language
from moderator_app.ui.reports.preview import preview, preview_pages


def print_role_cards(host: Host, board: Board) -> None:
    """The players read them, so they are in the language that the judge speaks."""
    cards = role_cards(board, spoken_language())
    preview(host, cards.title, cards.title, lambda _: cards)


def print_cue_sheet(host: Host, setup: Setup) -> None:
    lang = spoken_language()
    name = text("cue_sheet.title", lang, board=setup.board.name.get(lang))
    preview_pages(host, name, name, cue_sheet(setup, lang))
