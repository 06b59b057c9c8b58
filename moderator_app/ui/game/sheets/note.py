"""Sheets for notes, role claims and players' names, none of which affects the game."""

from moderator_app.journal.entries import Noted, Renamed
from moderator_app.journal.names import checked_names
from moderator_app.rules.message import refuse
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.sheets.seat_field import SeatField
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.names_form import NamesForm
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, line_edit
from moderator_app.ui.kit.words import tr


class NoteSheet(Sheet):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.host, tr("command.note"), 580)
        self.play, game = controls.play, controls.play.game
        self.remark = line_edit(tr("play.remark"), longest=500)
        self.seat = SeatField(game, controls.play.session.clock.speaker)
        roles = [(tr(f"role.{role}"), role) for role in game.header.setup.board.cards]
        self.claim = Combo(tr("play.claim"), [("—", ""), *roles])
        self.body.addLayout(fields(*((c.accessibleName(), c) for c in (self.remark, self.seat, self.claim))))
        self.add_action(tr("ui.save"), self._save)

    def _save(self) -> None:
        text, seat, claim = self.remark.text().strip(), self.seat.value(), self.claim.value()
        if not text and not claim:
            raise refuse("play.empty_note")
        if claim and seat is None:
            raise refuse("refuse.pick_seat")
        moments = self.play.game.timeline.moments
        note = Noted(after=moments[-1].entry.id if moments else None, text=text, seat=seat, claim=claim)
        self.play.session.change(lambda game: game.append(note))


def open_note(controls: Controls) -> None:
    controls.host.open(NoteSheet(controls))


def open_names(controls: Controls) -> None:
    if controls.play.game.header.event:
        raise refuse("play.names_in_tournament")
    sheet, form = Sheet(controls.host, tr("command.names"), 620), NamesForm(controls.play.game.names)
    sheet.body.addWidget(form)

    def rename() -> None:
        controls.play.session.change(lambda game: game.append(Renamed(names=checked_names(form.value()))))

    sheet.add_action(tr("ui.save"), rename)
    controls.host.open(sheet)
