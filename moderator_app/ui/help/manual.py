"""The pages of `docs/` as HTML and as sections to list and search. Headings have the anchors that GitHub gives them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

from moderator_app.paths import DOCS
from moderator_app.text import Language

# The list opens with these. Any other page follows, the translated ones first.
_FIRST = ("judge-guide", "room-guide", "practice-guide", "organiser-guide")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


class Spot(Struct, frozen=True):
    """A file of `docs/`, and the anchor of one of its headings. With none, the top."""

    file: str
    anchor: str = ""


class Passage(Struct, frozen=True):
    """A heading, and the plain text from there to the next."""

    spot: Spot
    heading: str
    text: str


class ManualPage(Struct, frozen=True):
    html: str
    # The first is the title's.
    passages: tuple[Passage, ...]
    # The addresses of links and pictures, as they are written.
    links: tuple[str, ...]
    pictures: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.passages[0].heading


@cache
def all_files() -> frozenset[str]:
    return frozenset(path.name for path in DOCS.glob("*.md"))


def file_of(name: str, lang: Language) -> str:
    """A page in this language, or in English if it has no translation."""
    translated = f"{name}.{lang}.md"
    return translated if translated in all_files() else f"{name}.md"


def files_in(lang: Language) -> list[str]:
    names = {file.partition(".")[0] for file in all_files()} - set(_FIRST)
    others = sorted(names, key=lambda name: (f"{name}.zh.md" not in all_files(), name))
    return [file_of(name, lang) for name in (*_FIRST, *others)]


def is_web(link: str) -> bool:
    return bool(urlsplit(link).scheme)


def follow(link: str, file: str) -> Spot | None:
    """Where a link on the page `file` leads. `None` if that is outside the manual."""
    target, _, anchor = unquote(link).partition("#")
    return Spot(target or file, anchor) if (target or file) in all_files() else None


@cache
def read_page(file: str) -> ManualPage:
    tokens = _MARKDOWN.parse((DOCS / file).read_text("utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    links = tuple(str(token.attrs["href"]) for token in inline if token.type == "link_open")
    pictures = tuple(str(token.attrs["src"]) for token in inline if token.type == "image")
    for token in tokens:
        _join_chinese_lines(token.children or ())
    _unlink_source_files(inline, file)
    passages = _anchor_headings(tokens, file)
    return ManualPage(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}), passages, links, pictures)


def _join_chinese_lines(inline: Sequence[Token]) -> None:
    """A line break in the source is a space only in English."""
    for before, token in pairwise(inline):
        if token.type == "softbreak" and _CHINESE.match(before.content[-1:]):
            token.type = "text"


def _unlink_source_files(inline: Sequence[Token], file: str) -> None:
    """An installed copy does not have them."""
    ends = [token for token in inline if token.type in ("link_open", "link_close")]
    for opening, closing in zip(ends[::2], ends[1::2], strict=True):
        link = str(opening.attrs["href"])
        opening.hidden = closing.hidden = not (is_web(link) or follow(link, file))


def _plain(token: Token) -> str:
    shown = (child for child in token.children or () if child.type != "image")
    return "".join(" " if c.type == "softbreak" else c.content for c in shown) if token.children else token.content


def _anchor_headings(tokens: Sequence[Token], file: str) -> tuple[Passage, ...]:
    starts = [place for place, token in enumerate(tokens) if token.type == "heading_open"]
    passages, seen = [], Counter[str]()
    for start, end in pairwise([*starts, len(tokens)]):
        heading = _plain(tokens[start + 1])
        slug = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[slug] += 1
        tokens[start].attrs["id"] = anchor
        text = " ".join(filter(None, map(_plain, tokens[start + 2 : end])))
        passages.append(Passage(Spot(file, anchor), heading, text))
    return tuple(passages)


def search(words: Sequence[str], lang: Language) -> list[Passage]:
    """The passages that hold every word, with those first whose heading holds one."""
    wanted = [word.lower() for word in words]
    passages = (passage for file in files_in(lang) for passage in read_page(file).passages)
    found = [each for each in passages if all(word in f"{each.heading} {each.text}".lower() for word in wanted)]
    return sorted(found, key=lambda each: not any(word in each.heading.lower() for word in wanted))
