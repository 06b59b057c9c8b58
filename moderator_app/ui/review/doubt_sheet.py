"""How a confirmed result differs from its replay. The organiser accepts the result or re-scores the game."""

from collections.abc import Callable
from functools import partial

from moderator_app.journal.differences import difference_clauses
from moderator_app.review.event_reading import accept_for_game, adopt_for_game
from moderator_app.review.reading import reading_of
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label, line_edit
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.records import game_title


def ask_settle(host: Host, navigator: Navigator, database: Database, game_id: str) -> None:
    game = GameStore(database).load(game_id)
    sheet = Sheet(host, tr("differs.title", game=game_title(game)), 720)
    lines, reason = LineList(tr("differs.check"), size=14), line_edit(tr("ui.reason"))
    lines.set_rows([Row(words(clause)) for clause in difference_clauses(game.doubts, game.names)])
    lines.setFixedHeight(theme.px(min(40 + 24 * len(lines.rows), 260)))
    sheet.body.addWidget(label(tr("differs.note"), "muted", wrap=True))
    sheet.body.addWidget(lines)
    sheet.body.addLayout(fields((tr("ui.reason"), reason)))

    def settle(act: Callable[[str], None]) -> None:
        act(reason.text())
        sheet.dismiss()
        navigator.rebuild()
        host.notify(tr("differs.settled"))

    # Neither is the primary action: Enter after the reason must not choose.
    sheet.add_action(tr("differs.accept"), partial(settle, partial(accept_for_game, database, game)), "")
    rescore = partial(adopt_for_game, database, game, reading_of(game))
    sheet.add_action(tr("differs.rescore"), partial(settle, rescore), "")
    host.open(sheet)
    reason.setFocus()
