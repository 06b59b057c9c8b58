"""`roster`: print what is read from a roster file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from moderator_app.commands.tables import print_json, print_table
from moderator_app.storage.rosters.file import read_roster
from moderator_app.text import Language, text


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=text("cli.json", lang))


def run(args: Namespace, lang: Language) -> int:
    rows = read_roster(args.file)
    if args.json:
        print_json([{"name": row.name, "group": row.group} for row in rows])
    else:
        header = [text(key, lang) for key in ("roster_command.row", "word.column_name", "roster_command.group")]
        print_table([header, *([str(row.row), row.name, row.group or ""] for row in rows)])
    return 0
