"""Each player's record across games."""

from collections.abc import Callable, Sequence
from contextlib import closing

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from moderator_app.review.players import Career, Tally, careers
from moderator_app.storage.club.careers import member_results
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.library import Search, name_key
from moderator_app.storage.database.summaries import GameSummary
from moderator_app.text import points
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.long_table import Column, LongTable
from moderator_app.ui.kit.runner import Job, Progress, run_job
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, column, label, row
from moderator_app.ui.kit.words import tr


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}  ({part}/{whole})" if whole else "—"


def _rate_column(key: str, tally: Callable[[Career], tuple[int, int]]) -> Column[Career]:
    def order(career: Career) -> tuple[float, int]:
        part, whole = tally(career)
        return part / whole if whole else -1, whole

    return Column(tr(key), 132, lambda career: _share(*tally(career)), order)


def _won(tally: Tally) -> tuple[int, int]:
    return tally.wins, tally.games


def _columns() -> list[Column[Career]]:
    return [
        Column(tr("word.column_name"), 0, lambda c: c.name),
        _rate_column("players.win_rate", lambda c: _won(c.overall)),
        _rate_column("players.as_good", lambda c: _won(c.camps["good"])),
        _rate_column("players.as_wolf", lambda c: _won(c.camps["wolves"])),
        _rate_column("players.accuracy", lambda c: (c.votes_for_wolves, c.votes)),
        Column(tr("players.average"), 88, lambda c: points(c.overall.average), lambda c: c.overall.average),
        Column(tr("share.mvp"), 62, lambda c: str(c.mvps), lambda c: c.mvps),
        Column(tr("share.svp"), 62, lambda c: str(c.svps), lambda c: c.svps),
    ]


class PlayersPage(QWidget):
    games_wanted = Signal(str)

    def __init__(self, host: Host, folder: DataFolder, doubted: set[str]) -> None:
        super().__init__()
        self.host, self.folder, self._doubted = host, folder, doubted
        self._careers: list[Career] = []
        self._wanted = Search()
        # The filters that `_careers` was counted under.
        self._scope: Search | None = None
        self._job: Job[tuple[list[Career], list[str]]] | None = None
        self._former: dict[str, tuple[str, ...]] = {}
        self.table = LongTable(tr("library.players"), _columns())
        self.name = Elided("", "heading")
        headers = [tr("word.column_role"), tr("players.win_rate"), tr("players.average")]
        self.roles = table(tr("players.by_role"), headers, 0)
        self.detail = card(self.name, (self.roles, 1), button(tr("players.games"), self._ask_games), margin=12)
        self.detail.setFixedWidth(min(theme.px(360), 400))
        self.note = label(kind="muted", wrap=True)
        self.setLayout(column((row((self.table, 1), self.detail, gap=12), 1), self.note, gap=10))
        self.table.picked.connect(self._show_roles)
        self.table.opened.connect(self._ask_games)

    def show_players(self, games: Sequence[GameSummary], wanted: Search) -> None:
        """`wanted.words` and `wanted.player` filter the players. The other fields choose the games that count."""
        self._wanted, scope = wanted, replace(wanted, words="", player="")
        if scope == self._scope:
            self._fill()
            return
        if self._job:
            self._job.progress.cancelled = True
        folder, roll = self.folder.path, MemberStore(self.folder.database).roll()
        self._scope, self._careers, self._former = None, [], roll.former_names()
        self._fill()

        def count(progress: Progress) -> tuple[list[Career], list[str]]:
            with closing(Database(folder)) as database:
                results = member_results(database, roll, games, scope, progress)
            return careers(results, progress), [result.game for result in results]

        def counted(outcome: tuple[list[Career], list[str]]) -> None:
            found, counting = outcome
            self._scope, self._careers, self._job = scope, found, None
            notes = [tr("players.note" if found else "players.none", count=len(counting))]
            if doubts := sum(game in self._doubted for game in counting):
                notes.insert(0, tr("players.doubted", count=doubts))
            self.note.setText("\n".join(notes))
            self._fill()

        self.note.clear()
        self._job = run_job(self.host, tr("players.counting"), count, counted)

    def _fill(self) -> None:
        parts, whole = self._wanted.terms, name_key(self._wanted.player)
        shown = []
        for career in self._careers:
            names = " ".join(map(name_key, (career.name, *self._former[career.id])))
            if whole in ("", name_key(career.name)) and (not parts or any(part in names for part in parts)):
                shown.append(career)
        self.table.set_items(shown, self.table.current())

    def _show_roles(self) -> None:
        career = self.table.current()
        self.detail.setVisible(career is not None)
        if career:
            self.name.setText(career.name)
            played = sorted(career.roles.items(), key=lambda item: -item[1].games)
            fill_table(self.roles, [(tr(f"role.{role}"), _share(*_won(t)), points(t.average)) for role, t in played])

    def _ask_games(self) -> None:
        if career := self.table.current():
            self.games_wanted.emit(career.name)
