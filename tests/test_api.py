"""docs/api.md is true: its examples print what it shows, and it lists the declared names."""

import doctest
import inspect
import re
import subprocess
import sys

import pytest

from moderator_app import api
from moderator_app.paths import DOCS
from moderator_app.rules import kit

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
