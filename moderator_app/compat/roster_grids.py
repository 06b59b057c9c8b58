"""`grids`, which the roster's draft has replaced."""

from collections.abc import Iterator

from moderator_app.storage.files import LIST_ENCODINGS, decode
from moderator_app.storage.rosters.cells import split
from moderator_app.storage.rosters.workbook import Grid, is_workbook, workbook_pages


def grids(data: bytes) -> Iterator[Grid]:
    """The untidied cells of each visible sheet."""
    if is_workbook(data):
        yield from (page.grid for page in workbook_pages(data) if not page.hidden)
    else:
        yield split(decode(data, LIST_ENCODINGS))
