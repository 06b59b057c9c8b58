from itertools import pairwise

import pytest

from moderator_app.review.notes import write_note
from moderator_app.review.reveal import slides
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.night_events import Died
from moderator_app.text import LANGUAGES, render
from tests.support import known_game as known
from tests.support.review_games import TABLES, sample, troubled


@pytest.mark.parametrize("table", [*TABLES, "troubled"])
def test_cards_turn_one_at_a_time_and_then_every_death_is_told(table):
    game = troubled() if table == "troubled" else sample(table)
    shown, seats = slides(game), len(game.state.seats)
    assert [len(slide.roles) for slide in shown[: seats + 1]] == list(range(seats + 1))
    assert not any(slide.out or slide.lines or slide.arrows for slide in shown[: seats + 1])
    went_out = [seat for before, slide in pairwise(shown[:-1]) for seat in slide.out.keys() - before.out.keys()]
    assert set(went_out) == {died.seat for _, died in game.state.events(Died)}
    assert shown[-1].totals == {seat.seat: seat.total for seat in game.result().seats}
    for lang in LANGUAGES:
        assert all(slide.script and all(render(line, lang) for line in slide.script) for slide in shown)


def test_the_script_of_a_night_keeps_its_outcome_for_last_and_leaves_notes_out():
    game = write_note(known.known_game(known.CONCEDED), len(known.TO_NIGHT_2) + 2, "private", None)
    night = [slide for slide in slides(game) if render(slide.title, "en") == "Night 2"]
    assert ["".join(render(line, "zh") for line in slide.script) for slide in night] == [
        "第 2 夜。8 号守卫守了 8 号守卫。",
        "狼人刀了 7 号猎人。",
        "6 号女巫对 11 号狼人用了毒药。",
        "7 号被刀，出局。11 号被 6 号毒杀。",
    ]
    assert [sorted(slide.out) for slide in night] == [[2], [2], [2], [2, 7, 11]]


def test_wolves_can_be_turned_last():
    assert [slide.turned for slide in slides(known.known_game(known.CONCEDED), "sides")[9:13]] == [2, 3, 10, 11]


@pytest.mark.parametrize("game", [known.known_game(known.TO_DAY_2), known.known_game(known.CONCEDED).void("seen")])
def test_only_a_finished_game_is_revealed(game):
    with pytest.raises(Refusal) as refused:
        slides(game)
    assert refused.value.reason.key == "reveal.unfinished"
