from collections import Counter

import pytest
from msgspec.structs import replace

from moderator_app.reports.format_words import format_lines
from moderator_app.reports.results import places_words
from moderator_app.rules.message import Refusal
from moderator_app.text import render
from moderator_app.tournament import cut, planning
from moderator_app.tournament.event_check import check_event
from moderator_app.tournament.notices import notices, settle
from moderator_app.tournament.paper import enter_paper, paper_rows
from moderator_app.tournament.podium import podium
from moderator_app.tournament.substitutes import substitute
from moderator_app.tournament.teams import team_standings
from tests.support.events import id_of, on_paper, staged, the_format, then

CUP = ({"groups": 4, "advance": 5, "wildcards": 4}, {"groups": 2, "advance": 6, "carry": 0.5}, {})


def stage_over(ledger, **points):
    return on_paper(ledger, ledger.event.fixtures_in(ledger.event.latest_stage), **points)


def names(ledger, players):
    return {ledger.event.names[player] for player in players}


def kinds(ledger):
    return [notice.kind for notice in notices(ledger)]


def test_48_become_24_and_then_12():
    ledger = stage_over(staged(48, *CUP))
    tops = {row.id for group in range(4) for row in ledger.standings(group)[:5]}
    rest = sorted(ledger.event.names.keys() - tops, key=lambda player: int(ledger.event.names[player][1:]))
    assert kinds(ledger) == ["cut"]
    ledger = then(ledger, cut.make_cut)
    assert set(ledger.event.advanced) == tops | set(rest[:4])
    for group in (-3, -2):
        # Dealt to and fro, so each has two of the four group winners.
        assert sum(ledger.standings(first)[0].id in ledger.members(group) for first in range(4)) == 2
    ledger = stage_over(ledger)
    best = next(row for group in (-3, -2) for row in ledger.standings(group) if row.name == "P1")
    assert (best.entrant.carried, best.total) == (148.5, 445.5)
    assert not podium(ledger)
    ledger = stage_over(then(ledger, cut.make_cut))
    assert [row.name for row in podium(ledger)[:2]] == ["P1", "P2"]
    assert podium(ledger)[0].total == 297
    assert kinds(ledger) == ["done"]
    titles = [render(ledger.event.group_title(group), "zh") for group in ledger.event.tables]
    assert titles == ["A组", "B组", "C组", "D组", "半决赛 A组", "半决赛 B组", "决赛"]
    assert len(set(map(ledger.event.game_id, ledger.event.fixtures))) == 21
    check_event(ledger.event)


def test_the_judges_decide_a_tie_for_the_last_wildcard():
    ledger = staged(24, {"groups": 2, "advance": 5, "wildcards": 2}, {})
    points = {ledger.event.names[p]: 20 - place for g in (0, 1) for place, p in enumerate(ledger.members(g))}
    sixth, seventh, other_sixth = (ledger.members(g)[place] for g, place in ((0, 5), (0, 6), (1, 5)))
    points[ledger.event.names[sixth]] = 15.5
    points[ledger.event.names[seventh]] = 15
    ledger = stage_over(ledger, points=points.get)
    # The cards would part them, so the tie is made by hand.
    level = [row for row in cut.wildcards(ledger, 0).table if row.total == 45]
    assert {row.id for row in level} == {seventh, other_sixth}
    ledger = same_cards(ledger, seventh, other_sixth)
    (tie,) = notices(ledger)
    assert (tie.kind, set(tie.players)) == ("tie", {seventh, other_sixth})
    with pytest.raises(Refusal):
        cut.make_cut(ledger)
    for order in ((seventh, other_sixth), (other_sixth, seventh)):
        ledger = then(ledger, cut.rule_on_tie, tie.group, order, "Judge", "Lot")
        assert set(cut.make_cut(ledger).advanced) & {sixth, *order} == {sixth, order[0]}


def same_cards(ledger, *players):
    """These players were villagers in every game."""
    for fixture in ledger.event.fixtures:
        rows = paper_rows(fixture)
        for player in set(players) & set(fixture.seats):
            his, other = fixture.seats.index(player), [row.role for row in rows].index("villager")
            rows[his], rows[other] = (
                replace(rows[a], role=rows[b].role, won=rows[b].won) for a, b in ((his, other), (other, his))
            )
        ledger = then(ledger, enter_paper, fixture, rows, "good", "Judge")
    return ledger


@pytest.mark.parametrize(("way", "totals"), [("average", {6: 30}), ("nothing", {6: 12, 4: 18})])
def test_a_round_sat_out_scores_as_the_format_says(way, totals):
    ledger = stage_over(staged(30, {}, sit_out=way), points=lambda name: 2)
    assert Counter(row.total for row in ledger.standings(0)) == totals


def test_a_sit_out_counts_only_once_its_whole_round_does():
    ledger = staged(30, {})
    first, second = (ledger.event.rounds_of(0)[number] for number in (1, 2))
    resting = second[0].sitting_out[0]
    for games, total in ((first, 2), (second[:1], 2), (second[1:], 4)):
        ledger = on_paper(ledger, games, lambda name: 2)
        assert next(row.total for row in ledger.standings(0) if row.id == resting) == total


def test_uneven_groups_each_have_their_sit_outs():
    ledger = staged(29, {"groups": 2}, {})
    assert [len(ledger.members(group)) for group in (0, 1)] == [15, 14]
    assert [len(fixture.sitting_out) for fixture in ledger.event.fixtures] == [3, 3, 3, 2, 2, 2]
    check_event(ledger.event)


def test_a_field_in_which_some_would_never_play_is_refused():
    with pytest.raises(Refusal) as refused:
        staged(13, {"boards": the_format().boards[:1]})
    assert "some would never play" in render(refused.value.reason, "en")


def substituted_leader():
    ledger = staged(24, {"groups": 2}, {})
    leader = ledger.event.player(id_of(ledger, "P1"))
    ledger = on_paper(
        ledger, ledger.event.fixtures_of(leader.group)[:2], lambda name: 100 - 3 * int(name[1:]) + 60 * (name == "P1")
    )
    ledger = then(ledger, substitute, leader.id, "P99", "Went home")
    return on_paper(ledger, [fixture for fixture in ledger.event.fixtures if not fixture.paper]), leader.id


def test_one_who_was_substituted_is_asked_about_before_the_cut():
    ledger, leader = substituted_leader()
    (asked,) = notices(ledger)
    assert (asked.kind, asked.players) == ("left", (leader,))
    for answered, plays in ((then(ledger, settle, asked), True), (then(ledger, cut.withdraw, leader), False)):
        assert kinds(answered) == ["cut"]
        final = then(answered, cut.make_cut)
        assert (leader in final.members(-1), len(final.members(-1)), notices(final)) == (plays, 12, [])


def test_dropping_out_later_leaves_the_earlier_cut_alone():
    ledger = then(stage_over(staged(48, *CUP)), cut.make_cut)
    ledger = then(stage_over(ledger), cut.withdraw, id_of(ledger, "P1"))
    assert kinds(ledger) == ["cut"]
    assert "P1" in names(ledger, cut.qualifiers(ledger, 0)) - names(ledger, cut.qualifiers(ledger, 1))


def test_a_place_given_up_after_the_cut_is_handed_over_in_every_round():
    ledger = then(stage_over(staged(40, {"advance": 26}, {"advance": 12}, {})), cut.make_cut)
    ledger = then(ledger, cut.withdraw, id_of(ledger, "P3"))
    assert kinds(ledger) == ["offer"]
    ledger = then(ledger, cut.make_cut)
    for number in (1, 2, 3):
        assert names(ledger, ledger.in_round(-2, number)) == {f"P{n}" for n in range(1, 28)} - {"P3"}


def test_the_cut_parts_teammates():
    ledger = then(
        stage_over(staged(48, {"advance": 24}, {"groups": 2}, {}, teams=[f"T{n % 12}" for n in range(48)])),
        cut.make_cut,
    )
    assert [len({ledger.event.player(p).team for p in ledger.members(group)}) for group in (-3, -2)] == [12, 12]


@pytest.mark.parametrize(("by", "order"), [("total", ["Big", "Small"]), ("average", ["Small", "Big"])])
def test_teams_are_ranked_as_the_format_says(by, order):
    ledger = stage_over(staged(24, {}, teams=["Small", "Big", "Big", *[None] * 21], teams_by=by))
    table = team_standings(ledger, 0)
    assert [(team.rank, team.name) for team in table] == list(enumerate(order, 1))
    assert {(t.name, t.players, t.games, t.total, t.average) for t in table} == {
        ("Small", ("P1",), 3, 297, 99),
        ("Big", ("P2", "P3"), 6, 585, 97.5),
    }


def test_the_lot_takes_a_whole_round_out_until_it_is_undone():
    ledger = stage_over(staged(24, {}))
    for number in (None, 2):
        lot = then(ledger, planning.leave_out, 0, number)
        out = {fixture.key[1:] for fixture in lot.event.fixtures if fixture.left_out}
        drawn = number or min(out)[0]
        assert (out, lot.standings(0)[0].total) == ({(drawn, 1), (drawn, 2)}, 198)
    assert then(lot, planning.count_again, 0, 2, "Slip").standings(0) == ledger.standings(0)
    with pytest.raises(Refusal):
        planning.leave_out(then(lot, planning.leave_out, 0), 0)


def test_a_format_is_told_stage_by_stage():
    lines = format_lines(staged(48, *CUP).event.format, "zh")
    assert "每组前 5 名晋级。其余选手中成绩最好的 4 人以外卡晋级。" in lines[0]
    assert lines[1].startswith("半决赛：24 人，分 2 组") and "50%" in lines[1]
    assert lines[2].endswith("从零分开始。决出前 6 名。")


def test_a_change_two_stages_back_is_pointed_out_and_its_lot_is_closed():
    ledger = stage_over(then(stage_over(staged(48, *CUP)), cut.make_cut))
    out = id_of(ledger, "P48")
    ledger = then(then(ledger, substitute, ledger.members(-2)[-1], "P48", "", 3), cut.make_cut)
    assert kinds(ledger) == []
    marks = dict(
        zip((r.id for r in ledger.standings(-2)), places_words(ledger, -2, cut.cut_of(ledger, -2), "en"), strict=True)
    )
    assert "Substitute" in marks[out]
    assert planning.rounds_in_lot(ledger, 0) == []
    best = ledger.standings(0)[0].name
    ledger = on_paper(ledger, ledger.event.fixtures_of(0), lambda name: 0 if name == best else 100 - int(name[1:]))
    warning = notices(ledger)[0]
    assert (warning.text.key, warning.text.args["losses"]) == ("notice.cut_changed_late", (best,))


def test_over_the_whole_event_a_team_has_the_points_of_every_stage():
    ledger = stage_over(
        then(stage_over(staged(24, {"advance": 12}, {"carry": 1}, teams=["Owls", *[None] * 23])), cut.make_cut)
    )
    (owls,) = team_standings(ledger, None)
    assert (owls.players, owls.games, owls.total) == (("P1",), 6, 594)
