"""The trainees, and their practice marks. Each mark is written as it is earned."""

import time
from uuid import uuid4

from msgspec import Struct

from moderator_app.journal.names import same_name
from moderator_app.rules.message import refuse
from moderator_app.storage.database.connection import Database

# The id of the trainee who is there before anyone is added.
FIRST_TRAINEE = ""
LONGEST_NAME = 40

_CHOSEN = "trainee"
_SITTING_IDS = (
    "SELECT id FROM practice_sittings LEFT JOIN trainee_sittings ON sitting = id"
    f" WHERE coalesce(trainee, '{FIRST_TRAINEE}') = ?"
)


class Trainee(Struct, frozen=True):
    """Only the first can be without a name."""

    id: str
    name: str = ""


class KeptAnswer(Struct, frozen=True):
    topic: str
    correct: bool
    seconds: float


class KeptGrade(Struct, frozen=True):
    """`rules` identifies the exam's board and house rules, and `score` is the share of its points that was won."""

    rules: str
    score: float
    passed: bool


class KeptSitting(Struct, frozen=True):
    level: str
    board: str
    seed: int
    finished: bool
    # The share of its answers that were right.
    score: float
    # Seconds since the epoch.
    begun: float = 0
    grade: KeptGrade | None = None


class TraineeStore:
    """Every method may raise `StorageError`. There is always a trainee."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def everyone(self) -> list[Trainee]:
        """In the order added. Beside named ones, the unnamed first is listed only if he has practised."""
        named = [Trainee(*row) for row in self.database.rows("SELECT id, name FROM trainees ORDER BY id != '', rowid")]
        if named and (named[0].id == FIRST_TRAINEE or not PracticeStore(self.database, FIRST_TRAINEE).has_begun()):
            return named
        return [Trainee(FIRST_TRAINEE), *named]

    def chosen(self) -> Trainee:
        everyone, chosen = self.everyone(), self.database.kept(_CHOSEN)
        return next((trainee for trainee in everyone if trainee.id == chosen), everyone[0])

    def choose(self, trainee: str) -> None:
        self.database.keep(_CHOSEN, trainee)

    def add(self, name: str) -> Trainee:
        """Add a trainee and choose him."""
        with self.database.transaction():
            self.choose(added := uuid4().hex)
            self.rename(added, name)
        return self.chosen()

    def rename(self, trainee: str, name: str) -> None:
        """An empty name is refused, and so is another trainee's."""
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise refuse("trainees.bad_name", count=LONGEST_NAME)
        if any(each.id != trainee and same_name(each.name) == same_name(name) for each in self.everyone()):
            raise refuse("trainees.name_taken", name=name)
        with self.database.transaction() as connection:
            query = "INSERT INTO trainees VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name"
            connection.execute(query, (trainee, name))

    def remove(self, trainee: str) -> None:
        """Delete a trainee and his marks."""
        with self.database.transaction() as connection:
            PracticeStore(self.database, trainee).clear()
            connection.execute("DELETE FROM trainees WHERE id = ?", (trainee,))


class PracticeStore:
    """One trainee's marks. Every method may raise `StorageError`. Lists are oldest first."""

    def __init__(self, database: Database, trainee: str | None = None) -> None:
        """With no `trainee` it acts for whoever is chosen at each call."""
        self.database, self._trainee = database, trainee

    @property
    def trainee(self) -> str:
        return TraineeStore(self.database).chosen().id if self._trainee is None else self._trainee

    def add(self, sitting: str, level: str, board: str, seed: int, answer: KeptAnswer) -> None:
        with self.database.transaction() as connection:
            connection.execute("INSERT OR IGNORE INTO trainee_sittings VALUES (?, ?)", (sitting, self.trainee))
            row = (sitting, time.time(), level, board, seed)
            connection.execute("INSERT OR IGNORE INTO practice_sittings VALUES (?, ?, ?, ?, ?, 0)", row)
            values = (sitting, answer.topic, answer.correct, answer.seconds)
            connection.execute("INSERT INTO practice_answers VALUES (?, ?, ?, ?)", values)

    def grade(self, sitting: str, grade: KeptGrade) -> None:
        with self.database.transaction() as connection:
            row = (sitting, grade.rules, grade.score, grade.passed)
            connection.execute("INSERT OR REPLACE INTO exam_grades VALUES (?, ?, ?, ?)", row)

    def finish(self, sitting: str) -> None:
        with self.database.transaction() as connection:
            connection.execute("UPDATE practice_sittings SET finished = 1 WHERE id = ?", (sitting,))

    def finish_unit(self, key: str) -> None:
        with self.database.transaction() as connection:
            connection.execute("INSERT OR IGNORE INTO finished_units VALUES (?, ?)", (self.trainee, key))

    def finished_units(self) -> set[str]:
        rows = self.database.rows("SELECT unit FROM finished_units WHERE trainee = ?", (self.trainee,))
        return {unit for (unit,) in rows}

    def has_begun(self) -> bool:
        return bool(self.database.rows(f"{_SITTING_IDS} LIMIT 1", (self.trainee,)) or self.finished_units())

    def answers(self) -> list[KeptAnswer]:
        query = f"SELECT topic, correct, seconds FROM practice_answers WHERE sitting IN ({_SITTING_IDS}) ORDER BY rowid"
        rows = self.database.rows(query, (self.trainee,))
        return [KeptAnswer(topic, bool(correct), seconds) for topic, correct, seconds in rows]

    def sittings(self) -> list[KeptSitting]:
        grades = {
            sitting: KeptGrade(rules, score, bool(passed))
            for sitting, rules, score, passed in self.database.rows("SELECT * FROM exam_grades")
        }
        rows = self.database.rows(
            "SELECT id, level, board, seed, finished, avg(correct), begun FROM practice_sittings AS s"
            f" JOIN practice_answers ON sitting = id WHERE id IN ({_SITTING_IDS}) GROUP BY id ORDER BY s.rowid",
            (self.trainee,),
        )
        return [
            KeptSitting(level, board, seed, bool(finished), score, begun, grades.get(sitting))
            for sitting, level, board, seed, finished, score, begun in rows
        ]

    def clear(self) -> None:
        """Forget his marks, and how far he is in the course."""
        with self.database.transaction() as connection:
            trainee = (self.trainee,)
            for table, key in (
                ("practice_answers", "sitting"),
                ("exam_grades", "sitting"),
                ("practice_sittings", "id"),
            ):
                connection.execute(f"DELETE FROM {table} WHERE {key} IN ({_SITTING_IDS})", trainee)
            for table in ("trainee_sittings", "finished_units"):
                connection.execute(f"DELETE FROM {table} WHERE trainee = ?", trainee)
            # His places in `unit_places`.
            connection.execute("DELETE FROM kept WHERE key GLOB 'unit:' || ? || ':*'", trainee)
