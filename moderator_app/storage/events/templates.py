"""The formats that a new event can start from."""

from pathlib import Path

from msgspec.structs import replace

from moderator_app.storage.events.store import default_format
from moderator_app.storage.scoring_file import shipped_scoring
from moderator_app.text import Language, text
from moderator_app.tournament.format import Format, Template
from moderator_app.tournament.stage import Stage


def template_format(template: Template, data_dir: Path, lang: Language) -> Format:
    """All play the tournament's three boards. `lang` is for the names of stages."""
    format = replace(default_format(data_dir), template=template)
    boards = format.stages[0].boards
    match template:
        case "tournament":
            return format
        case "club":
            return replace(format, stages=(Stage(boards=boards, open=True),), scoring=shipped_scoring("club"))
        case "cup":
            heats = Stage(name=text("event.heats", lang), boards=boards, advance=24)
            semi_final = Stage(groups=2, boards=boards, advance=5, wildcards=2)
            return replace(format, stages=(heats, semi_final, Stage(boards=boards)), places=3)
        case "league":
            rounds = Stage(name=text("event.league", lang), boards=boards * 2)
            return replace(format, stages=(rounds,), scoring=shipped_scoring("open_league"))
