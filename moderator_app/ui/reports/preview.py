"""The preview of a picture or of pages, from which it is saved, printed or copied."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication, QImage

from moderator_app.reports.pages import Page
from moderator_app.reports.poster import Poster
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import Progress, T, run_job
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, label
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.reports.canvas import png_bytes
from moderator_app.ui.reports.pages import pages_paper
from moderator_app.ui.reports.paper import Printout, image_paper, pdf_bytes, side_image
from moderator_app.ui.reports.poster import poster_image
from moderator_app.ui.reports.print_sheet import ask_print
from moderator_app.ui.reports.saving import save
from moderator_app.ui.reports.viewer import Viewer

_PREVIEW = "preview"


class PreviewSheet(Sheet):
    """It stays open after each action, since a poster is often both copied and saved."""

    def __init__(self, host: Host, title: str, file_stem: str, report: Printout | QImage) -> None:
        paged = isinstance(report, Printout)
        super().__init__(host, title, 880, tall=True)
        self._title, self._file_stem, self.report = title, file_stem, report
        self.viewer, self.place = Viewer(title, report), label(kind="muted")
        self.body.addWidget(self.viewer, 1)
        self.whole = button(tr("preview.whole_page" if paged else "preview.whole_picture"), kind="quiet")
        self.whole.setCheckable(True)
        self.whole.toggled.connect(self.viewer.show_whole)
        self.footer.insertWidget(0, self.whole)
        self.footer.insertWidget(1, self.place)
        self.copy_button = self.add_action(tr("preview.copy"), self._copy, "")
        self.print_button = self.add_action(tr("preview.print") + "…", self._print, "")
        self.save_button = self.add_action(tr("preview.save", kind="PDF" if paged else "PNG"), self._save)
        self.close_button.setText(tr("ui.close"))
        keys = {"Ctrl+C": self.copy_button, "Ctrl+P": self.print_button, "Ctrl+S": self.save_button}
        bind(self, {key: pressed.click for key, pressed in keys.items()})
        self.viewer.moved.connect(self._show_place)
        self._show_place()

    def _show_place(self) -> None:
        if isinstance(self.report, Printout):
            self.place.setText(tr("preview.place", page=self.viewer.page + 1, count=len(self.report.sides)))

    def _copy(self) -> bool:
        report, page = self.report, self.viewer.page
        QGuiApplication.clipboard().setImage(side_image(report.sides[page]) if isinstance(report, Printout) else report)
        several = isinstance(report, Printout) and len(report.sides) > 1
        self.host.notify(tr("preview.copied_page", page=page + 1) if several else tr("preview.copied"))
        return False

    def _print(self) -> bool:
        if isinstance(self.report, Printout):
            ask_print(self.host, self.report, self.viewer.page)
        else:
            ask_print(self.host, image_paper(self._title, self.report), None)
        return False

    def _save(self) -> bool:
        report = self.report
        if isinstance(report, Printout):
            save(self.host, self._title, f"{self._file_stem}.pdf", partial(pdf_bytes, report))
        else:
            save(self.host, self._title, f"{self._file_stem}.png", lambda _: png_bytes(report))
        return False


def open_when_made(host: Host, title: str, make: Callable[[Progress], T], sheet: Callable[[T], Sheet]) -> None:
    """Run `make` in a thread, then open the sheet for its result."""

    def show(made: T) -> None:
        # A double click starts two jobs, but must open only one preview.
        if not any(each.objectName() == _PREVIEW for each in host.sheets):
            host.open(sheet(made)).setObjectName(_PREVIEW)

    run_job(host, title, make, show)


def preview(host: Host, title: str, file_stem: str, make: Callable[[Progress], Printout | QImage]) -> None:
    open_when_made(host, title, make, partial(PreviewSheet, host, title, file_stem))


def preview_pages(host: Host, title: str, file_stem: str, pages: Sequence[Page]) -> None:
    preview(host, title, file_stem, partial(pages_paper, pages))


def show_poster(host: Host, poster: Poster) -> None:
    """Open the preview of a poster, which must be in the window's language."""
    title, lang = tr("poster.title"), language()
    preview(host, title, f"{poster.title[:40]} {title}", lambda _: poster_image(poster, lang))
