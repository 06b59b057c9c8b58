"""A form laid over the screen, inside the window: it makes no sound, blocks nothing, and the cover hides it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QWidget

from moderator_app.rules.message import Refusal
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.layer import Layer
from moderator_app.ui.kit.reason_edit import reason_edit
from moderator_app.ui.kit.widgets import ButtonKind, button, column, fields, label, line_edit, row
from moderator_app.ui.kit.words import tr, words

_MARGIN = 20


class Sheet(Layer):
    """Fill `body`, add actions, then `host.open(sheet)`. Escape closes it, and Enter takes the primary action."""

    def __init__(self, host: Host, title: str, width: int = 520, tall: bool = False) -> None:
        super().__init__()
        self.host = host
        self._width = theme.px(width)
        self._primary: QPushButton | None = None
        self.body = column(gap=10)
        self.error = label(kind="error", wrap=True)
        self.error.hide()
        self.close_button = button(tr("ui.close"), self.dismiss)
        self.footer = row(None, self.close_button)
        self.card = QFrame()
        self.card.setObjectName("sheet")
        self.card.setAccessibleName(title)
        self.card.setLayout(column(Elided(title, "title"), (self.body, 1), self.error, self.footer, gap=12, margin=20))
        middle = row(None, self.card, None, gap=0)
        self.setLayout(column((middle, 1), margin=_MARGIN) if tall else column(None, middle, None, margin=_MARGIN))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def add_action(self, text: str, act: Callable[[], object], kind: ButtonKind = "primary") -> QPushButton:
        """The sheet closes after `act`, unless that returns `False` or raises `Refusal`, whose reason it shows."""
        made = button(text, lambda: self._run(act), kind)
        self.footer.addWidget(made)
        self.close_button.setText(tr("ui.cancel"))
        if kind == "primary":
            self._primary = made
        return made

    def _run(self, act: Callable[[], object]) -> None:
        outcome: list[object] = []
        if self.host.attempt(lambda: outcome.append(act()), self.refuse) and outcome[0] is not False:
            self.dismiss()

    def refuse(self, refused: Refusal) -> None:
        self.error.setText(words(refused.reason))
        self.error.show()

    def dismiss(self) -> None:
        self.host.close_sheet(self)

    def _tab_stops(self) -> list[QWidget]:
        """What Tab visits, with the footer last."""
        found = [w for w in self.card.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        stops = [w for w in found if w.isVisibleTo(self) and w.isEnabled() and not w.focusProxy() and not w.isWindow()]
        place = {w: w.mapTo(self, w.rect().topLeft()) for w in stops}
        return sorted(stops, key=lambda w: (self.footer.indexOf(w) >= 0, place[w].y() // 16, place[w].x()))

    def enter(self) -> None:
        """Focus the first field, or else the primary action."""
        if layout := self.layout():
            layout.activate()
        inside = [w for w in self._tab_stops() if self.footer.indexOf(w) < 0]
        (self.focusWidget() or next(iter(inside), None) or self._primary or self.close_button).setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops, now = self._tab_stops(), QApplication.focusWidget()
        place = stops.index(now) if now in stops else -forward
        if stops:
            stops[(place + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._primary:
            self._primary.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.card.setFixedWidth(min(self._width, self.contentsRect().width() - 2 * _MARGIN))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, 150))


def ask_text(
    host: Host, title: str, field: str, take: Callable[[str], object], text: str = "", note: str = ""
) -> Sheet:
    """Ask for one line, such as a reason. `take` is as for `Sheet.add_action`."""
    sheet = Sheet(host, title)
    edit = reason_edit("slip") if field == tr("ui.reason") else line_edit(field)
    edit.setText(text)
    if note:
        sheet.body.addWidget(label(note, "muted", wrap=True))
    sheet.body.addLayout(fields((field, edit)))
    sheet.add_action(tr("ui.ok"), lambda: take(edit.text().strip()))
    return host.open(sheet)


def ask_first(host: Host, title: str, question: str, action: str, act: Callable[[], object]) -> Sheet:
    """Ask before doing something."""
    sheet = Sheet(host, title)
    sheet.body.addWidget(label(question, wrap=True))
    sheet.add_action(action, act)
    return host.open(sheet)


def tell(host: Host, title: str, message: str) -> Sheet:
    """Show a message that must be read, until it is closed."""
    sheet, shown = Sheet(host, title, 600), label(message, wrap=True)
    shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sheet.body.addWidget(shown)
    return host.open(sheet)
