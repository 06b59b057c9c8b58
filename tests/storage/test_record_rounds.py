"""Reading a record's `rounds`, which leave out whatever decides nothing."""

import pytest

from moderator_app.rules import engine
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.files import RoundError
from moderator_app.storage.records.format import FORMAT
from moderator_app.storage.records.reader import record_from
from moderator_app.text import render

# Villagers are 1 to 4 and wolves 5 to 8. On `mist_armor` the psychic is 9, the witch 10, the hunter 11, the guard 12.
NOBODY_RUNS = {"do": "run", "seats": []}
NO_VOTES = {"do": "exile_vote", "votes": {}}
QUIET = {"night": {}, "day": [NOBODY_RUNS, NO_VOTES]}


def record(*rounds, board="mist_armor", **fields):
    cards = [role for role, count in shipped_boards()[board].cards.items() for _ in range(count)]
    roles = {str(seat): role for seat, role in enumerate(cards, 1)}
    return record_from({"format": FORMAT, "board": board, "roles": roles, "rounds": list(rounds), **fields})


def day(*events, **night):
    return {"night": night, "day": list(events)}


def do(event, **fields):
    return {"do": event, **fields}


def exile(seat):
    return do("exile_vote", votes={str(seat): seat})


def out(played):
    return {seat: player.death.cause for seat, player in enumerate(played.state.players, 1) if player.death}


def test_the_order_of_a_night_does_not_matter_and_null_is_a_pass():
    night = day(witch={"save": 1, "poison": None}, guard=None, wolves={"knife": 1}, armored_wolf={"learn": None})
    assert out(record(night)) == {}


def test_a_record_may_stop_after_a_night_with_deaths_unannounced():
    played = record({"night": {"wolves": {"knife": 1}, "witch": {"poison": 5}}})
    assert (out(played), played.result().winner) == ({1: "knife", 5: "poison"}, None)
    assert played.result().seats[9].total == 2


def test_a_shot_left_out_was_declined_and_a_badge_left_out_is_torn_up():
    played = record(day(do("run", seats=[11]), do("sheriff_vote", votes={}), exile(11)), day())
    assert (out(played), played.state.first_sheriff, played.state.sheriff) == ({11: "exile"}, 11, None)


def test_a_second_ballot_is_the_pk_and_the_call_weighs():
    election = [do("run", seats=[1, 2]), do("sheriff_vote", votes={"3": 1, "4": 2}), do("sheriff_vote", votes={"3": 1})]
    votes = {"1": 5, "2": 6, "3": None}
    assert out(record(day(*election, do("exile_vote", votes=votes), do("exile_vote", votes=votes, call=5)))) == {
        5: "exile"
    }


BROKEN = day(do("run", seats=[1, 5]), do("self_destruct", seat=5))


@pytest.mark.parametrize("ballot", [[], [do("sheriff_vote", votes={})]])
def test_a_resumed_election_emptied_by_a_removal_needs_no_ballot(ballot):
    assert out(record(BROKEN, day(do("remove", seat=1), *ballot, exile(2))))[2] == "exile"


def test_an_exile_pk_emptied_by_removals_may_have_one_empty_ballot():
    tie = [NOBODY_RUNS, do("exile_vote", votes={"1": 2, "2": 1}), do("remove", seat=1), do("remove", seat=2)]
    assert record(day(*tie), day()).state == record(day(*tie, NO_VOTES), day()).state
    for ballots in ([NO_VOTES, NO_VOTES], [exile(3)]):
        with pytest.raises(RoundError):
            record(day(*tie, *ballots))


def test_a_duel_can_follow_such_an_election():
    played = record(BROKEN, day(do("remove", seat=1), do("duel", seat=12, target=6)), board="wolf_beauty_knight")
    assert out(played)[6] == "duel"


def test_a_removal_is_one_foul_even_if_the_fouls_list_it_too():
    fouls = [{"seat": 1, "kind": "disqualified", "points": -3}]
    assert record(day(do("remove", seat=1))).result().seats[0].fouls == ("disqualified",)
    seat = record(day(do("remove", seat=1)), fouls=fouls).result().seats[0]
    assert (seat.fouls, seat.total) == (("disqualified",), -3)


def test_one_removed_at_night_is_excused_a_choice_that_must_be_made():
    played = record(day(do("remove", seat=1), do("remove", seat=12), NOBODY_RUNS), board="wolf_king_dreamweaver")
    assert out(played) == {1: "removed", 12: "removed"}
    first = day(NOBODY_RUNS, do("remove", seat=5), do("remove", seat=6), NO_VOTES, mechanical_wolf={"learn": 5})
    assert out(record(first, day(do("remove", seat=7), wolves={"knife": 1})))[7] == "removed"


@pytest.mark.parametrize(
    ("board", "rounds", "deaths"),
    [
        ("wolf_king_dreamweaver", [day(dreamweaver={"dream": 1}, wolves={"knife": 12})], {1: "dream", 12: "knife"}),
        ("wolf_king_magician", [day(magician={"swap": [1, 2]}, wolves={"knife": 1})], {2: "knife"}),
        ("wolf_beauty_knight", [day(NOBODY_RUNS, exile(8), wolf_beauty={"charm": 1})], {1: "charm", 8: "exile"}),
        ("wolf_beauty_knight", [day(NOBODY_RUNS, do("duel", seat=12, target=1), exile(5))], {5: "exile", 12: "duel"}),
        ("classic_12", [day(NOBODY_RUNS, exile(12)), day()], {}),
        ("wolf_king_guard", [day(NOBODY_RUNS, exile(8), do("shoot", seat=8, target=1))], {1: "shot", 8: "exile"}),
        (
            "white_wolf_king_guard",
            [day(NOBODY_RUNS, do("self_destruct", seat=8), do("shoot", seat=8, target=1)), day()],
            {1: "shot", 8: "self_destruct"},
        ),
    ],
)
def test_the_club_roles(board, rounds, deaths):
    assert out(record(*rounds, board=board)) == deaths


def test_an_imported_record_is_the_same_game():
    played = record(day(NOBODY_RUNS, exile(11), do("shoot", seat=11, target=5), wolves={"knife": 1}))
    assert played.game().state == played.state
    assert engine.question(played.state).seat == 5


def test_a_plain_record_keeps_the_id_that_version_1_gave_it():
    # Or a game that was imported then would be counted twice when it is imported again.
    played = record({"night": {"wolves": {"knife": 1}}}, board="classic_9")
    assert played.header.id == "fb42eed8-a1ae-5d88-8268-325172907083"


@pytest.mark.parametrize(
    ("rounds", "number", "words"),
    [
        ([day(vampire={"link": 1})], 1, 'no actor "vampire"'),
        ([QUIET, day(witch={"brew": 1})], 2, 'no action "brew"'),
        ([day(seer={"check": 1})], 1, '"seer" cannot use "check"'),
        ([day(wolves={"knife": 13})], 1, "13"),
        ([day(wolves={"knife": [1, 2]})], 1, "takes 1 target"),
        ([day(wolves={"knife": "1"})], 1, "Night 1"),
        ([day(do("dance"))], 1, 'no event "dance"'),
        ([day({"seats": []})], 1, "no event"),
        ([day(do("remove", seat=[1]))], 1, "Day 1, event 1"),
        ([day(do("run", seats=[], loudly=True))], 1, "loudly"),
        ([day(NO_VOTES)], 1, "next is: Day 1, sign-up"),
        ([day(NOBODY_RUNS), day()], 2, "last round is not complete"),
        ([day(NOBODY_RUNS, NO_VOTES, NO_VOTES)], 1, "Day 1, event 3"),
        ([day(do("run", seats=[1]), do("sheriff_vote", votes={"2": 1}))], 1, "No ballot is held"),
        ([day(NOBODY_RUNS, do("exile_vote", votes={}, call=1))], 1, "no sheriff"),
        ([day(NOBODY_RUNS, do("badge", to=1))], 1, "cannot happen now"),
        ([day(NOBODY_RUNS, do("remove", seat=1), wolves={"knife": 1})], 1, "already out"),
        ([day(NOBODY_RUNS, do("duel", seat=1, target=2))], 1, '"duel"'),
        ([day(do("declare", winner="good", reason="forfeit"), do("vote_lock"))], 1, "already decided"),
        ([day(do("declare", winner="good", reason="forfeit")), day()], 2, "already decided"),
    ],
)
def test_a_fault_names_its_round_and_cause(rounds, number, words):
    with pytest.raises(RoundError) as caught:
        record(*rounds)
    assert caught.value.round == number
    assert words in render(caught.value.reason, "en")
