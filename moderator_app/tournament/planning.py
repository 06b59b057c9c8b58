"""Making an event, changing its format, and replaying a game."""

from msgspec.structs import replace

from moderator_app.rules.message import refuse
from moderator_app.scoring.result import Result
from moderator_app.scoring.table import ScoringTable
from moderator_app.tournament.draw import before_play, draw
from moderator_app.tournament.event import MAX_NAME, Event, Fixture, VoidGame
from moderator_app.tournament.format import Format, check_format
from moderator_app.tournament.ledger import Ledger


def _name(name: str) -> str:
    if not 0 < len(name.strip()) <= MAX_NAME:
        raise refuse("event.no_name", most=MAX_NAME)
    return name.strip()


def new_event(name: str, format: Format) -> Event:
    check_format(format)
    return Event(name=_name(name), format=format).logged("created")


def set_format(ledger: Ledger, name: str, format: Format) -> Event:
    """Once play has begun only the name can change. Other groups need the roster again; other games, a new draw."""
    event = replace(ledger.event, name=_name(name))
    old = event.format
    if format == old:
        return event
    before_play(ledger)
    check_format(format)
    event = replace(event, format=format).logged("format")
    if (format.groups, format.group_size) != (old.groups, old.group_size):
        players = tuple(replace(player, group=None, placed=False) for player in event.players)
        return replace(event, players=players, group_names=(), fixtures=(), seed=None)
    if len(format.group_boards) != len(old.group_boards) and event.seed is not None:
        return draw(replace(ledger, event=event), event.seed)
    return event


def adopt_scoring(ledger: Ledger, scoring: ScoringTable, badge_and_push_for_all: bool, reason: str) -> Event:
    """Score the games still to come by another reading. Those already opened are re-scored in their own journals."""
    if not reason.strip():
        raise refuse("refuse.reason")
    event = ledger.event
    rules = event.format.house_rules | {"badge_and_push": "all_good" if badge_and_push_for_all else "seer"}
    # The new reading is for every board.
    own = {
        board: rest
        for board, changes in event.format.board_rules.items()
        if (rest := {name: value for name, value in changes.items() if name != "badge_and_push"})
    }
    format = replace(event.format, scoring=scoring, house_rules=rules, board_rules=own)
    return replace(event, format=format).logged("rescored", reason=reason.strip())


def void_game(ledger: Ledger, fixture: Fixture, reason: str, so_far: Result | None = None) -> Event:
    """Strike a game from the rankings, and schedule it again with the same seats. Its journal is kept.

    `so_far` is the result of a game that is not over, for its disqualifications.
    """
    if not reason.strip():
        raise refuse("refuse.reason")
    event = ledger.event
    played = ledger.played(fixture)
    result = so_far or (played.result if played else None)
    scored = zip(ledger.seats(fixture), result.seats if result else (), strict=False)
    out = tuple(player for player, seat in scored if "disqualified" in seat.fouls)
    again = replace(fixture, voided=(*fixture.voided, VoidGame(event.game_id(fixture), reason.strip(), out)))
    return event.with_fixtures([again]).logged("voided", game=event.title(fixture), reason=reason.strip())
