import pytest

from moderator_app.reports.pages import Lines, Page, Table
from moderator_app.ui.reports.pages import page_image, pages_paper


@pytest.mark.parametrize(("lines", "sides"), [(30, 1), (49, 1), (70, 2)])
def test_a_few_lines_too_many_do_not_take_a_side_of_their_own(qapp, lines, sides):
    assert len(pages_paper([Page("规则", "", [Lines("", ["一行"] * lines)])]).sides) == sides


def test_a_picture_of_many_rounds_widens_so_that_no_figure_is_broken(qapp):
    def image(rounds):
        table = Table("", [""] * rounds, [["(−6.23)"] * rounds], [100 / rounds] * rounds, size=11)
        return page_image(Page("排名", "", [table]))

    assert image(3).height() == image(20).height()
    assert image(3).width() < image(20).width()
