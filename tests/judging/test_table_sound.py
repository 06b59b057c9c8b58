"""What the table hears."""

import random
from statistics import mean

import pytest
from msgspec.structs import replace

from moderator_app.judging import inputs as i
from moderator_app.judging.pacing import Pacing
from moderator_app.rules import engine
from moderator_app.rules.message import msg
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.prompts import Question
from moderator_app.storage.boards import shipped_boards
from tests.support.known_game import DEALT, GO, PASS, TO_NIGHT_2, TO_SPEECHES, TO_WITCH, TO_WOLVES, to_morning
from tests.support.listener import Listener
from tests.support.random_play import new_game, random_answer, shuffled_cards
from tests.support.sampling import sampled
from tests.support.twins import known, twin_night


def test_a_step_is_read_up_to_its_entry_and_closed_by_the_press_that_ends_it():
    judge = Listener(DEALT[:1])
    judge.heard()
    judge.enter(GO)
    assert judge.heard() == ["<cover>", "机械狼请睁眼。", "请选择你要学习的玩家。"]
    judge.seat(8)
    judge.wait(60)
    assert judge.heard() == []
    judge.confirm()
    assert judge.heard() == ["机械狼请闭眼。", "<step>", "装甲狼请睁眼。", "请选择你要学习的玩家。"]


def test_the_cover_runs_unbroken_from_nightfall_to_dawn():
    judge = Listener((), voice="off", step_bell=False)
    judge.enter(*to_morning()[:-1])
    judge.send(i.Undo())
    judge.send(i.Redo())
    judge.send(i.Discreet())
    judge.send(i.Discreet())
    assert judge.heard() == ["<cover>"]
    judge.confirm()
    assert judge.heard() == ["<no cover>"]


def test_the_cover_starts_with_the_line_that_ends_the_day():
    judge = Listener(TO_NIGHT_2[:-2])
    judge.enter(GO)
    assert judge.heard()[-2:] == ["<cover>", "天黑请闭眼。"]


def test_undo_redo_and_reopening_never_speak():
    judge = Listener(TO_WOLVES, patient=False, bells=False)
    judge.enter(d.act("knife", 9))
    judge.wait(1)
    judge.heard()
    for given in (i.Undo(), i.Undo(), i.Redo(), i.Redo()):
        judge.send(given)
        judge.wait(40)
    assert judge.heard() == ["<hush>"]
    assert judge.reopened().heard() == ["<cover>"]


def test_a_line_can_wait_for_the_screen_to_be_painted():
    judge = Listener(DEALT[:1])
    judge.heard()
    judge.play.session.decide(GO)
    judge.table_sound.follow()
    judge.time += 3
    judge.table_sound.follow(speak=False)
    assert judge.heard() == ["<cover>"] and judge.play.voice_note is None
    judge.table_sound.follow()
    assert judge.heard() == ["机械狼请睁眼。"]


def test_a_line_can_be_repeated():
    judge = Listener(TO_WITCH, voice="off")
    judge.table_sound.narrator.repeat(msg("say.open", role="witch"))
    assert judge.heard() == ["<cover>", "女巫请睁眼。"]


@pytest.mark.parametrize(("voice", "spoken"), [("all", True), ("night", False), ("off", False)])
def test_the_day_is_read_only_when_the_voice_is_on_all_game(voice, spoken):
    judge = Listener(TO_SPEECHES, voice=voice)
    judge.confirm()
    judge.confirm()
    assert ("请 7 号发言。" in judge.heard()) == spoken


def test_a_muted_voice_holds_nobody_up():
    judge = Listener(TO_WOLVES, patient=False)
    judge.enter(d.act("knife", 9), PASS)
    assert judge.play.voice_note
    judge.settings = replace(judge.settings, muted=True)
    judge.enter(GO)
    assert judge.play.voice_note is None and not judge.table_sound.narrator.busy


def test_a_speech_rings_at_thirty_seconds_and_at_time_up_and_decides_nothing():
    judge = Listener(TO_SPEECHES, voice="off")
    judge.confirm()
    game, began, left = judge.game, judge.time, judge.session.clock.remaining()
    judge.wait(left + 60)
    assert [(round(at - began), bell) for at, bell in judge.timed] == [(left - 30, "<warning>"), (left, "<time_up>")]
    assert judge.game is game


def test_no_bell_tells_that_a_lone_role_is_thinking():
    judge = Listener(TO_WITCH, voice="off")
    judge.wait(300)
    assert judge.heard() == ["<cover>"]


def _decisions(game, made):
    return [moment.entry.decision for moment in game.timeline.moments[made:]]


def _announced(game):
    """What the morning's lines tell the table is logged once they have been said."""
    return game.decide(GO) if engine.question(game.state).kind == "announce" else game


def twin_soundtracks(board, deal, seed):
    """What is heard of two games with other deals and other choices, for as long as their public facts agree."""
    rng = random.Random(seed)
    blank = new_game(board, deal)
    judges, games = [Listener(blank), Listener(blank)], [blank, blank]
    cards = [shuffled_cards(blank.state, rng) for _ in games]
    while not games[0].state.outcome:
        made = [len(game.timeline.moments) for game in games]
        kind = judges[0].session.prompt.question.kind
        if games[0].state.night and kind != "dawn":
            games = twin_night(*games, rng, cards)
        elif kind == "deal":
            games = [game.decide(d.Deal(dealt)) for game, dealt in zip(games, cards, strict=True)]
        else:
            decision = random_answer(games[0].state, rng, cards[0])
            decision = PASS if isinstance(decision, d.Act) and kind == "skill" else decision
            if any(engine.refusal(game.state, decision) for game in games):
                return
            games = [game.decide(decision) for game in games]
        if len({(str(known(_announced(game))), game.state.unannounced()) for game in games}) > 1:
            return
        for judge, game, count in zip(judges, games, made, strict=True):
            judge.enter(*_decisions(game, count))
        yield games[0].state, [judge.heard() for judge in judges]


@pytest.mark.parametrize("board", sampled(shipped_boards(), every=8))
def test_two_games_with_the_same_public_facts_sound_the_same(board):
    nights = set()
    for seed in range(8):
        for state, (one, other) in twin_soundtracks(board, ("lap", "claim", "random")[seed % 3], seed):
            assert one == other, seed
            nights |= {state.round} if state.night and "<step>" in one else set()
    assert {1, 2} <= nights


def guard_step(game, think):
    """Seconds from the guard's call to the line that closes his step, on the second night."""
    judge = Listener(game, patient=False)
    judge.enter(GO)
    judge.hear_out()
    judge.wait(think)
    judge.enter(PASS)
    judge.hear_out()
    times = {line: at for at, line in judge.timed}
    return times["守卫请闭眼。"] - times["守卫请睁眼。"]


def test_a_dead_role_is_not_hurried_though_the_judge_presses_at_once():
    poisoned = to_morning(d.act("poison", 8))
    game = Listener(poisoned).game
    rng = random.Random(1)
    while not (game.state.round == 1 and Listener(game).session.prompt.question.kind == "dusk"):
        game = game.decide(random_answer(game.state, rng, ()))
    assert not game.state.alive(8)
    assert guard_step(game, think=0) > 8


def test_waits_for_the_dead_follow_those_of_the_living():
    pacing, rng = Pacing("game"), random.Random(0)
    living, dead = [], []
    for night in range(200):
        asked = Question(night, True, "wake", "guard")
        living.append(max(rng.uniform(2, 20), pacing.least(asked, "night", "protect", idle=False)))
        pacing.note("night", "protect", living[-1])
        dead.append(pacing.least(asked, "night", "save", idle=True))
    assert mean(dead) == pytest.approx(mean(living), rel=0.1)
    assert min(living) >= 4 and min(dead) >= 4


def test_a_steps_time_runs_from_its_question():
    judge = Listener(TO_WOLVES[:-1])
    judge.enter(TO_WOLVES[-1])
    assert judge.session.clock.remaining() >= 58


def test_by_day_calls_that_have_been_answered_are_not_made_late():
    judge = Listener(TO_SPEECHES, patient=False)
    for _ in range(12):
        judge.send(i.Confirm(), after=0.6)
    judge.hear_out()
    heard = judge.heard()
    assert len(heard) < 7 and heard[-1] == "请 5 号发言。"


def test_a_night_that_the_judge_has_outrun_is_not_read_into_the_day():
    judge = Listener(DEALT, patient=False)
    judge.enter(*to_morning()[len(DEALT) :], d.Seats((2, 5)))
    judge.heard()
    judge.hear_out()
    assert (heard := judge.heard()) and not any("闭眼" in line for line in heard)
