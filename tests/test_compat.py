import importlib
import subprocess
import sys

import pytest

from moderator_app.compat.moved import MOVED, RENAMED


@pytest.mark.parametrize(("old", "homes"), MOVED.items())
def test_a_released_module_offers_the_classes_and_functions_of_its_new_homes(old, homes):
    released = importlib.import_module(f"moderator_app.{old}")
    modules = [importlib.import_module(f"moderator_app.{home}") for home in homes]
    own = [
        name
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("_") and getattr(value, "__module__", None) == module.__name__
    ]
    assert own
    assert [name for name in own if not hasattr(released, name)] == []
    assert not hasattr(released, "never_released")


@pytest.mark.parametrize(("home", "names"), RENAMED.items())
def test_a_renamed_class_or_function_still_answers_to_its_released_name(home, names):
    for place in (home, *(old for old, homes in MOVED.items() if home in homes)):
        module = importlib.import_module(f"moderator_app.{place}")
        assert [getattr(module, old).__name__ for old in names] == list(names.values())


def test_a_program_written_for_release_1_gets_the_same_classes_in_a_fresh_process():
    program = """
from moderator_app.storage.database import Database
from moderator_app.storage import record_reader
from moderator_app.storage.events import *
from moderator_app.storage.database import connection
from moderator_app.storage.events import store
from moderator_app.storage.records import reader
assert (Database, EventStore, record_reader.read_record) == (connection.Database, store.EventStore, reader.read_record)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_rosters_grids_are_still_given():
    from moderator_app.storage.roster_cells import grids

    assert list(grids("姓名,组别\n张三,A".encode())) == [{1: ["姓名", "组别"], 2: ["张三", "A"]}]


def test_a_format_is_still_made_read_and_changed_as_groups_and_a_final():
    from msgspec.structs import replace

    from moderator_app.storage.boards import shipped_boards
    from moderator_app.storage.scoring_file import default_scoring
    from moderator_app.tournament.event import FINAL
    from moderator_app.tournament.format import Format

    boards = (shipped_boards()["mist_armor"],)
    format = Format(group_boards=boards * 2, final_boards=boards, scoring=default_scoring())
    assert (format.groups, format.advance, format.players, format.carry_points) == (2, 6, 24, False)
    changed = replace(format, groups=3, advance=4, carry_points=True)
    assert [(each.groups, len(each.boards), each.carry) for each in changed.stages] == [(3, 2, 0), (1, 1, 1)]
    assert (changed.groups, changed.advance, changed.final_boards) == (3, 4, boards)
    assert replace(changed, groups=2, advance=6, carry_points=False) == format
    assert list(changed.groups_of(1)) == [FINAL]
    assert replace(format, final_boards=()).stages == format.stages[:1]
