"""Correcting an earlier decision: picking it, and seeing what follows before accepting."""

from PySide6.QtWidgets import QCheckBox, QTableWidget

from moderator_app.judging import corrections
from moderator_app.judging.corrections import Correction
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model.decisions import Declare, Overrule
from moderator_app.scoring.result import Result
from moderator_app.storage.events.rankings import ranking_changes
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.sheets.conduct import Conduct, open_conduct
from moderator_app.ui.game.sheets.ending import open_ending
from moderator_app.ui.game.sheets.overrule import open_overrule
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.reason_edit import reason_edit
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import tr, words


def begin(controls: Controls, entry_id: str) -> None:
    """Go back to the entry, to make it as it should have been."""
    decision = controls.play.begin_correction(entry_id)
    if isinstance(decision, Conduct):
        open_conduct(controls)
    elif isinstance(decision, Declare):
        open_ending(controls)
    elif isinstance(decision, Overrule):
        open_overrule(controls)


class EntryPicker(Sheet):
    def __init__(self, controls: Controls, entry_id: str = "") -> None:
        super().__init__(controls.host, tr("correct.pick"), 980, tall=True)
        self.controls, play = controls, controls.play
        self.offered = corrections.correctable(play.game, play.discreet)
        columns = [tr(f"correct.column_{name}") for name in ("time", "question", "decision")]
        self.entries: QTableWidget = table(tr("correct.pick"), columns)
        fill_table(self.entries, [(f"{e.time:%H:%M:%S}", words(e.question), words(e.decision)) for e in self.offered])
        self.entries.selectRow(corrections.nearest(play.game, self.offered, entry_id))
        if play.discreet:
            self.body.addWidget(label(tr("correct.public_only"), "muted", wrap=True))
        self.body.addWidget(self.entries)
        self.add_action(tr("play.strike"), self._strike, "")
        change = self.add_action(tr("correct.change"), self._change)
        self.entries.doubleClicked.connect(change.click)

    def enter(self) -> None:
        super().enter()
        self.entries.scrollTo(self.entries.currentIndex())

    def _picked(self) -> str:
        if not self.offered:
            raise refuse("refuse.no_entry")
        entry_id = self.offered[self.entries.currentRow()].entry_id
        self.dismiss()
        return entry_id

    def _change(self) -> None:
        entry_id = self._picked()
        self.controls.do(lambda: begin(self.controls, entry_id))

    def _strike(self) -> None:
        self.controls.requested.emit(Correction(self._picked(), None))


class CorrectionSheet(Sheet):
    def __init__(self, controls: Controls, folder: DataFolder, correction: Correction) -> None:
        play = controls.play
        super().__init__(controls.host, tr("correct.preview"), 860, tall=not play.discreet)
        self.play, self._folder, self._entered = play, folder, correction
        self._recount = corrections.recount(play.game, correction)
        self.change, self.caveat = label(kind="heading", wrap=True), label(kind="accent", wrap=True)
        self.lines = LineList(tr("correct.preview"), size=14)
        self.stands = QCheckBox(words(self._recount.question) if self._recount else "")
        self.reason = reason_edit("slip")
        for widget, stretch in ((self.change, 0), (self.stands, 0), (self.lines, 1), (self.caveat, 0)):
            self.body.addWidget(widget, stretch)
        self.body.addLayout(fields((tr("ui.reason"), self.reason)))
        self.lines.setHidden(play.discreet)
        self.stands.setHidden(self._recount is None)
        self.stands.setChecked(bool(self._recount and self._recount.advised))
        self.stands.toggled.connect(self._show)
        self._show()
        self.add_action(tr("correct.accept"), lambda: play.accept(self._correction(), self.reason.text()))

    def _correction(self) -> Correction:
        return self._recount.standing if self._recount and self.stands.isChecked() else self._entered

    def _show(self) -> None:
        preview = corrections.preview(self.play.game, self._correction(), self.play.discreet)
        rankings = self._rankings(preview.result) if preview.result else ()
        rows = []
        for heading, lines in (*preview.sections, (msg("correct.rankings"), rankings)):
            if lines:
                rows += [Row(words(heading), color="accent", heading=True), *(Row(words(line)) for line in lines)]
        self.change.setText(words(preview.change))
        self.lines.set_rows(rows)
        self.caveat.setText(words(preview.caveat) if preview.caveat else "")

    def _rankings(self, result: Result) -> tuple[Msg, ...]:
        if not self.play.game.header.event:
            return ()
        return tuple(ranking_changes(self._folder.database, self.play.game, result))

    def enter(self) -> None:
        self.reason.setFocus()


def pick_entry(controls: Controls, entry_id: str = "") -> None:
    controls.play.may_amend()
    controls.host.open(EntryPicker(controls, entry_id))
