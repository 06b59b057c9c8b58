import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from moderator_app.reports.pages import Lines, Page, Table, html
from moderator_app.reports.results import standings_page
from moderator_app.reports.score_sheet import points_table
from moderator_app.ui.reports.canvas import SCALE
from moderator_app.ui.reports.pages import page_image, pages_paper
from moderator_app.ui.reports.paper import PRINTED, side_image
from tests.support.finished import entered, played_out


@pytest.mark.parametrize(("lines", "sides"), [(30, 1), (49, 1), (70, 2)])
def test_a_few_lines_too_many_do_not_take_a_side_of_their_own(qapp, lines, sides):
    assert len(pages_paper([Page("规则", "", [Lines("", ["一行"] * lines)])]).sides) == sides


def test_a_picture_of_many_rounds_widens_so_that_no_figure_is_broken(qapp):
    def image(rounds):
        table = Table("", [""] * rounds, [["(−6.23)"] * rounds], [100 / rounds] * rounds, size=11)
        return page_image(Page("排名", "", [table]))

    assert image(3).height() == image(20).height()
    assert image(3).width() < image(20).width()


def test_the_score_for_a_game_sat_out_is_centred_like_the_others(qapp):
    page, document = standings_page(played_out(entered("cup", 30), stages=1), [0], "en"), QTextDocument()
    document.setHtml(html(page))
    assert document.find("(").blockFormat().alignment() == Qt.AlignmentFlag.AlignHCenter
    assert document.find("P1").blockFormat().alignment() & Qt.AlignmentFlag.AlignLeft


def ends_in_a_rule(side):
    """Whether the lowest ink above the footer runs from margin to margin."""
    image = side_image(side)
    across = range(int(PRINTED.left() + 5) * SCALE, int(PRINTED.right() - 5) * SCALE)
    for y in range(int(PRINTED.bottom() - 18) * SCALE, 0, -1):
        inked = [image.pixel(x, y) != image.pixel(0, 0) for x in across]
        if any(inked):
            return all(inked)
    return False


@pytest.mark.parametrize("name", ["很长的名字" * 4, "很长的名字" * 8])
def test_a_table_that_runs_over_is_closed_by_a_rule_on_each_side(qapp, name):
    rows = [[seat, name, "预言家", 1, 2, 3, 4, 5, 15, ""] for seat in range(1, 19)]
    sides = pages_paper([Page("记分表", "", [points_table(rows, "zh", 11)])]).sides
    assert len(sides) > 1
    assert all(map(ends_in_a_rule, sides))


def test_a_row_taller_than_a_side_is_still_printed(qapp):
    table = Table("", [""], [["短"], ["一行\n" * 90], ["短"]])
    assert len(pages_paper([Page("规则", "", [table])]).sides) in (3, 4)
