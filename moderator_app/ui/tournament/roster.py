"""The roster: typed, pasted or imported, and then corrected in its preview."""

from PySide6.QtCore import QItemSelection, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from moderator_app.journal.names import MAX_NAME
from moderator_app.reports.format_words import field_lines
from moderator_app.rules.message import Msg, msg
from moderator_app.storage.database.connection import Database
from moderator_app.storage.files import FileError
from moderator_app.storage.rosters.draft import Entry, RosterDraft, RosterLine
from moderator_app.tournament.draw import entered
from moderator_app.tournament.event import Event
from moderator_app.tournament.roster import roster_groups, roster_problems, same_players, set_roster
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import button, column, holding, label, row, set_kind
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.members.picking import pick_members
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import RosterRoute, Route
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.roster_picks import RosterPicks
from moderator_app.ui.tournament.roster_table import RosterTable

_TYPING_MS = 200
_PROBLEMS_SHOWN = 3
_RENAMES_SHOWN = 6


class RosterScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, database: Database, route: RosterRoute) -> None:
        super().__init__(tr("tour.roster"))
        self.host, self.navigator = host, navigator
        self.current = OpenEvent(host, database, route.event_id)
        self.edit = QPlainTextEdit(placeholderText=tr("roster_page.placeholder"), tabChangesFocus=True)
        self.edit.setAccessibleName(tr("roster_page.names"))
        self.picks, self.preview = RosterPicks(), RosterTable()
        self.source, self.tally = Elided(kind="muted"), label(kind="muted", wrap=True)
        self.unclear = label(tr("roster_page.unclear"), "accent", wrap=True)
        self.problem, self.ready = label(kind="error", wrap=True), label(kind="good", wrap=True)
        self.use = button(tr("roster_page.use"), self._use, "primary")
        self.as_text = button(tr("roster_page.as_text"), self._to_text)
        self._lay_out()
        self._timer = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._timer.timeout.connect(self._read_typed)
        self.edit.textChanged.connect(self._timer.start)
        self.picks.picked.connect(self._show_lines)
        self.picks.sheet.activated.connect(self.preview.show_sheet)
        self.preview.edited.connect(self._validate)
        self.preview.selectionModel().selectionChanged.connect(self._show_selected_sheet)
        self._open(route.draft or _draft_of(_entries(self.current.ledger.event)))

    def _lay_out(self) -> None:
        load = button(tr("roster_page.import") + "…", self._ask_file)
        members = button(tr("members.pick") + "…", lambda: self.host.attempt(self._pick_members))
        heading = row(label(tr("roster_page.names"), "heading"), None, members)
        title = row(label(tr("roster_page.preview"), "heading"), (self.source, 1), self.as_text, load)
        heading.addStrut(load.sizeHint().height())
        self._typing = holding(column(heading, (self.edit, 1)))
        shown = column(title, self.picks, self.unclear, (self.preview, 1), self.tally)
        self.body.addLayout(row((self._typing, 3), (shown, 7), gap=16), 1)
        self.body.addLayout(row((column(self.problem, self.ready, gap=0), 1), self.use, gap=16))

    @property
    def rows(self) -> list[RosterLine]:
        return [line for line in self.preview.lines if not line.why]

    def _ask_file(self) -> None:
        if path := file_dialogs.ask_open(self, tr("roster_page.import"), "*.csv *.xlsx *.xls *.ods *.txt *.tsv"):
            run_job(self.host, tr("roster_page.import"), lambda _: RosterDraft.of_file(path), self._imported)

    def _imported(self, draft: RosterDraft) -> None:
        # A refused text file may read under another encoding. A workbook will not, so keep the roster on show.
        if draft.path and draft.refusal and not draft.has_encoding:
            raise FileError(draft.path, draft.refusal)
        self._open(draft)
        self.preview.setFocus()

    def _pick_members(self) -> None:
        def add(people: list[tuple[str, str | None]]) -> None:
            self._open(_draft_of([*entries, *((name, None, team) for name, team in people)]))

        self._read_pending_text()
        entries: list[Entry] = [(line.name, line.group, line.team) for line in self.rows]
        pick_members(self.host, self.current.database, add, [line.name for line in self.rows])

    def _to_text(self) -> None:
        self._open(_draft_of([(line.name, line.group, line.team) for line in self.rows]))
        self.edit.setFocus()

    def _open(self, draft: RosterDraft) -> None:
        self.draft = draft
        self.edit.setPlainText(draft.typed)
        self._timer.stop()
        self._typing.setVisible(not draft.path)
        self.as_text.setVisible(bool(draft.path))
        self.source.setText(draft.path.name if draft.path else "")
        self.picks.show_draft(draft)
        self._show_lines()
        self.preview.scrollToTop()

    def _read_typed(self) -> None:
        self._timer.stop()
        self.draft.retype(self.edit.toPlainText())
        self.picks.show_draft(self.draft)
        self._show_lines()

    def _show_selected_sheet(self, selected: QItemSelection) -> None:
        for index in selected.indexes()[:1]:
            self.picks.show_sheet(self.preview.lines[index.row()].sheet)

    def _show_lines(self) -> None:
        self.preview.show_draft(self.draft)
        self._validate()

    def _problems(self, event: Event, rows: list[RosterLine]) -> list[Msg]:
        if self.draft.refusal:
            return [self.draft.refusal]
        if not rows:
            return [msg("roster_file.empty")] if self.draft.path or self.preview.lines else []
        long = [line for line in rows if max(len(line.group or ""), len(line.team or "")) > MAX_NAME]
        cause = msg("roster_file.long_name", most=MAX_NAME)
        return [
            *(msg("file.at", place=self.draft.place(x), cause=cause) for x in long),
            *roster_problems(rows, event.format),
        ]

    def _validate(self) -> None:
        event, rows = self.current.ledger.event, self.rows
        problems = self._problems(event, rows)[:_PROBLEMS_SHOWN]
        self.problem.setText("\n".join(map(words, problems)))
        self.problem.setVisible(bool(problems))
        seating = field_lines(event.format, 0, roster_groups(rows, event.format)) if rows else []
        self.ready.setText("" if problems else " ".join([_outcome(event, rows), *map(words, seating)]))
        # Not green if anybody would sit out: the extra name may be a stray line of the list.
        set_kind(self.ready, "accent" if len(rows) % event.format.stages[0].seats else "good")
        self.ready.setVisible(not problems)
        self.use.setEnabled(bool(rows) and not problems)
        self.unclear.setVisible(any(layout.used and layout.unclear for layout in self.draft.layouts))
        self.tally.setText(tr("roster_page.tally", taken=len(rows), passed=len(self.preview.lines) - len(rows)))

    def _read_pending_text(self) -> None:
        if self._timer.isActive():
            self._read_typed()

    def _use(self) -> None:
        self._read_pending_text()
        rows, teams = self.rows, [line.team for line in self.rows]
        if self.use.isEnabled() and self.host.attempt(
            lambda: self.current.change(lambda x: set_roster(x, rows, teams))
        ):
            self.navigator.back()

    def route(self) -> Route:
        self._read_pending_text()
        return RosterRoute(self.current.id, self.draft)

    def enter(self) -> None:
        (self.focusWidget() or (self.preview if self.draft.path else self.edit)).setFocus()


def _entries(event: Event) -> list[Entry]:
    return [
        (p.name, event.group_names[p.group] if p.placed and p.group is not None else None, p.team)
        for p in entered(event)
    ]


def _draft_of(entries: list[Entry]) -> RosterDraft:
    return RosterDraft.of_entries((tr("word.column_name"), tr("sheets.group"), tr("roster_page.team")), entries)


def _outcome(event: Event, rows: list[RosterLine]) -> str:
    """What using these rows will do to the draw."""
    if not rows or not (same := same_players(event, rows)):
        ready = "roster_page.ready_again" if event.fixtures else "roster_page.ready"
        return tr(ready if rows else "roster_page.wanted", count=len(rows) or event.format.players)
    renames = [f"{old.name} → {new.name}" for old, new in zip(same, rows, strict=True) if old.name != new.name]
    shown = (*renames[:_RENAMES_SHOWN], *["…"] * (len(renames) > _RENAMES_SHOWN))
    kept = tr("roster_page.ready_kept", count=len(rows))
    return f"{kept}\n{tr('roster_page.renames', names=shown)}" if renames else kept
