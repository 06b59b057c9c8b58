"""The event that home offers. It is found in SQL, since home opens without the rules."""

import time

from msgspec import Struct

from moderator_app.storage.database.connection import Database

# A club night has no last game, so it is over once it has been left alone this long.
_NIGHT_SECONDS = 12 * 3600
# An event is over when each game has a result and its last group, -1, has been drawn. Version 1 had no `stages`.
_RUNNING = """
    WITH figures AS (
        SELECT id, name, json_extract(body, '$.format.stages[0].open') AS open,
        json_array_length(body, '$.fixtures') AS games,
        (SELECT count(*) FROM games WHERE event = events.id AND status = 'confirmed')
        + (SELECT count(*) FROM json_each(body, '$.fixtures') WHERE json_extract(value, '$.paper') IS NOT NULL) AS done,
        coalesce(json_array_length(body, '$.format.stages') > 1, json_array_length(body, '$.format.final_boards') > 0)
        AND json_extract(body, '$.fixtures[#-1].group') IS NOT -1 AS stage_to_come,
        max(updated, coalesce((SELECT max(updated) FROM games WHERE event = events.id), 0)) AS touched
        FROM (SELECT * FROM events ORDER BY updated DESC LIMIT 5) AS events
        WHERE json_valid(body) AND NOT EXISTS (SELECT 1 FROM kept WHERE key = 'archived:' || id AND value != '')
    )
    SELECT id, name, done FROM figures
    WHERE CASE WHEN open THEN touched > ? ELSE done < games OR NOT games OR stage_to_come END
    ORDER BY touched DESC LIMIT 1
"""


class RunningEvent(Struct, frozen=True):
    id: str
    name: str
    confirmed_games: int


def running_event(database: Database) -> RunningEvent | None:
    """Of the latest few that are neither archived nor over, the one that was last worked on."""
    return next((RunningEvent(*row) for row in database.rows(_RUNNING, (time.time() - _NIGHT_SECONDS,))), None)
