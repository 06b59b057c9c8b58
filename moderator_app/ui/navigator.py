"""Opens screens, and keeps the history for going back."""

from collections.abc import Callable

from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.routes import EventRoute, HomeRoute, Route
from moderator_app.ui.window import MainWindow


class Navigator:
    """If a screen refuses to be built, the user is told why and stays where he is."""

    def __init__(self, window: MainWindow, build: Callable[[Route], Screen]) -> None:
        self._window, self._build = window, build
        self._history: list[Route] = []

    def go(self, route: Route) -> None:
        """Open a screen. Back then returns to the current one."""
        self._open([*self._current_history(), route])

    def swap(self, route: Route) -> None:
        """Open a screen in place of this one."""
        self._open([*self._history[:-1], route])

    def back(self) -> None:
        if self._window.current.lets_go(self._back):
            self._back()

    def _back(self) -> None:
        if len(self._history) > 1 and not self._open(self._history[:-1]):
            self.home()

    def home(self) -> None:
        self._open([HomeRoute()])

    def rebuild(self) -> None:
        self._open(self._current_history())

    def here(self) -> Route:
        """The route of the open screen as it is now, including its current tab."""
        return self._current_history()[-1]

    def event_on_show(self) -> str | None:
        """The id of the event whose own screen is open."""
        return next((route.event_id for route in self._history[-1:] if isinstance(route, EventRoute)), None)

    def _current_history(self) -> list[Route]:
        return [*self._history[:-1], *(self._window.current.route() or opened for opened in self._history[-1:])]

    def _open(self, history: list[Route]) -> bool:
        def open_screen() -> None:
            screen = self._build(history[-1])
            self._window.leave_screen()
            self._history = history
            screen.back_button.setVisible(len(history) > 1)
            screen.back_asked.connect(self.back)
            self._window.show_screen(screen)

        return self._window.attempt(open_screen)
