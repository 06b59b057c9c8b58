import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QTableView

from moderator_app.reports.pages import Lines, Page, Table
from moderator_app.reports.poster import Place, Poster
from moderator_app.ui.kit.words import tr
from moderator_app.ui.reports import printers
from moderator_app.ui.reports.paper import side_image
from moderator_app.ui.reports.preview import preview_pages, show_poster
from moderator_app.ui.reports.spreadsheet_preview import preview_tables
from tests.support.organiser import cells
from tests.support.previews import pdf_pages, save_preview
from tests.support.window import click, find, finish_jobs, press, shown_text, top

POSTER = Poster("月下杯", podium=[Place(1, "雨水", 9)])


@pytest.fixture
def three_pages(desk, qtbot):
    preview_pages(desk.window, "规则", "规则", [Page(f"第{n}章", "", [Lines("", ["…"])]) for n in range(3)])
    finish_jobs(desk, qtbot)
    return top(desk)


@pytest.fixture
def printed(monkeypatch, tmp_path):
    """The file that the one printer prints to."""
    path = tmp_path / "tray" / "out.pdf"
    path.parent.mkdir()

    def named(name):
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setOutputFileName(str(path))
        return printer

    monkeypatch.setattr(printers, "names", lambda: ["前台"])
    monkeypatch.setattr(printers, "named", named)
    return path


def test_a_poster_is_copied_and_saved_as_the_same_picture(desk, qtbot, choose_file, tmp_path):
    show_poster(desk.window, POSTER)
    finish_jobs(desk, qtbot)
    press(desk, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    saved = QImage(str(save_preview(desk, qtbot, choose_file, tmp_path / "a.png")))
    assert saved.width() == 1080
    assert QGuiApplication.clipboard().image() == saved


def test_asking_twice_opens_one_preview(desk, qtbot):
    show_poster(desk.window, POSTER)
    show_poster(desk.window, POSTER)
    finish_jobs(desk, qtbot)
    assert len(desk.window.sheets) == 1


@pytest.mark.parametrize("whole", [False, True])
def test_the_page_in_view_is_the_one_that_is_copied(desk, three_pages, whole):
    three_pages.whole.setChecked(whole)
    press(desk, Qt.Key.Key_End)
    assert "第 3 页，共 3 页" in shown_text(desk)
    click(desk, "preview.copy")
    first, _, last = map(side_image, three_pages.report.sides)
    assert QGuiApplication.clipboard().image() == last != first


def test_with_no_printer_it_says_what_to_do(desk, three_pages):
    three_pages.print_button.click()
    assert tr("preview.no_printer") in shown_text(desk)


@pytest.mark.parametrize(("pages", "copies", "both_sides", "sides"), [(0, 1, 0, 3), (1, 2, 0, 2), (0, 2, 1, 7)])
def test_the_printer_gets_the_pages_and_copies_asked_for(
    desk, qtbot, three_pages, printed, pages, copies, both_sides, sides
):
    three_pages.print_button.click()
    form = top(desk)
    form.pages.setCurrentIndex(pages)
    form.copies.setValue(copies)
    form.both_sides.setChecked(bool(both_sides))
    click(desk, "preview.print")
    finish_jobs(desk, qtbot)
    assert pdf_pages(printed) == sides
    assert desk.window.toast_label.text() == "已发送到打印机 前台。"


def test_a_printer_that_refuses_is_reported(desk, qtbot, three_pages, printed):
    printed.parent.rmdir()
    three_pages.print_button.click()
    click(desk, "preview.print")
    finish_jobs(desk, qtbot)
    assert "没能发送到打印机" in shown_text(desk)


def test_a_workbook_shows_each_table_and_saves_the_one_in_view_as_csv(desk, qtbot, choose_file, tmp_path):
    tables = [Table("甲", ["a"], [[1]]), Table("乙", ["b", "c"], [["<b>雨水", 1.5]], warnings=["有出入"])]
    preview_tables(desk.window, "月下杯", lambda _: tables)
    finish_jobs(desk, qtbot)
    top(desk).tabs.setCurrentIndex(1)
    assert cells(find(desk, "乙", QTableView)) == [["<b>雨水", "1.5"]]
    assert "有出入" in shown_text(desk)
    saved = save_preview(desk, qtbot, choose_file, tmp_path / "a.csv")
    assert saved.read_text("utf-8-sig").splitlines()[:2] == ["b,c", "<b>雨水,1.5"]
