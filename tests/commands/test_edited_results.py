import json

import pytest

from moderator_app.cli import main
from moderator_app.review.reading import adopt, reading_of
from moderator_app.rules.message import Refusal
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import write_record
from tests.support import known_game as known
from tests.support.edited import all_mvps, edit, raise_points

NAMES = tuple(f"选手{number}" for number in range(1, 13))
GAME = known.known_game(known.CONCEDED, names=NAMES).confirm("judge")
BOTH = "Seat 1 (选手1): total stored 57, replayed 7"


@pytest.fixture
def file(tmp_path):
    write_record(GAME, tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words):
        return main([*map(str, words), "--lang", "en", "--data-dir", str(tmp_path / "data")]), *capsys.readouterr()

    return run


def seat(number, **changes):
    return lambda result: result["seats"][number - 1].update(changes)


def test_every_command_gives_both_figures_and_the_stored_one_stands(run, file, tmp_path):
    edit(file)
    status, out, err = run("replay", file, "--json")
    assert (status, json.loads(out)["scores"]["1"]["total"]) == (0, 57)
    assert BOTH in json.loads(out)["warning"]
    assert BOTH in err
    for words in (["replay"], ["standings"], ["standings", "--json"], ["report", "-o", tmp_path / "game.html"]):
        status, _, err = run(*words, file)
        assert (status, err.count(BOTH)) == (0, 1)
    assert BOTH in (tmp_path / "game.html").read_text("utf-8")


def test_a_winner_whose_players_lost_cannot_be_accepted(file):
    edit(file, lambda result: result.update(winner={"good": "wolves", "wolves": "good"}[result["winner"]]))
    with pytest.raises(Refusal, match="stray_winner"):
        read_record(file).game().accept("it looks right")


@pytest.mark.parametrize(
    "edited", [{"mvp": 3}, {"players": {"1": "别人"}}, {"adjustments": [{"seat": 1, "points": 5, "reason": "x"}]}]
)
def test_a_field_edited_beside_the_journal_is_said_to_have_no_effect(run, file, edited):
    assert run("replay", file)[2] == ""
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | edited), "utf-8")
    assert f"a different {next(iter(edited))} had no effect" in run("replay", file)[2]


def test_other_wording_is_no_difference(run, file):
    edit(file, lambda result: result["seats"][0]["lines"][0].update(why=result["why"]))
    _, out, err = run("replay", file, "--json")
    assert ("warning" in json.loads(out), err) == (False, "")


def shift_a_point(result):
    first, second = result["seats"][0]["lines"][:2]
    first["points"], second["points"] = first["points"] + 1, second["points"] - 1


def swap_cards(result):
    psychic, witch = result["seats"][4:6]
    psychic["role"], witch["role"] = witch["role"], psychic["role"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda result: result.update(winner="wolves"), "winner: stored wolves, replayed good"),
        (lambda result: result.update(rounds=9), "rounds: stored 9, replayed 2"),
        (lambda result: result["ballots"].pop(), "ballot: stored “none”, replayed “day 1"),
        (seat(1, mvp=True), "award stored mvp, replayed none"),
        (seat(1, fouls=["violation"]), "fouls stored violation, replayed none"),
        (seat(1, votes=5), "stored 1/5, replayed 1/1"),
        (shift_a_point, "lines stored “+2"),
        (swap_cards, "card stored witch (god), replayed psychic (god)"),
    ],
)
def test_whatever_counts_is_compared(run, file, change, words):
    status, _, err = run("replay", edit(file, change))
    assert status == 0
    assert words in err.lower()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (all_mvps, "all have the MVP"),
        (seat(2, mvp=True), "Seat 2 lost"),
        (seat(1, svp=True), "Seat 1 won"),
        (seat(2, won=True), "one whole camp"),
        (seat(1, role="witch", side="god"), "not the board's"),
        (seat(1, role="dragon"), "not the board's"),
        (seat(1, side="wolf"), "side of seat 1"),
        (seat(1, fouls=["rude"]), "no known kind"),
    ],
)
def test_an_impossible_result_is_refused(run, file, change, words):
    status, out, err = run("replay", edit(file, change))
    assert (status, out) == (2, "")
    assert "impossible" in err
    assert words in err


def test_an_acceptance_travels_and_covers_only_the_figures_accepted(run, file):
    game = read_record(edit(file)).game()
    with pytest.raises(Refusal):
        game.accept(" ")
    write_record(game.accept("agreed"), file)
    assert json.loads(file.read_text("utf-8"))["journal"]["version"] == 3
    _, out, err = run("replay", file, "--json")
    assert (json.loads(out)["scores"]["1"]["total"], "warning" in json.loads(out), err) == (57, False, "")
    assert "stored 58, replayed 7" in run("replay", edit(file, lambda result: raise_points(result, 1)))[2]


def test_a_rescore_ends_the_warning_and_is_checked_in_its_turn(run, file):
    game = read_record(edit(file)).game()
    write_record(adopt(game, reading_of(game), "edited"), file)
    assert run("replay", file)[2] == ""
    assert BOTH in run("replay", edit(file))[2]
