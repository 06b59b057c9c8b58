"""Adding, changing or withdrawing a note after the game."""

from collections.abc import Callable

from moderator_app.journal.entries import Noted
from moderator_app.journal.game import Game
from moderator_app.review.notes import withdraw_note, write_note
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, line_edit
from moderator_app.ui.kit.words import tr


class ReviewNoteSheet(Sheet):
    def __init__(self, host: Host, game: Game, at: int, keep: Callable[[Game], None], old: Noted | None = None) -> None:
        super().__init__(host, tr("review.edit_note" if old else "review.add_note"), 580)
        start = old or Noted(after=None)
        self.remark = line_edit(tr("play.remark"), start.text, longest=max(500, len(start.text)))
        seats = [(f"{seat} {game.name(seat)}".strip(), seat) for seat in game.state.seats]
        self.seat = Combo(tr("word.column_seat"), [("—", None), *seats], start.seat)
        roles = [(tr(f"role.{role}"), role) for role in game.header.setup.board.cards]
        self.claim = Combo(tr("play.claim"), [("—", ""), *roles], start.claim)
        self.body.addLayout(fields(*((each.accessibleName(), each) for each in (self.remark, self.seat, self.claim))))
        if old:
            self.add_action(tr("review.withdraw_note"), lambda: keep(withdraw_note(game, old)), "danger")
        self.add_action(
            tr("ui.save"),
            lambda: keep(write_note(game, at, self.remark.text(), self.seat.value(), self.claim.value(), old)),
        )
