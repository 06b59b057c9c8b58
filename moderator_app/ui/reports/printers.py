"""The system's printers. Call these through the module, so that a test can stand in for them."""

from PySide6.QtGui import QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from moderator_app.rules.message import refuse
from moderator_app.ui.reports.paper import Printout, ProgressCallback, paint_sides


def names() -> list[str]:
    """The printers' names, with the default printer first."""
    default = QPrinterInfo.defaultPrinterName()
    return sorted(QPrinterInfo.availablePrinterNames(), key=lambda name: name != default)


def named(name: str) -> QPrinter:
    found = QPrinterInfo.printerInfo(name)
    # Qt would print on the default one instead.
    if found.isNull():
        raise refuse("preview.print_failed", printer=name)
    return QPrinter(found, QPrinter.PrinterMode.HighResolution)


def send(paper: Printout, printer: QPrinter, copies: int, both_sides: bool, progress: ProgressCallback) -> None:
    """Raises `Refusal` if the printer does not take it."""
    printer.setDocName(paper.title)
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if both_sides else QPrinter.DuplexMode.DuplexNone)
    sides = list(paper.sides)
    if printer.supportsMultipleCopies():
        printer.setCopyCount(copies)
        printer.setCollateCopies(True)
    else:
        # A blank side keeps the next copy off the back of this one.
        blank = [lambda _: None] if both_sides and len(sides) % 2 else []
        sides = [*sides, *blank] * (copies - 1) + sides
    painter = QPainter()
    if not painter.begin(printer):
        raise refuse("preview.print_failed", printer=printer.printerName())
    with painter:
        try:
            paint_sides(painter, printer, sides, progress)
        except Exception:
            printer.abort()
            raise
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise refuse("preview.print_failed", printer=printer.printerName())
