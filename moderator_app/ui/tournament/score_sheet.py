"""The score sheet of any one game, as a PDF."""

from pathlib import Path

from moderator_app.journal.game import Game
from moderator_app.reports.score_sheet import score_sheet
from moderator_app.storage.files import write_bytes
from moderator_app.text import Language
from moderator_app.ui.tournament.printing import pdf_bytes


def save_score_sheet(game: Game, path: Path, lang: Language, event_name: str = "") -> None:
    """Raises `FileError`."""
    write_bytes(path, pdf_bytes(score_sheet(game, lang, event_name)))
