"""A job and the window never use Qt's signals at once, which could freeze both."""

import sys
import time
from threading import main_thread

import pytest

from moderator_app.reports.pages import Lines, Page
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.reports import pages
from moderator_app.ui.reports.paper import pdf_bytes
from tests.support.window import finish_jobs

PAGE = Page("规则", "", [Lines("", ["一行"] * 70)])
JOBS = {
    "pdf": lambda progress: pdf_bytes(pages.pages_paper([PAGE], progress), progress),
    "picture": lambda _: pages.page_image(PAGE),
}


def window_is_paused():
    frame = sys._current_frames()[main_thread().ident]
    while frame and frame.f_code.co_name != "pause_if_asked":
        frame = frame.f_back
    return frame is not None


@pytest.mark.parametrize("job", JOBS)
def test_a_job_makes_text_documents_only_while_the_window_is_paused(desk, qtbot, monkeypatch, job):
    paused, results, document = [], [], pages.QTextDocument

    def watched_document():
        # Time for the window to move on, if it can.
        time.sleep(0.02)
        paused.append(window_is_paused())
        return document()

    monkeypatch.setattr(pages, "QTextDocument", watched_document)
    run_job(desk.window, "", JOBS[job], results.append)
    finish_jobs(desk, qtbot)
    assert set(paused) == {True} and len(results) == 1


def test_closing_the_window_lets_a_job_finish_its_pages(desk):
    made = []
    run_job(desk.window, "", lambda progress: made.append(JOBS["pdf"](progress)), lambda _: None)
    desk.window.close()
    assert made[0].startswith(b"%PDF")
