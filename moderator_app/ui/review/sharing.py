"""Saving a game for others to read."""

from PySide6.QtWidgets import QCheckBox

from moderator_app.journal.game import Game
from moderator_app.review.page import page
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.records import file_stem
from moderator_app.ui.reports.preview import preview
from moderator_app.ui.reports.saving import save
from moderator_app.ui.review.poster import game_image


class ShareSheet(Sheet):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, tr("share.title"), 560)
        self.game = game
        self.language = Combo(tr("share.language"), [("中文", "zh"), ("English", "en")], language())
        self.notes = QCheckBox(tr("share.notes"))
        self.notes.setChecked(True)
        self.body.addWidget(label(tr("share.about"), "muted", wrap=True))
        if game.status == "playing":
            self.body.addWidget(label(tr("share.secret"), "error", wrap=True))
        self.body.addLayout(fields((tr("share.language"), self.language)))
        self.body.addWidget(self.notes)
        self.notes.setVisible(bool(game.notes))
        self.add_action(tr("share.html"), self._save_page, "")
        self.add_action(tr("share.png"), self._preview)

    def _save_page(self) -> bool:
        game, lang, notes = self.game, self.language.value(), self.notes.isChecked()
        return save(self.host, tr("share.html"), f"{file_stem(game)}.html", lambda _: page(game, lang, notes).encode())

    def _preview(self) -> None:
        game, lang, notes = self.game, self.language.value(), self.notes.isChecked()
        preview(self.host, tr("share.title"), file_stem(game), lambda _: game_image(game, lang, notes))
