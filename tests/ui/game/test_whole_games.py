import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.ui.routes import NewGameRoute
from tests.support.judge import Judge
from tests.support.random_play import new_game, random_game
from tests.support.sampling import sampled
from tests.support.window import click, shown_text

CASES = [
    *((board, deal, mouse) for board in TOURNAMENT_BOARDS for deal, mouse in (("claim", False), ("lap", True))),
    *((board, ("claim", "lap")[n % 2], n % 3 == 0) for n, board in enumerate(shipped_boards()) if n >= 3),
]


def as_drawn(decision):
    return replace(decision, by_hand=False) if isinstance(decision, d.Order) else decision


@pytest.mark.parametrize(("board", "deal", "mouse"), sampled(CASES, first=6, every=8))
def test_a_whole_game_by_keys_or_by_clicks(desk, sit, board, deal, mouse):
    desk.change_settings(language="en" if mouse else "zh")
    script = random_game(len(board), board, deal)
    judge = sit(new_game(board, deal), mouse)
    judge.enter(*(entry.decision for entry in script.entries))
    # The script's orders were not the ones that this game draws, so they were set by hand.
    assert [as_drawn(entry.decision) for entry in judge.game.entries] == [entry.decision for entry in script.entries]
    closing = judge.screen.panel.beats
    assert closing.placed[-1].box.bottom() <= closing.height()
    winner = next(seat.seat for seat in script.result().seats if seat.won)
    judge.enter(d.Award("mvp", winner))
    assert judge.screen.panel.result.ending.winner == script.state.outcome.winner
    assert desk.store.result(judge.game.id) == script.decide(d.Award("mvp", winner)).result()


def test_from_home_to_a_random_deal_by_keys_alone(desk):
    judge = Judge(desk)
    judge.key("1")
    desk.screen.ways["random"].setChecked(True)
    judge.key("Enter")
    shown = [card.look.role for card in judge.screen.seats.values()]
    judge.key("Enter")
    assert shown == [judge.game.state.role(seat).id for seat in range(1, 13)]
    judge.key("Ctrl+Z")
    assert shown == [card.look.role for card in judge.screen.seats.values()]


def test_a_new_game_takes_its_board_rules_and_pasted_names(desk):
    click(desk, "home.new_game")
    screen = desk.screen
    screen.picker.list.setCurrentRow(2)
    screen.rules.fields["claw_passes"].select(2)
    screen.names.edits[0].insert("甲\n乙，<b>x</b>")
    click(desk, "new_game.start")
    game = Judge(desk).game
    assert (game.header.setup.board.id, game.header.setup.rules.claw_passes) == ("awakened_wolf_king", 2)
    assert game.names[:4] == ("甲", "乙", "<b>x</b>", "")


def test_a_broken_scoring_file_is_named_and_no_game_is_made(desk):
    (desk.data_dir / "scoring.toml").write_text("[points]\nwin = five\n")
    desk.go(NewGameRoute())
    click(desk, "new_game.start")
    assert "scoring.toml：第 2 行" in shown_text(desk)
    assert desk.store.summaries() == []


def test_set_up_shows_the_boards_own_house_rules_and_remembers_the_way_of_dealing(desk):
    desk.go(NewGameRoute("gargoyle_gravekeeper"))
    fields = desk.screen.rules.fields
    assert [fields[name].isVisible() for name in ("witch_self_save", "claw_passes", "sheriff_weight")] == [
        True,
        False,
        True,
    ]
    fields["sheriff"].select(False)
    assert not fields["sheriff_weight"].isVisible()
    desk.screen.ways["claim"].click()
    click(desk, "new_game.start")
    desk.go(NewGameRoute())
    assert desk.screen.ways["claim"].isChecked()


def test_a_name_past_the_rosters_limit_starts_no_game(desk):
    desk.go(NewGameRoute())
    desk.screen.names.edits[1].setText("名" * 101)
    desk.screen.start()
    assert "2 号的名字超过了 100 个字" in shown_text(desk)
    assert desk.store.summaries() == []


def test_the_closing_lines_fit_a_small_laptop_with_large_text(desk, sit):
    desk.change_settings(language="en", text_scale=130)
    desk.window.resize(1366, 690)
    closing = sit(random_game(1)).screen.panel.beats
    QApplication.processEvents()
    assert desk.window.height() == 690 and closing.placed[-1].box.bottom() <= closing.height()
