"""The roster: typed, pasted or imported, with a preview of what was read."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit

from moderator_app.rules.message import Refusal
from moderator_app.storage.database.connection import Database
from moderator_app.storage.rosters.file import RosterRow, parse_roster, read_roster
from moderator_app.tournament.roster import roster_problems, set_roster
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import RosterRoute, Route
from moderator_app.ui.tournament.open_event import OpenEvent

_TYPING_MS = 200
_PROBLEMS_SHOWN = 4


class RosterScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, database: Database, route: RosterRoute) -> None:
        super().__init__(tr("tour.roster"))
        self.host, self.navigator = host, navigator
        self.current = OpenEvent(host, database, route.event_id)
        event = self.current.ledger.event
        self.rows: list[RosterRow] = []
        self.edit = QPlainTextEdit(placeholderText=tr("roster_page.placeholder"), tabChangesFocus=True)
        self.edit.setAccessibleName(tr("roster_page.names"))
        heads = [tr("roster_page.row"), tr("word.column_name"), tr("sheets.group")]
        self.preview = table(tr("roster_page.preview"), heads, 1)
        self.source = Elided(kind="muted")
        self.problem, self.ready = label(kind="error", wrap=True), label(kind="good", wrap=True)
        self.use = button(tr("roster_page.use"), self._use, "primary")
        load = button(tr("roster_page.import") + "…", self._ask)
        left = column(row(label(tr("roster_page.names"), "heading"), None, load), (self.edit, 1))
        title = row(label(tr("roster_page.preview"), "heading"), (self.source, 1))
        title.addStrut(load.sizeHint().height())
        self.body.addLayout(row((left, 1), (column(title, (self.preview, 1)), 1), gap=16), 1)
        self.body.addLayout(row((column(self.problem, self.ready, gap=0), 1), self.use, gap=16))
        self._timer = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._timer.timeout.connect(self._read_typed)
        self.edit.textChanged.connect(self._timer.start)
        known = [
            RosterRow(p.name, event.group_names[p.group] if p.placed and p.group is not None else None, 0)
            for p in event.players
        ]
        self.edit.setPlainText(self._as_text(known) if route.typed is None else route.typed)
        self._read_typed()

    def _as_text(self, rows: list[RosterRow]) -> str:
        """Under a header, and quoted where needed, so that it reads back as it is."""

        def cell(words: str) -> str:
            return '"' + words.replace('"', '""') + '"' if set(words) & set('",;\t，；、') else words

        lines = [f"{cell(each.name)}\t{cell(each.group or '')}" for each in rows]
        return "\n".join([f"{tr('word.column_name')}\t{tr('sheets.group')}", *lines]) if rows else ""

    def _ask(self) -> None:
        if path := file_dialogs.ask_open(self, tr("roster_page.import"), "*.csv *.xlsx *.txt *.tsv"):
            run_job(self.host, tr("roster_page.import"), lambda _: read_roster(path), lambda r: self._imported(path, r))

    def _imported(self, path: Path, rows: list[RosterRow]) -> None:
        """The names go into the box to be mended there; until then the row numbers are the file's."""
        self.edit.setPlainText(self._as_text(rows))
        self._timer.stop()
        self._show(rows, tr("roster_page.from_file", file=path.name))

    def _read_typed(self) -> None:
        self._timer.stop()
        typed = self.edit.toPlainText()
        try:
            self._show(parse_roster(typed) if typed.strip() else [])
        except Refusal as refused:
            self._show([], refusal=words(refused.reason))

    def _show(self, rows: list[RosterRow], source: str = "", refusal: str = "") -> None:
        event = self.current.ledger.event
        self.rows = rows
        self.source.setText(source)
        fill_table(self.preview, [(str(each.row), each.name, each.group or tr("roster_page.by_draw")) for each in rows])
        problems = [words(problem) for problem in roster_problems(rows, event.format)] if rows else []
        problems = [refusal] if refusal else problems[:_PROBLEMS_SHOWN]
        self.problem.setText("\n".join(problems))
        self.problem.setVisible(bool(problems))
        key = "wanted" if not rows else "ready_again" if event.fixtures else "ready"
        self.ready.setText(tr(f"roster_page.{key}", count=event.format.players))
        self.ready.setVisible(not problems)
        self.use.setEnabled(bool(rows) and not problems)

    def _use(self) -> None:
        if self._timer.isActive():
            self._read_typed()
        if self.use.isEnabled() and self.host.attempt(lambda: self.current.change(lambda x: set_roster(x, self.rows))):
            self.navigator.back()

    def route(self) -> Route:
        return RosterRoute(self.current.id, self.edit.toPlainText())

    def enter(self) -> None:
        (self.focusWidget() or self.edit).setFocus()
