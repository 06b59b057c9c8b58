"""The judge overrules the app, with a reason."""

from typing import get_args

from moderator_app.rules.model.decisions import Overrule, OverruleKind
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.sheets.seat_field import SeatField
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.reason_edit import reason_edit
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import tr


class OverruleSheet(Sheet):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.host, tr("command.overrule"), 580)
        self.controls, self.play = controls, controls.play
        self.seat = SeatField(controls.play.game)
        kinds: tuple[OverruleKind, ...] = get_args(OverruleKind)
        self.kind = Combo(tr("overrule.kind"), [(tr(f"overrule.{kind}"), kind) for kind in kinds])
        self.skill = Combo(tr("overrule.skill"))
        self.reason = reason_edit("slip")
        self.form = fields(*((c.accessibleName(), c) for c in (self.seat, self.kind, self.skill, self.reason)))
        self.body.addWidget(label(tr("overrule.about"), "muted", wrap=True))
        self.body.addLayout(self.form)
        self.seat.currentIndexChanged.connect(self._adapt)
        self.kind.currentIndexChanged.connect(self._adapt)
        self._adapt()
        if controls.play.correcting and isinstance(earlier := controls.play.correcting.entry.decision, Overrule):
            self.seat.select(earlier.seat)
            self.kind.select(earlier.kind)
            self.skill.select(earlier.skill)
            self.reason.setText(earlier.reason)
        self.add_action(tr("command.overrule"), self._overrule)

    def _adapt(self) -> None:
        seat, kind = self.seat.value(), self.kind.value()
        self.seat.setItemText(0, tr("overrule.tear_up") if kind == "badge" else "—")
        skills = self.play.state.player(seat).skills if seat else ()
        self.skill.fill((tr(f"overrule.skill_{s.source}", skill=s.power.id), s.key) for s in reversed(skills))
        self.form.setRowVisible(self.skill, kind.endswith("_skill"))

    def _overrule(self) -> None:
        kind = self.kind.value()
        skill = self.skill.value() if kind.endswith("_skill") else ""
        self.controls.submit(Overrule(kind, self.reason.text().strip(), self.seat.value(), skill or ""))


def open_overrule(controls: Controls) -> None:
    controls.play.may_amend(sees_secrets=True)
    controls.host.open(OverruleSheet(controls))
