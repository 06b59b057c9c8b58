"""`replay`: play records through the rules and print what they come to."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from moderator_app.commands.scoring_option import add_scoring_option, chosen_scoring
from moderator_app.commands.tables import plain_number, print_json, print_table, print_warning
from moderator_app.journal.describe import phase
from moderator_app.rules.model.night_events import Checked
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import all_boards
from moderator_app.storage.files import FileError
from moderator_app.storage.records.reader import Record, read_record
from moderator_app.text import Language, points, render, text


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help=text("cli.json", lang))
    add_scoring_option(parser, lang)


def run(args: Namespace, lang: Language) -> int:
    boards, _ = all_boards(args.data_dir)
    scoring = chosen_scoring(args)
    status = 0
    # A game's states hold no cycles, so collect seldom: 164 games a second against 138.
    gc.set_threshold(20_000, 20)
    for name in args.files:
        try:
            record = read_record(Path(name), boards)
        except FileError as error:
            status = 2
            if args.json:
                print_json({"file": name, "error": {"round": error.round, "message": render(error.reason, lang)}})
            else:
                print(render(error.reason, lang), file=sys.stderr)
            continue
        print_warning(name, record.warning, record.remark, lang=lang)
        if args.json:
            print_json({"file": name, **summary(record, lang, scoring)})
        else:
            _print(name, record, lang, scoring)
    return status


def summary(record: Record, lang: Language, scoring: ScoringTable | None = None) -> dict[str, Any]:
    state, result = record.state, record.result(scoring)
    deaths = sorted((p.death.clock, seat, p.death) for seat, p in enumerate(state.players, 1) if p.death)
    return {
        "winner": result.winner,
        "sheriff": state.first_sheriff,
        "deaths": [{"round": death.round, "seat": seat, "cause": death.cause} for _, seat, death in deaths],
        "checks": [
            {"round": fact.round, "by": check.by, "target": check.target, "answer": check.answer}
            for fact, check in state.events(Checked)
        ],
        "scores": {
            str(seat.seat): {
                "total": plain_number(seat.total),
                "items": [
                    {"rule": line.rule, "points": plain_number(line.points), "why": render(line.label, lang)}
                    for line in seat.lines
                ],
            }
            for seat in result.seats
        },
        **({"warning": render(record.warning, lang)} if record.warning else {}),
    }


def _print(name: str, record: Record, lang: Language, scoring: ScoringTable | None) -> None:
    result = record.result(scoring)
    ending = text("fact.ended", lang, winner=result.winner, why=result.why) if result.winner else None
    print_table([[name, record.header.setup.board.name.get(lang), ending or text("status.playing", lang)]])
    rows = [[text(f"word.column_{column}", lang) for column in ("seat", "name", "role", "out", "total", "lines")]]
    for seat, player, who in zip(result.seats, record.state.players, record.names, strict=False):
        death = player.death
        out = f"{render(phase(death.round, death.night), lang)} {text(f'cause.{death.cause}', lang)}" if death else ""
        lines = [f"{points(line.points)} {render(line.label, lang)}" for line in seat.lines] or [""]
        role = text(f"role.{seat.role}", lang) if seat.role else "?"
        rows.append([str(seat.seat), who, role, out, points(seat.total), lines[0]])
        rows += [["", "", "", "", "", line] for line in lines[1:]]
    print_table(rows)
    print()
