"""The errands that follow the end of a game: the points, the confirmation, the score sheet, the backup."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QRadioButton

from moderator_app.journal.game import Game
from moderator_app.judging import finishing
from moderator_app.judging.session import Session
from moderator_app.rules.model.decisions import Award
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.score_rows import score_rows
from moderator_app.ui.game.sheets.seat_field import SeatField
from moderator_app.ui.keys import keymap
from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, ask_text
from moderator_app.ui.kit.widgets import fields, label, line_edit, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.records import file_stem

_COLUMNS = 3
# The answers by the keys of two seats, so that a number pad can give them.
_FAKE_CLAIM = {1: True, 2: False}


def back_up_quietly(host: Host, folder: DataFolder) -> None:
    database = folder.database
    run_job(host, "", lambda _: back_up(database, "game"), lambda _: None)


def show_points(host: Host, game: Game) -> None:
    sheet, seats = Sheet(host, tr("play.points"), 1180, tall=True), game.result().seats
    each = -(-len(seats) // _COLUMNS)
    lists = [LineList(tr("play.points"), lead_width=26, size=14) for _ in range(_COLUMNS)]
    for place, lines in enumerate(lists):
        lines.set_rows(score_rows(seats[place * each : (place + 1) * each], game.names))
    sheet.body.addLayout(row(*lists, gap=18))
    host.open(sheet)


class ConfirmSheet(Sheet):
    """Shows the winner and the awards, and asks for the judge's name, before the result is locked."""

    def __init__(self, host: Host, preferences: Preferences, session: Session) -> None:
        super().__init__(host, tr("play.confirm_result"), 560)
        self._preferences, self._session, self._reader = preferences, session, KeyReader()
        summary = finishing.summary(session.game)
        self.body.addWidget(label("\n".join(map(words, summary.lines)), "large", wrap=True))
        if summary.lacks_awards:
            self.body.addWidget(label(tr("play.awards_lacking"), "accent", wrap=True))
        self.fake_claim: dict[bool, QRadioButton] = {}
        if summary.elected_wolf:
            self.fake_claim = {
                yes: QRadioButton(
                    f"{keymap.current().seat_label(seat)}  {tr('play.fake_yes' if yes else 'play.fake_no')}"
                )
                for seat, yes in _FAKE_CLAIM.items()
            }
            for yes, choice in self.fake_claim.items():
                choice.setChecked(summary.fake_claim is yes)
            self.body.addWidget(label(tr("play.ask_fake_claim", seat=summary.elected_wolf), "heading", wrap=True))
            self.body.addLayout(row(*self.fake_claim.values(), None, gap=24))
        self.judge = line_edit(tr("play.judge"), preferences.settings.judge)
        self.body.addLayout(fields((tr("play.judge"), self.judge)))
        self.body.addWidget(label(tr("play.confirm_note"), "muted", wrap=True))
        self.add_action(tr("play.confirm_result"), self._confirm)

    def enter(self) -> None:
        (self.focusWidget() or (self if self.judge.text() else self.judge)).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._reader.read(key_name(event)).action
        if self.fake_claim and (seat := keymap.seat_of(action)) in _FAKE_CLAIM:
            self.fake_claim[_FAKE_CLAIM[seat]].setChecked(True)
        elif action in ("undo", "cancel"):
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def _confirm(self) -> None:
        judge = self.judge.text().strip()
        answer = next((yes for yes, choice in self.fake_claim.items() if choice.isChecked()), None)
        if answer is None and self.fake_claim:
            self.setFocus()
        self._session.change(lambda game: finishing.confirm(game, judge, answer))
        self._preferences.change(judge=judge)


def ask_scapegoat(controls: Controls, game: Game) -> None:
    sheet = Sheet(controls.host, tr("play.name_scapegoat").rstrip("…"))
    seat = SeatField(game, game.state.scapegoat, tr("play.no_scapegoat"))
    losers = tuple(each.seat for each in game.result().seats if not each.won)
    sheet.body.addWidget(label(tr("play.scapegoat_note", seats=losers), "muted", wrap=True))
    sheet.body.addLayout(fields((tr("word.column_seat"), seat)))

    def name() -> None:
        if seat.value() != game.state.scapegoat:
            controls.submit(Award("scapegoat", seat.value()))

    sheet.add_action(tr("ui.ok"), name)
    controls.host.open(sheet)


def ask_reopen(host: Host, session: Session) -> None:
    def reopen(reason: str) -> None:
        session.change(lambda game: game.reopen(reason))

    ask_text(host, tr("play.reopen"), tr("ui.reason"), reopen, note=tr("play.reopen_note"))


def ask_score_sheet(host: Host, game: Game) -> None:
    # The printing code takes 25 ms to import, which opening a game need not wait for.
    from moderator_app.reports.score_sheet import score_sheet  # noqa: PLC0415
    from moderator_app.ui.reports.preview import preview_pages  # noqa: PLC0415

    preview_pages(host, tr("sheets.score_sheet"), file_stem(game), score_sheet(game, language()))
