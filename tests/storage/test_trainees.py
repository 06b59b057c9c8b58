import shutil
from contextlib import closing
from pathlib import Path

import pytest

from moderator_app.practice.progress import certificate, is_ready
from moderator_app.rules.message import Refusal
from moderator_app.storage.database.connection import FILE_NAME, VERSION, Database
from moderator_app.storage.database.practice import FIRST_TRAINEE, KeptAnswer, PracticeStore, Trainee, TraineeStore
from tests.support.faults import edit
from tests.support.practice import setup_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
RIGHT, WRONG = KeptAnswer("shield", True, 2), KeptAnswer("shield", False, 9)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "new")) as opened:
        yield opened


def columns(database):
    return database.rows(
        "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' ORDER BY 1, 2"
    )


def test_each_trainee_has_his_own_marks_and_units(database):
    trainees, store = TraineeStore(database), PracticeStore(database)
    store.add("a", "drill", "mist_armor", 1, RIGHT)
    store.finish_unit("signs")
    store.finish_unit("signs")
    added = trainees.add("  Ann   Lee ")
    assert trainees.everyone() == [Trainee(FIRST_TRAINEE), Trainee(added.id, "Ann Lee")]
    assert (store.answers(), store.sittings(), store.finished_units()) == ([], [], set())
    store.add("b", "drill", "mist_armor", 1, WRONG)
    store.finish_unit("keys")
    assert (store.answers(), store.finished_units()) == ([WRONG], {"keys"})
    trainees.remove(added.id)
    assert (store.answers(), store.finished_units()) == ([RIGHT], {"signs"})
    assert database.rows("SELECT id FROM practice_sittings") == [("a",)]


def test_the_unnamed_trainee_gives_way_unless_he_has_practised(database):
    trainees = TraineeStore(database)
    added = trainees.add("Ann")
    assert trainees.everyone() == [added]
    trainees.remove(added.id)
    assert trainees.everyone() == [trainees.chosen()] == [Trainee(FIRST_TRAINEE)]


@pytest.mark.parametrize("name", ["", " \t", "ANN", "x" * 41])
def test_a_bad_name_is_refused_and_changes_nothing(database, name):
    trainees = TraineeStore(database)
    trainees.add("Ann")
    chosen = trainees.add("Bob")
    with pytest.raises(Refusal):
        trainees.add(name)
    assert trainees.chosen() == chosen and len(trainees.everyone()) == 2


def test_marks_of_an_older_file_go_to_the_first_trainee_and_still_make_him_ready(tmp_path, database):
    shutil.copy(FIXTURES / "v1" / FILE_NAME, tmp_path)
    for seed in (1, 2):
        edit(
            tmp_path / FILE_NAME, f"INSERT INTO practice_sittings VALUES ('{seed}', 1, 'exam', 'classic_9', {seed}, 1)"
        )
        edit(tmp_path / FILE_NAME, f"INSERT INTO practice_answers VALUES ('{seed}', 'shield', 1, 2)")
    with closing(Database(tmp_path)) as old:
        assert (old.version, columns(old)) == (VERSION, columns(database))
        TraineeStore(old).rename(FIRST_TRAINEE, "Ann")
        store = PracticeStore(old)
        assert store.answers()[-2:] == [RIGHT, RIGHT] and is_ready(store.sittings(), setup_of("classic_9"))


def test_a_file_of_version_3_keeps_its_trainees_and_who_is_ready(tmp_path):
    shutil.copy(FIXTURES / "v3" / FILE_NAME, tmp_path)
    with closing(Database(tmp_path)) as kept:
        fitness = {
            trainee.name: certificate(PracticeStore(kept, trainee.id).sittings(), setup_of()).fitness
            for trainee in TraineeStore(kept).everyone()
        }
        assert fitness == {"": "untested", "小雪": "failed", "立冬": "ready"}
        assert PracticeStore(kept).finished_units() == {"signs"}
