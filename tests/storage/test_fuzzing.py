"""Whatever a file holds, its reader gives a result that can be used, or a clear error."""

import io
import json
import tomllib
import zipfile
from contextlib import closing, suppress
from functools import reduce
from operator import getitem
from string import Formatter

import pytest
import tomli_w
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from moderator_app import text
from moderator_app.journal import entries as e
from moderator_app.journal.log import amendments, log
from moderator_app.paths import BOARDS, RESOURCES
from moderator_app.review.page import page
from moderator_app.review.why import explain_point
from moderator_app.rules.model import decisions as d
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import read_board
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.files import FileError
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import record_data
from moderator_app.storage.rosters.file import read_roster
from moderator_app.storage.scoring_file import read_scoring
from tests.support.known_game import CONCEDED, entry_of, known_game
from tests.support.random_play import random_game

both_depths = pytest.mark.parametrize("examples", [40, pytest.param(1000, marks=pytest.mark.slow)])


def eventful_game():
    """It has every kind of entry but a voiding, and ends confirmed."""
    game = known_game(CONCEDED, names=tuple(f"示例{n}" for n in range(12)))
    game = game.correct(entry_of(game, d.act("check", 3)), d.act("check", 4), "示例")
    game = game.decide(d.Foul(1, "late", -1)).decide(d.Adjust(2, 0.5)).decide(d.Award("mvp", 5)).undo().redo()
    game = game.decide(d.Overrule("badge", "示例", 6)).append(e.Noted(after=None, text="示例", seat=2, claim="seer"))
    game = game.append(e.Renamed(names=game.names[::-1])).confirm("示例").reopen("示例").confirm("示例")
    return game.rescore(game.scoring, True, "示例")


def plain(game, *without):
    return {key: value for key, value in json.loads(json.dumps(record_data(game))).items() if key not in without}


JOURNALLED = plain(eventful_game())
BARE = [plain(random_game(1, board), "journal") for board in ("mist_armor", "awakened_wolf_king")]
BARE.append(plain(eventful_game(), "journal", "scoring", "board_definition", "house_rules"))

WORDS = st.sampled_from([*ROLES, "", "good", "wolves", "knife", "check", "{0}", "<b>", "9999-12-31T23:59:59-23:00"])
NUMBERS = st.integers(-1, 19) | st.sampled_from([2**31, 2**63, -(2**63), 10**400, 0.5, 1e99, 1e308]) | st.floats()
SCALARS = NUMBERS | WORDS | st.booleans() | st.text(max_size=4)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2), max_leaves=4
)


def places(node, path=()):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield (*path, key)
        yield from places(node[key], (*path, key))


def mutants(document, values=VALUES):
    """The document with a few parts changed. Each kind of field is as likely as any other."""
    kinds = {}
    for path in places(document):
        kinds.setdefault(tuple(key for key in path if not str(key).isdecimal()), []).append(path)
    paths, source = st.sampled_from(list(kinds.values())).flatmap(st.sampled_from), json.dumps(document)

    @st.composite
    def mutant(draw):
        changed = json.loads(source)
        for *above, key in draw(st.lists(paths, min_size=1, max_size=2)):
            with suppress(LookupError, TypeError):
                parent, way = reduce(getitem, above, changed), draw(st.integers(0, 5))
                if way == 0:
                    del parent[key]
                elif way == 1:
                    parent[key] = reduce(getitem, draw(paths), json.loads(source))
                else:
                    alike = {str: WORDS, int: NUMBERS, float: NUMBERS}.get(type(parent[key]), values)
                    parent[key] = draw(values if way == 2 else alike)
        return changed

    return mutant()


def spliced(data):
    """The bytes with a stretch replaced."""
    cuts = st.tuples(st.integers(0, len(data)), st.integers(0, 40), st.binary(max_size=6))
    return cuts.map(lambda cut: data[: cut[0]] + cut[2] + data[cut[0] + cut[1] :])


@pytest.fixture
def fuzz(tmp_path, examples, monkeypatch):
    def fuzz(files, read, use):
        @settings(
            max_examples=examples,
            deadline=None,
            database=None,
            derandomize=True,
            suppress_health_check=list(HealthCheck),
        )
        @given(files)
        def run(data):
            (tmp_path / "file").write_bytes(data)
            try:
                result = read(tmp_path / "file")
            except FileError as error:
                assert text.has(error.cause.key)
                show([error.reason])
            else:
                accepted.append(use(result))

        accepted = []
        run()
        assert accepted, "no file was good enough to be used"

    # Words that the catalogue lacks are expected here, so the real stand-in is used.
    monkeypatch.undo()
    return fuzz


def show(messages):
    for message in messages:
        for lang in text.LANGUAGES:
            assert isinstance(text.render(message, lang).encode(), bytes)


@pytest.fixture
def use_record(tmp_path):
    def use(record):
        game = record.game()
        show(line.text for line in (*log(game), *log(game, public=True), *amendments(game)))
        show(line.why for seat in game.result().seats for line in seat.lines)
        show(held.ballot.text() for held in game.result().ballots)
        for seat in game.result().seats[:2]:
            for line in seat.lines:
                explain_point(game, seat.seat, line)
        page(game, "zh")
        json.dumps(record_data(game), allow_nan=False)
        with suppress(ZeroDivisionError), database.transaction():
            store.save(game)
            assert store.load(game.id).result() == game.result()
            raise ZeroDivisionError

    with closing(Database(tmp_path / "data")) as database:
        store = GameStore(database)
        yield use


def as_json(data):
    return json.dumps(data).encode()


@both_depths
def test_records_without_a_journal(fuzz, use_record):
    files = st.one_of(*(mutants(record, VALUES | st.none()).map(as_json) for record in BARE))
    fuzz(files | spliced(as_json(BARE[0])), read_record, use_record)


@both_depths
def test_records_with_a_journal(fuzz, use_record):
    fuzz(mutants(JOURNALLED, VALUES | st.none()).map(as_json), read_record, use_record)


@both_depths
def test_messages_stored_in_a_journal(fuzz, use_record):
    entries = text.entries()
    keys = sorted(entries)

    def message(key, arguments):
        names = sorted({name for _, name, _, _ in Formatter().parse(entries[key]["en"]) if name})
        return st.fixed_dictionaries(
            {"key": st.just(key), "args": st.fixed_dictionaries(dict.fromkeys(names, arguments))}
        )

    inner = st.sampled_from(keys).map(lambda key: {"key": key})
    items = st.integers(-1, 10**19) | WORDS | inner
    arguments = items | st.none() | st.floats(-1e99, 1e99) | st.lists(items, max_size=3)

    def planted(message):
        data = json.loads(json.dumps(JOURNALLED))
        journal = data["journal"]["entries"]
        journal[2]["signed"] = [message]
        journal[-1]["result"]["why"] = journal[-1]["result"]["seats"][0]["lines"][0]["why"] = message
        return as_json(data)

    fuzz(st.sampled_from(keys).flatmap(lambda key: message(key, arguments)).map(planted), read_record, use_record)


def toml_files(path):
    source = path.read_bytes()
    return mutants(tomllib.loads(source.decode())).map(lambda data: tomli_w.dumps(data).encode()) | spliced(source)


@both_depths
def test_boards(fuzz):
    files = st.one_of(*map(toml_files, sorted(BOARDS.glob("*.toml"))))
    fuzz(files, read_board, lambda board: random_game(1, board).result())


@both_depths
@pytest.mark.parametrize("name", ["scoring.toml", "scoring/open_league.toml"])
def test_scoring_files(fuzz, name):
    game = eventful_game()
    fuzz(toml_files(RESOURCES / name), read_scoring, lambda table: game.result_at(game.state, table))


def use_roster(rows):
    names = [row.name for row in rows]
    assert all(name.strip() and name.encode() for name in names)
    assert len(set(names)) == len(names) > 0


@both_depths
def test_text_rosters(fuzz):
    cells = [
        "姓名",
        "组别",
        "name",
        "昵称",
        "名单",
        "张三",
        "李四",
        "Ann Lee",
        "A",
        "B组",
        "1",
        "2.",
        "合计",
        "：",
        '"',
    ]
    pieces = st.sampled_from([*cells, *",,,;\t、 \u3000\n\n\n\n\r"]) | st.text(max_size=3)
    encodings = st.sampled_from(["utf-8", "gb18030", "utf-16"])
    files = st.builds(str.encode, st.lists(pieces, max_size=30).map("".join), encodings)
    fuzz(files | st.binary(), read_roster, use_roster)


@both_depths
def test_workbooks(fuzz):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["姓名", "张三", 9527, True])
        sheet.write(0, 1, "组")
        sheet.merge_range(1, 1, 2, 1, "A")
    with zipfile.ZipFile(saved) as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}

    def packed(name, content):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as book:
            for part, data in (parts | {name: content}).items():
                book.writestr(part, data)
        return file.getvalue()

    def with_value(name, place, value):
        pieces = parts[name].split(b'"')
        pieces[(2 * place + 1) % (len(pieces) - 1)] = value
        return packed(name, b'"'.join(pieces))

    values = st.sampled_from([b"", b"0", b"-1", b"4294967296", b"A0", b"B9:A1", b"A1:XFD1048576", b"s", b"e", b"d"])
    names = st.sampled_from([name for name in parts if name.startswith("xl/") and "theme" not in name])
    fuzz(st.builds(with_value, names, st.integers(0, 60), values) | spliced(saved.getvalue()), read_roster, use_roster)
