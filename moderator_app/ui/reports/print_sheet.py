"""Choosing a printer. The system's own dialog is modal, and the cover would not hide it."""

from PySide6.QtWidgets import QCheckBox

from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, tell
from moderator_app.ui.kit.widgets import fields
from moderator_app.ui.kit.words import tr
from moderator_app.ui.reports import printers
from moderator_app.ui.reports.paper import Printout


class PrintSheet(Sheet):
    def __init__(self, host: Host, paper: Printout, names: list[str], in_view: int | None) -> None:
        super().__init__(host, tr("preview.print"), 460)
        self._paper, count = paper, len(paper.sides)
        self.printer = Combo(tr("preview.printer"), [(name, name) for name in names])
        ranges = [(tr("preview.all_pages", count=count), paper.sides)]
        if count > 1 and in_view is not None:
            ranges.append((tr("preview.only_page", page=in_view + 1), [paper.sides[in_view]]))
        self.pages = Combo(tr("preview.pages"), ranges)
        self.copies = Number(tr("preview.copies"), 1, 1, 99, 1)
        self.both_sides = QCheckBox(tr("preview.both_sides"))
        self.body.addLayout(fields(*((w.accessibleName(), w) for w in (self.printer, self.pages, self.copies))))
        self.body.addWidget(self.both_sides)
        self.both_sides.setVisible(count > 1)
        self.add_action(tr("preview.print"), self._print)

    def _print(self) -> None:
        self.copies.interpretText()
        host, name, paper = self.host, self.printer.value(), Printout(self._paper.title, self.pages.value())
        copies, both_sides = int(self.copies.value()), self.both_sides.isChecked()
        run_job(
            host,
            tr("preview.print"),
            lambda progress: printers.send(paper, printers.named(name), copies, both_sides, progress),
            lambda _: host.notify(tr("preview.sent", printer=name)),
        )


def ask_print(host: Host, paper: Printout, in_view: int | None) -> None:
    """`in_view` is the page that may be printed alone."""
    if names := printers.names():
        host.open(PrintSheet(host, paper, names, in_view))
    else:
        tell(host, tr("preview.print"), tr("preview.no_printer"))
