"""Reading a game record."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any
from unicodedata import normalize
from uuid import NAMESPACE_OID, uuid5

import msgspec
from msgspec import Struct, structs

from moderator_app.journal.differences import warning
from moderator_app.journal.entries import JOURNAL_VERSION, Header
from moderator_app.journal.game import Game
from moderator_app.journal.names import MAX_NAME, checked_names
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Board, Seconds, Setup
from moderator_app.rules.model.day_events import Adjusted, Fouled
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.state import State
from moderator_app.rules.rulings.ending import elected_wolf
from moderator_app.scoring.result import Result, result_of
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import checked, shipped_boards
from moderator_app.storage.files import at, convert, decode, file_errors, parse_json, read_bytes
from moderator_app.storage.records.format import FORMAT, RecordFile
from moderator_app.storage.records.journal import read_journal
from moderator_app.storage.records.rounds import Replay
from moderator_app.storage.scoring_file import check_table, default_scoring

MAX_ROUNDS = 200
MAX_FOULS = 200
MAX_FIELDS = 200


class Record(Struct, frozen=True):
    """A record that has been replayed: its `header`, its final `state`, its `result()` and its `game()`.

    `decisions` are those that stand, so that playing them from `header.setup` gives `state`.
    """

    header: Header
    state: State
    decisions: tuple[d.Decision, ...] = ()
    journalled: Game | None = None
    # The seats whose names were too long.
    shortened: tuple[int, ...] = ()
    # The file's fields that disagree with its journal, which overrules them.
    overruled: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.journalled.names if self.journalled else self.header.names

    def result(self, scoring: ScoringTable | None = None) -> Result:
        """The result that counts; with `scoring`, that of its replay under that table."""
        if scoring:
            return self.journalled.result_at(self.state, scoring) if self.journalled else result_of(self.state, scoring)
        return self.journalled.result() if self.journalled else result_of(self.state, self.header.scoring)

    @property
    def warning(self) -> Msg | None:
        """Says that its confirmed result differs from its replay, unless the organiser has accepted that."""
        return warning(self.journalled.doubts, self.names) if self.journalled else None

    @property
    def remark(self) -> Msg | None:
        if self.shortened:
            return msg("file.names_cut", seats=self.shortened, most=MAX_NAME)
        return msg("file.journal_decides", fields=self.overruled) if self.overruled else None

    def game(self) -> Game:
        """The record as a `Game`. If it has no journal, each call builds a new one from its decisions."""
        return self.journalled or reduce(Game.decide, self.decisions, Game.new(self.header))


def read_record(path: Path | str, boards: dict[str, Board] | None = None) -> Record:
    """Read a record and replay it. Raises `FileError` if the file is broken or the rules refuse a move in it.

    `boards` are those that a record may name without carrying them: by default, the shipped ones.
    """
    path = Path(path)
    with file_errors(path):
        return record_from(parse_json(decode(read_bytes(path))), boards)


def record_from(data: Any, boards: dict[str, Board] | None = None) -> Record:
    """As `read_record`, from parsed JSON. Raises `Refusal`."""
    _check_top(data)
    file = convert(data, RecordFile)
    setup = _setup(file, boards or shipped_boards())
    header = Header(
        setup=setup,
        scoring=file.scoring or default_scoring(),
        names=_names(file, setup.board.seats),
        source=file.source if isinstance(file.source, str) else "",
    )
    if file.journal:
        game = read_journal(header, file.journal)
        cut = tuple(seat for seat, name in enumerate(game.names, 1) if len(name) == MAX_NAME and name.endswith("…"))
        decisions = tuple(moment.entry.decision for moment in game.timeline.moments)
        return Record(game.header, game.state, decisions, game, cut, _contradicted(file, header, game))
    check_table(header.scoring, "scoring.lines")
    try:
        checked_names(header.names)
    except Refusal as refused:
        raise at("players", refused.reason) from None
    replay = _replay(file, setup)
    # The same game, however its file was saved, has the same id: importing it twice adds nothing.
    content = msgspec.json.encode([_as_format_1(setup), header.scoring, header.names, replay.decisions])
    header = structs.replace(header, id=str(uuid5(NAMESPACE_OID, content.decode())))
    return Record(header, replay.state, tuple(replay.decisions))


def _contradicted(file: RecordFile, header: Header, game: Game) -> tuple[str, ...]:
    def points(changes: Iterable[Any]) -> list[tuple[int, float]]:
        return sorted((change.seat, change.points) for change in changes)

    state = game.state
    both: dict[str, tuple[object, object]] = {
        "players": (header.names if file.players else game.names, game.names),
        **{prize: (getattr(file, prize) or getattr(state, prize), getattr(state, prize)) for prize in d.PRIZES},
        "fouls": (points(file.fouls or ()), points(event for _, event in state.events(Fouled))),
        "adjustments": (points(file.adjustments or ()), points(event for _, event in state.events(Adjusted))),
    }
    return tuple(name for name, (said, journalled) in both.items() if said != journalled)


def _as_format_1(setup: Setup) -> Any:
    """The setup as format 1 wrote it, so that a record keeps the id that release 1 gave it.

    Later rules and times are left out where they have their defaults. They are the fields after the two named here.
    """
    data = msgspec.to_builtins(setup)
    board = data["board"]
    for values, usual, last in (
        (data["rules"], HouseRules(), "badge_and_push"),
        (board["house_rules"], HouseRules(), "badge_and_push"),
        (board["seconds"], Seconds(), "skill"),
    ):
        fields = usual.__struct_fields__
        for name in fields[fields.index(last) + 1 :]:
            if values[name] == getattr(usual, name):
                del values[name]
    return data


def _check_top(data: Any) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise refuse("file.not_a_record")
    if data["format"] != FORMAT:
        raise at("format", msg("file.unknown_format", name=str(data["format"])[:80], known=FORMAT))
    journal = data.get("journal")
    if isinstance(journal, dict) and isinstance(version := journal.get("version"), int) and version > JOURNAL_VERSION:
        raise refuse("file.newer")
    if len(data) > MAX_FIELDS:
        raise refuse("file.too_many", most=MAX_FIELDS)
    # Other programs may add fields, but a misspelt one would silently lose its content.
    for name in sorted(data.keys() - RecordFile.__struct_fields__):
        for meant in get_close_matches(name.strip().lower()[:80], RecordFile.__struct_fields__, 1, 0.8):
            raise refuse("file.misspelt", name=name, meant=meant)


def _setup(file: RecordFile, boards: dict[str, Board]) -> Setup:
    board = checked(file.board_definition) if file.board_definition else boards.get(file.board)
    if board is None:
        raise at("board", msg("file.unknown_board", name=file.board))
    rules = file.house_rules or board.house_rules
    if file.options:
        rules = convert(structs.asdict(rules) | file.options, HouseRules, "options")
    return Setup(board, rules, file.journal.deal if file.journal else "random")


def _names(file: RecordFile, seats: int) -> tuple[str, ...]:
    players = file.players or {}
    for seat in players:
        if not 1 <= seat <= seats:
            raise at("players", msg("refuse.no_seat", number=seat))
    return tuple(normalize("NFC", players.get(seat, "").strip()) for seat in range(1, seats + 1))


def _replay(file: RecordFile, setup: Setup) -> Replay:
    replay = Replay(setup)
    if sorted(file.roles) != list(replay.state.seats):
        raise at("roles", msg("file.seats", count=setup.board.seats))
    _decide(replay, "roles", d.Deal(tuple(file.roles[seat] for seat in replay.state.seats)))
    if len(file.rounds) > MAX_ROUNDS:
        raise at("rounds", msg("file.too_many", most=MAX_ROUNDS))
    if len(file.fouls or ()) + len(file.adjustments or ()) > MAX_FOULS:
        raise at("fouls", msg("file.too_many", most=MAX_FOULS))
    for number, played in enumerate(file.rounds, 1):
        replay.play_round(number, played)
    for foul in file.fouls or ():
        _decide(replay, "fouls", d.Foul(foul.seat, foul.kind, foul.points, foul.reason))
    for change in file.adjustments or ():
        _decide(replay, "adjustments", d.Adjust(change.seat, change.points, change.reason))
    if elected_wolf(replay.state) in (file.fake_claims or ()):
        replay.decide(d.FakeClaim())
    for prize in d.PRIZES:
        if (seat := getattr(file, prize)) is not None:
            _decide(replay, prize, d.Award(prize, seat))
    return replay


def _decide(replay: Replay, place: str, decision: d.Decision) -> None:
    try:
        replay.decide(decision)
    except Refusal as refused:
        raise at(place, refused.reason) from None
