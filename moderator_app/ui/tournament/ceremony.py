"""The end of an event: its podium, and its poster."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from moderator_app.reports.event_poster import event_poster
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.layer import Layer
from moderator_app.ui.kit.widgets import button, column, row
from moderator_app.ui.kit.words import language, spoken_language, tr
from moderator_app.ui.projector.ceremony import podium_scene
from moderator_app.ui.projector.painting import paint
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.projector.scene import ProjectorScene
from moderator_app.ui.reports.preview import show_poster
from moderator_app.ui.tournament.open_event import OpenEvent


class _SceneWidget(QWidget):
    def __init__(self, scene: ProjectorScene) -> None:
        super().__init__()
        self.scene = scene

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint(painter, self.size(), self.scene, None)


class PodiumLayer(Layer):
    """Shows the podium over the whole window, and on the projector too, until it is closed."""

    def __init__(self, host: Host, projector: Projector, scene: ProjectorScene) -> None:
        super().__init__()
        self._host, self._projector = host, projector
        self.picture, self._projected = _SceneWidget(scene), _SceneWidget(scene)
        self.picture.setAccessibleName(tr("reports.podium"))
        self.picture.setLayout(column(row(None, button(tr("reports.podium_keys"), self._close)), None, margin=8))
        self.setLayout(column(self.picture))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.closed.connect(self._release)
        keep_awake(self, True)
        if projector.present(self._projected):
            host.notify(tr("reports.podium_projected"))

    def _close(self) -> None:
        self._host.close_sheet(self)

    def _release(self) -> None:
        keep_awake(self, False)
        self._projector.present(None)
        self._projected.deleteLater()

    def enter(self) -> None:
        self.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab must not reach the screen below."""
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


def show_podium(current: OpenEvent, projector: Projector) -> None:
    """The players read it, so it is in the language that the judge speaks."""
    if scene := podium_scene(current.ledger, spoken_language()):
        current.host.open(PodiumLayer(current.host, projector, scene))
    else:
        current.host.notify(tr("reports.podium_undecided"))


def preview_poster(current: OpenEvent) -> None:
    show_poster(current.host, event_poster(current.ledger, language()))
