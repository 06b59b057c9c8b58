"""Named sets of house rules: those that ship, and the user's own, one file each."""

import secrets
from functools import cache
from pathlib import Path
from typing import Any

import tomli_w
from msgspec import Struct

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import BoardName
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.files import FileError, convert, file_errors, read_toml, toml_files, write_bytes
from moderator_app.text import LANGUAGES, text
from moderator_app.tournament.format import RuleChanges
from moderator_app.tournament.roster import same_name

FOLDER = "house_rules"
RULE_SET_VERSION = 1
MAX_RULE_SET_BYTES = 1024 * 1024
MAX_NAME = 40


class RuleSet(Struct, frozen=True):
    """A rule that it does not name stays as the board has it. Only the user's own have a `path`."""

    name: BoardName
    changes: RuleChanges
    path: Path | None = None


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | BoardName
    house_rules: dict[str, Any]


def _read(path: Path) -> RuleSet:
    file = convert(read_toml(path, MAX_RULE_SET_BYTES, RULE_SET_VERSION), _File)
    rules = convert(file.house_rules, HouseRules, "house_rules")
    name = BoardName(file.name, file.name) if isinstance(file.name, str) else file.name
    return RuleSet(name, {rule: getattr(rules, rule) for rule in file.house_rules}, path)


def _check_name(name: str, others: list[RuleSet]) -> None:
    if not 0 < len(name.strip()) <= MAX_NAME:
        raise refuse("rule_sets.no_name", most=MAX_NAME)
    taken = [each.name.get(lang) for each in others for lang in LANGUAGES]
    taken += [text("rule_sets.board", lang) for lang in LANGUAGES]
    if same_name(name) in map(same_name, taken):
        raise refuse("rule_sets.name_taken", name=name)


@cache
def shipped_rule_sets() -> tuple[RuleSet, ...]:
    return tuple(RuleSet(each.name, each.changes) for each in map(_read, sorted((RESOURCES / FOLDER).glob("*.toml"))))


def rule_sets(data_dir: Path) -> tuple[list[RuleSet], list[FileError]]:
    """The shipped sets, then the user's by name; and why any file was skipped."""
    own, errors = list[RuleSet](), []
    for path in toml_files(data_dir / FOLDER):
        try:
            with file_errors(path):
                found = _read(path)
                for lang in LANGUAGES:
                    _check_name(found.name.get(lang), [*shipped_rule_sets(), *own])
            own.append(found)
        except FileError as error:
            errors.append(error)
    return [*shipped_rule_sets(), *sorted(own, key=lambda each: same_name(each.name.get("zh")))], errors


def save_rule_set(data_dir: Path, name: str, changes: RuleChanges, path: Path | None = None) -> RuleSet:
    """Write over the file `path`, which is also how a set is renamed, or make a new one."""
    _check_name(name, [each for each in rule_sets(data_dir)[0] if path is None or each.path != path])
    convert(changes, HouseRules, "house_rules")
    path = path or data_dir / FOLDER / f"set_{secrets.token_hex(4)}.toml"
    with file_errors(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, tomli_w.dumps({"version": RULE_SET_VERSION, "name": name, "house_rules": changes}).encode())
    return RuleSet(BoardName(name, name), changes, path)


def delete_rule_set(path: Path) -> None:
    with file_errors(path):
        path.unlink(missing_ok=True)
