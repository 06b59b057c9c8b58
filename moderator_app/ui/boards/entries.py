"""What the board editor lists."""

from pathlib import Path
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Board, BoardName
from moderator_app.storage.boards import board_files, new_board_id, shipped_beside
from moderator_app.ui.choosing.listing import PickerRow, picker_row
from moderator_app.ui.kit.words import language, tr, words


class BoardEntry(Struct, frozen=True):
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

    def picker_row(self) -> PickerRow:
        if self.error:
            return PickerRow(self.key, f"⚠ {self.name()}", self.board, "own", words(self.error))
        if self.shipped and self.board:
            return picker_row(self.board)
        if self.is_new:
            return PickerRow(self.key, f"+ {self.name()}")
        return PickerRow(self.key, self.name(), self.board, "own")


def board_entries(data_dir: Path) -> list[BoardEntry]:
    files = board_files(data_dir)
    own = {file.board.id for file in files if file.board and not file.error}
    entries = [BoardEntry(name, board) for name, board in shipped_beside(own).items()]
    for file in files:
        error = msg("file.error", file=file.path.name, cause=file.error.cause) if file.error else None
        entries.append(BoardEntry(file.path.name, file.board, file.path, error))
    return entries


def blank_board() -> Board:
    return Board(new_board_id(), BoardName(), (), (), {})


def copy_of(board: Board) -> Board:
    """A copy with a new id. It is named in one language only, so that renaming it leaves no stale name."""
    name = tr("boards.copy_name", name=board.name.get(language()))
    return replace(board, id=new_board_id(), name=BoardName(**{language(): name}))
