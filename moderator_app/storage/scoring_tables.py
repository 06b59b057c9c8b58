"""Named scoring tables: those that ship, and the user's own, one file each."""

import secrets
from pathlib import Path

from msgspec.structs import replace

from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import BoardName
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.files import FileError, file_errors, toml_files
from moderator_app.storage.scoring_file import (
    MAX_NAME,
    SHIPPED,
    NamedTable,
    check_table,
    read_named,
    read_scoring,
    shipped_scoring,
    shipped_table,
    write_scoring,
)
from moderator_app.text import LANGUAGES
from moderator_app.tournament.roster import same_name

FOLDER = "scoring"


def _names(table: NamedTable) -> set[str]:
    return {same_name(table.name.get(lang)) for lang in LANGUAGES}


def _check_name(name: str, others: list[NamedTable]) -> None:
    if not 0 < len(name.strip()) <= MAX_NAME:
        raise refuse("scoring.no_name", most=MAX_NAME)
    if same_name(name) in {*SHIPPED, *(taken for other in others for taken in _names(other))}:
        raise refuse("scoring.name_taken", name=name)


def scoring_tables(data_dir: Path) -> tuple[list[NamedTable], list[FileError]]:
    """The shipped tables, then the user's by name; and why any file was skipped."""
    shipped, own, errors = list(map(shipped_table, SHIPPED)), list[NamedTable](), []
    for path in (*data_dir.glob("scoring.toml"), *toml_files(data_dir / FOLDER)):
        try:
            found = read_named(path)
        except FileError as error:
            errors.append(error)
            continue
        # An edited copy of a file still has the name of its original.
        if not found.name.get("zh").strip() or any(_names(found) & _names(other) for other in (*shipped, *own)):
            found = replace(found, name=BoardName(path.name, path.name))
        own.append(found)
    return [*shipped, *sorted(own, key=lambda each: same_name(each.name.get("zh")))], errors


def find_scoring(wanted: str, data_dir: Path) -> ScoringTable:
    """By a shipped table's id, a file's path, or any table's name. Raises `Refusal`."""
    if wanted in SHIPPED:
        return shipped_scoring(wanted)
    path = Path(wanted)
    with file_errors(path):
        if path.is_file():
            return read_scoring(path)
    tables, errors = scoring_tables(data_dir)
    for each in tables:
        if same_name(wanted) in _names(each):
            return each.table
    for error in errors:
        if error.path.stem == wanted:
            raise error
    raise refuse("scoring.no_table", name=wanted, known=(*SHIPPED, *(t.name.get("zh") for t in tables if t.path)))


def save_table(data_dir: Path, name: str, table: ScoringTable, path: Path | None = None) -> NamedTable:
    """Write over the file `path`, which is also how a table is renamed, or make a new one."""
    _check_name(name, [each for each in scoring_tables(data_dir)[0] if path is None or each.path != path])
    check_table(table)
    path = path or data_dir / FOLDER / f"table_{secrets.token_hex(4)}.toml"
    with file_errors(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_scoring(path, name, table)
    return NamedTable(BoardName(name, name), table, path)


def delete_table(path: Path) -> None:
    with file_errors(path):
        path.unlink(missing_ok=True)
