from collections import Counter
from random import Random

from moderator_app.practice.progress import by_topic, pick_topics, readiness
from moderator_app.storage.database.practice import KeptAnswer, KeptSitting


def exam(seed, score, board="mist_armor", finished=True, level="exam"):
    return KeptSitting(level, board, seed, finished, score)


def test_a_topic_is_judged_by_its_latest_answers():
    answers = [KeptAnswer("shield", False, 30)] * 15 + [KeptAnswer("shield", True, 2)] * 15
    record = by_topic(answers)["shield"]
    assert (record.answers, record.accuracy, record.seconds) == (30, 0.75, 9)


def test_weak_topics_come_up_more_often():
    records = by_topic([KeptAnswer("shield", False, 1), KeptAnswer("ballot", True, 1)])
    picked = Counter(pick_topics(["shield", "ballot", "claws"], records, 1400, Random(1)))
    assert picked["shield"] > 1.8 * picked["claws"] > 5 * picked["ballot"] > 0


def test_ready_takes_the_latest_two_exams_on_that_board():
    def ready(*sittings):
        return readiness(sittings, "mist_armor").ready

    assert ready(exam(1, 0.5), exam(2, 0.98), exam(3, 1))
    assert not ready(exam(1, 1))
    assert not ready(exam(1, 1), exam(2, 1), exam(3, 0.97))
    assert not ready(exam(1, 1), exam(2, 1, board="classic_9"))
    assert not ready(exam(1, 1), exam(2, 1, finished=False))
    assert not ready(exam(1, 1), exam(2, 1, level="quiz"))


def test_a_game_seen_before_does_not_count():
    assert readiness([exam(1, 0.6), exam(1, 1), exam(2, 1, level="guided"), exam(2, 1)], "mist_armor").scores == (0.6,)
