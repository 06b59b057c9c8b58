"""Fouls, forbidden attempts, disqualification and adjustments: open at any time, night included."""

from typing import Literal, get_args

from moderator_app.rules.message import refuse
from moderator_app.rules.model import decisions as d
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.sheets.seat_field import SeatField
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.reason_edit import reason_edit
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import tr

Conduct = d.Foul | d.Attempt | d.Disqualify | d.Adjust


class ConductSheet(Sheet):
    def __init__(self, controls: Controls, earlier: Conduct | None = None) -> None:
        super().__init__(controls.host, tr("conduct.title"), 580)
        self.controls, self.play = controls, controls.play
        self.seat = SeatField(controls.play.game, earlier.seat if earlier else None)
        kinds = [(tr(f"conduct.{name}"), name) for name in ("foul", "attempt", "disqualify", "adjust")]
        self.kind = Combo(tr("conduct.kind"), kinds, earlier.__struct_config__.tag if earlier else None)
        self.foul = Combo(tr("conduct.foul_kind"))
        self.points = Number(tr("conduct.deduction"), least=0)
        self.reason = reason_edit("conduct")
        self.about = label(kind="muted", wrap=True)
        asked = (self.seat, self.kind, self.foul, self.points, self.reason)
        self.form = fields(*((control.accessibleName(), control) for control in asked))
        self.body.addLayout(self.form)
        self.body.addWidget(self.about)
        self.kind.currentIndexChanged.connect(self._adapt)
        self.foul.currentIndexChanged.connect(self._allow_points)
        self._adapt()
        if earlier:
            self.points.setValue(earlier.points if isinstance(earlier, d.Adjust) else -earlier.points)
            self.reason.setText(earlier.what if isinstance(earlier, d.Attempt) else earlier.reason)
            self.foul.select(getattr(earlier, "kind", None) or getattr(earlier, "foul", None))
        self.add_action(tr("conduct.record"), self._record)

    def _adapt(self) -> None:
        kind: Literal["foul", "attempt", "disqualify", "adjust"] = self.kind.value()
        fouls = [(tr(f"foul.{name}"), name) for name in get_args(d.FoulKind)]
        if kind == "attempt":
            self.foul.fill([(tr("conduct.no_foul"), None), *fouls])
        else:
            self.foul.fill([pair for pair in fouls if pair[1] != "disqualified"], "warning")
        self.form.setRowVisible(self.foul, kind in ("foul", "attempt"))
        # A foul's points are typed as a deduction, so that a forgotten minus cannot reward it.
        name = tr("conduct.points" if kind == "adjust" else "conduct.deduction")
        self.points.setMinimum(-d.MAX_POINTS if kind == "adjust" else 0)
        self.points.setAccessibleName(name)
        self.form.labelForField(self.points).setProperty("text", name)
        self.about.setText(tr(f"conduct.about_{kind}"))
        self._allow_points()

    def _allow_points(self) -> None:
        self.points.setEnabled(self.kind.value() != "attempt" or self.foul.value() is not None)

    def decision(self) -> Conduct:
        self.points.interpretText()
        seat, reason, deduction = self.seat.value(), self.reason.text().strip(), 0 - self.points.value()
        if seat is None:
            raise refuse("refuse.pick_seat")
        match self.kind.value():
            case "attempt":
                return d.Attempt(seat, reason, self.foul.value(), deduction if self.foul.value() else 0)
            case "foul":
                return d.Foul(seat, self.foul.value(), deduction, reason)
            case "disqualify":
                return d.Disqualify(seat, deduction, reason)
            case "adjust" if reason:
                return d.Adjust(seat, self.points.value(), reason)
        raise refuse("refuse.reason")

    def _record(self) -> None:
        self.controls.submit(self.decision())


def open_conduct(controls: Controls) -> None:
    """The speaker's time stops while the judge deals with it, and runs on if nothing is recorded."""
    play = controls.play
    play.game.require_unlocked()
    earlier = play.correcting.entry.decision if play.correcting else None
    if play.curtained and earlier:
        raise refuse("play.leave_discreet")
    sheet = ConductSheet(controls, earlier if isinstance(earlier, Conduct) else None)
    game, clock = play.game, play.session.clock

    def run_on() -> None:
        if play.game is game and not clock.running:
            clock.toggle()

    if clock.hold():
        sheet.closed.connect(run_on)
    controls.host.open(sheet)
