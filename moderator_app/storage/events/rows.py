"""An event, its games and the members as raw rows: quick to take, and enough to rebuild them in another database."""

from typing import Any

from moderator_app.storage.database.connection import Database

Rows = dict[str, list[Any]]

_OF_GAMES = ("headers", "entries", "results")
_NEWER_MEMBER = """
    INSERT INTO members VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE
    SET (updated, body) = (excluded.updated, excluded.body) WHERE excluded.updated > updated
"""


def take(database: Database, event_id: str) -> Rows:
    rows = {"events": database.rows("SELECT * FROM events WHERE id = ?", (event_id,))}
    rows["games"] = database.rows("SELECT * FROM games WHERE event = ?", (event_id,))
    for table in _OF_GAMES:
        query = f"SELECT * FROM {table} WHERE game IN (SELECT id FROM games WHERE event = ?)"
        rows[table] = database.rows(query, (event_id,))
    rows["members"] = database.rows("SELECT * FROM members")
    rows["member_links"] = database.rows("SELECT * FROM member_links WHERE source = ?", (event_id,))
    return rows


def put_back(database: Database, rows: Rows) -> None:
    """Add what the database lacks, or has only an earlier state of."""
    with database.transaction() as connection:

        def put(table: str, key: str) -> None:
            for row in (row for row in rows.get(table, ()) if row[0] == key):
                connection.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

        for event_id, _, updated, *_ in rows["events"]:
            if not database.rows("SELECT 1 FROM events WHERE id = ? AND updated >= ?", (event_id, updated)):
                put("events", event_id)
                put("member_links", event_id)
        connection.executemany(_NEWER_MEMBER, rows.get("members", ()))
        for game_id, *_ in rows["games"]:
            ((stored,),) = database.rows("SELECT count(*) FROM entries WHERE game = ?", (game_id,))
            if not stored or stored < sum(row[0] == game_id for row in rows["entries"]):
                connection.execute("DELETE FROM results WHERE game = ?", (game_id,))
                for table in ("games", *_OF_GAMES):
                    put(table, game_id)
