"""Every spoken line has its clips. docs/sound.md says how to render those that are missing."""

import random
from functools import cache

import pytest

from moderator_app import text
from moderator_app.judging.night_script import night_script
from moderator_app.rules import engine
from moderator_app.rules.message import Msg
from moderator_app.sound import audio
from moderator_app.sound.night import night_lines
from moderator_app.sound.phrasing import Phrase, phrases
from moderator_app.sound.voice import SHIPPED, Voice
from moderator_app.storage.boards import shipped_boards
from tests.support.random_boards import random_board
from tests.support.random_play import new_game, random_game
from tests.support.unruly_play import BOARDS, states, unruly_game
from tools.sound import takes
from tools.sound.lines import all_lines

pytestmark = pytest.mark.parametrize("lang", text.LANGUAGES)
RENDER = "run tools.sound.render, as docs/sound.md says"


@cache
def played_lines():
    games = [random_game(seed, board, deal) for board in shipped_boards() for seed, deal in enumerate(("lap", "claim"))]
    games += map(unruly_game, range(2 * len(BOARDS)))
    prompts = [engine.prompt(state) for game in games for state in states(game)]
    parts = [part for prompt in prompts for part in (*prompt.say, *prompt.close, *prompt.script)]
    for seed in range(30):
        setup = new_game(random_board(random.Random(seed))).header.setup
        parts += [line for night in (1, 2) for line in night_lines(night_script(setup, night))]
    return list({repr(part): part for part in parts if isinstance(part, Msg)}.values())


def test_every_line_in_the_catalogue_was_rendered_from_its_present_words(lang):
    assert list(takes.outdated(lang)) == [], RENDER


def test_every_line_of_random_games_has_its_clips(lang):
    voice = Voice(lang)
    assert len({line.key for line in played_lines()}) > 80
    assert {name for line in played_lines() for name in voice.lacking(line)} == set(), RENDER


def test_no_clip_is_shipped_that_no_line_needs(lang):
    assert {path.stem for path in (SHIPPED / lang).glob("*.ogg")} <= takes.wanted(lang).keys()


def test_every_clip_can_be_heard(lang):
    for path in (SHIPPED / lang).glob("*.ogg"):
        samples = audio.read(path)
        assert 0.2 < len(samples) / audio.RATE < 8 and samples.std() > 0.04, path.name


def test_the_phrases_of_a_line_are_its_words(lang):
    def letters(words):
        # The word for a seat is said once for each.
        return Phrase(words, 0).name.replace("seats", "").replace("seat", "").replace("号", "").replace("-", "")

    for line in all_lines():
        assert letters(" ".join(phrase.words for phrase in phrases(line, lang))) == letters(text.render(line, lang))


def test_a_new_role_and_a_reworded_line_are_noticed(lang, monkeypatch):
    before = set(takes.outdated(lang))
    catalogue = text.entries() | {"line.new": {"zh": "新的一句。", "en": "A new line."}}
    catalogue["say.time_up"] = {"zh": "时间到？", "en": "Time is up?"}
    monkeypatch.setattr("tools.sound.lines.entries", lambda: catalogue)
    monkeypatch.setattr(text, "_entry", catalogue.get)
    monkeypatch.setattr(text, "_template", text._template.__wrapped__)
    assert (
        set(takes.outdated(lang)) - before == {"zh": {"新的一句", "时间到"}, "en": {"a-new-line", "time-is-up"}}[lang]
    )
