"""The pages themselves: every heading that a screen or a link names is there."""

import re

import pytest

from moderator_app.paths import DOCS
from moderator_app.text import LANGUAGES
from moderator_app.ui.help.chapters import Chapter
from moderator_app.ui.help.manual import all_files, files_in, follow, is_web, read_page, search


def spots(file):
    return [passage.spot for passage in read_page(file).passages]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_chapter_has_its_heading_in_the_language(lang):
    wanted = [chapter.spot(lang) for chapter in Chapter]
    assert [spot for spot in wanted if spot not in spots(spot.file)] == []
    assert {spot.file.endswith(".zh.md") for spot in wanted} == {lang == "zh"}


def leads_somewhere(link, file):
    if spot := follow(link, file):
        return not spot.anchor or spot in spots(spot.file)
    return is_web(link) or (DOCS / link.partition("#")[0]).exists()


def test_every_link_and_picture_leads_somewhere():
    links = [(link, file) for file in all_files() for link in read_page(file).links + read_page(file).pictures]
    assert len(links) > 50
    assert [each for each in links if not leads_somewhere(*each)] == []


def test_every_page_is_listed_in_one_language_or_the_other():
    assert {*files_in("zh"), *files_in("en")} == all_files()
    assert "rules.md" not in files_in("zh") and "formats.md" in files_in("zh")


def test_no_page_shows_its_markup():
    """Markdown does not end bold type between Chinese punctuation and a letter."""
    prose = {file: re.sub(r"<code.*?</code>", "", read_page(file).html, flags=re.S) for file in all_files()}
    assert [file for file, html in prose.items() if "**" in html] == []


def test_a_link_to_the_source_is_only_text():
    page = read_page("rules.md")
    assert "../boards" in page.links
    assert 'href="../' not in page.html and 'href="scoring.md"' in page.html


def test_a_search_needs_every_word_and_puts_headings_first():
    assert search(["CLICKER"], "en")[0].heading == "A clicker"
    both = search(["女巫", "自救"], "zh")
    assert both and all("女巫" in each.text and "自救" in each.text for each in both)
    assert search(["女巫", "没有这个词"], "zh") == []
