"""Ending a game by hand: the vote lock, a declared winner, a redeal, or voiding it."""

from typing import get_args

from moderator_app.rules.message import refuse, require
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.rulings.ending import not_by_day
from moderator_app.scoring.lines import has_trigger
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet, ask_text
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import tr


class EndingSheet(Sheet):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.host, tr("ending.title"), 600)
        self.controls, self.play = controls, controls.play
        camps = camps_of(controls.play.state.deck)
        self.winner = Combo(tr("ending.winner"), [("—", None), *((tr(f"wins.{c}"), c) for c in camps)])
        reasons: tuple[d.DeclareReason, ...] = get_args(d.DeclareReason)
        self.reason = Combo(tr("ui.reason"), [(tr(f"ending.{why}"), why) for why in reasons])
        knives = has_trigger(self.play.game.scoring, "clean_knives")
        self.body.addWidget(label(tr("ending.about" if knives else "ending.about_plainly"), "muted", wrap=True))
        self.body.addLayout(fields((tr("ending.winner"), self.winner), (tr("ui.reason"), self.reason)))
        if controls.play.correcting and isinstance(earlier := controls.play.correcting.entry.decision, d.Declare):
            self.winner.select(earlier.winner)
            self.reason.select(earlier.reason)
        self.add_action(tr("ending.mark_lock"), lambda: controls.submit(d.VoteLock()), "")
        self.add_action(tr("ending.declare"), self._declare)

    def _declare(self) -> None:
        if self.winner.value() is None:
            raise refuse("ending.pick_winner")
        self.controls.submit(d.Declare(self.winner.value(), self.reason.value()))


def open_ending(controls: Controls) -> None:
    require(not_by_day(controls.play.state))
    controls.host.open(EndingSheet(controls))


def ask_redeal(controls: Controls) -> None:
    controls.play.may_amend()
    if controls.play.state.outcome:
        raise refuse("refuse.over")

    def redeal(reason: str) -> None:
        controls.submit(d.Redeal(reason))

    ask_text(controls.host, tr("command.redeal"), tr("ui.reason"), redeal, note=tr("ending.about_redeal"))


def ask_void(controls: Controls) -> None:
    controls.play.may_amend()
    if controls.play.game.header.event:
        raise refuse("ending.void_in_tournament")

    def void(reason: str) -> None:
        controls.play.session.change(lambda game: game.void(reason))

    ask_text(controls.host, tr("command.void"), tr("ui.reason"), void, note=tr("ending.about_void"))
