"""A game's score sheet, to be signed."""

from moderator_app.journal.differences import warning
from moderator_app.journal.game import Game
from moderator_app.journal.log import amendments
from moderator_app.reports.pages import Block, Cell, Lines, Page, Signatures, Table
from moderator_app.reports.results import ballot_kind
from moderator_app.rules.model.decisions import PRIZES
from moderator_app.scoring.sheet import CATEGORIES
from moderator_app.text import Language, points, render, text

_WIDTHS = (5, 16, 15, 7.5, 7.5, 7.5, 7.5, 7.5, 7.5, 19)


def points_table(rows: list[list[Cell]], lang: Language, padding: int) -> Table:
    keys = ["word.column_seat", "word.column_name", "word.column_role", *(f"category.{each}" for each in CATEGORIES)]
    heads = [text(key, lang) for key in (*keys, "word.column_total", "sheets.player_signs")]
    return Table("", heads, rows, _WIDTHS, padding=padding)


def signatures(lang: Language) -> Signatures:
    return Signatures([text(f"sheets.{key}_signs", lang) for key in ("judge", "organiser", "date")])


def score_sheet(game: Game, lang: Language, event_name: str = "") -> list[Page]:
    """The side to sign, and overleaf the lines and ballots behind it."""
    header, result = game.header, game.result()
    rows: list[list[Cell]] = []
    details: list[list[Cell]] = []
    for seat in result.seats:
        role = text(f"role.{seat.role}", lang) if seat.role else "?"
        rows.append([seat.seat, game.name(seat.seat), role, *map(seat.subtotal, CATEGORIES), seat.total, ""])
        lines = (f"{points(line.points)} {render(line.label, lang)}" for line in seat.lines)
        details.append([seat.seat, text("word.semicolon", lang).join(lines)])
    summary = [text("fact.ended", lang, winner=result.winner, why=result.why)] if result.winner else []
    for prize in PRIZES:
        for seat in (seat for seat in result.seats if getattr(seat, prize)):
            summary.append(text("sheets.prize", lang, prize=prize, seat=seat.seat, name=game.name(seat.seat)))
    if game.confirmed and not game.voided:
        time = f"{game.confirmed.time:%Y-%m-%d %H:%M}"
        summary.append(text("sheets.confirmed", lang, judge=game.confirmed.judge, time=time))
    else:
        summary.append(text("sheets.void" if game.voided else "sheets.unconfirmed", lang))
    if doubt := warning(game.doubts, game.names):
        summary.append(f"⚠ {render(doubt, lang)}")
    changed = [f"{line.time:%Y-%m-%d %H:%M}  {render(line.text, lang)}" for line in amendments(game)]
    ballots: list[list[Cell]] = [
        [text("word.day", lang, round=held.round), ballot_kind(held, lang), render(held.ballot.reading(), lang)]
        for held in result.ballots
    ]
    blocks: list[Block] = [
        Lines("", summary),
        points_table(rows, lang, 11),
        Lines(text("sheets.amendments", lang), changed or [text("sheets.no_amendments", lang)]),
        signatures(lang),
    ]
    overleaf = [Table(text("word.column_lines", lang), ("", ""), details, (6, 94), size=11)]
    if ballots:
        overleaf.append(Table(text("sheets.ballots", lang), ("", "", ""), ballots, (9, 14, 77), size=11))
    title = " · ".join(filter(None, (text("sheets.score_sheet", lang), header.title)))
    note = " · ".join(filter(None, (event_name, header.setup.board.name.get(lang), f"{header.created:%Y-%m-%d %H:%M}")))
    return [Page(title, note, blocks), Page(title, note, overleaf)]
