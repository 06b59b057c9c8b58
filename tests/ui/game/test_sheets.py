from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from moderator_app.rules.model import decisions as d
from moderator_app.storage.recovery.backups import list_backups
from tests.support import known_game as known
from tests.support.judge import Judge
from tests.support.known_game import GO, PASS
from tests.support.previews import pdf_pages, save_preview
from tests.support.window import click, finish_jobs, press, shown_text, top


def type_in(desk, text):
    QTest.keyClicks(desk.window.focusWidget(), text)


def log_of(judge):
    judge.screen.side.fill_log()
    return [row.text for row in judge.screen.side.log.rows]


def unfold(judge, seat):
    scores = judge.screen.side.scores
    QTest.mouseClick(scores.viewport(), Qt.MouseButton.LeftButton, pos=scores.row_rect(seat - 1).center())


def test_a_foul_at_night_by_keys_alone_keeps_what_was_half_entered(desk, sit):
    judge = sit(known.TO_WOLVES)
    judge.seat(9)
    judge.key("F")
    judge.key("-")
    for _ in range(3):
        press(desk, Qt.Key.Key_Tab)
    type_in(desk, "1.5")
    press(desk, Qt.Key.Key_Tab)
    type_in(desk, "talked")
    judge.key("Enter")
    judge.confirm()
    assert [m.entry.decision for m in judge.game.timeline.moments[-2:]] == [
        d.Foul(11, "warning", -1.5, "talked"),
        d.act("knife", 9),
    ]
    unfold(judge, 11)
    assert ("警告（talked）", "−1.5") in [(row.text, row.tail) for row in judge.screen.side.scores.rows]


def test_a_forbidden_attempt_passes_the_step_and_a_disqualification_waits_for_dawn(desk, sit):
    judge = sit(known.TO_NIGHT_2)
    for seat, kind in ((8, "attempt"), (1, "disqualify")):
        click(desk, "command.conduct")
        top(desk).seat.select(seat)
        top(desk).kind.select(kind)
        click(desk, "conduct.record")
    assert judge.play.prompt.question.step == "wolves"
    assert ("天亮罚出", "harm") in judge.screen.seats[1].look.chips


def test_a_sheet_says_why_it_cannot_record(desk, sit):
    sit(known.TO_WOLVES).key("F")
    click(desk, "conduct.record")
    assert "请先选择座位" in shown_text(desk)


def test_a_vote_lock_plays_on_and_a_declaration_ends_the_game(desk, sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("G")
    click(desk, "ending.mark_lock")
    assert (judge.game.status, log_of(judge)[-1]) == ("playing", "标记绑票。")
    judge.key("G")
    top(desk).winner.select("wolves")
    click(desk, "ending.declare")
    assert judge.game.result().winner == "wolves"


def test_a_correction_is_previewed_then_accepted_with_a_reason(desk, sit):
    judge = sit(known.TO_DAY_2)
    judge.key("J")
    log = judge.screen.side.log
    place = next(n for n, row in enumerate(log.rows) if row.text == "守卫：守护 8 号。")
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.row_rect(place).center())
    judge.key("Enter")
    judge.enter(d.act("protect", 7))
    assert "7 号：第 2 夜刀杀 → 存活" in [row.text for row in top(desk).lines.rows]
    judge.key("Enter")
    assert not judge.game.state.alive(7)
    type_in(desk, "misread")
    judge.key("Enter")
    assert desk.store.load(judge.game.id).state.alive(7)
    assert "更正（第 2 夜 守卫）：守护 8 号 → 守护 7 号。理由：misread" in log_of(judge)


def test_a_correction_can_be_dropped(desk, sit):
    judge = sit(known.TO_DAY_2)
    judge.key("C")
    judge.key("Enter")
    assert judge.play.prompt.question.night
    judge.key("Esc")
    assert judge.play.state == judge.game.state


def test_an_overruling_after_the_end_brings_the_game_back(desk, sit):
    wiped = [d.Overrule("put_out", "test", seat) for seat in (3, 10)]
    judge = sit((*known.TO_DAY_2, *wiped))
    assert judge.game.status == "finished"
    judge.key("O")
    judge.key("3")
    top(desk).kind.select("bring_back")
    top(desk).reason.setText("he was never out")
    judge.key("Enter")
    assert judge.game.status == "playing"
    assert "改判 3 号：出局 → 在场。理由：he was never out" in log_of(judge)


def test_a_note_is_made_on_the_speaker(desk, sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("M")
    top(desk).claim.select("witch")
    judge.key("Enter")
    assert log_of(judge)[-1] == "备注：6 号起跳女巫"


def test_the_fake_claim_mark_and_the_awards(sit):
    elected = (*known.TO_SHERIFF_BALLOT, d.Vote({1: 2}), d.Declare("wolves", "forfeit"))
    judge = sit(elected)
    judge.option("play.fake_claim")
    judge.enter(d.Award("mvp", 2), d.Award("svp", 5))
    seats = judge.game.result().seats
    assert {"fake_claim", "mvp"} <= {line.rule for line in seats[1].lines}
    assert seats[4].svp


def test_a_finished_game_is_backed_up_confirmed_and_reopened(desk, sit, qtbot):
    judge = sit(known.TO_DAY_2)
    judge.screen.session.decide(known.CONCEDED[-1])
    qtbot.waitUntil(lambda: bool(list_backups(desk.data_dir)))
    finish_jobs(desk, qtbot)
    judge.key("Enter")
    type_in(desk, "Sample judge")
    judge.key("Enter")
    judge.key("Ctrl+Z")
    assert judge.game.status == "confirmed"
    assert "锁定" in judge.shown("refusal")
    judge.key("E")
    type_in(desk, "no MVP")
    judge.key("Enter")
    assert judge.game.status == "finished"


def test_reopening_offers_the_game_at_the_same_prompt_with_undo_intact(sit, open_desk):
    judge = sit(known.TO_WITCH)
    judge.enter(PASS, GO)
    judge.key("Ctrl+Z")
    prompt = judge.play.prompt
    again = Judge(open_desk())
    again.key("Enter")
    assert again.play.prompt == prompt
    again.key("Ctrl+Y")
    assert again.play.prompt.question.step == "lap"
    for _ in range(3):
        again.key("Ctrl+Z")
    assert again.play.prompt.question.step == "wolves"


def test_a_game_is_exported_and_imported_elsewhere(desk, sit, open_desk, choose_file, tmp_path, qtbot):
    judge = sit(known.TO_DAY_2)
    choose_file(tmp_path / "game.json")
    judge.key("Ctrl+E")
    other = open_desk("other")
    for _ in range(2):
        other.import_files([tmp_path / "game.json"])
        finish_jobs(other, qtbot)
    assert Judge(other).game.entries == judge.game.entries
    assert len(other.store.summaries()) == 1


def test_a_broken_record_is_named_and_nothing_is_stored(desk, tmp_path, qtbot):
    (tmp_path / "bad.json").write_text('{"format": ')
    desk.import_files([tmp_path / "bad.json"])
    finish_jobs(desk, qtbot)
    assert "bad.json：第 1 行第 12 列" in shown_text(desk)
    assert desk.store.summaries() == []


def test_scores_and_their_chart_follow_each_decision(sit, qtbot):
    judge = sit(known.TO_SHERIFF_BALLOT)
    side = judge.screen.side
    judge.enter(known.SHERIFF_BALLOT)
    assert [row.lead for row in side.scores.rows] == [str(seat) for seat in range(1, 13)]
    unfold(judge, 5)
    assert ("当选警长", "+0.5") in [(row.text, row.tail) for row in side.scores.rows]
    qtbot.waitUntil(lambda: side.bars is not None and side.bars.opts["height"][4] == 0.5, timeout=30_000)


def test_a_reason_can_be_given_by_pointer_alone(desk, sit):
    judge = sit(known.TO_SPEECHES, mouse=True)
    click(desk, "command.overrule")
    top(desk).seat.select(1)
    top(desk).reason.findChild(QMenu).actions()[0].trigger()
    click(desk, "command.overrule")
    assert judge.game.timeline.moments[-1].entry.decision == d.Overrule("put_out", "法官录入有误", 1)


def test_correcting_a_declared_ending_starts_from_what_was_declared(desk, sit):
    judge = sit(known.CONCEDED)
    judge.key("C")
    judge.key("Enter")
    assert (top(desk).winner.value(), top(desk).reason.value()) == ("good", "concession")


def test_a_locked_game_takes_no_pick_and_opens_no_form(desk, sit):
    judge = sit(known.known_game(known.CONCEDED).confirm("Sample judge"))
    judge.seat(5)
    judge.key("F")
    assert (judge.screen.seats[5].look.mark, desk.window.sheets) == ("", [])


def test_a_player_brought_back_during_speeches_gets_a_turn(sit):
    speeches = (*known.TO_DAY_2, PASS, PASS, d.Order(6, True))
    judge = sit((*speeches, d.Overrule("bring_back", "why", 7)))
    assert judge.screen.session.clock.speakers[-1] == 7


def test_the_judge_is_told_of_a_night_victim_who_was_removed_before_the_announcement(sit):
    judge = sit((*known.to_morning(PASS), d.Disqualify(9), d.Seats()))
    assert "9 号被刀" in judge.shown("cue")
    judge.confirm()
    assert "昨夜没有其他玩家倒牌" in judge.shown("say")


def test_clicking_a_winner_a_loser_and_confirm_asks_about_the_fake_claim_and_stores_all_three(desk, sit):
    judge = sit((*known.TO_SHERIFF_BALLOT, d.Vote({1: 2}), d.Declare("wolves", "forfeit")), mouse=True)
    judge.seat(11, 5)
    judge.confirm()
    type_in(desk, "Sample judge")
    click(desk, "play.confirm_result")
    assert (judge.game.status, "是不是悍跳" in shown_text(desk)) == ("finished", True)
    top(desk).fake_claim[True].click()
    click(desk, "play.confirm_result")
    seats = desk.store.result(judge.game.id).seats
    assert (seats[10].mvp, seats[4].svp, seats[1].lines[0].rule) == (True, True, "fake_claim")
    assert judge.screen.panel.result.heading(False).endswith("SVP：5 号")


def test_a_recounted_ballot_can_leave_the_exile_standing(desk, sit):
    judge = sit(known.TO_DAY_2)
    judge.key("C")
    top(desk).entries.selectRow([str(each.decision.key) for each in top(desk).offered].index("decision.clauses", -9))
    judge.key("Enter")
    judge.seat(5, 1, 4, 6, 7)
    judge.confirm()
    assert top(desk).stands.isChecked() and "出局" not in [row.text for row in top(desk).lines.rows]
    top(desk).stands.click()
    assert "不再成立的操作" in [row.text for row in top(desk).lines.rows]
    top(desk).stands.click()
    top(desk).reason.setText("miscounted")
    judge.key("Enter")
    assert (judge.game.state.alive(2), judge.game.state.alive(5), judge.game.state.round) == (False, True, 2)


def test_opening_a_foul_stops_the_speakers_clock_and_cancelling_runs_it_on(sit):
    judge = sit(known.TO_SPEECHES)
    judge.confirm()
    judge.key("F")
    assert not judge.view.clock.running
    judge.key("Esc")
    assert judge.view.clock.running


def test_the_side_panel_collapses_and_stays_so(desk, sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("H")
    assert not judge.screen.side.isVisible()
    assert not sit(known.TO_WITCH).screen.side.isVisible()


def test_the_cue_sheet_is_saved_from_the_menu(desk, sit, qtbot, choose_file, tmp_path):
    sit(known.TO_WITCH)
    next(action for action in desk.menu().actions() if "提词单" in action.text()).trigger()
    assert pdf_pages(save_preview(desk, qtbot, choose_file, tmp_path / "cues.pdf")) == 3


def test_a_seat_in_a_sheet_can_be_typed_as_two_digits(desk, sit):
    judge = sit(known.TO_SPEECHES)
    for key in ("F", "1", "2", "Enter"):
        judge.key(key)
    assert judge.last.seat == 12
