"""An event's results as tables. They count confirmed games only."""

from collections.abc import Iterator
from datetime import datetime

from moderator_app.reports.pages import Cell, Page, Table
from moderator_app.scoring.result import HeldBallot, Result
from moderator_app.scoring.sheet import CATEGORIES
from moderator_app.text import Language, points, render, text
from moderator_app.tournament.cut import Cut, cut_of
from moderator_app.tournament.doubts import in_doubt, warnings
from moderator_app.tournament.event import FINAL, Fixture
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import tie_key


def _words(lang: Language, *keys: str) -> list[str]:
    return [text(key if "." in key else f"sheets.{key}", lang) for key in keys]


def _game_heads(count: int, lang: Language) -> list[str]:
    return [text("event.game_number", lang, number=number) for number in range(1, count + 1)]


def _warnings(ledger: Ledger, groups: list[int], lang: Language) -> list[str]:
    return [render(line, lang) for line in warnings(ledger, groups).values()]


def tie_words(cut: Cut, place: int, lang: Language) -> str:
    played = any(any(row.entrant.games) for row in cut.table)
    key = tie_key(cut.table, place) if played else ""
    return text(f"tie.{key}", lang) if key else ""


def place_words(ledger: Ledger, group: int, cut: Cut, place: int, lang: Language) -> str:
    """What has become of a player: through, undecided, withdrawn, disqualified."""
    row, complete = cut.table[place], ledger.complete(group)
    player = ledger.event.player(row.id)
    marks = {
        "differs.mark": in_doubt(ledger, group, row.id),
        "tie.disqualified": row.entrant.disqualified,
        "sheets.withdrawn": player.withdrawn and group != FINAL,
        "sheets.undecided": complete and any(row in block for block in cut.ties),
        "sheets.placed" if group == FINAL else "sheets.through": complete and row in cut.through,
        "sheets.substitute": player.substitute,
    }
    return " · ".join(text(key, lang) for key, holds in marks.items() if holds)


def standings_table(ledger: Ledger, lang: Language) -> Table:
    event, rows = ledger.event, []
    most = max((len(event.boards_of(group)) for group in event.tables), default=0)
    carries = event.format.carry_points and FINAL in event.tables
    for group in event.tables:
        cut, title = cut_of(ledger, group), render(event.group_title(group), lang)
        for place, row in enumerate(cut.table):
            entrant = row.entrant
            games = [game.total if game else None for game in entrant.games] + [None] * (most - len(entrant.games))
            carried = [entrant.carried if group == FINAL else None] if carries else []
            notes = tie_words(cut, place, lang), place_words(ledger, group, cut, place, lang)
            cells: list[Cell] = [title, row.rank, row.name, *carried, *games, row.total]
            rows.append([*cells, entrant.count("mvp"), entrant.count("svp"), *notes])
    heads = _words(lang, "group", "event.rank", "word.column_name", *["carried"] * carries) + _game_heads(most, lang)
    heads += _words(lang, "word.column_total", "tie.mvp", "tie.svp", "tie.column", "remark")
    return Table(text("sheets.standings", lang), heads, rows, warnings=_warnings(ledger, event.tables, lang))


def _confirmed(ledger: Ledger, lang: Language) -> Iterator[tuple[list[Cell], list[str], Fixture, Result]]:
    event, names = ledger.event, ledger.event.names
    for fixture in event.fixtures:
        if ledger.confirmed(fixture) and (result := ledger.result(fixture)):
            which: list[Cell] = [render(event.group_title(fixture.group), lang), fixture.number]
            yield which, [names.get(player, "?") for player in ledger.seats(fixture)], fixture, result


def scores_table(ledger: Ledger, lang: Language) -> Table:
    """One row for each player in each game."""
    rows = []
    for which, names, fixture, result in _confirmed(ledger, lang):
        board = ledger.event.board(fixture).name.get(lang)
        for seat, name in zip(result.seats, names, strict=False):
            role = text(f"role.{seat.role}", lang) if seat.role else ""
            lines = text("word.semicolon", lang).join(f"{render(x.why, lang)} ({points(x.points)})" for x in seat.lines)
            who: list[Cell] = [board, seat.seat, name, role, text("sheets.won" if seat.won else "sheets.lost", lang)]
            rows.append([*which, *who, *map(seat.subtotal, CATEGORIES), seat.total, lines])
    heads = _words(lang, "group", "game", "board", "word.column_seat", "word.column_name", "word.column_role")
    heads += _words(lang, "outcome", *(f"category.{each}" for each in CATEGORIES), "word.column_total")
    heads.append(text("word.column_lines", lang))
    return Table(text("sheets.scores", lang), heads, rows, warnings=_warnings(ledger, ledger.event.tables, lang))


def ballot_kind(held: HeldBallot, lang: Language) -> str:
    return text(f"sheets.ballot_{held.ballot.kind}{'_pk' if held.ballot.pk else ''}", lang)


def ballots_table(ledger: Ledger, lang: Language) -> Table:
    """One row for each vote."""
    rows: list[list[Cell]] = []
    for which, names, _, result in _confirmed(ledger, lang):
        seated = dict(enumerate(names, 1))
        for held in result.ballots:
            for voter, target in sorted(held.ballot.votes.items()):
                choice = seated.get(target) if target else text("sheets.abstained", lang)
                rows.append([*which, held.round, ballot_kind(held, lang), voter, seated.get(voter), target, choice])
    heads = _words(lang, "group", "game", "day", "ballot", "voter_seat", "voter", "target_seat", "target")
    return Table(text("sheets.ballots", lang), heads, rows, warnings=_warnings(ledger, ledger.event.tables, lang))


def standings_page(ledger: Ledger, groups: list[int], lang: Language) -> Page:
    """For the group chat."""
    event, tables = ledger.event, []
    for group in groups:
        cut, fixtures = cut_of(ledger, group), event.fixtures_of(group)
        carries, done = event.format.carry_points and group == FINAL, sum(map(ledger.confirmed, fixtures))
        rows: list[list[Cell]] = []
        for place, row in enumerate(cut.table):
            games = [*[row.entrant.carried] * carries, *(game.total if game else None for game in row.entrant.games)]
            notes = tie_words(cut, place, lang), place_words(ledger, group, cut, place, lang)
            rows.append([row.rank, row.name, *games, row.total, *notes])
        heads = _words(lang, "event.rank", "word.column_name", *["carried"] * carries)
        heads += _game_heads(len(fixtures), lang) + _words(lang, "word.column_total", "tie.column", "remark")
        numbers = len(heads) - 4
        widths = [8, 22, *[38 / numbers] * numbers, 20, 12]
        title = text("sheets.after", lang, group=event.group_title(group), done=done, games=len(fixtures))
        line, doubts = cut.line if done else 0, _warnings(ledger, [group], lang)
        tables.append(Table(title, heads, rows, widths, line, padding=4, size=14, warnings=doubts))
    return Page(event.name, text("sheets.as_of", lang, time=f"{datetime.now():%Y-%m-%d %H:%M}"), tables)
