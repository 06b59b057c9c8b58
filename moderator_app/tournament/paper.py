"""A result from a paper sheet, for a game that has no whole journal."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.paper import paper_points
from moderator_app.scoring.possible import impossibility
from moderator_app.scoring.result import Result, SeatResult
from moderator_app.scoring.sheet import Line
from moderator_app.scoring.table import ScoringTable
from moderator_app.tournament.draw import reseated
from moderator_app.tournament.event import Event, Fixture, PaperResult
from moderator_app.tournament.ledger import Ledger


class PaperRow(Struct, frozen=True):
    """One seat, as the sheet has it."""

    player: str
    role: str
    won: bool
    total: float = 0
    mvp: bool = False
    svp: bool = False
    scapegoat: bool = False
    # The kind of foul that a ranking looks at, if any.
    foul: str = ""


def usual_points(table: ScoringTable, row: PaperRow) -> dict[str, float]:
    """By category, what the outcome and the awards alone are worth."""
    return paper_points(table, role=row.role, won=row.won, mvp=row.mvp, svp=row.svp, scapegoat=row.scapegoat)


def _seat(table: ScoringTable, seat: int, row: PaperRow, winner: Camp, camps: Sequence[str]) -> SeatResult:
    role, usual = ROLES[row.role], usual_points(table, row)
    # Each rule is one of the category that its points belong to.
    parts = (
        Line("result", usual["result"], msg("paper.line_result"), 0),
        Line("mvp", usual["award"], msg("paper.line_mvp"), 0),
        Line("paper", round(row.total - sum(usual.values()), 6), msg("paper.line_paper"), 0),
    )
    lines = tuple(line for line in parts if line.points)
    # Who won although his card's camp lost, or the reverse, played for another camp.
    others = [winner] if row.won else [camp for camp in camps if camp != winner]
    camp = "" if row.won == (role.camp == winner) else others[0]
    fouls = (row.foul,) * bool(row.foul)
    found = SeatResult(seat, role.id, role.side, row.won, lines, row.total, row.mvp, row.svp, fouls, 0, 0, camp)
    return replace(found, scapegoat=row.scapegoat)


def _wrong_cards(board: Board, rows: Sequence[PaperRow]) -> Msg | None:
    if blank := tuple(seat for seat, row in enumerate(rows, 1) if not row.role):
        return msg("paper.no_card", seats=blank)
    given, cards = Counter(row.role for row in rows), Counter(board.cards)
    return msg("paper.other_cards", over=tuple(given - cards), short=tuple(cards - given)) if given != cards else None


def enter_paper(ledger: Ledger, fixture: Fixture, rows: Sequence[PaperRow], winner: Camp | None, judge: str) -> Event:
    """It counts in place of any journal of the game, until it is taken back."""
    event, board = ledger.event, ledger.event.board(fixture)
    require(_wrong_cards(board, rows))
    if winner is None:
        raise refuse("paper.no_winner")
    cards = [ROLES[card] for card in board.cards]
    camps = [camp for card in cards for camp in card.camps] + list(camps_of(cards))
    seats = tuple(_seat(event.format.scoring, seat, row, winner, camps) for seat, row in enumerate(rows, 1))
    result = Result(winner, None, 0, seats, ())
    require(impossibility(result, board))
    if not judge.strip():
        raise refuse("refuse.judge")
    event = reseated(ledger, fixture, [row.player for row in rows])
    seated = next(each for each in event.fixtures if each.key == fixture.key)
    event = event.with_fixtures([replace(seated, paper=PaperResult(result, judge.strip()))])
    totals = tuple(msg("paper.total", name=event.names[row.player], points=row.total) for row in rows)
    return event.logged("paper", game=event.title(fixture), judge=judge.strip(), winner=winner, totals=totals)


def paper_rows(fixture: Fixture) -> list[PaperRow]:
    """What was entered, to be mended."""
    seats = fixture.paper.result.seats if fixture.paper else ()
    return [
        PaperRow(player, seat.role, seat.won, seat.total, seat.mvp, seat.svp, seat.scapegoat, "".join(seat.fouls[:1]))
        for player, seat in zip(fixture.seats, seats, strict=False)
    ]


def drop_paper(ledger: Ledger, fixture: Fixture) -> Event:
    """The game's journal counts again, if it has one. The log keeps the points that the sheet gave."""
    event = ledger.event.with_fixtures([replace(fixture, paper=None)])
    return event.logged("paper_dropped", game=event.title(fixture))
