from html.parser import HTMLParser

import pytest

from moderator_app.review.notes import write_note
from moderator_app.review.page import page
from moderator_app.text import LANGUAGES, points, render
from tests.support import known_game as known
from tests.support.random_play import new_game
from tests.support.review_games import AWKWARD, TABLES, sample, troubled
from tests.support.sampling import sampled


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [value for key, value in self.attributes if key == name]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_users_text_stays_text(lang):
    game = write_note(troubled(), 30, "<img src=x onerror=alert(1)>", 4)
    read = Read(page(game, lang))
    assert not read.tags & {"script", "img", "b", "u", "i"}
    assert all(text in read.text for text in (*AWKWARD, "<u>T</u> & co", "<i>why</i>", "<img src=x"))
    assert "<img" not in Read(page(game, lang, notes=False)).text


@pytest.mark.parametrize("table", [*sampled(TABLES), "troubled"])
def test_the_page_needs_nothing_else_and_has_every_point_linked_to_its_moment(table):
    game = troubled() if table == "troubled" else sample(table)
    html = page(game, "zh")
    read = Read(html)
    assert not read.values("src")
    assert "url(" not in html
    assert set(read.values("href")) <= {f"#{name}" for name in read.values("id")}
    lines = [line for seat in game.result().seats for line in seat.lines]
    assert sum(link.startswith("#step-") for link in read.values("href")) == len(lines)
    assert all(render(line.why, "zh") in read.text and points(line.points) in read.text for line in lines)


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        (new_game(deal="claim"), "not over"),
        (known.known_game(known.TO_DAY_2), "not over"),
        (known.known_game(known.CONCEDED).void("seen"), "Void"),
    ],
)
def test_a_game_that_does_not_stand_says_so(game, ending):
    assert ending in page(game, "en").partition('class="ending')[2].partition("</p>")[0]
