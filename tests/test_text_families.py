"""The catalogue has every key that is built from an id, by an f-string or by a template's format."""

import ast
import subprocess
import sys
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter

import pytest

from moderator_app import text
from tools.text_families import FAMILIES, FORMATS, OPTIONAL_FAMILIES

ROOT = Path(__file__).parents[1]
ENTRIES = text.entries()
# The formats that `text.py` works out itself. Any other names an area.
BUILT_IN_FORMATS = {"", "Seat", "aside", "clauses", "points", "seat", "sentences"}


@pytest.mark.parametrize(
    "family", [pytest.param(family, id=pattern) for pattern, family in (*FAMILIES.items(), *FORMATS.items())]
)
def test_every_key_of_a_family_is_in_the_catalogue(family):
    assert family()
    assert sorted(family() - ENTRIES.keys()) == []


@pytest.mark.parametrize("pattern", OPTIONAL_FAMILIES)
def test_every_optional_entry_can_be_reached(pattern):
    entries = set(matching(ENTRIES, pattern))
    assert entries
    assert sorted(entries - OPTIONAL_FAMILIES[pattern]()) == []


def test_every_family_is_used_by_an_f_string():
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "moderator_app").rglob("*.py"))
    used = {
        "".join(piece.value if isinstance(piece, ast.Constant) else "*" for piece in node.values)
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.JoinedStr)
    }
    assert sorted({*FAMILIES, *OPTIONAL_FAMILIES} - used) == []


def test_every_area_that_a_template_names_has_its_keys_listed():
    templates = (template for entry in ENTRIES.values() for template in entry.values())
    formats = {spec for template in templates for _, _, spec, _ in Formatter().parse(template) if spec is not None}
    named = {f"{spec}.*" for spec in formats - BUILT_IN_FORMATS if "|" not in spec}
    assert sorted(named - {*FAMILIES, *FORMATS}) == []
    assert sorted(FORMATS.keys() - named) == []


def test_the_families_load_without_qt():
    program = "import sys, tools.text_families; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
