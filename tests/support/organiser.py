"""Running an event through the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from moderator_app.practice.table import play_game
from moderator_app.ui.kit.line_list import LineList
from moderator_app.ui.kit.words import tr
from tests.support.events import paper_rows_of
from tests.support.previews import save_preview
from tests.support.window import click, find, finish_jobs, press, top


class Organiser:
    def __init__(self, desk, qtbot, choose_file):
        self.desk, self.qtbot, self.choose_file = desk, qtbot, choose_file

    @property
    def ledger(self):
        return self.desk.screen.current.ledger

    def activate(self):
        self.desk.window.activateWindow()
        self.qtbot.waitUntil(self.desk.window.isActiveWindow)

    def click(self, key, **args):
        click(self.desk, key, **args)
        finish_jobs(self.desk, self.qtbot)
        QApplication.processEvents()

    def with_file(self, path, key):
        """Press a button that asks for a file, whether or not its words end in an ellipsis."""
        self.choose_file(path)
        QApplication.processEvents()
        named = (each for each in top(self.desk).findChildren(type(self.desk.screen.menu_button)) if each.isVisible())
        next(each for each in named if each.accessibleName().removesuffix("…") == tr(key)).click()
        finish_jobs(self.desk, self.qtbot)
        return path

    def report(self, path, name):
        """Save a report of the reports tab from its preview."""
        self.click(f"reports.{name}")
        return save_preview(self.desk, self.qtbot, self.choose_file, path)

    def type(self, key, text):
        find(self.desk, tr(key), QLineEdit).setText(text)

    def choose(self, name, text):
        combo = find(self.desk, name, QComboBox)
        assert combo.findText(text) >= 0
        combo.setCurrentText(text)

    def tab(self, name):
        self.desk.screen.show_tab(name)
        QApplication.processEvents()
        return self.desk.screen.pages[name]

    def click_cell(self, table, y, x):
        table.scrollToItem(table.item(y, x))
        QTest.mouseClick(
            table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualItemRect(table.item(y, x)).center()
        )

    def pick_player(self, name):
        tab = self.tab("players")
        self.click_cell(tab.table, [player.name for player in tab.players].index(name), 1)

    def pick_game(self, group, number, table=0):
        place = [fixture.key for fixture in self.ledger.event.fixtures].index((group, number, table))
        self.click_cell(self.tab("games").table, place, 0)

    def open_game(self, group, number):
        self.pick_game(group, number)
        QTest.mouseClick(self.tab("games").play, Qt.MouseButton.LeftButton)
        QApplication.processEvents()
        return self.desk.screen.session

    def judge(self, group, number, seed):
        """Simulated players play the game on the game screen, and the judge confirms it there."""
        self.open_game(group, number)
        return self.play_out(seed)

    def play_out(self, seed):
        session = self.desk.screen.session
        session.change(lambda game: play_game(game, seed))
        press(self.desk, Qt.Key.Key_Return)
        self.type("play.judge", "Sample judge")
        if fake_claim := top(self.desk).fake_claim:
            fake_claim[False].click()
        self.click("play.confirm_result")
        game = session.game
        self.click_back()
        return game

    def enter_paper(self, totals=()):
        """The picked game: good wins, with the board's cards in order, and these totals from seat 1 on."""
        self.click("paper.enter")
        sheet = top(self.desk)
        self.choose(tr("handout.blank_winner"), tr("wins.good"))
        for seat, row in zip(sheet.seats, paper_rows_of(self.ledger.event, sheet.fixture), strict=True):
            seat.role.select(row.role)
        for seat, total in zip(sheet.seats, totals, strict=False):
            seat.total.setValue(total)
        self.type("play.judge", "Sample judge")
        self.click("ui.save")

    def click_back(self):
        self.desk.screen.back_button.click()
        finish_jobs(self.desk, self.qtbot)

    def lines(self):
        return [row.text for each in top(self.desk).findChildren(LineList) if each.isVisible() for row in each.rows]


def cells(table):
    model = table.model()
    return [[model.index(y, x).data() for x in range(model.columnCount())] for y in range(model.rowCount())]
