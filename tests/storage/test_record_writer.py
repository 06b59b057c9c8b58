"""An exported record gives the same result to this app and to a reader that knows only `rounds`."""

import json
import random

import pytest

from moderator_app.commands.replay import summary
from moderator_app.rules import engine
from moderator_app.rules.day.interjections import paused
from moderator_app.rules.model import decisions as d
from moderator_app.storage.records.reader import read_record, record_from
from moderator_app.storage.records.writer import record_data, write_record
from tests.support.random_play import new_game
from tests.support.table import Table
from tests.support.unruly_play import BOARDS, play, unruly_game


def outcome(data):
    found = summary(record_from(data), "en")
    for score in found["scores"].values():
        # A foul does not say in which round it was entered.
        score["items"].sort(key=json.dumps)
    return found


def check_rounds(game):
    data = record_data(game)
    assert outcome({key: value for key, value in data.items() if key != "journal"}) == outcome(data)


@pytest.mark.parametrize(
    "seed", [*range(3 * len(BOARDS)), *(pytest.param(n, marks=pytest.mark.slow) for n in range(100, 1100))]
)
def test_rounds_alone_give_the_same_result_finished_or_not(seed):
    game = play(seed, conduct=0.02 * (seed % 7))
    check_rounds(game)
    for _ in range(random.Random(seed).randrange(len(game.entries))):
        game = game.undo()
    if game.state.round and not game.state.night and not paused(game.state):
        check_rounds(game)


def test_a_lover_who_follows_a_player_removed_at_dawn_is_not_written_as_removed():
    game = play(837, conduct=0.08)
    assert [game.state.player(seat).death.cause for seat in (8, 3)] == ["removed", "heartbreak"]
    day = record_data(game)["rounds"][0]["day"]
    assert [event["seat"] for event in day if event["do"] == "remove"] == [8]


@pytest.mark.parametrize("seed", range(len(BOARDS)))
def test_the_journal_carries_overrulings_through_a_file(seed, tmp_path):
    game = unruly_game(seed)
    write_record(game, tmp_path / "game.json")
    back = read_record(tmp_path / "game.json").game()
    assert (back.entries, back.state, back.result()) == (game.entries, game.state, game.result())


def test_the_file_is_plain_json_with_a_line_for_each_entry(tmp_path):
    game = unruly_game(1)
    write_record(game, tmp_path / "game.json")
    written = (tmp_path / "game.json").read_text("utf-8")
    assert json.loads(written) == record_data(game)
    lines = [json.loads(line.rstrip(",")) for line in written.split("\n") if '"entry":' in line]
    assert [line["id"] for line in lines] == [entry.id for entry in game.entries]


def exported(t):
    game = new_game(t.state.setup.board)
    for decision in t.decisions:
        game = game.decide(decision)
    check_rounds(game)
    return record_data(game)["rounds"]


def test_a_removal_at_ballot_time_is_followed_by_the_empty_ballot():
    t = Table().night().run("v1 v2").until("sheriff_vote").remove("v1")
    assert exported(t)[0]["day"][1:] == [{"do": "remove", "seat": 1}, {"do": "sheriff_vote", "votes": {}}]


def test_a_player_disqualified_before_a_choice_he_must_make_is_removed_even_if_he_dies():
    t = Table("wolf_king_dreamweaver").dusk().remove("dreamweaver").steps(knife="dreamweaver").until("run")
    assert exported(t) == [{"night": {"wolves": {"knife": 12}}, "day": [{"do": "remove", "seat": 12}]}]


def test_a_swap_and_a_duel_are_written_under_their_own_names():
    assert exported(Table("wolf_king_magician").night(swap="v1 v2"))[0]["night"] == {"magician": {"swap": [1, 2]}}
    assert exported(Table("wolf_beauty_knight").night().duel("wolf1"))[0]["day"][-1] == {
        "do": "duel",
        "seat": 12,
        "target": 5,
    }


def test_a_night_is_written_only_once_it_is_over():
    assert exported(Table().dusk().until("wake", step="wolves").do(d.act("knife", 1))) == []


def test_a_voided_deal_is_left_out():
    t = Table().night(knife="v1").do(d.Redeal())
    t.do(d.Deal(t.cards)).night(knife="v2")
    assert engine.question(t.state).round == 1
    assert exported(t) == [{"night": {"wolves": {"knife": 2}}, "day": []}]
