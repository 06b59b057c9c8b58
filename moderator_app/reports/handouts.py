"""What is printed before play: the rules in force, the seating charts, and blank sheets."""

from collections.abc import Sequence
from math import ceil

from moderator_app.reports.pages import Block, Cell, Lines, Page, Table
from moderator_app.reports.score_sheet import points_table, signatures
from moderator_app.reports.scoring_blocks import scoring_blocks
from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.text import Language, render, text
from moderator_app.tournament.event import Event
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger

_BLANK_ROUNDS = 6
_BLANK_BALLOTS = 9


def format_lines(format: Format, lang: Language) -> list[str]:
    def boards(played: Sequence[Board]) -> tuple[str, ...]:
        return tuple(board.name.get(lang) for board in played)

    size, first, last = format.group_size, boards(format.group_boards), boards(format.final_boards)
    lines = [text("handout.groups", lang, count=format.players, groups=format.groups, size=size, boards=first)]
    if last:
        lines.append(text("handout.final", lang, advance=format.advance, boards=last, places=format.places))
        lines.append(text("handout.carried" if format.carry_points else "handout.from_zero", lang))
    return lines if last else [*lines, text("handout.no_final", lang)]


def _paired(title: str, pairs: Sequence[tuple[str, str]], widths: tuple[float, float], across: int) -> Table:
    """Names and values, read down each of `across` columns."""
    down = ceil(len(pairs) / across)
    filled = [*pairs, *[("", "")] * (down * across - len(pairs))]
    rows = [[cell for pair in filled[y::down] for cell in pair] for y in range(down)]
    return Table(title, [""] * 2 * across, rows, widths * across, padding=1, size=11)


def _house_rules(rules: HouseRules, names: Sequence[str], lang: Language) -> list[tuple[str, str]]:
    return [(text(f"house.{name}", lang), text(f"house.{name}_{getattr(rules, name)}".lower(), lang)) for name in names]


def _apart(format: Format, board: Board, usual: Sequence[tuple[str, str]], lang: Language) -> list[tuple[str, str]]:
    rules = format.setup(board).rules
    return [pair for pair in _house_rules(rules, usable_house_rules(board, rules), lang) if pair not in usual]


def _cards(board: Board, lang: Language) -> str:
    return " · ".join(f"{text(f'role.{role}', lang)} ×{count}" for role, count in board.cards.items())


def rules_in_force(event: Event, lang: Language) -> list[Page]:
    format = event.format
    keys = ["handout.key_disqualified", "handout.key_total", *(f"tie.order_{key}" for key in format.tie_breaks)]
    ranking = [f"{place}. {text(key, lang)}" for place, key in enumerate(keys, 1)] + [text("handout.level", lang)]
    usual = _house_rules(format.event_wide(format.boards[0]), format.usable_house_rules(), lang)
    apart = {board.id: _apart(format, board, usual, lang) for board in format.boards}
    differing = tuple(board.name.get(lang) for board in format.boards if apart[board.id])
    general: list[Block] = [
        Lines(text("handout.format", lang), format_lines(format, lang)),
        Lines(text("handout.ranking", lang), ranking),
        _paired(text("handout.house_rules", lang), usual, (25, 25), 2),
        *([Lines("", [text("handout.boards_differ", lang, boards=differing)])] if differing else []),
        *scoring_blocks(format.scoring, lang),
    ]
    boards: list[Block] = []
    for board in format.boards:
        nights = (("first_night", board.first_night), ("later_nights", board.later_nights))
        lines = [_cards(board, lang)]
        for key, steps in nights:
            lines.append(text(f"handout.{key}", lang, steps=" → ".join(text(f"step.{step}", lang) for step in steps)))
        lines += [text("handout.own_rule", lang, rule=rule, value=value) for rule, value in apart[board.id]]
        boards.append(Lines(board.name.get(lang), lines))
    roles = dict.fromkeys(role for board in format.boards for role in board.cards)
    about = [[text(f"role.{role}", lang), text(f"about.{role}", lang)] for role in roles]
    boards += [Table(text("handout.roles", lang), ("", ""), about, (16, 84), size=11)]
    boards += [Lines("", [text("handout.rules_prevail", lang)])]
    return [
        Page(text("handout.rules", lang), event.name, general),
        Page(text("handout.boards", lang), event.name, boards),
    ]


def seating_charts(ledger: Ledger, lang: Language) -> list[Page]:
    """A page for each table, four games across."""
    event, names, pages = ledger.event, ledger.event.names, []
    for group in event.tables:
        every = event.fixtures_of(group)
        for fixtures in (every[start : start + 4] for start in range(0, len(every), 4)):
            heads = [text("word.column_seat", lang)]
            heads += [
                f"{text('event.game_number', lang, number=f.number)}\n{event.board(f).name.get(lang)}" for f in fixtures
            ]
            by_seat = enumerate(zip(*map(ledger.seats, fixtures), strict=False), 1)
            rows: list[list[Cell]] = [[seat, *(names.get(p, "?") for p in players)] for seat, players in by_seat]
            table = Table("", heads, rows, [10, *[90 / len(fixtures)] * len(fixtures)], padding=10, size=18)
            title = f"{text('handout.seating', lang)} · {render(event.group_title(group), lang)}"
            pages.append(Page(title, text("handout.seed", lang, name=event.name, seed=str(event.seed)), [table]))
    return pages


def blank_sheets(event: Event, lang: Language) -> list[Page]:
    """For each board, both sides of a sheet on which a whole game can be judged by hand."""
    return [page for board in event.format.boards for page in _blank_sheet(event, board, lang)]


def _blank_sheet(event: Event, board: Board, lang: Language) -> list[Page]:
    rounds, seats = range(1, _BLANK_ROUNDS + 1), range(1, board.seats + 1)
    nights: list[list[Cell]] = [[text(f"step.{step}", lang), *[""] * len(rounds)] for step in board.later_nights]
    first: list[list[Cell]] = [[text(f"step.{step}", lang), ""] for step in board.first_night]
    out: list[Cell] = [text("handout.night_out", lang), *[""] * len(rounds)]
    later = [text("word.night", lang, round=number + 1) for number in rounds]
    ballots: list[list[Cell]] = [[""] * (len(seats) + 2) for _ in range(_BLANK_BALLOTS)]
    ballot_heads = [text("handout.which_ballot", lang), *map(str, seats), text("handout.outcome", lang)]
    play: list[Block] = [
        Table(text("word.night", lang, round=1), ("", ""), [*first, out[:2]], (28, 72)),
        Table(text("handout.later", lang), ["", *later], [*nights, out], (28, *[12] * len(rounds)), padding=3),
        Table(text("handout.votes", lang), ballot_heads, ballots, (14, *[68 / len(seats)] * len(seats), 18), padding=3),
    ]
    players: list[list[Cell]] = [[seat, *[""] * 9] for seat in seats]
    notes = [[text(f"handout.blank_{key}", lang), ""] for key in ("sheriff", "skills", "fouls", "winner", "prizes")]
    scores: list[Block] = [points_table(players, lang, 8), Table(" ", ("", ""), notes, (24, 76), padding=12)]
    title, note = f"{text('handout.blank', lang)} · {board.name.get(lang)}", f"{event.name} · {_cards(board, lang)}"
    return [
        Page(title, note, [Lines("", [text("handout.which_game", lang)]), *play]),
        Page(title, note, [*scores, signatures(lang)]),
    ]
