"""The scoring file."""

from functools import cache
from pathlib import Path

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import msg
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.files import at, convert, decode, naming, parse_toml, read_bytes
from moderator_app.text import has

MAX_SCORING_BYTES = 1024 * 1024


def read_scoring(path: Path) -> ScoringTable:
    """Raises `FileError`."""
    table, shipped = _read(path), default_scoring().scored_as
    with naming(path):
        for block in shipped.__struct_fields__:
            deaths = block == "king_deaths"
            for name in getattr(table.scored_as, block):
                # The shipped table also names roles and deaths that the tournament's text scores and no board has.
                if name not in getattr(shipped, block) and not (has(f"cause.{name}") if deaths else name in ROLES):
                    cause = msg("file.bad_value", value=name) if deaths else msg("unplayable.unknown_role", name=name)
                    raise at(f"scored_as.{block}", cause)
    return table


def _read(path: Path) -> ScoringTable:
    with naming(path):
        return convert(parse_toml(decode(read_bytes(path, MAX_SCORING_BYTES))), ScoringTable)


@cache
def default_scoring() -> ScoringTable:
    """The tournament's values."""
    return _read(RESOURCES / "scoring.toml")


def scoring_in(data_dir: Path) -> ScoringTable:
    """The values for new games: the user's `scoring.toml`, if there is one."""
    path = data_dir / "scoring.toml"
    return read_scoring(path) if path.exists() else default_scoring()
