from collections import Counter
from random import Random

from msgspec.structs import replace

from moderator_app.practice.progress import by_topic, certificate, is_ready, pick_topics, readiness, rules_key
from moderator_app.storage.database.practice import KeptAnswer, KeptGrade, KeptSitting
from tests.support.practice import setup_of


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


MIST = setup_of()
LIVES = setup_of(rules=replace(MIST.rules, guard_and_antidote="lives"))


def paper(seed, passed, setup=MIST):
    return KeptSitting("exam", setup.board.id, seed, True, 1, grade=KeptGrade(rules_key(setup), 1, passed))


def test_one_pass_makes_ready_until_a_later_failure():
    assert is_ready([paper(1, False), paper(2, True)], MIST)
    assert certificate([paper(1, True), paper(2, False), paper(3, True, LIVES)], MIST).fitness == "failed"
    assert is_ready([paper(1, True), paper(2, False, LIVES), exam(3, 0.5, finished=False)], MIST)


def test_a_paper_seen_before_can_be_failed_but_not_passed():
    assert not is_ready([paper(1, False), paper(1, True)], MIST)
    assert not is_ready([paper(1, True), paper(1, False)], MIST)
    assert is_ready([paper(1, True), paper(1, True)], MIST)


def test_a_pass_holds_for_its_cards_and_the_house_rules_that_matter():
    passed = [paper(1, True)]
    assert certificate(passed, LIVES).fitness == "other_rules"
    assert not is_ready(passed, setup_of(replace(MIST.board, cards=MIST.board.cards | {"villager": 5})))
    assert is_ready(passed, setup_of(deal="lap", rules=replace(MIST.rules, idiot="leaves")))
    assert certificate(passed, setup_of("classic_9")).fitness == "untested"


def test_readiness_by_whole_game_exams_stands_for_the_boards_own_rules():
    earned = [exam(1, 1), exam(2, 1)]
    assert is_ready(earned, MIST) and not is_ready(earned, LIVES)
    assert not is_ready(earned[:1], MIST) and not is_ready([*earned, paper(3, False)], MIST)
