"""From the stored marks: accuracy and time by topic, what to drill, and which boards a trainee is ready for."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct, json

from moderator_app.rules.departures import departures
from moderator_app.rules.model.board import Setup
from moderator_app.storage.database.practice import KeptAnswer, KeptSitting

# A topic is judged by its latest answers, so that old mistakes fade.
RECENT_ANSWERS = 20
# For the whole-game exams of release 1, whose marks still count.
PASS_MARK = 0.98
EXAMS_TO_PASS = 2


class TopicRecord(Struct, frozen=True):
    """`answers` counts them all; the rest is of the recent ones."""

    answers: int
    accuracy: float
    seconds: float


def by_topic(answers: Sequence[KeptAnswer]) -> dict[str, TopicRecord]:
    """`answers` are in the order given."""
    given: dict[str, list[KeptAnswer]] = {}
    for answer in answers:
        given.setdefault(answer.topic, []).append(answer)
    records = {}
    for topic, all_of_them in given.items():
        recent = all_of_them[-RECENT_ANSWERS:]
        accuracy, seconds = sum(a.correct for a in recent) / len(recent), sum(a.seconds for a in recent) / len(recent)
        records[topic] = TopicRecord(len(all_of_them), accuracy, seconds)
    return records


def weight(record: TopicRecord | None) -> float:
    """A topic always missed comes up nine times as often as one always right; an untried one, four times."""
    return 4 if record is None else 1 + 8 * (1 - record.accuracy)


def pick_topics(topics: Sequence[str], records: dict[str, TopicRecord], count: int, rng: Random) -> list[str]:
    return rng.choices(topics, [weight(records.get(topic)) for topic in topics], k=count)


class Readiness(Struct, frozen=True):
    # The scores of the exams that count, the latest first.
    scores: tuple[float, ...]

    @property
    def passed(self) -> int:
        """How many of them in a row, counting back from the latest."""
        return next((place for place, score in enumerate(self.scores) if score < PASS_MARK), len(self.scores))

    @property
    def ready(self) -> bool:
        return self.passed >= EXAMS_TO_PASS


def readiness(sittings: Sequence[KeptSitting], board: str) -> Readiness:
    """By the latest finished whole-game exams. A game that he has seen before, at any level, is left out."""
    seen: set[int] = set()
    scores = []
    for sitting in sittings:
        if sitting.board == board and sitting.level in ("guided", "quiz", "exam"):
            if sitting.level == "exam" and sitting.finished and not sitting.grade and sitting.seed not in seen:
                scores.append(sitting.score)
            seen.add(sitting.seed)
    return Readiness(tuple(scores[::-1][:EXAMS_TO_PASS]))


def rules_key(setup: Setup) -> str:
    """What a pass holds for: the cards, the wake order, and the house rules that matter with them."""
    board = setup.board
    return json.encode((board.cards, board.first_night, board.later_nights, departures(setup)), order="sorted").decode()


# `other_rules`: passed on this board, but only under other house rules.
Fitness = Literal["ready", "failed", "other_rules", "untested"]


class Certificate(Struct, frozen=True):
    fitness: Fitness
    # The exam that decides it.
    exam: KeptSitting | None = None


def certificate(sittings: Sequence[KeptSitting], setup: Setup) -> Certificate:
    """By the latest exam under these rules. A pass on a paper that he has seen before proves nothing."""
    board, seen = setup.board, set()
    exams = [each for each in sittings if each.board == board.id and each.level == "exam"]
    latest: dict[str, Certificate] = {}
    if readiness(sittings, board.id).ready:
        # Whole-game exams did not note their rules.
        last = [each for each in exams if each.finished and not each.grade][-1]
        latest[rules_key(Setup(board, board.house_rules))] = Certificate("ready", last)
    for exam in exams:
        if exam.grade and not (exam.grade.passed and exam.seed in seen):
            latest[exam.grade.rules] = Certificate("ready" if exam.grade.passed else "failed", exam)
        seen.add(exam.seed)
    elsewhere = any(each.fitness == "ready" for each in latest.values())
    return latest.get(rules_key(setup), Certificate("other_rules" if elsewhere else "untested"))


def is_ready(sittings: Sequence[KeptSitting], setup: Setup) -> bool:
    """`sittings` are one trainee's, oldest first."""
    return certificate(sittings, setup).fitness == "ready"
