"""Released functions that the app no longer calls."""

from moderator_app import text
from moderator_app.paths import RESOURCES
from moderator_app.reports.results import places_words
from moderator_app.text import Language
from moderator_app.tournament.cut import Cut
from moderator_app.tournament.ledger import Ledger


def has_area(area: str) -> bool:
    return (RESOURCES / "text" / f"{area}.toml").is_file()


def area_entries(area: str) -> list[dict[str, str]]:
    return [entry for key, entry in text.entries().items() if key.startswith(f"{area}.")]


def place_words(ledger: Ledger, group: int, cut: Cut, place: int, lang: Language) -> str:
    return places_words(ledger, group, cut, lang)[place]
