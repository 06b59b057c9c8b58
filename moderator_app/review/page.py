"""One game as a self-contained web page, which loads no script, font or picture."""

from moderator_app.emblems import emblem
from moderator_app.journal.game import Game
from moderator_app.paths import RESOURCES
from moderator_app.review.digest import digest
from moderator_app.text import Language


def page(game: Game, lang: Language, notes: bool = True) -> str:
    # 40 ms, which opening a review is spared.
    from jinja2 import Environment, StrictUndefined  # noqa: PLC0415

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((RESOURCES / "review" / "game.html").read_text("utf-8"))
    content = digest(game, lang, brief=False, notes=notes)
    steps = sorted({entry.at for part in content.parts for entry in part.entries})

    def anchor(at: int) -> int:
        """The step to link to: this one, or else the next that has a line."""
        return next((step for step in steps if step >= at), steps[-1] if steps else 0)

    return template.render(game=content, words=content.words, points=content.points, anchor=anchor, emblem=emblem)
