"""What is printed before play: the rules in force, the seating charts, and blank sheets."""

from collections.abc import Sequence
from itertools import zip_longest

from moderator_app.reports.format_words import field_lines, format_lines
from moderator_app.reports.pages import Block, Cell, Lines, Page, Table, pairs_table
from moderator_app.reports.score_sheet import points_table, signatures
from moderator_app.reports.scoring_blocks import rules_that_matter, scoring_blocks
from moderator_app.rules.board_traits import usable_house_rules
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.text import Language, render, text
from moderator_app.tournament.draw import entered, group_sizes
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.stations import station_of, station_title

_BLANK_ROUNDS = 6
_BLANK_BALLOTS = 9


def _house_rules(rules: HouseRules, names: Sequence[str], lang: Language) -> list[tuple[str, str]]:
    return [(text(f"house.{name}", lang), text(f"house.{name}_{getattr(rules, name)}".lower(), lang)) for name in names]


def _own_rules(format: Format, board: Board, usual: Sequence[tuple[str, str]], lang: Language) -> list[tuple[str, str]]:
    rules = format.setup(board).rules
    names = rules_that_matter(usable_house_rules(board, rules), format.scoring)
    return [pair for pair in _house_rules(rules, names, lang) if pair not in usual]


def _cards(board: Board, lang: Language) -> str:
    return " · ".join(f"{text(f'role.{role}', lang)} ×{count}" for role, count in board.cards.items())


def _entrant_lines(event: Event, lang: Language) -> list[str]:
    """How those who have entered are seated, and how their teams are ranked."""
    format, players = event.format, entered(event)
    sizes = group_sizes([sum(p.group == group for p in players) for group in format.groups_of(0)], len(players))
    found = [] if format.open else [render(line, lang) for line in field_lines(format, 0, sizes)]
    found = [text("handout.entered", lang, count=len(players), lines=tuple(found))] if found else []
    return found + [text(f"handout.teams_by_{format.teams_by}", lang)] * any(player.team for player in players)


def rules_in_force(event: Event, lang: Language) -> list[Page]:
    format = event.format
    keys = ["handout.key_disqualified", "handout.key_total", *(f"tie.order_{key}" for key in format.tie_breaks)]
    ranking = [f"{place}. {text(key, lang)}" for place, key in enumerate(keys, 1)] + [text("handout.level", lang)]
    names = rules_that_matter(format.usable_house_rules(), format.scoring)
    usual = _house_rules(format.event_wide(format.boards[0]), names, lang)
    own_rules = {board.id: _own_rules(format, board, usual, lang) for board in format.boards}
    differing = tuple(board.name.get(lang) for board in format.boards if own_rules[board.id])
    general: list[Block] = [
        Lines(text("handout.format", lang), [*format_lines(format, lang), *_entrant_lines(event, lang)]),
        Lines(text("handout.ranking", lang), ranking),
        pairs_table(text("handout.house_rules", lang), usual, (25, 25), 2),
        *([Lines("", [text("handout.boards_differ", lang, boards=differing)])] if differing else []),
        *scoring_blocks(format.scoring, lang),
    ]
    boards: list[Block] = []
    for board in format.boards:
        nights = (("handout.first_night", board.first_night), ("handout.later_nights", board.later_nights))
        lines = [_cards(board, lang)]
        for key, steps in nights:
            lines.append(text(key, lang, steps=" → ".join(text(f"step.{step}", lang) for step in steps)))
        lines += [text("handout.own_rule", lang, rule=rule, value=value) for rule, value in own_rules[board.id]]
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
    event, at_table = ledger.event, dict[tuple[int, int], list[Fixture]]()
    for fixture in event.fixtures:
        at_table.setdefault(station_of(fixture), []).append(fixture)
    note = event.name if event.seed is None else text("handout.seed", lang, name=event.name, seed=str(event.seed))
    return [
        Page(
            f"{text('handout.seating', lang)} · {render(station_title(event, station), lang)}",
            note,
            _seating(ledger, every[start : start + 4], lang),
        )
        for station, every in at_table.items()
        for start in range(0, len(every), 4)
    ]


def _seating(ledger: Ledger, fixtures: Sequence[Fixture], lang: Language) -> list[Block]:
    event, names = ledger.event, ledger.event.names
    titles = [render(event.round_title(fixture.group, fixture.number), lang) for fixture in fixtures]
    heads = [f"{title}\n{event.board(f).name.get(lang)}" for title, f in zip(titles, fixtures, strict=True)]
    by_seat = enumerate(zip_longest(*map(ledger.seats, fixtures)), 1)
    rows: list[list[Cell]] = [[seat, *(names.get(p, "") for p in players)] for seat, players in by_seat]
    widths = [10, *[90 / len(fixtures)] * len(fixtures)]
    table = Table("", [text("word.column_seat", lang), *heads], rows, widths, padding=10, size=18)
    resting = (event.rounds_of(fixture.group)[fixture.number][0].sitting_out for fixture in fixtures)
    lines = [
        f"{title} · {text('tour.sitting_out', lang, names=tuple(names[player] for player in out))}"
        for title, out in zip(titles, resting, strict=True)
        if out
    ]
    return [table, Lines("", lines)] if lines else [table]


def blank_sheets(event: Event, lang: Language) -> list[Page]:
    """For each board, both sides of a sheet on which a whole game can be judged by hand."""
    return [page for board in event.boards for page in _blank_sheet(event, board, lang)]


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
