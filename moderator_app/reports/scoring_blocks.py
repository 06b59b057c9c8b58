"""An event's scoring table on the printed rules."""

from collections.abc import Iterable

from moderator_app.judging.point_rules import as_written, values
from moderator_app.reports.pages import Block, Lines, pairs_table
from moderator_app.scoring.lines import named_lines, widens
from moderator_app.scoring.table import ScoringTable
from moderator_app.text import Language, has, points, render, text


def rules_that_matter(names: Iterable[str], table: ScoringTable) -> list[str]:
    """These house rules, without `badge_and_push` if the table has no line that it affects."""
    return [name for name in names if name != "badge_and_push" or widens(table)]


def scoring_blocks(table: ScoringTable, lang: Language) -> list[Block]:
    lines = named_lines(table)
    listed = values(table, lines)
    pairs = [(render(value.words, lang), points(value.points)) for value in listed]
    # The tournament's lines have short names. Any other is a sentence.
    across = 3 if all(value.words.key.startswith("value.") for value in listed) else 2
    notes = []
    if badge := next((known.line for known in lines if known.id == "badge"), None):
        notes.append(text("handout.seers", lang, roles=tuple(role for role in badge.who or () if has(f"role.{role}"))))
    others = dict.fromkeys(known.line.on for known in lines if not table.points and not as_written(table, known.rule))
    notes += dict.fromkeys(text(key, lang) for on in others if has(key := f"trigger.note_{on}"))
    title = text("handout.values", lang)
    if not pairs:
        return [Lines(title, [text("scoring.no_lines", lang)])]
    return [pairs_table(title, pairs, (100 / across - 5, 5), across), *([Lines("", notes)] if notes else [])]
