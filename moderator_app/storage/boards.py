"""Board files: those that ship with the app, and the user's own."""

from functools import cache
from pathlib import Path

from moderator_app.paths import BOARDS
from moderator_app.rules.board import Board
from moderator_app.rules.board_check import board_problems
from moderator_app.rules.message import msg
from moderator_app.storage.files import FileError, at, convert, decode, naming, parse_toml, read_bytes

MAX_BOARD_BYTES = 1024 * 1024
# In the order in which the tournament plays them.
TOURNAMENT_BOARDS = ("mist_armor", "gargoyle_gravekeeper", "awakened_wolf_king")


def checked(board: Board) -> Board:
    for field, reason in board_problems(board):
        raise at(field, reason)
    return board


def read_board(path: Path) -> Board:
    """Raises `FileError` for a file that is broken or a board that cannot be played."""
    with naming(path):
        return checked(convert(parse_toml(decode(read_bytes(path, MAX_BOARD_BYTES))), Board))


@cache
def shipped_boards() -> dict[str, Board]:
    """By id, the tournament's first."""
    boards = {board.id: board for board in map(read_board, sorted(BOARDS.glob("*.toml")))}
    return {name: boards[name] for name in TOURNAMENT_BOARDS} | boards


def all_boards(data_dir: Path) -> tuple[dict[str, Board], list[FileError]]:
    """The shipped boards, then those in the user's folder; and why any file there was passed over."""
    boards, errors = dict(shipped_boards()), []
    for path in sorted((data_dir / "boards").glob("*.toml")):
        try:
            board = read_board(path)
            if board.id in boards:
                raise FileError(path, msg("file.board_id_taken", name=board.id))
            boards[board.id] = board
        except FileError as error:
            errors.append(error)
    return boards, errors
