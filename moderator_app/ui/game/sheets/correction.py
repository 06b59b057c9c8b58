"""Correcting an earlier decision: picking it, and seeing what follows before accepting."""

from PySide6.QtWidgets import QTableWidget

from moderator_app.journal.consequences import consequences
from moderator_app.journal.describe import describe, describe_question
from moderator_app.journal.timeline import Moment
from moderator_app.rules.decisions import Decision, Declare, Overrule, Proceed
from moderator_app.rules.message import Msg, refuse
from moderator_app.scoring.result import Result
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.sheets.conduct import Conduct, open_conduct
from moderator_app.ui.game.sheets.ending import open_ending
from moderator_app.ui.game.sheets.overrule import open_overrule
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.reason_edit import reason_edit
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import tr, words


def begin(play: Play, moment: Moment) -> None:
    """Go back to the moment, to enter it as it should have been."""
    play.begin_correction(moment)
    decision = moment.entry.decision
    if isinstance(decision, Conduct):
        open_conduct(play)
    elif isinstance(decision, Declare):
        open_ending(play)
    elif isinstance(decision, Overrule):
        open_overrule(play)


class EntryPicker(Sheet):
    def __init__(self, play: Play, entry_id: str = "") -> None:
        super().__init__(play.host, tr("correct.pick"), 980, tall=True)
        self.play = play
        # Going on from speeches can be corrected too: to a self-destruct or a withdrawal that was missed.
        self.moments = [
            moment
            for moment in play.game.timeline.moments
            if moment.entry.decision != Proceed() or moment.entry.question.kind in ("speeches", "hustings")
        ]
        columns = [tr(f"correct.column_{name}") for name in ("time", "question", "decision")]
        self.entries: QTableWidget = table(tr("correct.pick"), columns)
        rows = [m.entry for m in self.moments]
        fill_table(
            self.entries,
            [(f"{e.time:%H:%M:%S}", words(describe_question(e.question)), words(describe(e.decision))) for e in rows],
        )
        # A death is logged at the last step of its night, which may hold no choice: the nearest one is offered.
        line = play.game.timeline
        until = line.place(entry_id) + 1 if entry_id else len(line.moments)
        self.entries.selectRow(max(sum(m.state.decisions <= until for m in self.moments) - 1, 0))
        self.body.addWidget(self.entries)
        self.add_action(tr("play.strike"), self._strike, "")
        change = self.add_action(tr("correct.change"), self._change)
        self.entries.doubleClicked.connect(change.click)

    def enter(self) -> None:
        super().enter()
        self.entries.scrollTo(self.entries.currentIndex())

    def _picked(self) -> Moment:
        if not self.moments:
            raise refuse("refuse.no_entry")
        moment = self.moments[self.entries.currentRow()]
        self.dismiss()
        return moment

    def _change(self) -> None:
        moment = self._picked()
        self.play.do(lambda: begin(self.play, moment))

    def _strike(self) -> None:
        self.play.correction_entered.emit(self._picked(), None)


class Preview(Sheet):
    def __init__(self, play: Play, moment: Moment, decision: Decision | None) -> None:
        super().__init__(play.host, tr("correct.preview"), 860, tall=True)
        self.play, self.entry, self.decision = play, moment.entry, decision
        follows = consequences(play.game, play.game.correct(self.entry.id, decision, tr("correct.preview")))
        sections = {
            name: getattr(follows, name) for name in ("winner", "deaths", "answers", "points", "dropped", "asked_again")
        }
        sections["rankings"] = self._rankings(follows.result) if follows.result else []
        rows = []
        for name, lines in sections.items():
            if lines:
                rows += [Row(tr(f"correct.{name}"), color="accent", heading=True), *(Row(words(x)) for x in lines)]
        self.lines = LineList(tr("correct.preview"), size=14)
        self.lines.set_rows(rows or [Row(tr("correct.nothing_follows"), color="muted")])
        self.reason = reason_edit("slip")
        change = tr(
            "change.answer_plain",
            question=describe_question(self.entry.question),
            old=describe(self.entry.decision),
            new=describe(decision),
        )
        self.body.addWidget(label(change, "heading", wrap=True))
        self.body.addWidget(self.lines, 1)
        if follows.asked_again:
            self.body.addWidget(
                label(tr("correct.supposing" if follows.result else "correct.unknown"), "accent", wrap=True)
            )
        self.body.addLayout(fields((tr("ui.reason"), self.reason)))
        self.add_action(tr("correct.accept"), self._accept)

    def _rankings(self, result: Result) -> list[Msg]:
        if not self.play.game.header.event:
            return []
        from moderator_app.storage.event_rankings import ranking_changes

        return ranking_changes(self.play.folder.database, self.play.game, result)

    def enter(self) -> None:
        self.reason.setFocus()

    def _accept(self) -> None:
        self.play.session.change(lambda game: game.correct(self.entry.id, self.decision, self.reason.text()))


def pick_entry(play: Play, entry_id: str = "") -> None:
    play.may_amend(sees_secrets=True)
    play.host.open(EntryPicker(play, entry_id))
