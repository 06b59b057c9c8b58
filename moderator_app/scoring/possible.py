"""Checks that a stored result is one that some game could produce, whatever the rules and point values."""

from collections import Counter
from typing import get_args

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Board
from moderator_app.rules.model.decisions import PRIZES, FoulKind
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.result import Result


def impossibility(result: Result, board: Board) -> Msg | None:
    """Why no game on this board could come to this result."""
    cause = _contradiction(result, board)
    return cause and msg("differs.impossible", cause=cause)


def stray_winner(result: Result) -> Msg | None:
    """A reason, if `winner` is not the camp of the seats that won. Such a result can stand, but not be accepted."""
    camps = {seat.camp or ROLES[seat.role].camp for seat in result.seats if seat.role and seat.won}
    return msg("differs.stray_winner") if camps - {result.winner} else None


def _contradiction(result: Result, board: Board) -> Msg | None:
    for prize in PRIZES:
        if len(seats := tuple(seat.seat for seat in result.seats if getattr(seat, prize))) > 1:
            return msg("differs.prize_twice", prize=prize, seats=seats)
    known = [seat for seat in result.seats if seat.role]
    if Counter(seat.role for seat in known) - Counter(board.cards):
        return msg("differs.other_cards")
    for seat in known:
        if seat.side != ROLES[seat.role].side:
            return msg("differs.other_side", seat=seat.seat)
    cards = [ROLES[card] for card in board.cards]
    camps = {seat.seat: seat.camp or ROLES[seat.role].camp for seat in known}
    winners = {camps[seat.seat] for seat in known if seat.won}
    moved = {seat.camp for seat in known if seat.camp} - {camp for card in cards for camp in card.camps}
    if moved or len(winners) > 1 or any(camps[seat.seat] in winners and not seat.won for seat in known):
        return msg("differs.split_camp")
    if result.winner and (result.winner not in camps_of(cards) or (not winners and len(known) == len(result.seats))):
        return msg("differs.split_camp")
    for seat in result.seats:
        if seat.svp if seat.won else seat.mvp:
            return msg(f"refuse.{'svp' if seat.won else 'mvp'}_camp", seat=seat.seat)
        if seat.won and seat.scapegoat:
            return msg("refuse.scapegoat_camp", seat=seat.seat)
        if not set(seat.fouls) <= set(get_args(FoulKind)):
            return msg("differs.other_foul", seat=seat.seat)
    return None
