"""`roster`: print what is read from a roster file, and on standard error what is skipped."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moderator_app.commands.tables import print_json, print_table
from moderator_app.storage.files import file_errors
from moderator_app.storage.rosters.cells import ENCODINGS
from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.storage.rosters.file import players
from moderator_app.text import Language, text


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=text("cli.json", lang))
    parser.add_argument("--encoding", type=_encoding, choices=ENCODINGS, help=text("roster_command.encoding", lang))


def _encoding(typed: str) -> str:
    """It may be named as in the window."""
    return {shown.lower(): name for name, shown in ENCODINGS.items()}.get(typed.lower(), typed.lower())


def run(args: Namespace, lang: Language) -> int:
    draft = RosterDraft.of_file(args.file, getattr(args, "encoding", None))
    _list_skipped(draft, lang)
    with file_errors(args.file):
        lines = players(draft)
    teams = any(line.team for line in lines)
    if args.json:
        print_json([{"name": x.name, "group": x.group} | ({"team": x.team} if teams else {}) for x in lines])
    else:
        keys = ("roster_command.row", "word.column_name", "roster_command.group", "roster_page.team")
        rows = [[text(key, lang) for key in keys], *([str(x.row), x.name, x.group or "", x.team or ""] for x in lines)]
        print_table([row[: 3 + teams] for row in rows])
    return 0


def _list_skipped(draft: RosterDraft, lang: Language) -> None:
    for line in draft.lines():
        if line.why:
            why = text(f"roster_page.why_{line.why}", lang)
            note = text("roster_command.passed", lang, place=draft.place(line), why=why, words=line.text)
        elif line.left:
            note = text("roster_command.left", lang, place=draft.place(line), name=line.name, words=line.left)
        else:
            continue
        # A cell must not send control codes to the terminal.
        print("".join(char if char.isprintable() else " " for char in note), file=sys.stderr)
