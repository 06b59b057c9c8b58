"""The deal and the wake order: W1 to W4."""

import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.rounds import wake_order
from tests.support.table import Table, refused

LEARNERS = "mechanical_wolf_learn armored_wolf_learn guard wolves witch hunter lap"
BOARDS = {
    "mist_armor": (
        f"{LEARNERS} mechanical_wolf_told armored_wolf_told psychic",
        "guard wolves witch hunter mechanical_wolf armored_wolf psychic",
    ),
    "gargoyle_gravekeeper": (
        "gargoyle_seat wolves witch seer hunter gravekeeper_seat gargoyle",
        "gargoyle wolves witch seer hunter gravekeeper",
    ),
    "awakened_wolf_king": ("miracle_merchant guard wolves witch seer lucky",) * 2,
    "mechanical_psychic": (
        "mechanical_wolf_learn guard wolves witch hunter lap mechanical_wolf_told psychic",
        "guard wolves witch hunter mechanical_wolf psychic",
    ),
    "classic_9": ("wolves witch seer hunter",) * 2,
    "classic_12": ("wolves witch seer hunter idiot_seat", "wolves witch seer hunter"),
    "wolf_king_guard": ("guard wolves witch seer hunter wolf_king",) * 2,
    "wolf_king_dreamweaver": ("dreamweaver wolves witch seer hunter wolf_king",) * 2,
    "wolf_king_magician": ("magician wolves witch seer hunter wolf_king",) * 2,
    "white_wolf_king_guard": ("guard wolves witch seer hunter",) * 2,
    "wolf_beauty_knight": ("guard wolves wolf_beauty witch seer knight_seat", "guard wolves wolf_beauty witch seer"),
    "hidden_wolf": ("hidden_wolf guard wolves witch seer hunter",) * 2,
}


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_has_its_cards_and_wakes_in_its_order(board):
    t = Table(board)
    third = 3 if board == "classic_9" else 4
    assert sorted(role.side for role in t.state.deck) == ["god"] * third + ["villager"] * third + ["wolf"] * third
    first = " ".join(step.id for step in wake_order(t.state))
    t.night(**({"dream": "v1"} if "dreamweaver" in t.names else {})).dusk()
    assert (first, " ".join(step.id for step in wake_order(t.state))) == BOARDS[board]


def test_w1_the_dead_are_called_in_the_same_words():
    def second_night(t):
        t.until("dusk").heard.clear()
        return t.night().heard

    assert second_night(Table().night(knife="psychic", poison="guard")) == second_night(Table().night())


def test_w1_the_lucky_one_is_called_though_there_is_none():
    assert "Lucky one, open your eyes." in Table("awakened_wolf_king").night().heard


def claim_until(t, kind, step=None):
    """Everyone wakes as he should and passes."""
    while (t.asked.kind, t.asked.step) != (kind, step or t.asked.step):
        if t.asked.kind == "claim":
            t.do(d.Seats(tuple(seat for seat in t.state.seats if t.cards[seat - 1] == t.asked.step)))
        else:
            t.do(d.Act() if t.prompt.form == "act" else d.Proceed())
    return t


def test_w2_a_lap_enters_every_card_once_eyes_are_closed():
    t = Table(deal="lap").dusk()
    assert t.asked.kind == "deal"
    with refused("misdeal"):
        t.do(d.Deal(("witch", *t.cards[1:])))
    with refused("stray_card"):
        t.do(d.Deal(("seer", *t.cards[1:])))
    assert t.do(d.Deal(t.cards)).asked.step == "mechanical_wolf_learn"


def test_w2_seats_never_claimed_are_villagers():
    t = claim_until(Table("classic_9", deal="claim"), "dawn")
    assert tuple(player.role.id for player in t.state.players) == t.cards


def test_w2_a_seat_has_one_card_and_a_card_one_seat():
    t = claim_until(Table("classic_9", deal="claim"), "claim", "witch")
    with refused("claimed"):
        t.do(d.Seats(t.seats("wolf1")))
    with refused("too_many"):
        t.do(d.Seats(t.seats("witch v1")))


def test_w2_the_judge_looks_at_a_learned_card_that_is_not_known():
    t = claim_until(Table(deal="claim"), "wake", "mechanical_wolf_learn").do(d.act("learn", 9))
    claim_until(t, "look")
    assert t.named([t.asked.seat]) == "psychic"
    assert set(t.prompt.cards) == {"psychic", "villager"}
    with refused("no_such_card"):
        t.do(d.Card("witch"))
    claim_until(t.do(d.Card("psychic")), "dawn")
    assert t.signed("mechanical") == ["Learned: Psychic (seat 9)"]


def test_w2_a_role_for_which_nobody_woke_is_settled_before_dawn():
    t = claim_until(Table("classic_9", deal="claim"), "claim", "hunter").do(d.Seats()).do(d.Proceed())
    assert t.asked.kind == "unclaimed"
    with refused("unclaimed"):
        t.do(d.Seats())
    assert t.do(d.Seats(t.seats("hunter"))).asked.kind == "dawn"


def test_w2_a_check_on_an_unknown_card_is_answered_after_a_look():
    t = Table({"seer": 1, "werewolf": 2, "villager": 3}, deal="claim")
    claim_until(t, "wake", "seer").do(d.act("check", t.seat("wolf1"))).do(d.Card("werewolf"))
    assert (t.prompt.say, t.cues) == ((), ["cue.late_answer"])
    assert t.do(d.Proceed()).answer("seer") == "wolves"


def test_w2_with_no_pack_the_first_heir_is_noted_when_the_wolves_wake():
    t = Table({"hidden_wolf": 1, "gargoyle": 1, "villager": 4}, deal="claim")
    claim_until(t, "wake", "wolves")
    assert t.named(t.prompt.actors) == "gargoyle"
    assert t.signed("hidden")[-1] == "No knife"


def test_w3_the_judge_walks_a_lap_every_night_and_taps_a_learner_who_holds_the_knife():
    t = Table().night().dusk().until("wake", step="wolves")
    assert t.cues == ["cue.tap_nobody"]
    t.until("dusk").remove("wolf1", "wolf2").dusk().until("wake", step="wolves")
    assert t.cues == ["cue.tap", "cue.heir"]
    assert t.named(t.prompt.actors) == "mechanical"


def test_w3_where_seats_are_claimed_the_lap_comes_with_the_opening_line():
    t = claim_until(Table(deal="claim"), "claim", "werewolf")
    assert (t.cues, t.prompt.say[0].key, t.prompt.timer) == (["cue.tap_nobody"], "say.pack_open", "night")
    assert t.do(d.Seats(t.seats("wolf1 wolf2"))).cues == []


def test_w3_an_heir_is_tapped_only_if_he_wakes_after_the_wolves():
    early = Table("gargoyle_gravekeeper").night().remove("wolf1", "wolf2", "wolf3")
    late = Table({"werewolf": 1, "gargoyle": 1, "villager": 4}).night().remove("wolf1")
    assert early.dusk().until("wake", step="wolves").cues == ["cue.heir"]
    assert late.dusk().until("wake", step="wolves").cues == ["cue.tap", "cue.heir"]


def test_w3_the_lucky_one_is_tapped():
    t = Table("awakened_wolf_king").night(give_check="v2").dusk().until("wake", step="lucky")
    assert (t.cues, t.named(t.prompt.actors)) == (["cue.tap"], "v2")


def test_w4_everyone_who_goes_out_is_asked_for_a_skill_in_the_same_words():
    villager, hunter = (Table().night().exile(name).prompt for name in ("v1", "hunter"))
    assert [line.key for line in villager.say] == [line.key for line in hunter.say] == ["say.out_exile", "say.skill"]
    assert villager.timer == hunter.timer


def test_a_redeal_starts_again_and_keeps_only_fouls_and_adjustments():
    t = Table().do(d.Foul(1, "late", -1)).night(knife="v1", poison="wolf1").do(d.Adjust(2, 0.5))
    t.do(d.Redeal("two witches"))
    assert (t.out, t.state.round, t.asked.kind) == ({}, 0, "deal")
    assert t.prompt.say[0].key == "say.redeal"
    t.do(d.Deal(t.cards))
    assert (t.points("v1"), t.points("v2"), t.points("witch")) == ({"foul": -1}, {"adjustment": 0.5}, {})
    assert t.night(poison="wolf2").out == {"wolf2": "poison"}


def test_a_finished_game_is_not_redealt():
    with refused("over"):
        Table().night().declare("good").do(d.Redeal())
