"""The window on the players' screen."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QIcon, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from moderator_app.judging.session import Session
from moderator_app.judging.view import ClockView
from moderator_app.rules.model.views import public_view
from moderator_app.text import text
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.game.timer_face import clock_text
from moderator_app.ui.kit.widgets import column
from moderator_app.ui.kit.words import spoken_language, tr
from moderator_app.ui.projector.painting import paint
from moderator_app.ui.projector.rankings import Rankings
from moderator_app.ui.projector.scene import Floor, ProjectorScene, table_scene

# The window polls the game, so that it neither delays a key press nor reveals one by its timing.
_POLL_MS = 100


def _floor(clock: ClockView | None) -> Floor | None:
    lang = spoken_language()
    if clock is None or clock.speaker is None:
        return None
    note = text("projector.next", lang, seat=clock.waiting[0]) if clock.waiting else ""
    if clock.begun and not clock.running:
        note = text("projector.paused", lang)
    return Floor(clock.speaker, clock_text(clock.left, lang), clock.share, clock.warning, clock.running, note)


class ProjectorWindow(QWidget):
    closed = Signal()

    def __init__(self, at_table: AtTable, rankings: Rankings, icon: QIcon) -> None:
        # On top, so that no other window can show there; and it never takes the keyboard focus.
        flags = Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint
        super().__init__(None, flags | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setWindowTitle(tr("ui.projector"))
        self.setWindowIcon(icon)
        self._at_table = at_table
        self.scene = ProjectorScene()
        self.floor: Floor | None = None
        self._rankings = rankings
        self._inputs: tuple[object, ...] = ()
        self.presented: QWidget | None = None
        self._stage = column()
        # A presented widget must not stretch the window beyond its screen.
        self._stage.setSizeConstraint(self._stage.SizeConstraint.SetNoConstraint)
        self.setLayout(self._stage)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self.follow)

    def present(self, widget: QWidget | None) -> None:
        if widget is not self.presented:
            if old := self.presented:
                old.setParent(None)
            self.presented = widget
            if widget:
                self._stage.addWidget(widget)
                widget.show()
            self.update()

    def follow(self) -> None:
        session = self._at_table.session
        self._rankings.follow(session.game if session else None)
        inputs = (session and session.game, self._rankings.page, spoken_language())
        scene = self.scene
        if not self._inputs or any(now is not then for now, then in zip(inputs, self._inputs, strict=True)):
            self._inputs, scene = inputs, self._scene(session)
        floor = _floor(session.clock.view(session.game.names)) if session and scene.places else None
        if (scene, floor) != (self.scene, self.floor):
            self.scene, self.floor = scene, floor
            self.update()

    def _scene(self, session: Session | None) -> ProjectorScene:
        lang, rankings = spoken_language(), self._rankings.page
        if session is None:
            return rankings
        game = session.game
        if game.voided:
            return ProjectorScene(headline=text("projector.voided", lang))
        title = " · ".join(filter(None, (game.header.title, game.header.setup.board.name.get(lang))))
        return table_scene(public_view(game.state), game.names, title, rankings.listings, lang)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.presented is None:
            with QPainter(self) as painter:
                paint(painter, self.size(), self.scene, self.floor)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow()
        self._poll.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._poll.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
