"""The reveal, as slides: the cards one at a time, each night and day action by action, then the result."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.review.arrows import Arrow, arrows
from moderator_app.review.recap import RecapChapter, chapters, who
from moderator_app.review.story import StoryLine
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model.decisions import PRIZES
from moderator_app.rules.model.night_events import Died, Knifed, Poisoned
from moderator_app.scoring.result import SeatResult

Order = Literal["seats", "sides"]

_WOLVES_LAST = ("villager", "god", "neutral", "wolf")


class RevealSlide(Struct, frozen=True, kw_only=True):
    """All that the audience sees, and the `script` that only the judge does."""

    title: Msg
    script: tuple[Msg, ...]
    # The cards that are face up.
    roles: dict[int, str]
    lines: tuple[Msg, ...] = ()
    # The seat whose card has just been turned.
    turned: int | None = None
    out: dict[int, Msg] = {}
    sheriff: int | None = None
    arrows: tuple[Arrow, ...] = ()
    totals: dict[int, float] = {}
    # Whether it opens a part: the cards, a night, a day, the result.
    opens: bool = False


def can_reveal(game: Game) -> bool:
    return game.status in ("finished", "confirmed") and game.state.outcome is not None


def slides(game: Game, order: Order = "seats") -> list[RevealSlide]:
    if not can_reveal(game):
        raise refuse("reveal.unfinished")
    seats = game.result().seats
    roles = {seat.seat: seat.role for seat in seats}
    told = [slide for chapter in chapters(game, notes=False) for slide in _actions(game, chapter, roles)]
    return [*_cards(game, seats, order), *told, _result(game, seats, roles)]


def _player(game: Game, seat: int) -> Msg:
    return msg("reveal.player", seat=seat, name=game.name(seat))


def _cards(game: Game, seats: tuple[SeatResult, ...], order: Order) -> Iterator[RevealSlide]:
    title = msg("reveal.cards")
    yield RevealSlide(title=title, script=(msg("reveal.say_opening"),), roles={}, opens=True)
    up: dict[int, str] = {}
    for seat in sorted(seats, key=lambda s: _WOLVES_LAST.index(s.side) if order == "sides" else 0):
        up = up | {seat.seat: seat.role}
        card = msg(f"role.{seat.role}")
        line = msg("reveal.say_card", player=_player(game, seat.seat), card=card)
        yield RevealSlide(title=title, script=(line,), roles=up, turned=seat.seat)


def _fates(game: Game, at: int) -> dict[int, Msg]:
    return {
        seat: msg("chip.died_night" if death.night else "chip.died_day", round=death.round, cause=death.cause)
        for seat, player in enumerate(game.timeline.state_at(at).players, 1)
        if (death := player.death)
    }


def _actions(game: Game, chapter: RecapChapter, roles: dict[int, str]) -> Iterator[RevealSlide]:
    """A slide for each decision. A night's outcome has its own, although the last step's decision brings it."""
    shown: tuple[Msg, ...] = ()
    settling = False

    def slide_key(line: StoryLine) -> tuple[int, bool]:
        nonlocal settling
        event = line.fact.event if line.fact else None
        settling = settling or (chapter.phase.night and isinstance(event, Died | Knifed | Poisoned))
        return line.at, settling

    for (at, settled), group in groupby(chapter.lines, slide_key):
        state, said = game.timeline.state_at(at), tuple(line.text for line in group)
        opening = () if shown else (msg("reveal.say_phase", phase=chapter.phase.name),)
        shown += said
        yield RevealSlide(
            title=chapter.phase.name,
            script=opening + said,
            roles=roles,
            lines=shown,
            out=_fates(game, at - 1 if chapter.phase.night and not settled else at),
            sheriff=state.sheriff,
            arrows=arrows(state.facts),
            opens=bool(opening),
        )


def _result(game: Game, seats: tuple[SeatResult, ...], roles: dict[int, str]) -> RevealSlide:
    best = max(seat.total for seat in seats)
    lines = [
        msg("reveal.prize", prize=prize, who=who(game.state, seat.seat), name=game.name(seat.seat))
        for prize in PRIZES
        for seat in seats
        if getattr(seat, prize)
    ]
    lines.append(msg("reveal.best", seats=tuple(seat.seat for seat in seats if seat.total == best), points=best))
    result = game.result()
    assert result.winner
    return RevealSlide(
        title=msg(f"wins.{result.winner}"),
        script=(msg("reveal.say_result", winner=result.winner), *lines),
        roles=roles,
        lines=tuple(lines),
        out=_fates(game, len(game.timeline.moments)),
        totals={seat.seat: seat.total for seat in seats},
        opens=True,
    )
