"""The hook by which a role changes what a vote counts. No shipped role needs it."""

from moderator_app.rules.kit import Status
from moderator_app.rules.victory import wolves_hold_the_vote
from tests.support.table import Table, refused


class Weighed(Status, frozen=True):
    times: int

    def vote_weight(self, state, weight):
        return weight * self.times


def weighed(name, times):
    table = Table().night().until("speeches")
    seat = table.seat(name)
    table.state = table.state.lay(Weighed("weighed", seat, seat, table.state.span(), times))
    return table


def test_a_status_can_make_one_vote_beat_two():
    assert weighed("v1", 3).vote(wolf1="v1", v2="v3 v4").out == {"wolf1": "exile"}


def test_a_vote_that_counts_nothing_is_not_taken():
    with refused("no_vote_today"):
        weighed("v1", 0).vote(wolf1="v1")


def test_the_wolves_hold_the_vote_by_the_same_weights():
    assert [wolves_hold_the_vote(weighed("wolf1", times).state) for times in (4, 5)] == [False, True]
