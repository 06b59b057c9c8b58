"""An event's scoring table on the printed rules."""

from collections.abc import Iterable
from math import ceil

from moderator_app.judging.point_rules import as_written, values
from moderator_app.reports.pages import Block, Lines, Table
from moderator_app.scoring.lines import named_lines, widens
from moderator_app.scoring.table import ScoringTable
from moderator_app.text import Language, has, points, render, text


def rules_that_matter(names: Iterable[str], table: ScoringTable) -> list[str]:
    """Of these house rules, all but one that only moves points which the table does not give."""
    return [name for name in names if name != "badge_and_push" or widens(table)]


def scoring_blocks(table: ScoringTable, lang: Language) -> list[Block]:
    lines = named_lines(table)
    listed = values(table, lines)
    pairs = [(render(value.words, lang), points(value.points)) for value in listed]
    # The tournament's lines have short names. Any other is a sentence.
    across = 3 if all(value.words.key.startswith("value.") for value in listed) else 2
    down = ceil(len(pairs) / across)
    filled = [*pairs, *[("", "")] * (down * across - len(pairs))]
    rows = [[cell for pair in filled[y::down] for cell in pair] for y in range(down)]
    widths = (100 / across - 5, 5) * across
    notes = []
    if badge := next((known.line for known in lines if known.id == "badge"), None):
        notes.append(text("handout.seers", lang, roles=tuple(role for role in badge.who or () if has(f"role.{role}"))))
    others = dict.fromkeys(known.line.on for known in lines if not table.points and not as_written(table, known.rule))
    notes += dict.fromkeys(text(key, lang) for on in others if has(key := f"trigger.note_{on}"))
    title = text("handout.values", lang)
    if not rows:
        return [Lines(title, [text("scoring.no_lines", lang)])]
    return [Table(title, [""] * 2 * across, rows, widths, padding=1, size=11), *([Lines("", notes)] if notes else [])]
