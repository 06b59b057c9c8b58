"""What holds for any table: its stored form, its words, and its evidence."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from moderator_app.judging.point_rules import as_written, explanations, in_play, values
from moderator_app.practice.drills import drill
from moderator_app.reports.handouts import rules_in_force
from moderator_app.review.why import explain_point
from moderator_app.rules.message import msg
from moderator_app.rules.model import decisions as d
from moderator_app.scoring.evidence import origin
from moderator_app.scoring.lines import lines_of, named_lines, table_of, with_line
from moderator_app.scoring.reach import can_score
from moderator_app.scoring.result import result_of
from moderator_app.scoring.score import score
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.wording import describe
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import SHIPPED, default_scoring, shipped_scoring
from moderator_app.text import LANGUAGES, render
from tests.support import known_game as known
from tests.support.events import drawn
from tests.support.random_play import new_game, random_game
from tests.support.sampling import sampled
from tests.support.table import Table

OLD_RECORD = json.loads((Path(__file__).parents[1] / "fixtures/v1/record.json").read_text("utf-8"))
EVERYTHING = table_of(
    TableLine(on=trigger.id, points=1, cap=2, **asked)
    for trigger in TRIGGERS.values()
    for asked in ({}, *({field: (name,)} for name in trigger.conditions for field in ("when", "unless")))
)


def earned(t, name, *lines):
    return [line.points for line in score(t.state, table_of(lines))[t.seat(name)]]


def test_the_shipped_lines_are_the_table_that_version_1_stored():
    assert msgspec.convert(OLD_RECORD["scoring"], ScoringTable) == default_scoring()
    assert json.loads(msgspec.json.encode(default_scoring())) == OLD_RECORD["scoring"]


def test_a_table_keeps_the_old_form_for_as_long_as_that_can_hold_it():
    lines = lines_of(default_scoring())
    dearer = table_of(with_line(lines, 0, replace(lines[0], points=7)))
    assert dearer == replace(default_scoring(), points=replace(default_scoring().points, win=7))
    assert table_of(lines[1:]).points is None
    assert table_of(with_line(lines, 0, replace(lines[0], who=("good",)))).points is None


@pytest.mark.parametrize("seed", range(6))
def test_the_tournaments_lines_score_alike_in_either_form(seed):
    state = random_game(seed, ("mist_armor", "awakened_wolf_king")[seed % 2]).state
    assert result_of(state, ScoringTable(lines=lines_of(default_scoring()))) == result_of(state, default_scoring())


def test_a_cap_limits_a_loss_too_and_a_pool_limits_the_net_gain():
    t = Table("classic_12").night().vote(wolf1="v1").night().vote(wolf2="v1").night().vote(v2="v1")
    assert earned(t, "v1", TableLine(on="exile_vote", points=-1, cap=2)) == [-1, -1, -1, 1]
    right = TableLine(on="exile_vote", target=("wolves",), points=2, cap=2, pool="A")
    assert earned(t, "v1", right, replace(right, target=("good",), points=-1)) == [2, 2, -1, -1]


def test_nth_and_instead():
    t = Table("classic_12").night().vote(wolf1="v1").night().vote(wolf2="v1")
    each = TableLine(on="exile_vote", points=1)
    assert earned(t, "v1", each, replace(each, nth=2, points=5)) == [1, 1, 5]
    assert earned(t, "v1", each, replace(each, nth=2, points=5, instead=True)) == [1, 5]


def test_fouls_and_adjustments_count_under_an_empty_table():
    t = Table().night()
    t.do(d.Foul(t.seat("v1"), "late", -1, "")).do(d.Adjust(t.seat("v1"), 0.5, "x"))
    assert earned(t, "v1") == [-1, 0.5]


@pytest.mark.parametrize("board", sampled(shipped_boards()))
def test_every_point_has_words_evidence_and_a_line_that_the_rules_sheet_lists(board):
    played = random_game(len(board), board)
    for table in (EVERYTHING, shipped_scoring("open_league")):
        game = played.rescore(table, False, "test")
        seats = game.result().seats
        for seat, line in {line.why.key + str(line.points): (s.seat, line) for s in seats for line in s.lines}.values():
            why = explain_point(game, seat, line)
            said = (why.title, *why.rules, *(cause.text for cause in why.causes))
            assert all(render(each, lang) for each in said for lang in LANGUAGES)
            assert len(why.causes) > 1
            assert can_score(origin(game.state, table, seat, line).source.line, game.header.setup)


def test_every_trigger_and_condition_can_be_described():
    sentences = [render(describe(line), lang) for line in lines_of(EVERYTHING) for lang in LANGUAGES]
    assert len(set(sentences)) == len(sentences)


def test_review_quotes_the_games_own_line_and_keeps_its_name_as_text():
    line = TableLine(on="kill", who=("witch",), target=("wolves",), points=4, name="{毒}<b>")
    game = known.known_game(known.CONCEDED).rescore(table_of([line]), False, "agreed")
    (point,) = game.result().seats[5].lines
    why = explain_point(game, 6, point)
    assert render(point.why, "zh") == "{毒}<b> · 第 2 夜带走 11 号狼人（毒杀）"
    assert [render(cause.text, "zh") for cause in why.causes][-2:] == ["女巫：毒 11 号。", "11 号被 6 号毒杀。"]
    assert render(why.rules[-1], "zh") == "本局分值 · {毒}<b> · 女巫：用技能带走狼人：+4"


def test_the_tournaments_sentence_is_quoted_only_while_it_is_true():
    table = default_scoring()
    assert as_written(replace(table, points=replace(table.points, win=7)), "result")
    assert not as_written(replace(table, points=replace(table.points, loss=0)), "result")
    assert not as_written(replace(table, points=replace(table.points, poison_wolf=4)), "poison")
    assert not as_written(replace(table, scored_as=replace(table.scored_as, seer=("seer",))), "badge")
    league = shipped_scoring("open_league")
    quoted = {each.key for each in explanations(league, named_lines(league)) if each.key.startswith("rule.")}
    assert quoted == {"rule.mvp", "rule.svp", "rule.foul", "rule.adjustment"}


def test_only_lines_that_can_score_on_a_board_are_listed_for_it():
    league = shipped_scoring("open_league")
    rows = values(league, in_play(league, [new_game("nightmare_guard").header.setup]))
    listed = " ".join(render(row.words, "zh") for row in rows)
    assert [word in listed for word in ("梦魇", "奶穿", "背锅", "猎魔人", "狼王")] == [True, True, True, False, False]


def test_the_printed_rules_say_nothing_of_points_that_the_table_lacks():
    def printed(name):
        return str(rules_in_force(drawn(scoring=shipped_scoring(name)).event, "zh")[0])

    assert ["警徽分" in printed(name) for name in SHIPPED] == [True, False, False]
    assert "守卫：守中好人（自己的技能），封顶 +1" in printed("open_league")


@pytest.mark.parametrize("table", [*map(shipped_scoring, SHIPPED), table_of([])], ids=[*SHIPPED, "empty"])
def test_a_drill_on_points_asks_by_the_table(table):
    for seed in range(3):
        step = drill("scoring", new_game().header.setup, table, seed)
        asked = step.question
        seat = step.game.result().seats[asked.ask.args["seat"] - 1]
        assert asked.options[asked.right[0]] == msg("quiz.points", points=seat.total)
        assert (msg("rule.result") in asked.rules) == (table == default_scoring())
        assert any(each.scapegoat for each in step.game.result().seats) == (table == shipped_scoring("open_league"))


def test_the_score_sheet_of_release_1_can_still_be_filled_part_by_part():
    from moderator_app.scoring.skills import score_poisons

    from moderator_app.scoring.score import fill
    from moderator_app.scoring.sheet import Sheet

    state = known.known_game(known.CONCEDED).state
    sheet = Sheet(state, default_scoring())
    score_poisons(sheet)
    assert [(seat, line.rule) for seat, lines in sheet.lines.items() for line in lines] == [(6, "poison")]
    assert fill(Sheet(state, default_scoring())) == score(state, default_scoring())
