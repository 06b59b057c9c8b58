"""The way from one screen to another, and back."""

from collections.abc import Callable

from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.routes import EventRoute, HomeRoute, Route
from moderator_app.ui.window import MainWindow


class Navigator:
    """If a screen refuses to be built, the user is told why and stays where he is."""

    def __init__(self, window: MainWindow, build: Callable[[Route], Screen]) -> None:
        self._window, self._build = window, build
        self._trail: list[Route] = []

    def go(self, route: Route) -> None:
        """Back returns to the screen that is open now."""
        self._travel([*self._remembered(), route])

    def swap(self, route: Route) -> None:
        """Open a screen in place of this one."""
        self._travel([*self._trail[:-1], route])

    def back(self) -> None:
        if self._window.current.lets_go(self._back):
            self._back()

    def _back(self) -> None:
        if len(self._trail) > 1 and not self._travel(self._trail[:-1]):
            self.home()

    def home(self) -> None:
        self._travel([HomeRoute()])

    def rebuild(self) -> None:
        self._travel(self._remembered())

    def here(self) -> Route:
        """The open screen as it is now, with the tab that is on show."""
        return self._remembered()[-1]

    def event_on_show(self) -> str | None:
        """The id of the event whose own screen is open."""
        return next((route.event_id for route in self._trail[-1:] if isinstance(route, EventRoute)), None)

    def _remembered(self) -> list[Route]:
        return [*self._trail[:-1], *(self._window.current.route() or opened for opened in self._trail[-1:])]

    def _travel(self, trail: list[Route]) -> bool:
        def travel() -> None:
            screen = self._build(trail[-1])
            self._window.leave_screen()
            self._trail = trail
            screen.back_button.setVisible(len(trail) > 1)
            screen.back_asked.connect(self.back)
            self._window.show_screen(screen)

        return self._window.attempt(travel)
