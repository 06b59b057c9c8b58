"""What follows the end of a game: the result page, the awards, the confirmation, the next step."""

from enum import Enum, auto

from msgspec import Struct

from moderator_app.journal.describe import fate
from moderator_app.journal.game import Game
from moderator_app.judging.view import Button, Ending, ResultRow
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.model.day_events import FakeClaimed, Warned
from moderator_app.rules.model.decisions import FakeClaim
from moderator_app.rules.rulings.ending import elected_wolf
from moderator_app.scoring.lines import has_condition, has_trigger


class WindowRequest(Enum):
    """A request that the window carries out, by opening a sheet or another screen."""

    CONFIRM_RESULT = auto()
    REOPEN = auto()
    POINTS = auto()
    REVIEW = auto()
    SCORE_SHEET = auto()
    PLAY_AGAIN = auto()
    LEAVE = auto()
    SCAPEGOAT = auto()


FAKE_CLAIM_KEY = "Q"


class Summary(Struct, frozen=True):
    """What the judge checks before confirming the result."""

    lines: tuple[Msg, ...]
    lacks_awards: bool
    # The wolf who was elected, and whether he fake-claimed, if the judge has said.
    elected_wolf: int | None
    fake_claim: bool | None


def next_step(game: Game, stored: bool) -> tuple[Msg, WindowRequest]:
    if stored and not (game.confirmed or game.voided):
        return msg("play.confirm_result"), WindowRequest.CONFIRM_RESULT
    if stored and not game.header.event:
        return msg("play.again"), WindowRequest.PLAY_AGAIN
    return msg("play.to_event" if stored else "ui.back"), WindowRequest.LEAVE


def errands(game: Game, stored: bool) -> dict[str, tuple[Msg, WindowRequest]]:
    """The errands on offer, with their words, by the key that picks each."""
    reopen = {"E": (msg("play.reopen"), WindowRequest.REOPEN)}
    if game.voided:
        return {} if game.header.event else reopen
    found = {"W": (msg("play.points"), WindowRequest.POINTS)}
    if stored:
        found |= {
            "R": (msg("play.review"), WindowRequest.REVIEW),
            "T": (msg("play.score_sheet"), WindowRequest.SCORE_SHEET),
        }
    if game.confirmed:
        return found | reopen
    if has_trigger(game.scoring, "scapegoat") and game.state.outcome:
        found["E"] = msg("play.name_scapegoat"), WindowRequest.SCAPEGOAT
    return found


def asks_fake_claim(game: Game) -> bool:
    return game.status == "finished" and elected_wolf(game.state) is not None


def buttons(game: Game, stored: bool) -> list[Button]:
    offered = [Button(text, key) for key, (text, _) in errands(game, stored).items()]
    if asks_fake_claim(game):
        offered.append(
            Button(msg("play.fake_claim", seat=elected_wolf(game.state)), FAKE_CLAIM_KEY, game.state.fake_claim)
        )
    return offered


def ending(game: Game) -> Ending | None:
    """The result page. Awards and points both come from the result, so they always agree."""
    result, state = game.result(), game.state
    if result.winner is None or result.why is None:
        return None
    blames = has_trigger(game.scoring, "scapegoat")
    players = tuple(
        ResultRow(
            each.seat,
            game.name(each.seat),
            each.role,
            each.side,
            each.won,
            not state.alive(each.seat),
            fate(state, each.seat),
            each.total,
            "mvp" if each.mvp else "svp" if each.svp else "",
            each.scapegoat and blames,
        )
        for each in result.seats
    )
    mvp, svp = (next((each.seat for each in players if each.prize == prize), None) for prize in ("mvp", "svp"))
    return Ending(result.winner, result.why, players, mvp, svp)


def summary(game: Game) -> Summary:
    state = game.state
    if state.outcome is None:
        raise refuse("refuse.unfinished")
    awards = [
        msg("sheets.prize", prize=prize, seat=seat, name=game.name(seat) if seat else "")
        for prize, seat in (("mvp", state.mvp), ("svp", state.svp))
    ]
    if has_trigger(game.scoring, "scapegoat"):
        blamed = state.scapegoat
        awards.append(msg("sheets.prize", prize="scapegoat", seat=blamed, name=game.name(blamed) if blamed else ""))
    # A discreet judge has not seen this warning.
    unmet = [warned.warning for _, warned in state.events(Warned) if warned.warning.key == "cue.did_not_run"]
    answered = state.fake_claim if any(state.events(FakeClaimed)) else None
    lines = (msg(f"wins.{state.outcome.winner}"), *awards, *unmet)
    lacking = [prize for prize in ("mvp", "svp") if has_trigger(game.scoring, prize) and not getattr(state, prize)]
    asked = elected_wolf(state) if has_condition(game.scoring, "fake_claim") else None
    return Summary(lines, bool(lacking), asked, answered)


def confirm(game: Game, judge: str, fake_claim: bool | None) -> Game:
    """Confirm the result. `fake_claim` is required if a wolf was elected and a fake claim is worth points."""
    told = summary(game)
    if told.elected_wolf and fake_claim is None:
        raise refuse("play.answer_fake_claim", seat=told.elected_wolf)
    if told.elected_wolf and fake_claim is not None and fake_claim != told.fake_claim:
        game = game.decide(FakeClaim(fake_claim))
    return game.confirm(judge)
