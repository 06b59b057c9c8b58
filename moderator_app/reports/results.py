"""An event's results as tables. They count confirmed games only."""

from collections.abc import Iterator
from datetime import datetime

from moderator_app.reports.format_words import ranking_notes
from moderator_app.reports.pages import Block, Cell, Lines, Page, Table
from moderator_app.scoring.result import HeldBallot, Result
from moderator_app.scoring.sheet import CATEGORIES
from moderator_app.text import Language, number, points, render, text
from moderator_app.tournament.cut import Cut, cut_of, gave_up, wildcards
from moderator_app.tournament.doubts import in_doubt, warnings
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import tie_key
from moderator_app.tournament.stations import station_of, station_title
from moderator_app.tournament.substitutes import substitutes_in
from moderator_app.tournament.teams import team_standings


def _words(lang: Language, *keys: str) -> list[str]:
    return [text(key, lang) for key in keys]


def _game_heads(count: int, lang: Language) -> list[str]:
    return [text("event.game_number", lang, number=each) for each in range(1, count + 1)]


def _warnings(ledger: Ledger, groups: list[int], lang: Language) -> list[str]:
    return [render(line, lang) for line in warnings(ledger, groups).values()]


def tie_words(cut: Cut, place: int, lang: Language) -> str:
    played = any(any(row.entrant.games) for row in cut.table)
    key = tie_key(cut.table, place) if played else ""
    return text(f"tie.{key}", lang) if key else ""


def round_heads(event: Event, group: int, lang: Language) -> list[str]:
    titles = {number: event.round_title(group, number) for number in event.rounds_of(group)}
    return [
        text("sheets.not_counted", lang, round=title)
        if event.rounds_of(group)[number][0].left_out
        else render(title, lang)
        for number, title in titles.items()
    ]


def places_words(ledger: Ledger, group: int, cut: Cut, lang: Language) -> list[str]:
    """What has become of each player: through, undecided, withdrawn, disqualified."""
    event, stage, complete = ledger.event, ledger.event.format.stage_of(group), ledger.complete(group)
    pool = wildcards(ledger, stage) if ledger.stage_complete(stage) else Cut([], [], [], 0)
    undecided = {row.id for block in (*cut.ties, *pool.ties) for row in block if complete}
    through, wild = ({row.id for row in each.through if complete} - undecided for each in (cut, pool))
    by_hand = {player for f in event.fixtures_of(group) if f.paper and not f.left_out for player in f.seats}
    came_in, found = substitutes_in(event, stage), []
    for row in cut.table:
        marks = {
            "differs.mark": in_doubt(ledger, group, row.id),
            "tie.disqualified": row.entrant.disqualified,
            "sheets.withdrawn": gave_up(event, row.id, stage),
            "sheets.undecided": row.id in undecided,
            "sheets.placed" if event.format.is_last(stage) else "sheets.through": row.id in through,
            "event.wildcard": row.id in wild,
            "sheets.substitute": row.id in came_in,
            "sheets.by_hand": row.id in by_hand,
        }
        found.append(" · ".join(text(key, lang) for key, holds in marks.items() if holds))
    return found


def _carries(event: Event, group: int) -> bool:
    return bool(event.format.stage_of(group) and event.stage(group).carry)


def standings_table(ledger: Ledger, lang: Language) -> Table:
    """The columns for carried points, sit-outs and teams are there only where the event has any."""
    event, rows = ledger.event, []
    most = max((max(event.rounds_of(group)) for group in event.tables), default=0)
    carries, teams = any(_carries(event, group) for group in event.tables), any(p.team for p in event.players)
    credits = event.format.sit_out == "average" and any(fixture.sitting_out for fixture in event.fixtures)
    for group in event.tables:
        cut, title = cut_of(ledger, group), render(event.group_title(group), lang)
        for place, (row, remark) in enumerate(zip(cut.table, places_words(ledger, group, cut, lang), strict=True)):
            entrant = row.entrant
            totals = {
                number: game.total for number, game in zip(event.rounds_of(group), entrant.games, strict=True) if game
            }
            cells: list[Cell] = [title, row.rank, row.name, *[event.player(row.id).team] * teams]
            cells += [entrant.carried if _carries(event, group) else None] * carries
            cells += [totals.get(number) for number in range(1, most + 1)]
            cells += [entrant.sat_out * entrant.average if entrant.sat_out else None] * credits
            cells += [row.total, entrant.count("mvp"), entrant.count("svp"), tie_words(cut, place, lang), remark]
            rows.append(cells)
    heads = _words(
        lang,
        "sheets.group",
        "event.rank",
        "word.column_name",
        *["roster_page.team"] * teams,
        *["sheets.carried"] * carries,
    )
    heads += _game_heads(most, lang) + _words(lang, *["sheets.sat_out"] * credits)
    heads += _words(lang, "word.column_total", "tie.mvp", "tie.svp", "tie.column", "sheets.remark")
    notes = dict.fromkeys(render(note, lang) for group in event.tables for note in ranking_notes(ledger, group))
    return Table(text("sheets.standings", lang), heads, rows, warnings=[*_warnings(ledger, event.tables, lang), *notes])


def _team_rows(ledger: Ledger, stage: int | None, lang: Language) -> list[list[Cell]]:
    return [
        [team.rank, team.name, text("sheets.names", lang, names=team.players), team.games, team.total, team.average]
        for team in team_standings(ledger, stage)
    ]


def _team_heads(lang: Language) -> list[str]:
    return _words(
        lang,
        "event.rank",
        "roster_page.team",
        "tour.players",
        "sheets.games_played",
        "word.column_total",
        "sheets.average",
    )


def teams_table(ledger: Ledger, lang: Language) -> Table:
    event, stages = ledger.event, range(ledger.event.latest_stage + 1)
    rows = [[render(event.format.stage_title(at), lang), *row] for at in stages for row in _team_rows(ledger, at, lang)]
    if len(stages) > 1:
        rows += [[text("sheets.all_stages", lang), *row] for row in _team_rows(ledger, None, lang)]
    heads = [text("sheets.stage", lang), *_team_heads(lang)]
    return Table(text("sheets.teams", lang), heads, rows, warnings=_warnings(ledger, event.tables, lang))


def _confirmed(ledger: Ledger, lang: Language) -> Iterator[tuple[list[Cell], list[str], Fixture, Result]]:
    event, names = ledger.event, ledger.event.names
    for fixture in event.fixtures:
        if ledger.confirmed(fixture) and (result := ledger.result(fixture)):
            which: list[Cell] = [render(station_title(event, station_of(fixture)), lang), fixture.number]
            yield which, [names.get(player, "?") for player in ledger.seats(fixture)], fixture, result


def scores_table(ledger: Ledger, lang: Language) -> Table:
    """One row for each player in each game."""
    rows = []
    for which, names, fixture, result in _confirmed(ledger, lang):
        board = ledger.event.board(fixture).name.get(lang)
        for seat, name in zip(result.seats, names, strict=False):
            role = text(f"role.{seat.role}", lang) if seat.role else ""
            lines = text("word.semicolon", lang).join(
                f"{render(x.label, lang)} ({points(x.points)})" for x in seat.lines
            )
            who: list[Cell] = [board, seat.seat, name, role, text("sheets.won" if seat.won else "sheets.lost", lang)]
            rows.append([*which, *who, *map(seat.subtotal, CATEGORIES), seat.total, lines])
    heads = _words(
        lang, "sheets.group", "sheets.game", "sheets.board", "word.column_seat", "word.column_name", "word.column_role"
    )
    heads += _words(lang, "sheets.outcome", *(f"category.{each}" for each in CATEGORIES), "word.column_total")
    heads.append(text("word.column_lines", lang))
    return Table(text("sheets.scores", lang), heads, rows, warnings=_warnings(ledger, ledger.event.tables, lang))


def ballot_kind(held: HeldBallot, lang: Language) -> str:
    if held.ballot.kind == "sheriff":
        return text("sheets.ballot_sheriff_pk" if held.ballot.pk else "sheets.ballot_sheriff", lang)
    return text("sheets.ballot_exile_pk" if held.ballot.pk else "sheets.ballot_exile", lang)


def ballots_table(ledger: Ledger, lang: Language) -> Table:
    """One row for each vote."""
    rows: list[list[Cell]] = []
    for which, names, _, result in _confirmed(ledger, lang):
        seated = dict(enumerate(names, 1))
        for held in result.ballots:
            for voter, target in sorted(held.ballot.votes.items()):
                choice = seated.get(target) if target else text("sheets.abstained", lang)
                rows.append([*which, held.round, ballot_kind(held, lang), voter, seated.get(voter), target, choice])
    heads = _words(
        lang,
        "sheets.group",
        "sheets.game",
        "sheets.day",
        "sheets.ballot",
        "sheets.voter_seat",
        "sheets.voter",
        "sheets.target_seat",
        "sheets.target",
    )
    return Table(text("sheets.ballots", lang), heads, rows, warnings=_warnings(ledger, ledger.event.tables, lang))


def standings_page(ledger: Ledger, groups: list[int], lang: Language) -> Page:
    """These groups' rankings on one page, to post in the group chat."""
    event, blocks = ledger.event, list[Block]()
    for group in groups:
        blocks.append(_group_table(ledger, group, lang))
        if notes := ranking_notes(ledger, group):
            blocks.append(Lines("", [render(note, lang) for note in notes]))
    for stage in dict.fromkeys(map(event.format.stage_of, groups)):
        if rows := _team_rows(ledger, stage, lang):
            title = f"{text('sheets.teams', lang)} · {render(event.format.stage_title(stage), lang)}"
            blocks.append(Table(title, _team_heads(lang), rows, (8, 20, 42, 10, 10, 10), padding=4, size=14))
    return Page(event.name, text("sheets.as_of", lang, time=f"{datetime.now():%Y-%m-%d %H:%M}"), blocks)


def figures_of(ledger: Ledger, group: int, lang: Language) -> tuple[list[str], list[list[Cell]]]:
    """What each total of a ranking is made of, under its heads: the points carried in, and each round's."""
    event, carries = ledger.event, _carries(ledger.event, group)
    sat_out = [ledger.sat_out(group, number) for number in event.rounds_of(group)]
    rows: list[list[Cell]] = []
    for row in ledger.standings(group):
        entrant = row.entrant
        bye = f"({number(entrant.average)})" if entrant.sat_out else text("tour.bye", lang)
        games = [
            game.total if game else bye * (row.id in out) for game, out in zip(entrant.games, sat_out, strict=True)
        ]
        rows.append([*[entrant.carried] * carries, *games])
    return _words(lang, *["sheets.carried"] * carries) + round_heads(event, group, lang), rows


def _group_table(ledger: Ledger, group: int, lang: Language) -> Table:
    event, cut, fixtures = ledger.event, cut_of(ledger, group), ledger.event.fixtures_of(group)
    done, (columns, figures) = sum(map(ledger.confirmed, fixtures)), figures_of(ledger, group, lang)
    rows: list[list[Cell]] = [
        [row.rank, row.name, *figures[place], row.total, tie_words(cut, place, lang), remark]
        for place, (row, remark) in enumerate(zip(cut.table, places_words(ledger, group, cut, lang), strict=True))
    ]
    heads = _words(lang, "event.rank", "word.column_name") + columns
    heads += _words(lang, "word.column_total", "tie.column", "sheets.remark")
    numbers = len(heads) - 4
    share = min(9.5 * numbers, 58)
    widths = [8, (92 - share) * 0.4, *[share / numbers] * numbers, (92 - share) * 0.33, (92 - share) * 0.27]
    title = text("sheets.after", lang, group=event.group_title(group), done=done, games=len(fixtures))
    line, doubts = cut.line if done else 0, _warnings(ledger, [group], lang)
    size, centred = 14 if numbers < 7 else 11, range(2, 2 + numbers)
    return Table(title, heads, rows, widths, line, padding=4, size=size, warnings=doubts, centred=centred)
