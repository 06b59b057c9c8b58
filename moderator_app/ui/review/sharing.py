"""Saving a game for others to read."""

from PySide6.QtWidgets import QCheckBox

from moderator_app.journal.game import Game
from moderator_app.review.page import page
from moderator_app.storage.files import write_bytes
from moderator_app.text import Language
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.records import file_stem
from moderator_app.ui.review.poster import poster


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
        self.add_action(tr("share.html"), lambda: self._save("html"), "")
        self.add_action(tr("share.png"), lambda: self._save("png"))

    def _save(self, kind: str) -> bool:
        host, game, notes = self.host, self.game, self.notes.isChecked()
        lang: Language = self.language.value()
        path = file_dialogs.ask_save(host.widget, tr(f"share.{kind}"), f"{file_stem(game)}.{kind}")
        if path is None:
            return False

        def write(progress: Progress) -> None:
            data = poster(game, lang, notes) if kind == "png" else page(game, lang, notes).encode()
            progress()
            write_bytes(path, data)

        run_job(host, tr("share.title"), write, lambda _: host.notify(tr("ui.saved", file=str(path))))
        return True
