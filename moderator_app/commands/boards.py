"""`boards`: list the boards that can be played, or check a hand-written one."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from moderator_app.commands.tables import print_json, print_table
from moderator_app.rules.board_check import board_problems
from moderator_app.rules.model.board import Board
from moderator_app.storage.boards import all_boards, read_unchecked
from moderator_app.storage.files import FileError, at
from moderator_app.text import Language, render, text


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("--json", action="store_true", help=text("cli.json", lang))
    parser.add_argument("--check", type=Path, metavar="FILE", help=text("boards_command.check", lang))


def _summary(board: Board, lang: Language) -> dict[str, object]:
    return {"id": board.id, "name": board.name.get(lang), "seats": board.seats}


def run(args: Namespace, lang: Language) -> int:
    if args.check:
        return _check(args.check, args.json, lang)
    boards, errors = all_boards(args.data_dir)
    for error in errors:
        print(render(error.reason, lang), file=sys.stderr)
    if args.json:
        print_json([_summary(board, lang) for board in boards.values()])
    else:
        heading = ["id", text("boards_command.name", lang), text("boards_command.seats", lang)]
        print_table([heading, *([board.id, board.name.get(lang), str(board.seats)] for board in boards.values())])
    return 0


def _check(path: Path, as_json: bool, lang: Language) -> int:
    try:
        board = read_unchecked(path)
        errors = [FileError(path, at(field, reason).reason) for field, reason in board_problems(board)]
    except FileError as error:
        errors = [error]
    messages = [render(error.reason, lang) for error in errors]
    if as_json:
        print_json({"file": str(path)} | ({"errors": messages} if errors else _summary(board, lang)))
    elif errors:
        print("\n".join(messages), file=sys.stderr)
    else:
        print_table([[text("boards_command.playable", lang, name=board.name.get(lang), count=board.seats)]])
    return 2 if errors else 0
