"""Two journals of one game, side by side, for the organiser to choose between."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from moderator_app.journal.differences import warning
from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.journal.log import closing_lines, moment_lines
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.merge import choose
from moderator_app.storage.events.store import EventStore
from moderator_app.text import points
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator


def _common_decisions(one: Game, other: Game) -> int:
    """How many decisions the two games share before they diverge."""
    first, second = ([(m.entry.question, m.entry.decision) for m in game.timeline.moments] for game in (one, other))
    pairs = zip(first, second, strict=False)
    return next((place for place, (a, b) in enumerate(pairs) if a != b), min(len(first), len(second)))


def _rows(game: Game, other: Game) -> list[Row]:
    rows = [Row(tr("conflict.since"), heading=True)]
    later = [
        line for moment in game.timeline.moments[_common_decisions(game, other) :] for line in moment_lines(moment)
    ]
    rows += [Row(words(line.text), f"{line.time:%H:%M}") for line in later + closing_lines(game)]
    totals = [Row(tr("conflict.points"), heading=True)]
    theirs = [(name, seat.total) for name, seat in zip(other.names, other.result().seats, strict=True)]
    for name, seat in zip(game.names, game.result().seats, strict=True):
        if theirs[seat.seat - 1 : seat.seat] != [(name, seat.total)]:
            totals.append(Row(name, str(seat.seat), points(seat.total)))
    return [*(totals if totals[1:] else [Row(tr("conflict.same_points"), color="muted")]), *rows]


def _version_card(key: str, game: Game, other: Game) -> QFrame:
    winner, count = game.result().winner, sum(isinstance(entry, Decided) for entry in game.entries)
    parts = [tr(f"status.{game.status}"), tr(f"wins.{winner}") if winner else "", tr("conflict.count", count=count)]
    parts += [f"{entry.time:%m-%d %H:%M}" for entry in game.entries[-1:]]
    lines = LineList(tr(key), lead_width=48)
    doubt = warning(game.doubts, game.names)
    lines.set_rows([*([Row(words(doubt), color="harm")] if doubt else []), *_rows(game, other)])
    about = label(" · ".join(filter(None, parts)), "muted", wrap=True)
    return card(label(tr(key), "heading"), about, (lines, 1), margin=10)


def ask_which(host: Host, navigator: Navigator, database: Database, conflicts: Sequence[Game]) -> None:
    """Ask which version of each game to keep. One left undecided comes up again when its file is next imported."""
    store, theirs = EventStore(database, language()), conflicts[0]
    mine = store.games.load(theirs.id)
    sheet = Sheet(host, tr("conflict.title", game=mine.header.title), 1200, tall=True)
    sheet.body.addWidget(label(tr("conflict.note"), "muted", wrap=True))
    sides = (_version_card("conflict.mine", mine, theirs), _version_card("conflict.theirs", theirs, mine))
    sheet.body.addLayout(row(*((side, 1) for side in sides), gap=12), 1)

    def settle(take_theirs: bool) -> None:
        if host.attempt(partial(choose, store, theirs, take_theirs), sheet.refuse):
            navigator.rebuild()
            if conflicts[1:]:
                ask_which(host, navigator, database, conflicts[1:])

    choices = (
        button(tr("conflict.take_mine"), partial(settle, take_theirs=False)),
        button(tr("conflict.take_theirs"), partial(settle, take_theirs=True)),
    )
    sheet.body.addLayout(row(*((choice, 1) for choice in choices), gap=12))
    sheet.close_button.setText(tr("conflict.later"))
    host.open(sheet)
