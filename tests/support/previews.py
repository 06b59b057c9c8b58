"""Saving what a preview shows."""

import re

from tests.support.window import finish_jobs, top


def save_preview(desk, qtbot, choose_file, path):
    """Waits for the preview, and presses the button that saves a file of this kind."""
    finish_jobs(desk, qtbot)
    choose_file(path)
    sheet = top(desk)
    (sheet.csv_button if path.suffix == ".csv" else sheet.save_button).click()
    finish_jobs(desk, qtbot)
    sheet.dismiss()
    return path


def pdf_pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))
