"""Each scene of trouble in the real window, by keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.practice.trouble import TROUBLES
from moderator_app.rules.model import decisions as d
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.routes import TroubleRoute
from tests.support.judge import Judge
from tests.support.practice import setup_of
from tests.support.trouble import entry_at, true_deal
from tests.support.window import click, shown_text, top


class Trainee(Judge):
    def __init__(self, desk, trouble, seed=1):
        super().__init__(desk)
        desk.go(TroubleRoute(trouble, setup_of(), default_scoring(), seed))
        QApplication.processEvents()
        self.case = self.brief.sitting.case
        self.told = self.case.details

    @property
    def brief(self):
        return self.desk.screen.brief

    def keys(self, *names):
        """A number is a seat."""
        for name in names:
            self.key(keymap.current().seat_label(name) if isinstance(name, int) else name)
            QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(self.desk.window.focusWidget(), text)

    def pick(self, entry):
        self.keys("C")
        place = [each.entry_id for each in top(self.desk).offered].index(entry.id)
        self.keys(*["Up"] * (top(self.desk).entries.currentRow() - place))

    def correct(self, entry, *picks, before_accepting=()):
        self.pick(entry)
        self.keys("Enter", *picks, "Enter")
        self.type("slip")
        self.keys(*before_accepting, "Enter")

    def undo_to(self, entry):
        """Gives the decisions that came after it."""
        line = self.play.game.timeline
        place = line.place(entry.id)
        while len(self.play.game.timeline.moments) > place:
            self.keys("Ctrl+Z")
        return [moment.entry.decision for moment in line.moments[place + 1 :]]

    def rule(self, seat, kind, points):
        """`kind` is its place in the sheet's list."""
        self.keys("F", seat, "Tab", *["Down"] * kind, "Tab", *["Tab"] * (kind == 0))
        self.type(str(points))
        self.keys("Tab")
        self.type("ruled")
        self.keys("Enter")

    def until_night(self):
        while self.play.prompt.question.kind != "dusk":
            self.keys(*["Space"] * (self.play.prompt.form == "act"), "Enter")

    def verdict(self):
        self.keys("F4")
        return [fault.key.removeprefix("trouble.fault_") for fault in self.brief.sitting.faults]


def asked(me, kind):
    return next(moment.entry for moment in me.case.game.timeline.moments if moment.entry.question.kind == kind)


def cry_out(me):
    me.keys("Shift+B", me.told["seat"], "Enter")
    me.until_night()


def cry_out_after_a_slip(me):
    other = next(seat for seat in me.play.prompt.interjections[0].users.targets if seat != me.told["seat"])
    me.keys("Shift+B", other, "Enter", "Ctrl+Z")
    cry_out(me)


def mend_the_sign_up(me):
    me.keys("W", me.told["seat"], "Enter")


def correct_the_sign_up(me):
    me.correct(asked(me, "run"), me.told["seat"])


def disqualify(me):
    me.rule(me.told["seat"], 2, me.told["points"])


def fine_then_disqualify(me):
    me.rule(me.told["seat"], 0, me.told["points"])
    me.rule(me.told["seat"], 2, 0)


def card_keys(me):
    roles = list(dict.fromkeys(role.id for role in me.case.game.state.deck))
    return [roles.index(role) + 1 for role in true_deal(me.case).roles]


def correct_the_deal(me):
    me.correct(asked(me, "deal"), *card_keys(me))


def undo_the_deal(me):
    later = me.undo_to(asked(me, "deal"))
    me.keys(*card_keys(me), "Enter")
    for decision in later:
        me.enter(decision)


def correct_the_vote(me, **more):
    me.correct(entry_at(me.case.game, me.told["step"]), me.told["target"], me.told["seat"], **more)


def type_the_ballot_again(me):
    entry = entry_at(me.case.game, me.told["step"])
    votes, picks = entry.decision.votes | {me.told["seat"]: me.told["target"]}, ["Space"]
    for target in set(votes.values()) - {None}:
        picks += [target, *(voter for voter in votes if votes[voter] == target), "Space"]
    me.correct(entry, *picks)


def correct_the_check(me):
    me.correct(entry_at(me.case.game, me.told["step"]), me.told["target"])


def strike_the_foul(me):
    me.keys("F6")
    me.pick(next(m.entry for m in me.case.game.timeline.moments if isinstance(m.entry.decision, d.Foul)))
    me.keys("Tab", "Tab", "Enter")
    me.type("twice")
    me.keys("Enter")


def give_the_point_back(me):
    me.keys("F6")
    me.rule(me.told["seat"], 3, me.told["points"])


RIGHT_WAYS = {
    "self_destruct": (cry_out, cry_out_after_a_slip),
    "late_candidate": (mend_the_sign_up, correct_the_sign_up),
    "turned_card": (disqualify, fine_then_disqualify),
    "wrong_card": (correct_the_deal, undo_the_deal),
    "wrong_vote": (correct_the_vote, type_the_ballot_again),
    "wrong_answer": (correct_the_check,),
    "disputed_point": (strike_the_foul, give_the_point_back),
}


def disqualify_the_wolf(me):
    me.rule(me.told["seat"], 2, 0)


def add_another(me):
    me.keys("W", next(s for s in me.play.state.seats if s not in (*me.told["ran"], me.told["seat"])), "Enter")


def only_fine(me):
    me.rule(me.told["seat"], 0, me.told["points"])


def play_on(me):
    me.enter(d.Act() if me.play.prompt.form == "act" else d.Proceed())


def take_back_the_exile(me):
    correct_the_vote(me, before_accepting=("Shift+Backtab", "Shift+Backtab", "Space"))


def rewrite_the_answer(me):
    later = me.undo_to(entry_at(me.case.game, me.told["step"]))
    me.keys(me.told["target"], "Enter")
    for decision in later:
        me.play.session.decide(decision)


def give_in_to_both(me):
    give_the_point_back(me)
    me.rule(me.told["other"], 3, 1)


WRONG_WAYS = {
    "self_destruct": (disqualify_the_wolf, "fate"),
    "late_candidate": (add_another, "candidates"),
    "turned_card": (only_fine, "fate"),
    "wrong_card": (play_on, "card"),
    "wrong_vote": (take_back_the_exile, "exile"),
    "wrong_answer": (rewrite_the_answer, "signed"),
    "disputed_point": (give_in_to_both, "points"),
}


def marks(desk):
    return PracticeStore(desk.database).finished_units()


@pytest.mark.parametrize(("trouble", "way"), [(each, way) for each in TROUBLES for way in RIGHT_WAYS[each]])
def test_any_right_way_passes_and_only_the_mark_is_kept(desk, trouble, way):
    home = type(desk.screen)
    me = Trainee(desk, trouble)
    way(me)
    assert me.verdict() == []
    assert tr("trouble.solved") in shown_text(desk)
    assert marks(desk) == {f"trouble/{trouble}"}
    assert desk.store.summaries("1", ()) == []
    me.keys("Enter")
    assert type(desk.screen) is home


@pytest.mark.parametrize("trouble", TROUBLES)
def test_nothing_or_the_wrong_thing_fails_and_one_can_start_over(desk, trouble):
    me, (wrong, fault) = Trainee(desk, trouble), WRONG_WAYS[trouble]
    assert not me.brief.hint.isVisible()
    assert me.verdict()
    assert me.brief.hint.isVisible()
    wrong(me)
    assert fault in me.verdict()
    assert words(me.brief.sitting.faults[0]) in shown_text(desk)
    assert marks(desk) == set()
    click(desk, "trouble.start_over")
    QApplication.processEvents()
    RIGHT_WAYS[trouble][0](me)
    assert me.verdict() == []


def test_the_hint_names_the_key_that_the_judge_has_set(desk):
    desk.change_settings(keys={"C": "", "Ctrl+K": "correct"})
    me = Trainee(desk, "wrong_vote")
    me.keys("F2")
    assert f"Ctrl+K（“{tr('command.correct')}”）" in shown_text(desk)


def test_the_brief_stays_beside_a_sheet_and_under_the_cover(desk):
    me = Trainee(desk, "wrong_vote")
    me.keys("C", "F2")
    sheet, corner = top(desk), me.brief.mapTo(desk.window, QPoint())
    assert me.brief.hint.isVisible()
    assert sheet.card.geometry().right() < corner.x()
    assert not sheet.mask().contains(corner)
    me.keys("F12", "F4")
    assert me.brief.sitting.faults == []


def test_the_speech_is_under_way_and_a_change_of_theme_loses_nothing(desk):
    me = Trainee(desk, "late_candidate")
    mend_the_sign_up(me)
    desk.navigator.rebuild()
    QApplication.processEvents()
    assert (me.view.clock.speaker, me.view.clock.running) == (me.told["speaker"], True)
    assert me.verdict() == []


def test_the_review_shows_the_foul_twice_and_then_once(desk):
    me = Trainee(desk, "disputed_point")
    (foul,) = {
        words(line.why) for line in me.case.game.result().seats[me.told["seat"] - 1].lines if line.rule == "foul"
    }

    def times():
        return [row.text for row in desk.screen.side.scores.rows].count(foul)

    assert times() == 2
    strike_the_foul(me)
    me.keys("F6")
    assert times() == 1
