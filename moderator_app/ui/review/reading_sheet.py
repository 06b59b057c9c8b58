"""Trying another scoring table on a game or an event. Nothing changes until one is adopted, with a reason."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QTimer

from moderator_app.journal.game import Game
from moderator_app.review.event_reading import (
    adopt_for_event,
    adopt_for_game,
    confirmed_games,
    event_moves,
    event_reading,
)
from moderator_app.review.reading import (
    RankChange,
    ScoringChoice,
    game_moves,
    reading_of,
    replays_differently,
    result_under,
)
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.scoring.lines import widens
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.rankings import ranking_changes
from moderator_app.storage.events.store import EventStore
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.rule_forms import HouseRulesForm
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, column, label, line_edit, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.review.pictures import seat_title
from moderator_app.ui.scoring.editor import TableEditor
from moderator_app.ui.scoring.moves import TYPING_MS, moves_table, show_moves


class RescorePreview(Struct, frozen=True):
    # Each change of rank, after the label for its player.
    moves: list[tuple[str, RankChange]]
    remarks: list[str]


class ReadingSheet(Sheet):
    def __init__(
        self,
        host: Host,
        navigator: Navigator,
        title: str,
        in_force: ScoringChoice,
        preview: Callable[[ScoringChoice], RescorePreview],
        adopt: Callable[[ScoringChoice, str], object],
        data_dir: Path | None = None,
    ) -> None:
        super().__init__(host, title, 1280, tall=True)
        self.navigator, self._preview, self._adopt = navigator, preview, adopt
        self.values = TableEditor(host, data_dir, in_force.scoring)
        self.rule = HouseRulesForm(HouseRules(), ["badge_and_push"])
        self.moves = moves_table()
        self.summary, self.remarks = label(kind="accent", wrap=True), label(kind="error", wrap=True)
        self.reason = line_edit(tr("ui.reason"), placeholder=tr("reading.reason"))
        self.footer.insertWidget(0, button(tr("reading.reset"), partial(self.show_reading, in_force)))
        left = column((self.values, 1), self.rule)
        right = column(self.summary, (self.moves, 1), self.remarks, self.reason)
        self.body.addLayout(row((left, 3), (right, 2), gap=18), 1)
        # Not the primary action: Enter after typing a value must not adopt it.
        self.add_action(tr("reading.adopt"), self._adopt_and_close, "")
        self._typing = QTimer(self, singleShot=True, interval=TYPING_MS)
        self._typing.timeout.connect(self.compare)
        for form in (self.values, self.rule):
            form.changed.connect(self._typing.start)
        self.show_reading(in_force)

    def reading(self) -> ScoringChoice:
        return ScoringChoice(self.values.value(), self.rule.value().badge_and_push == "all_good")

    def show_reading(self, reading: ScoringChoice) -> None:
        self.values.set_value(reading.scoring)
        self.rule.set_value(HouseRules(badge_and_push="all_good" if reading.badge_and_push_for_all else "seer"))
        self.compare()

    def compare(self) -> None:
        self._typing.stop()
        self.rule.setVisible(widens(self.values.value()))
        self.host.attempt(lambda: self._show(self._preview(self.reading())), self.refuse)

    def _show(self, preview: RescorePreview) -> None:
        show_moves(self.moves, preview.moves)
        moved = sum(move.moved for _, move in preview.moves)
        self.summary.setText(tr("reading.moved" if moved else "reading.nobody_moves", count=moved))
        self.remarks.setText("\n".join(preview.remarks))
        self.remarks.setVisible(bool(preview.remarks))

    def _adopt_and_close(self) -> None:
        self._adopt(self.reading(), self.reason.text())
        self.dismiss()
        self.navigator.rebuild()
        self.host.notify(tr("reading.adopted"))


def open_game_reading(host: Host, navigator: Navigator, database: Database, game: Game) -> None:
    def preview(reading: ScoringChoice) -> RescorePreview:
        moves = sorted(game_moves(game, reading).items(), key=lambda item: item[1].new_rank)
        result, remarks = result_under(game, reading), []
        if replays_differently(game):
            remarks.append(tr("reading.drift"))
        if result.winner != game.result().winner:
            ending = tr(f"wins.{result.winner}") if result.winner else tr("library.no_winner")
            remarks.append(tr("reading.other_winner", ending=ending))
        if game.confirmed and (ranks := ranking_changes(database, game, result)):
            remarks.append(tr("reading.in_event", changes=tuple(ranks)))
        return RescorePreview([(seat_title(game, seat), move) for seat, move in moves], remarks)

    sheet = ReadingSheet(
        host,
        navigator,
        tr("reading.title"),
        reading_of(game),
        preview,
        partial(adopt_for_game, database, game),
        database.folder,
    )

    def whole_event() -> None:
        sheet.dismiss()
        host.attempt(lambda: open_event_reading(host, navigator, database, game.header.event))

    if EventStore(database).find(game.header.event):
        sheet.footer.insertWidget(0, button(tr("reading.of_event"), whole_event))
    host.open(sheet)


def open_event_reading(host: Host, navigator: Navigator, database: Database, event_id: str) -> None:
    title = tr("reading.event_title", name=EventStore(database).ledger(event_id).event.name)

    def preview(games: list[Game], drifted: tuple[str, ...], reading: ScoringChoice) -> RescorePreview:
        groups = event_moves(database, event_id, games, reading)
        moves = [(f"{words(group.title)} · {move.name}", move) for group in groups for move in group.moves]
        remarks = [tr("reading.event_drift", games=drifted)] if drifted else []
        if any(move.crosses for _, move in moves):
            remarks.append(tr("reading.cut_changes"))
        return RescorePreview(moves, remarks if games else [tr("reading.none_confirmed")])

    def show(games: list[Game]) -> None:
        drifted = tuple(game.header.title for game in games if replays_differently(game))
        in_force, adopt = event_reading(database, event_id), partial(adopt_for_event, database, event_id)
        host.open(
            ReadingSheet(host, navigator, title, in_force, partial(preview, games, drifted), adopt, database.folder)
        )

    run_job(host, title, partial(confirmed_games, database.folder, event_id), show)
