"""The scoring file."""

from functools import cache
from pathlib import Path

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import msg
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.files import at, convert, decode, naming, parse_toml, read_bytes

MAX_SCORING_BYTES = 1024 * 1024


def read_scoring(path: Path) -> ScoringTable:
    with naming(path):
        table = convert(parse_toml(decode(read_bytes(path, MAX_SCORING_BYTES))), ScoringTable)
        for block in ("seer", "king", "gargoyle", "claw_targets", "first_night_targets"):
            for role in getattr(table.scored_as, block):
                if role not in ROLES and path.parent != RESOURCES:
                    raise at(f"scored_as.{block}", msg("unplayable.unknown_role", name=role))
        return table


@cache
def default_scoring() -> ScoringTable:
    """The tournament's values."""
    return read_scoring(RESOURCES / "scoring.toml")


def scoring_in(data_dir: Path) -> ScoringTable:
    """The values for new games: the user's `scoring.toml`, if there is one."""
    path = data_dir / "scoring.toml"
    return read_scoring(path) if path.exists() else default_scoring()
