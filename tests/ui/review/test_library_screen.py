from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from moderator_app.practice.demo import make_demo
from moderator_app.storage.events.rankings import rankings
from moderator_app.storage.records.writer import write_record
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import LibraryRoute
from tests.support import known_game as known
from tests.support.review_games import troubled
from tests.support.window import click, finish_jobs, press, shown_text, top


def cells(table, y):
    return [table.model().index(y, x).data() for x in range(table.model().columnCount())]


def test_an_empty_library_opens_a_record(desk, choose_file, tmp_path, qtbot):
    write_record(troubled(), tmp_path / "game.json")
    desk.go(LibraryRoute())
    assert tr("library.empty") in shown_text(desk)
    choose_file(tmp_path / "game.json")
    click(desk, "library.open_file")
    finish_jobs(desk, qtbot)
    assert desk.screen.game.id == troubled().id
    desk.navigator.back()
    assert cells(desk.screen.table, 0)[2:5] == ["<u>T</u> & co", tr("wins.good"), tr("status.finished")]


def test_a_search_is_still_there_on_coming_back(desk):
    games = [known.known_game(known.CONCEDED, names=(name,)) for name in ("Ann", "Bo", "Anna")]
    for game in games:
        desk.store.save(game)
    desk.go(LibraryRoute())
    bar = desk.screen.search_bar
    QTest.keyClicks(bar.words, "ann")
    bar.period.select("week")
    bar.winner.select("wolves")
    assert tr("library.none_found") in shown_text(desk)
    bar.winner.select("good")
    QTest.keyClick(bar.words, Qt.Key.Key_Return)
    press(desk, Qt.Key.Key_Down)
    chosen = desk.screen.table.current()
    press(desk, Qt.Key.Key_Return)
    assert desk.screen.game.id == chosen.id
    desk.navigator.back()
    assert desk.screen.search_bar.period.value() == "week"
    assert {game.names[0] for game in desk.screen.table.items} == {"Ann", "Anna"}
    assert desk.screen.table.current() == chosen


def test_players_sort_and_lead_to_their_own_games(desk, qtbot):
    for names, practice in ((("Ann", "Anna"), False), (("", "Ann"), False), (("Ann", "Cy"), True)):
        desk.store.save(known.known_game(known.CONCEDED, names=names, practice=practice))
    desk.go(LibraryRoute(tab=1))
    finish_jobs(desk, qtbot)
    page = desk.screen.players
    assert cells(page.table, 0) == ["Ann", "50%  (1/2)", "100%  (1/1)", "0%  (0/1)", "100%  (1/1)", "+1", "0", "0"]
    assert page.roles.rowCount() == 2
    page.table.horizontalHeader().setSortIndicator(5, Qt.SortOrder.AscendingOrder)
    assert [career.name for career in page.table.items] == ["Anna", "Ann"]
    click(desk, "players.games")
    assert [game.names[:2] for game in desk.screen.table.items] == [("Ann", "Anna")]


def test_an_event_is_rescored_from_the_library(open_desk, tmp_path, qtbot):
    event_id = make_demo(tmp_path / "data", "en")
    desk = open_desk(language="en")
    desk.store.save(known.known_game(known.CONCEDED))
    desk.go(LibraryRoute(event=event_id))
    assert {game.event for game in desk.screen.table.items} == {event_id}
    click(desk, "reading.of_event")
    finish_jobs(desk, qtbot)
    sheet = top(desk)
    sheet.values.fields["win"].setValue(50)
    sheet.compare()
    best = float(sheet.moves.item(0, 2).text())
    assert rankings(desk.database, event_id)[0].rows[0].total < best
    sheet.reason.setText("agreed")
    click(desk, "reading.adopt")
    assert rankings(desk.database, event_id)[0].rows[0].total == best
