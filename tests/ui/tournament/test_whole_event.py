from collections import Counter

import openpyxl

from moderator_app.tournament.event import FINAL
from moderator_app.tournament.notices import notices
from moderator_app.ui.kit.words import tr
from tests.support.organiser import cells
from tests.support.window import find, shown_text

NAMES = ["=1+1", "<b>x</b>", *(f"选手{letter}" for letter in "子丑寅卯辰巳午未申酉戌亥金木水火土日月星风云")]


def totals(games):
    summed = Counter()
    for game in games:
        for seat in game.result().seats:
            summed[game.name(seat.seat)] += seat.total
    return summed


def settle_ties(organiser):
    while ties := [notice for notice in notices(organiser.ledger) if notice.kind == "tie"]:
        table = organiser.ledger.standings(ties[0].group)
        level = [row for row in table if row.id in ties[0].players]
        organiser.click("tour.rule_on_tie")
        for step, row in enumerate(level):
            organiser.choose(tr("tour.place", rank=level[0].rank + step), row.name)
        organiser.type("ui.reason", "抽签")
        organiser.click("ui.save")
        assert not organiser.desk.window.sheets


def test_24_imported_names_go_through_nine_games_on_two_laptops_to_a_top_six(at_desk, tmp_path):
    roster = tmp_path / "报名.csv"
    roster.write_bytes(
        "\r\n".join(["报名表", "序号,昵称", *(f"{n},{x}" for n, x in enumerate(NAMES, 1))]).encode("gbk")
    )
    organiser = at_desk(language="zh")
    organiser.click("tour.new")
    organiser.click("setup.confirm")
    organiser.with_file(roster, "roster_page.import")
    assert [row[:2] for row in cells(organiser.desk.screen.preview)[2:]] == [
        [str(n), x] for n, x in enumerate(NAMES, 3)
    ]
    organiser.click("roster_page.use")
    organiser.click("tour.draw")
    find(organiser.desk, tr("tour.seed")).setValue(2026)
    organiser.click("tour.draw")
    handed_out = organiser.with_file(tmp_path / "out.json", "tour.export")

    table = at_desk(folder="table", language="zh")
    table.with_file(handed_out, "tour.import")
    table.click("ui.close")
    games, files = {0: [], 1: [], FINAL: []}, []
    for number in (1, 2, 3):
        games[1].append(table.judge(1, number, seed=10 + number))
        files.append(table.with_file(tmp_path / f"b{number}.json", "tour.export"))
    organiser.activate()
    games[0] += [organiser.judge(0, number, seed=number) for number in (1, 2, 3)]
    assert "cut" not in [notice.kind for notice in notices(organiser.ledger)]
    organiser.with_file(files[::-1], "tour.import")
    assert len(organiser.lines()) == 3
    organiser.click("ui.close")
    assert list((organiser.desk.data_dir / "backups").glob("*merge*"))

    settle_ties(organiser)
    organiser.click("tour.make_cut")
    finalists = {row.name for row in organiser.ledger.standings(FINAL)}
    for group in (0, 1):
        scores = totals(games[group])
        through, out = ([scores[name] for name in scores if (name in finalists) == side] for side in (True, False))
        assert (len(through), len(out)) == (6, 6)
        assert min(through) >= max(out)
    games[FINAL] += [organiser.judge(FINAL, number, seed=20 + number) for number in (1, 2, 3)]
    settle_ties(organiser)

    scores, top_six = totals(games[FINAL]), cells(organiser.tab("rankings").table)[:6]
    assert [row[0] for row in top_six] == list("123456")
    assert [scores[row[1]] for row in top_six] == sorted(scores.values(), reverse=True)[:6]
    assert "前 6 名：" + "、".join(f"{row[0]}. {row[1]}" for row in top_six) in shown_text(organiser.desk)
    organiser.tab("reports")
    standings, points, _ = openpyxl.load_workbook(organiser.report(tmp_path / "r.xlsx", "workbook"))
    assert [row[2] for row in standings.values if row[0] == "决赛"][:6] == [row[1] for row in top_six]
    assert points.max_row == 1 + 9 * 12
