"""The database file's name and version, its migrations, and the check that a copy of it must pass."""

import sqlite3
from pathlib import Path

from moderator_app.storage.database.faults import StorageError, reporting

FILE_NAME = "werewolf.sqlite3"
VERSION = 3
# The SQL that takes a file from version n to n + 1, under n. `schema/` always describes the newest.
MIGRATIONS: dict[int, str] = {
    # The players of what is already stored become members when the members are first read.
    1: """
        CREATE TABLE members (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);
        CREATE TABLE member_links (source TEXT PRIMARY KEY, stamp TEXT NOT NULL, body TEXT NOT NULL);
        CREATE TABLE seasons (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);
    """,
    # The marks that are already stored belong to the first trainee, who needs no row.
    2: """
        CREATE TABLE trainees (id TEXT PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE trainee_sittings (sitting TEXT PRIMARY KEY, trainee TEXT NOT NULL);
        CREATE TABLE exam_grades (
            sitting TEXT PRIMARY KEY, rules TEXT NOT NULL, score REAL NOT NULL, passed INTEGER NOT NULL
        );
        CREATE TABLE finished_units (trainee TEXT NOT NULL, unit TEXT NOT NULL, PRIMARY KEY (trainee, unit));
    """,
}

TABLES = "SELECT m.name FROM sqlite_master m WHERE m.type = 'table'"


def check(connection: sqlite3.Connection, path: Path) -> None:
    """Read every page and index, and the JSON in every `body`."""
    with reporting(path):
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StorageError("damaged", path, verdict.splitlines()[-1])
        for (table,) in connection.execute(f"{TABLES} AND 'body' IN (SELECT name FROM pragma_table_info(m.name))"):
            if connection.execute(f'SELECT 1 FROM "{table}" WHERE NOT json_valid(CAST(body AS TEXT))').fetchone():
                raise StorageError("damaged", path, table)
