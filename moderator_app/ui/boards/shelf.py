"""What the board editor lists."""

from pathlib import Path
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Board, BoardName
from moderator_app.storage.boards import board_files, new_board_id, shipped_beside
from moderator_app.ui.choosing.listing import Listed, listed
from moderator_app.ui.kit.words import language, tr, words


class Shelved(Struct, frozen=True):
    """A shipped board, whose key is its id; a file of the user's, whose key is its name; or a board not yet saved."""

    NEW: ClassVar[str] = "+"

    key: str
    board: Board | None
    path: Path | None = None
    error: Msg | None = None

    @property
    def is_new(self) -> bool:
        return self.key == self.NEW

    @property
    def shipped(self) -> bool:
        return self.path is None and not self.is_new

    def name(self) -> str:
        if self.is_new:
            return tr("boards.new_board")
        return self.board.name.get(language()) if self.board and not self.error else self.key

    def line(self) -> Listed:
        if self.error:
            return Listed(self.key, f"⚠ {self.name()}", self.board, "own", words(self.error))
        if self.shipped and self.board:
            return listed(self.board)
        if self.is_new:
            return Listed(self.key, f"+ {self.name()}")
        return Listed(self.key, self.name(), self.board, "own")


def shelf(data_dir: Path) -> list[Shelved]:
    files = board_files(data_dir)
    own = {file.board.id for file in files if file.board and not file.error}
    entries = [Shelved(name, board) for name, board in shipped_beside(own).items()]
    for file in files:
        error = msg("file.error", file=file.path.name, cause=file.error.cause) if file.error else None
        entries.append(Shelved(file.path.name, file.board, file.path, error))
    return entries


def blank_board() -> Board:
    return Board(new_board_id(), BoardName(), (), (), {})


def copy_of(board: Board) -> Board:
    """It is named in the window's language only, so that renaming it leaves no stale name in the other."""
    name = tr("boards.copy_name", name=board.name.get(language()))
    return replace(board, id=new_board_id(), name=BoardName(**{language(): name}))
