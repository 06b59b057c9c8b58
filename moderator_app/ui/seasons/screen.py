"""A season's ladder, by player and by team."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar

from moderator_app.reports.season import (
    day,
    extent,
    games_head,
    points_head,
    rules,
    season_poster,
    season_tables,
    warnings,
)
from moderator_app.storage.club.occasions import Occasion
from moderator_app.storage.club.seasons import SeasonStore, Standings
from moderator_app.storage.database.connection import Database
from moderator_app.text import number, points
from moderator_app.tournament.seasons import Measure, Rung, Season, by_event, total
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.long_table import Column, LongTable
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, empty, holding, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute, MembersRoute, SeasonsRoute
from moderator_app.ui.seasons.chart import LadderChart
from moderator_app.ui.seasons.sheet import SeasonSheet


class _Outing(NamedTuple):
    """A player's or a team's part in one event."""

    event: Occasion
    games: int
    points: float
    counted: float | None


def _figure(title: str, width: int, value: Callable[[Rung], float], shown: Callable[[float], str]) -> Column[Rung]:
    return Column(title, width, lambda rung: shown(value(rung)), value, lambda rung: "text" if rung.rank else "muted")


def _ladder_columns(season: Season, teams: bool, beside: bool) -> list[Column[Rung]]:
    def ink(rung: Rung) -> str:
        return "muted" if rung.rank is None else "accent" if rung.rank <= 3 else "text"

    head, width = (tr("seasons.players"), 0) if teams else (tr("seasons.team"), 100)
    others: Column[Rung] = Column(head, width, lambda r: tr("members.names", names=r.beside), color=lambda _: "muted")
    # The figure that is not the one ranked by.
    aside: Measure = "total" if season.best or season.measure == "average" else "average"
    return [
        Column(tr("seasons.rank"), 48, lambda r: str(r.rank or "—"), lambda r: r.rank or float("inf"), ink),
        Column(tr("seasons.team" if teams else "seasons.player"), 130 * teams, lambda r: r.name, color=ink),
        *([others] if beside else []),
        _figure(words(games_head(teams)), 56, lambda r: r.games, number),
        _figure(tr("players.win_rate"), 68, lambda r: r.wins / r.games, "{:.0%}".format),
        _figure(tr("share.mvp"), 48, lambda r: r.mvps, number),
        _figure(tr(f"seasons.{aside}"), 66, lambda r: getattr(r, aside), number),
        Column(words(points_head(season)), 104, lambda r: number(r.points), lambda r: r.points, ink),
    ]


def _outing_columns(season: Season) -> list[Column[_Outing]]:
    def counted(each: _Outing) -> str:
        return "—" if each.counted is None else points(each.counted)

    columns: list[Column[_Outing]] = [
        Column(tr("seasons.date"), 56, lambda each: day(each.event)[5:], lambda e: day(e.event), lambda _: "muted"),
        Column(tr("seasons.event"), 0, lambda each: each.event.name),
        Column(tr("seasons.games"), 54, lambda each: str(each.games), lambda each: each.games),
        Column(tr("seasons.points"), 54, lambda each: points(each.points), lambda each: each.points),
        Column(tr("seasons.counted"), 66, counted, lambda each: each.counted or 0),
    ]
    return columns if season.best else columns[:-1]


class SeasonsScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, database: Database, route: SeasonsRoute) -> None:
        super().__init__(tr("home.seasons"))
        self.host, self.navigator, self._store = host, navigator, SeasonStore(database)
        seasons = self._store.seasons()
        season = next((each for each in seasons if each.id == route.season_id), next(iter(seasons), None))
        self.standings: Standings | None = self._store.standings(season) if season else None
        self.tools.addWidget(button(tr("members.title"), lambda: navigator.go(MembersRoute()), "quiet"))
        self.new_button = button(tr("seasons.new") + "…", lambda: self._edit(None), "quiet" if season else "primary")
        bind(self, {"Ctrl+N": self.new_button.click})
        if self.standings is None:
            about = label(tr("seasons.empty"), "muted", wrap=True)
            about.setAlignment(Qt.AlignmentFlag.AlignCenter)
            title = row(None, label(tr("seasons.none_yet"), "title"), None)
            self.body.addLayout(column(None, title, about, row(None, self.new_button, None), None, gap=14))
        else:
            self.tools.addWidget(self.new_button)
            self._lay_out(self.standings, seasons, route.teams)

    def _lay_out(self, standings: Standings, seasons: list[Season], teams: bool) -> None:
        season = standings.season
        self.choice = Combo(tr("seasons.season"), [(each.name, each.id) for each in seasons], season.id)
        self.choice.setMinimumWidth(theme.px(230))
        edit = button(tr("seasons.edit") + "…", lambda: self._edit(season))
        reports = (
            button(tr("seasons.workbook"), self._workbook),
            button(tr("seasons.poster"), self._poster, "primary"),
        )
        for each in reports:
            each.setEnabled(bool(standings.games))
        self.body.addLayout(row(self.choice, edit, (Elided(words(extent(standings)), "muted"), 1), *reports, gap=10))
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("home.seasons"))
        self.tabs.addTab(tr("seasons.player_ladder"))
        if any(score.team for score in standings.scores):
            self.tabs.addTab(tr("seasons.team_ladder"))
        self.tabs.setCurrentIndex(teams)
        self._ladder_place, self.chart, self.name = column(), LadderChart(standings), Elided("", "heading")
        self.outings = LongTable(tr("seasons.by_event"), _outing_columns(season))
        side = card((self.chart, 5), self.name, (self.outings, 3), margin=12)
        side.setVisible(bool(standings.games))
        self.body.addLayout(row((holding(column(self.tabs, (self._ladder_place, 1))), 6), (side, 5), gap=12), 1)
        notes = column(*(label(words(each), "error", wrap=True) for each in warnings(standings)), gap=2)
        notes.addWidget(label(words(rules(season)), "muted", wrap=True))
        self.body.addLayout(notes)
        self.choice.activated.connect(lambda: self._show(self.choice.value()))
        self.tabs.currentChanged.connect(lambda: self._show_ladder(standings))
        self.outings.opened.connect(self._open_event)
        self._show_ladder(standings)

    def _show_ladder(self, standings: Standings) -> None:
        teams = self.tabs.currentIndex() == 1
        rungs = standings.teams if teams else standings.players
        empty(self._ladder_place)
        columns = _ladder_columns(standings.season, teams, any(rung.beside for rung in rungs))
        self.table = LongTable(self.tabs.tabText(teams), columns)
        self.table.setMinimumWidth(min(theme.px(660), 850))
        self._ladder_place.addWidget(self.table)
        self.table.picked.connect(lambda: self._show_rung(standings, rungs))
        if not teams:
            self.table.opened.connect(self._open_member)
        self.table.set_items(rungs)

    def _show_rung(self, standings: Standings, rungs: list[Rung]) -> None:
        if (rung := self.table.current()) is None:
            return
        short = standings.season.min_games - rung.games
        self.name.setText(tr("seasons.short", name=rung.name, count=short) if short > 0 else rung.name)
        counted, outings = by_event(rung.counted), []
        for place, scores in reversed(by_event(rung.scores).items()):
            kept = total(counted[place]) if place in counted else None
            outings.append(_Outing(standings.events[place].occasion, len(scores), total(scores), kept))
        self.outings.set_items(outings)
        self.chart.show_ladder(rungs, rung)

    def _show(self, season_id: str) -> None:
        self.navigator.swap(SeasonsRoute(season_id, self.route().teams))

    def _edit(self, season: Season | None) -> None:
        self.host.attempt(lambda: self.host.open(SeasonSheet(self.host, self._store, season, self._show)))

    def _open_member(self) -> None:
        if rung := self.table.current():
            self.navigator.go(MembersRoute(rung.id))

    def _open_event(self) -> None:
        if outing := self.outings.current():
            self.navigator.go(EventRoute(outing.event.id))

    # The previews take 120 ms to import, which a long season's ladder cannot spare.

    def _workbook(self) -> None:
        from moderator_app.ui.reports.spreadsheet_preview import preview_tables  # noqa: PLC0415

        if standings := self.standings:
            lang = language()
            preview_tables(self.host, standings.season.name[:40], lambda _: season_tables(standings, lang))

    def _poster(self) -> None:
        from moderator_app.ui.reports.preview import show_poster  # noqa: PLC0415

        if self.standings:
            show_poster(self.host, season_poster(self.standings, language()))

    def route(self) -> SeasonsRoute:
        return (
            SeasonsRoute(self.standings.season.id, self.tabs.currentIndex() == 1) if self.standings else SeasonsRoute()
        )

    def keys(self) -> list[tuple[str, str]]:
        return [("↑ ↓", tr("seasons.pick_line")), ("Ctrl+N", tr("seasons.new"))]

    def enter(self) -> None:
        (self.focusWidget() or (self.table if self.standings else self.new_button)).setFocus()
