"""Points that need a winner, and those that the judge enters."""

from moderator_app.rules.model.day_events import Adjusted, Awarded, Ended, VoteLocked
from moderator_app.rules.model.night_events import Knifed
from moderator_app.scoring.sheet import Sheet


def _clean_side(sheet: Sheet) -> str | None:
    """The side that every counted knife was aimed at, if gods or villagers."""
    last_night = min((fact.round for fact, _ in sheet.events(VoteLocked)), default=sheet.state.round)
    knives = [knife for fact, knife in sheet.events(Knifed) if fact.round <= last_night]
    sides = {sheet.side(knife.target) if knife.target else None for knife in knives}
    return sides.pop() if sides in ({"god"}, {"villager"}) else None


def score_result(sheet: Sheet) -> None:
    state = sheet.state
    if state.outcome is None:
        return
    end = sheet.events(Ended)[-1][0]
    clean = _clean_side(sheet)
    for seat in state.seats:
        won = state.camp(seat) == state.outcome.winner
        sheet.add(seat, "result", "win" if won else "loss", end)
        if won and sheet.wolf(seat):
            if clean:
                sheet.add(seat, "clean_knives", "clean_knives", end, side=clean)
            if state.alive(seat) and sheet.plays(seat, sheet.scored_as.gargoyle):
                sheet.add(seat, "gargoyle", "gargoyle", end)
    latest = {award.prize: fact for fact, award in sheet.events(Awarded)}
    for prize, winner in (("mvp", state.mvp), ("svp", state.svp)):
        if winner:
            sheet.add(winner, prize, prize, latest[prize])


def score_conduct(sheet: Sheet) -> None:
    for fact, foul in sheet.fouls():
        sheet.enter(foul.seat, "foul", foul.points, "foul", fact, kind=foul.kind, reason=foul.reason)
    for fact, change in sheet.events(Adjusted):
        sheet.enter(change.seat, "adjustment", change.points, "adjustment", fact, reason=change.reason)
