"""`standings`: rank finished games as one group."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moderator_app.commands.scoring_option import add_scoring_option, chosen_scoring
from moderator_app.commands.tables import plain_number, print_json, print_table, print_warning
from moderator_app.rules.message import msg
from moderator_app.scoring.result import SeatResult
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import all_boards
from moderator_app.storage.files import FileError
from moderator_app.storage.records.reader import Record, read_record
from moderator_app.text import Language, number, points, text
from moderator_app.tournament.ranking import Entrant, rank, tie_key


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=text("cli.json", lang))
    add_scoring_option(parser, lang)


def _scores(path: Path, record: Record, scoring: ScoringTable | None) -> dict[str, SeatResult]:
    scores: dict[str, SeatResult] = {}
    for name, seat in zip(record.names, record.result(scoring).seats, strict=True):
        if not name.strip():
            raise FileError(path, msg("standings_command.no_name", seat=seat.seat))
        if other := scores.get(name):
            raise FileError(path, msg("standings_command.name_twice", name=name, seats=(other.seat, seat.seat)))
        scores[name] = seat
    return scores


def run(args: Namespace, lang: Language) -> int:
    boards, _ = all_boards(args.data_dir)
    scoring = chosen_scoring(args)
    games: list[dict[str, SeatResult]] = []
    seen: dict[str, Path] = {}
    for path in args.files:
        record = read_record(path, boards)
        print_warning(path, record.warning, record.remark, lang=lang)
        if record.state.outcome is None or (record.journalled and record.journalled.voided):
            print(text("standings_command.left_out", lang, file=str(path)), file=sys.stderr)
            continue
        if record.header.id in seen:
            files = {"file": str(path), "other": str(seen[record.header.id])}
            # Two records with no journal may be two games that went alike; one journal is one game.
            if record.journalled or path.resolve() == seen[record.header.id].resolve():
                print(text("standings_command.same_game", lang, **files), file=sys.stderr)
                continue
            print(text("standings_command.alike", lang, **files), file=sys.stderr)
        seen[record.header.id] = path
        games.append(_scores(path, record, scoring))
    names = dict.fromkeys(name for game in games for name in game)
    table = rank(Entrant(name, name, tuple(game.get(name) for game in games)) for name in names)
    if args.json:
        print_json([{"rank": row.rank, "player": row.name, "total": plain_number(row.total)} for row in table])
        return 0
    heads = [text("event.game_number", lang, number=count) for count in range(1, len(games) + 1)]
    rows = [[text(key, lang) for key in ("event.rank", "word.column_name", "word.column_total", "tie.column")]]
    rows[0][2:2] = heads
    for place, row in enumerate(table):
        key = "disqualified" if row.entrant.disqualified else tie_key(table, place)
        each = [points(game.total) if game else "" for game in row.entrant.games]
        rows.append([str(row.rank), row.name, *each, number(row.total), text(f"tie.{key}", lang) if key else ""])
    print_table(rows)
    return 0
