"""Projector mode: which screen the players see, and keeping the judge's window off it."""

from functools import cached_property

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

from moderator_app.ui.at_table import AtTable
from moderator_app.ui.awake import keep_awake
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.projector.displays import Displays
from moderator_app.ui.projector.rankings import Rankings
from moderator_app.ui.projector.window import ProjectorWindow
from moderator_app.ui.window import MainWindow

# Screens change in several steps, and a window that is being dragged cannot be moved.
_SETTLE_MS = 300


class Projector(QObject):
    """Runs the players' window. Even while it is off, a change of screens during a game covers the judge's window."""

    changed = Signal()

    def __init__(self, main_window: MainWindow, navigator: Navigator, folder: DataFolder, at_table: AtTable) -> None:
        super().__init__(main_window)
        self._main_window, self._navigator, self._folder, self._at_table = main_window, navigator, folder, at_table
        self.active = False
        self.displays = Displays(self)
        # The user has turned it on, so it returns by itself whenever there is a screen for it.
        self._wanted = False
        self._presenting = False
        # The name of the screen that the players see.
        self._audience: str | None = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._arrange)
        self.displays.changed.connect(self._screens_changed)
        at_table.changed.connect(self._check_mirror)
        main_window.leaving.connect(self._stop_presenting)

    @cached_property
    def window(self) -> ProjectorWindow:
        rankings = Rankings(self._main_window, self._navigator, self._folder)
        window = ProjectorWindow(self._at_table, rankings, self._main_window.windowIcon())
        window.closed.connect(self._stop)
        self.destroyed.connect(window.deleteLater)
        self._main_window.installEventFilter(self)
        return window

    def toggle(self) -> None:
        if self.active:
            self._stop()
        else:
            self._start()

    def present(self, widget: QWidget | None) -> bool:
        """Show a widget in place of the table, turning the projector on. False if there is no second screen.

        The widget stays, even if the projector is turned off and on, until `None` is passed or the judge leaves the
        screen. It is then left with no parent.
        """
        if widget or self._presenting:
            self._presenting = widget is not None
            self.window.present(widget)
        if widget and not self.active and self._free_screens():
            self._start()
        return self.active

    def _stop_presenting(self) -> None:
        self.present(None)

    def _free_screens(self) -> list[QScreen]:
        judge = self.displays.holding(self._main_window, self.displays.screens())
        return self.displays.apart_from(judge) if judge else []

    def _start(self) -> bool:
        # With several to choose from, each start takes the next.
        names = [screen.name() for screen in self._free_screens()]
        if names:
            self._audience = names[(names.index(self._audience) + 1) % len(names) if self._audience in names else 0]
        self._wanted = True
        self._arrange()
        return self.active

    def _stop(self) -> None:
        self._wanted = False
        self._set_active(False)

    def _set_active(self, on: bool) -> None:
        if on != self.active:
            self.active = on
            keep_awake(self, on)
            if not on:
                self.window.hide()
            self.changed.emit()

    def _cover(self, note_key: str) -> None:
        self._main_window.set_covered(True)
        if self.displays.duplicates(self._main_window):
            note_key = "projector.duplicated"
        if cover := self._main_window.cover:
            cover.note.setText(tr(note_key))

    def _check_mirror(self) -> None:
        """Cover a game that opens on a screen that is already duplicated. Practice is exempt: a class may watch it."""
        session = self._at_table.session
        if session and not session.game.header.practice and self.displays.duplicates(self._main_window):
            self._cover("projector.duplicated")

    def _screens_changed(self) -> None:
        if self._wanted or self._at_table.session:
            self._cover("projector.screens_changed")
        if self._wanted:
            self._arrange()
            self._settle.start()

    def _arrange(self) -> None:
        if not self._wanted:
            return
        displays, main_window = self.displays, self._main_window
        audience = displays.named(self._audience) or next(iter(self._free_screens()), None)
        home = displays.holding(main_window, displays.apart_from(audience)) if audience else None
        if audience is None or home is None:
            self._cover("projector.no_screen")
            self._set_active(False)
            return
        self._audience = audience.name()
        if self._overlaps_audience():
            self._cover("projector.moved_back")
            displays.move_onto(home, main_window)
        elif not self.active and main_window.covered:
            self._cover("projector.showing")
        displays.fill(audience, self.window)
        self._set_active(True)

    def _overlaps_audience(self) -> bool:
        audience = self.displays.named(self._audience)
        return audience is not None and self.displays.overlap(self._main_window, audience) > 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self.active and self._overlaps_audience():
            self._cover("projector.moved_back")
            self._settle.start()
        return False
