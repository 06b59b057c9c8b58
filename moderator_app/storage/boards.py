"""Board files: those that ship with the app, and the user's own."""

import secrets
from collections.abc import Container
from functools import cache
from pathlib import Path

import msgspec
import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from moderator_app.paths import BOARDS
from moderator_app.rules.board_check import board_problems
from moderator_app.rules.message import msg, require
from moderator_app.rules.model.board import Board
from moderator_app.rules.type_check import type_fault
from moderator_app.storage.files import FileError, at, convert, file_errors, read_toml, toml_files, write_bytes

# The version of the file format. A file that states none has the first.
BOARD_VERSION = 1
MAX_BOARD_BYTES = 1024 * 1024
# In the order in which the tournament plays them.
TOURNAMENT_BOARDS = ("mist_armor", "gargoyle_gravekeeper", "awakened_wolf_king")
# The boards of release 1. A user's board may already have the id of one that shipped later, and keeps that id.
RESERVED_IDS = frozenset(TOURNAMENT_BOARDS) | {
    "classic_9",
    "classic_12",
    "hidden_wolf",
    "mechanical_psychic",
    "white_wolf_king_guard",
    "wolf_beauty_knight",
    "wolf_king_dreamweaver",
    "wolf_king_guard",
    "wolf_king_magician",
}
# Put before a shipped board's id when one of the user's boards has that id.
_SHIPPED_PREFIX = "built_in_"


class BoardFile(Struct, frozen=True):
    """A file in the user's folder. With an `error` it is not offered for play; `board` is what could be read."""

    path: Path
    board: Board | None
    error: FileError | None = None


def checked(board: Board) -> Board:
    """The same board. Refuses one that cannot be played, naming its first problem."""
    for field, reason in board_problems(board):
        raise at(field, reason)
    return board


def read_unchecked(path: Path) -> Board:
    """A board that may not be playable. Raises `FileError` for a file that is broken."""
    with file_errors(path):
        return convert(read_toml(path, MAX_BOARD_BYTES, BOARD_VERSION), Board)


def read_board(path: Path | str) -> Board:
    """The board in a TOML file. Raises `FileError` if the file is broken or the board cannot be played."""
    path = Path(path)
    with file_errors(path):
        return checked(read_unchecked(path))


def write_board(board: Board, path: Path | str) -> None:
    """Write a board as TOML. Raises `Refusal` if it cannot be played, and `FileError` if it cannot be written.

    Every house rule and time is written out, so that the file shows what can be changed.
    """
    require(type_fault(board))
    write_bytes(Path(path), tomli_w.dumps({"version": BOARD_VERSION} | msgspec.to_builtins(checked(board))).encode())


@cache
def shipped_boards() -> dict[str, Board]:
    """The boards that come with the app, by id, the tournament's first. The dict is shared: do not change it."""
    boards = {board.id: board for board in map(read_board, sorted(BOARDS.glob("*.toml")))}
    return {name: boards[name] for name in TOURNAMENT_BOARDS} | boards


def shipped_beside(own: Container[str]) -> dict[str, Board]:
    """The shipped boards, with another id for any whose id is among the user's `own`."""
    boards = (replace(b, id=_SHIPPED_PREFIX + b.id) if b.id in own else b for b in shipped_boards().values())
    return {board.id: board for board in boards}


def is_shipped(board: Board) -> bool:
    name = board.id.removeprefix(_SHIPPED_PREFIX)
    return shipped_boards().get(name) == replace(board, id=name)


def board_files(data_dir: Path) -> list[BoardFile]:
    files, taken = [], set(RESERVED_IDS)
    for path in toml_files(data_dir / "boards"):
        board = None
        try:
            with file_errors(path):
                board = read_unchecked(path)
                if checked(board).id in taken:
                    raise FileError(path, msg("file.board_id_taken", name=board.id))
            taken.add(board.id)
            files.append(BoardFile(path, board))
        except FileError as error:
            files.append(BoardFile(path, board, error))
    return files


def all_boards(data_dir: Path) -> tuple[dict[str, Board], list[FileError]]:
    """The shipped boards, then those in the user's folder; and why any file there was skipped."""
    files = board_files(data_dir)
    own = {file.board.id: file.board for file in files if file.board and not file.error}
    return shipped_beside(own) | own, [file.error for file in files if file.error]


def new_board_id() -> str:
    """Random, so that boards made on two machines do not clash when they are passed on."""
    return f"custom_{secrets.token_hex(4)}"


def save_board(data_dir: Path, board: Board, path: Path | None = None) -> Path:
    """Write over the file `path`, or make a new one. A board whose id is another's is given a new id."""
    files = board_files(data_dir)
    others = [file.board.id for file in files if file.board and not file.error and file.path != path]
    keeps_its_id = any(file.board and file.board.id == board.id for file in files if file.path == path)
    if board.id in (*(RESERVED_IDS if keeps_its_id else shipped_boards()), *others) or board.id.startswith(
        _SHIPPED_PREFIX
    ):
        board = replace(board, id=new_board_id())
    folder = data_dir / "boards"
    if path is None:
        path = folder / f"{checked(board).id}.toml"
        if path.exists():
            path = folder / f"{new_board_id()}.toml"
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_board(board, path)
    return path


def import_board(data_dir: Path, source: Path) -> tuple[Board, bool]:
    """Take a file into the user's folder, replacing nothing. Gives the board as it is there, and whether it is new."""
    board = read_board(source)
    for known in all_boards(data_dir)[0].values():
        if replace(board, id=known.id) == known:
            return known, False
    return read_board(save_board(data_dir, board)), True


def delete_board(path: Path) -> None:
    with file_errors(path):
        path.unlink(missing_ok=True)
