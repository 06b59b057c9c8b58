"""The judge's practice marks. Each is written as it is earned."""

import time

from msgspec import Struct

from moderator_app.storage.database.connection import Database


class KeptAnswer(Struct, frozen=True):
    topic: str
    correct: bool
    seconds: float


class KeptSitting(Struct, frozen=True):
    level: str
    board: str
    seed: int
    finished: bool
    # The share of its answers that were right.
    score: float


class PracticeStore:
    """Every method may raise `StorageError`. Lists are oldest first."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, sitting: str, level: str, board: str, seed: int, answer: KeptAnswer) -> None:
        with self.database.transaction() as connection:
            row = (sitting, time.time(), level, board, seed)
            connection.execute("INSERT OR IGNORE INTO practice_sittings VALUES (?, ?, ?, ?, ?, 0)", row)
            values = (sitting, answer.topic, answer.correct, answer.seconds)
            connection.execute("INSERT INTO practice_answers VALUES (?, ?, ?, ?)", values)

    def finish(self, sitting: str) -> None:
        with self.database.transaction() as connection:
            connection.execute("UPDATE practice_sittings SET finished = 1 WHERE id = ?", (sitting,))

    def answers(self) -> list[KeptAnswer]:
        rows = self.database.rows("SELECT topic, correct, seconds FROM practice_answers ORDER BY rowid")
        return [KeptAnswer(topic, bool(correct), seconds) for topic, correct, seconds in rows]

    def sittings(self) -> list[KeptSitting]:
        rows = self.database.rows(
            "SELECT level, board, seed, finished, avg(correct) FROM practice_sittings AS s"
            " JOIN practice_answers ON sitting = id GROUP BY id ORDER BY s.rowid"
        )
        return [KeptSitting(level, board, seed, bool(finished), score) for level, board, seed, finished, score in rows]

    def clear(self) -> None:
        with self.database.transaction() as connection:
            connection.execute("DELETE FROM practice_answers")
            connection.execute("DELETE FROM practice_sittings")
