import csv
import io

import openpyxl
import pytest

from moderator_app.reports import handouts, results
from moderator_app.reports.pages import Table, html
from moderator_app.reports.score_sheet import score_sheet
from moderator_app.reports.spreadsheets import csv_bytes, workbook
from moderator_app.rules.model.decisions import Adjust, Overrule
from tests.support.events import Laptop, drawn

ODD = ["=1+1", "<b>x</b>", "@SUM(A1)", "007", "{=1}", "http://x", '玥, "堃"']
NAMES = [*ODD, *(f"选手{number}" for number in range(5))]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """One game confirmed, one finished but not confirmed, and one in play."""
    event = drawn(NAMES, groups=1, final_boards=(), house_rules={"witch_self_save": "always"}).event
    laptop = Laptop(tmp_path_factory.mktemp("data"), event)
    game = laptop.play(0, 1, stop_after=16).decide(Adjust(3, 1, "first thought"))
    game = game.correct(game.entries[-1].id, Adjust(3, 2, "second thought"), "<i>misheard</i>")
    laptop.save(game.decide(Overrule("put_out", "turned his card", game.state.at_table()[0])))
    laptop.play(0, 1)
    laptop.play(0, 2, confirm=False)
    laptop.play(0, 3, stop_after=20)
    return laptop


def tables(laptop):
    return [
        make(laptop.ledger, "zh") for make in (results.standings_table, results.scores_table, results.ballots_table)
    ]


def test_the_workbook_adds_up_and_counts_confirmed_games_only(laptop):
    book, game = openpyxl.load_workbook(io.BytesIO(workbook(tables(laptop)))), laptop.game(0, 1)
    standings, scores, ballots = (list(sheet.values) for sheet in book)
    totals = {game.name(seat.seat): seat.total for seat in game.result().seats}
    assert scores[0][7:13] == ("胜负分", "投票分", "行为分", "评选分", "违规分", "总分")
    assert {row[4]: sum(row[7:12]) for row in scores[1:]} == {row[4]: row[12] for row in scores[1:]} == totals
    assert (len(scores), {row[2]: row[6] for row in standings[1:]}) == (13, totals)
    votes = [vote for held in game.result().ballots for vote in sorted(held.ballot.votes.items())]
    assert [(row[4], row[6]) for row in ballots[1:]] == votes != []
    assert {cell.data_type for sheet in book for row in sheet.rows for cell in row if cell.value in ODD} == {"s"}


def test_csv_has_a_bom_and_no_formula(laptop):
    data = csv_bytes(tables(laptop)[0])
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert {row[2] for row in rows[1:]} == {*NAMES, "'=1+1", "'@SUM(A1)", "'007"} - {"=1+1", "@SUM(A1)", "007"}
    assert csv_bytes(Table("", ["-x"], [[-2.5]])).decode("utf-8-sig").split() == ["'-x", "-2.5"]


def test_the_score_sheet_shows_what_was_changed_and_who_confirmed(laptop):
    page = html(score_sheet(laptop.game(0, 1), "en")[0])
    for words in (
        "first thought",
        "second thought",
        "&lt;i&gt;misheard",
        "turned his card",
        "Sample judge",
        "Judge: _",
    ):
        assert words in page
    assert "No judge has confirmed" in html(score_sheet(laptop.game(0, 2), "en")[0])


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_names_are_escaped_on_every_page(laptop, lang):
    ledger = laptop.ledger
    pages = [*handouts.seating_charts(ledger, lang), results.standings_page(ledger, [0], lang)]
    for page in map(html, [*pages, score_sheet(laptop.game(0, 1), lang)[0]]):
        assert "&lt;b&gt;x&lt;/b&gt;" in page
        assert "<b>" not in page


def test_the_handouts_follow_the_event(laptop):
    event = laptop.ledger.event
    rules = html(handouts.rules_in_force(event, "en")[0])
    assert "On any night" in rules
    assert "12 players or more in one ranking" in rules
    titles = [page.title for page in handouts.blank_sheets(event, "zh")[::2]]
    assert titles == ["手记表 · 迷雾装甲", "手记表 · 石像鬼守墓人", "手记表 · 觉醒狼王"]
