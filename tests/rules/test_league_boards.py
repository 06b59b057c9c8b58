import pytest

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import shipped_boards

# By id: its name, its werewolves, its other cards but villagers, and its wake order, with night 1's own in brackets.
LEAGUE = {
    "classic_hybrid": (
        "预女猎白混",
        4,
        "seer witch hunter idiot hybrid",
        "(hybrid) wolves witch seer hunter (idiot_seat)",
    ),
    "nightmare_guard": ("梦魇守卫", 3, "nightmare seer witch hunter guard", "nightmare guard wolves witch seer hunter"),
    "nightmare_dreamweaver": (
        "梦魇摄梦人",
        3,
        "nightmare seer witch hunter dreamweaver",
        "nightmare dreamweaver wolves witch seer hunter",
    ),
    "blood_moon_demon_hunter": (
        "血月猎魔人",
        3,
        "blood_moon seer witch demon_hunter idiot",
        "wolves witch seer demon_hunter (idiot_seat)",
    ),
    "pure_white_night": (
        "纯白夜影",
        3,
        "wolf_witch pure_white witch hunter guard",
        "guard wolves wolf_witch witch pure_white hunter",
    ),
    "trickster_realm": (
        "诡术之境",
        3,
        "trickster seer witch magician order_prince",
        "magician trickster wolves witch seer (order_prince_seat)",
    ),
    "masquerade": ("假面舞会", 3, "mask seer witch dancer idiot", "dancer mask wolves witch seer (idiot_seat)"),
    "detective_phantom": (
        "侦探怪盗",
        3,
        "phantom_king detective witch police_dog guard",
        "guard wolves phantom_king witch police_dog (detective_seat)",
    ),
    "evil_knight_guard": ("恶灵骑士", 3, "evil_knight seer witch hunter guard", "guard wolves witch seer hunter"),
    "crow_hidden_wolf": (
        "乌鸦隐狼",
        3,
        "hidden_wolf seer witch hunter crow",
        "hidden_wolf wolves witch seer hunter crow",
    ),
    "bear_hidden_wolf": (
        "熊隐狼",
        3,
        "hidden_wolf bear witch hunter idiot",
        "hidden_wolf wolves witch hunter (bear_seat) (idiot_seat)",
    ),
    "silence_elder": ("禁言长老", 4, "seer witch hunter silence_elder", "silence_elder wolves witch seer hunter"),
    "cupid": ("丘比特", 3, "seer witch hunter idiot cupid", "(cupid) (lovers) wolves witch seer hunter (idiot_seat)"),
}
# By seats: as above, with no name.
CLASSIC = {
    6: (2, "seer witch", "wolves witch seer"),
    7: (2, "seer witch", "wolves witch seer"),
    8: (3, "seer witch hunter", "wolves witch seer hunter"),
    10: (3, "seer witch hunter", "wolves witch seer hunter"),
    11: (4, "seer witch hunter idiot", "wolves witch seer hunter (idiot_seat)"),
    13: (4, "seer witch hunter idiot", "wolves witch seer hunter (idiot_seat)"),
    14: (5, "seer witch hunter guard idiot", "guard wolves witch seer hunter (idiot_seat)"),
    15: (4, "wolf_king seer witch hunter guard idiot", "guard wolves witch seer hunter wolf_king (idiot_seat)"),
}


def check(board, seats, werewolves, others, order):
    cards = dict.fromkeys(others.split(), 1) | {"werewolf": werewolves}
    assert board.cards == cards | {"villager": seats - sum(cards.values())}
    assert list(board.first_night) == [step.strip("()") for step in order.split()]
    assert list(board.later_nights) == [step for step in order.split() if "(" not in step]
    assert board_problems(board) == []


@pytest.mark.parametrize("id", LEAGUE)
def test_a_league_board_has_its_name_cards_and_wake_order_and_the_usual_rules(id):
    board, (name, *rest) = shipped_boards()[id], LEAGUE[id]
    check(board, 12, *rest)
    assert (board.name.zh, board.house_rules) == (name, shipped_boards()["mist_armor"].house_rules)


@pytest.mark.parametrize("seats", CLASSIC)
def test_a_classic_board_has_its_cards_and_wake_order_and_about_a_third_wolves(seats):
    board = shipped_boards()[f"classic_{seats}"]
    check(board, seats, *CLASSIC[seats])
    assert abs(sum(n for role, n in board.cards.items() if ROLES[role].side == "wolf") - seats / 3) < 1
