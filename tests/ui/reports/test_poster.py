import pytest
from PySide6.QtGui import QPainter

from moderator_app.reports.poster import Place, Poster, Ranking, on_podium
from moderator_app.ui.reports.paper import image_paper
from moderator_app.ui.reports.poster import poster_image


@pytest.fixture
def written(qapp, monkeypatch):
    """Draws a poster, and gives the middle of each text on it, in the picture's pixels."""
    spots, draw = {}, QPainter.drawText

    def record(painter, area, flags, text):
        spots.setdefault(text, painter.transform().map(area.center()))
        draw(painter, area, flags, text)

    monkeypatch.setattr(QPainter, "drawText", record)

    def write(poster, lang="zh"):
        image = poster_image(poster, lang)
        assert all(image.rect().contains(spot.toPoint()) for spot in spots.values())
        return spots

    return write


def places(*ranks, games=0):
    return [Place(rank, f"选手{n}", 300 - rank, figures=[1.5] * games) for n, rank in enumerate(ranks, 1)]


def test_the_champion_stands_highest_between_the_other_two(written):
    spots = written(Poster("月下杯", podium=on_podium(places(1, 2, 3, 4))))
    assert spots["亚军"].x() < spots["冠军"].x() < spots["季军"].x()
    assert spots["选手1"].y() < spots["选手2"].y() < spots["选手3"].y()
    assert [spots[f"选手{n}"].x() for n in (1, 2, 3)] == [spots[f"{300 - n} 分"].x() for n in (1, 2, 3)]
    assert "选手4" not in spots


def test_those_who_share_a_place_share_its_step(written):
    spots = written(Poster("月下杯", podium=places(1, 1, *[3] * 7)))
    assert spots["选手1"].x() == spots["选手2"].x() == spots["并列冠军"].x()
    assert spots["选手5"].x() == spots["另有 4 位并列"].x() == spots["并列季军"].x()
    assert not any("亚军" in text for text in spots)


def test_one_player_stands_alone_in_the_middle(written):
    assert written(Poster("Friday", podium=places(1)), "en")["Champion"].x() == 540


def test_a_long_name_is_broken_between_whole_characters(written):
    spots = written(Poster("月下杯", podium=[Place(1, "不想当预言🐱家的小猫咪", 3)]))
    assert spots["不想当预言🐱"].y() < spots["家的小猫咪"].y()


def test_markup_is_written_as_it_was_typed(written):
    poster = Poster("<b>杯</b>", "&amp;", rankings=[Ranking("<i>", [Place(None, "<u>甲", 1, "{x}")])], warnings=["<p>"])
    assert {"<b>杯</b>", "&amp;", "<i>", "<u>甲", "{x}", "<p>"} <= set(written(poster))


def test_240_players_with_12_games_each_are_all_on_a_sharp_picture_that_prints_over_several_pages(written):
    field = places(*range(1, 241), games=12)
    poster = Poster("月下杯", podium=on_podium(field), rankings=[Ranking("", field, [f"R{n}" for n in range(12)])])
    assert {place.name for place in field} <= set(written(poster))
    image = poster_image(poster, "zh")
    assert image.width() == 1080
    parts = [side.args[1:3] for side in image_paper("", image).sides]
    assert [top for top, _ in parts] == [0, *(bottom for _, bottom in parts[:-1])]
    assert parts[-1][1] == image.height()
    # No cut runs through a line of text.
    assert all(len({image.pixel(x, top) for x in range(60, 1020)}) == 1 for top, _ in parts[1:])
