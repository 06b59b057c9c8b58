import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def read(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "unfit"),
    [("python-calamine", "0.3.2"), ("PySide6-Essentials", "6.11.3"), ("PySide6-Essentials", "6.12.0")],
)
def test_a_version_known_to_fail_cannot_be_installed(name, unfit):
    declared = map(Requirement, tomllib.loads(read("pyproject.toml"))["project"]["dependencies"])
    assert unfit not in next(each for each in declared if each.name == name).specifier


def test_the_install_page_gives_the_oldest_systems_of_the_locked_qt():
    (qt,) = (each for each in tomllib.loads(read("uv.lock"))["package"] if each["name"] == "pyside6-essentials")
    wheels, page = " ".join(wheel["url"] for wheel in qt["wheels"]), read("docs/install.md")
    assert set(re.findall(r"\| macOS (\d+)", page)) == set(re.findall(r"macosx_(\d+)", wheels))
    assert set(re.findall(r"\| glibc 2\.(\d+)", page)) == set(re.findall(r"manylinux_2_(\d+)", wheels))
