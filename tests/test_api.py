"""docs/api.md is true: its examples print what it shows, and it lists the declared names."""

import doctest
import inspect
import pickle
import pydoc
import re
import subprocess
import sys

import pytest
from msgspec.structs import replace

from moderator_app import api
from moderator_app.paths import DOCS
from moderator_app.rules import kit
from tests.support.random_play import random_game

PAGE = DOCS / "api.md"
each_module = pytest.mark.parametrize("module", [api, kit], ids=["api", "kit"])


def test_the_examples_print_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, PAGE.read_text("utf-8").count(">>> "))


@each_module
def test_the_page_lists_the_declared_names_and_no_others(module):
    section = PAGE.read_text("utf-8").split(f"## Names in {module.__name__}\n")[1].split("\n## ")[0]
    assert sorted(re.findall(r"`(\w+)`", section)) == sorted(module.__all__)


@each_module
def test_every_declared_class_and_function_has_a_docstring_of_its_own(module):
    declared = {name: getattr(module, name) for name in module.__all__}
    defined = {name: each for name, each in declared.items() if inspect.isclass(each) or inspect.isfunction(each)}
    # A dataclass with no docstring is given its signature as one.
    assert [name for name, each in defined.items() if (each.__doc__ or f"{name}(").startswith(f"{name}(")] == []


def test_the_api_loads_no_qt():
    program = "import sys, moderator_app.api, moderator_app.rules.kit; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@each_module
def test_help_shows_every_declared_class(module):
    page = pydoc.plaintext.document(module)
    declared = [name for name in module.__all__ if inspect.isclass(getattr(module, name)) and name != "Camp"]
    assert [name for name in declared if f"class {name}" not in page] == []


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: api.HouseRules(witch_self_save=False), "`witch_self_save` is 'never' or"),
        (lambda: replace(api.HouseRules(), win="everyone"), "`win` is 'side' or 'all'"),
        (lambda: api.Setup(api.shipped_boards()["classic_6"], api.HouseRules(), "dealt"), "`deal` is 'lap' or"),
        (lambda: kit.Role("sniper", "gods"), "sniper: a side is"),
    ],
)
def test_a_misspelt_setting_is_refused_where_it_is_made(make, named):
    with pytest.raises(ValueError, match=named):
        make()


def refusal_of(act, *args):
    with pytest.raises(api.Refusal) as refused:
        act(*args)
    return api.render(refused.value.reason, "en")


@pytest.mark.parametrize(
    ("decision", "named"),
    [(api.Foul(1, "lateness", -1), "lateness"), (api.Award("best", 1), "best"), (api.Adjust(1, 5000), "1000")],
)
def test_a_decision_that_could_not_be_saved_is_refused(decision, named):
    assert named in refusal_of(random_game(1).decide, decision)


@pytest.mark.parametrize(
    ("fields", "named"), [({"who": ("wich",)}, "witch"), ({"who": "witch"}, "who"), ({"points": 5000}, "1000")]
)
def test_a_line_that_could_not_be_read_back_is_neither_made_a_table_nor_written(tmp_path, fields, named):
    line = api.TableLine(**{"on": "win", "points": 1} | fields)
    assert named in refusal_of(api.table_of, [line])
    assert named in refusal_of(api.write_scoring, tmp_path / "t.toml", "t", api.ScoringTable(lines=(line,)))
    assert list(tmp_path.iterdir()) == []


def test_a_board_that_could_not_be_read_back_is_not_written(tmp_path):
    board = replace(api.shipped_boards()["classic_6"], seconds=api.Seconds(speech=1))
    assert "speech" in refusal_of(api.write_board, board, tmp_path / "b.toml")


def test_boards_and_tables_take_a_path_as_a_string(tmp_path):
    board, table, path = api.shipped_boards()["classic_6"], api.shipped_scoring("club"), str(tmp_path / "file.toml")
    api.write_board(board, path)
    assert api.read_board(path) == board
    api.write_scoring(path, "ours", table)
    assert api.read_scoring(path) == table


def test_a_file_error_can_come_back_from_a_worker_process(tmp_path):
    error = api.FileError(tmp_path, api.Msg("file.empty"), 2)
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)
