"""Reading a roster without the preview, by the proposed layout."""

from collections import defaultdict
from pathlib import Path

from msgspec import Struct

from moderator_app.journal.names import MAX_NAME
from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.storage.files import at, file_errors
from moderator_app.storage.rosters.draft import RosterDraft, RosterLine
from moderator_app.tournament.roster import same_name

MAX_PLAYERS = 2000


class RosterRow(Struct, frozen=True):
    """`row` counts from 1, as a spreadsheet or an editor shows it."""

    name: str
    group: str | None
    row: int


def read_roster(path: Path) -> list[RosterRow]:
    """A text file or a workbook. Raises `FileError`."""
    with file_errors(path):
        return [RosterRow(line.name, line.group, line.row) for line in players(RosterDraft.of_file(path))]


def parse_roster(text: str) -> list[RosterRow]:
    """Typed or pasted text. Raises `Refusal`."""
    draft = RosterDraft()
    draft.retype(text)
    return [RosterRow(line.name, line.group, line.row) for line in players(draft)]


def name_key(name: str) -> str:
    """Names with the same key would be taken for one person."""
    return same_name(name)


def players(draft: RosterDraft) -> list[RosterLine]:
    """The lines that are taken. Refuses a draft that is unclear, empty, too long, or repeats a name."""
    if draft.refusal:
        raise Refusal(draft.refusal)
    for layout in draft.layouts:
        if layout.used and layout.unclear:
            raise at(msg("roster_file.row", row=layout.unclear), msg("roster_file.unclear"))
    lines = [line for line in draft.lines() if not line.why]
    if not lines:
        raise refuse("roster_file.empty")
    if len(lines) > MAX_PLAYERS:
        raise refuse("file.too_many", most=MAX_PLAYERS)
    for line in lines:
        if max(len(line.name), len(line.group or ""), len(line.team or "")) > MAX_NAME:
            raise at(draft.place(line), msg("roster_file.long_name", most=MAX_NAME))
    same: defaultdict[str, list[RosterLine]] = defaultdict(list)
    for line in lines:
        same[name_key(line.name)].append(line)
    repeats = [found for found in same.values() if len(found) > 1][:10]
    if repeats:
        each = (msg("roster_file.repeat", name=r[0].name, rows=tuple(line.row for line in r[:20])) for r in repeats)
        raise refuse("roster_file.repeats", repeats=tuple(each))
    return lines
