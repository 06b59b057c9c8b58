"""Points for skills. They go by how a skill came to its user: his own, learned, or a gift."""

from moderator_app.rules.model.day_events import Shot
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import Died, Poisoned, Protected, Saved, Traded
from moderator_app.scoring.sheet import Sheet


def _learned_kill(sheet: Sheet, fact: Fact, seat: int, target: int) -> None:
    if sheet.side(target) in ("god", "villager"):
        sheet.add(seat, "learned_kill", f"learned_kill_{sheet.side(target)}", fact, target=target)


def score_poisons(sheet: Sheet) -> None:
    for fact, poison in sheet.events(Poisoned):
        seat, target = poison.seat, poison.target
        if poison.stopped:
            continue
        if poison.source == "learned":
            _learned_kill(sheet, fact, seat, target)
        elif poison.source == "gift":
            value = "lucky_poison_wolf" if sheet.wolf(target) else "lucky_poison_good"
            sheet.add(seat, "lucky", value, fact, target=target)
        elif sheet.wolf(target):
            saved = any(e == Saved(seat, target) and f.round < fact.round for f, e in sheet.events(Saved))
            sheet.add(seat, "poison", "poison_saved_wolf" if saved else "poison_wolf", fact, target=target)
        else:
            value = "poison_good_first_night" if fact.round == 1 else "poison_good"
            sheet.add(seat, "poison", value, fact, target=target)


def score_protections(sheet: Sheet) -> None:
    for fact, kept in sheet.events(Protected):
        seat, target = kept.seat, kept.target
        if kept.source == "learned":
            sheet.add(seat, "learned_shield", f"learned_shield_{kept.against}", fact, target=target)
        elif not sheet.good(target):
            continue
        elif kept.source == "gift":
            sheet.add(seat, "lucky", "lucky_protect", fact, target=target)
        else:
            prized = fact.round == 1 and sheet.plays(target, sheet.scored_as.first_night_targets)
            sheet.add(seat, "protect", "protect_first_night" if prized else "protect", fact, target=target)


def score_shots(sheet: Sheet) -> None:
    for fact, shot in sheet.events(Shot):
        seat, target = shot.seat, shot.target
        if shot.missed:
            continue
        if shot.source == "learned":
            _learned_kill(sheet, fact, seat, target)
        elif sheet.good(seat):
            sheet.add(seat, "shot", "shot_wolf" if sheet.wolf(target) else "shot_good", fact, target=target)
        elif (
            shot.source == "own"
            and sheet.plays(seat, sheet.scored_as.king)
            and sheet.plays(target, sheet.scored_as.claw_targets)
        ):
            sheet.add(seat, "claw", "claw", fact, target=target)


def score_gifts(sheet: Sheet) -> None:
    for fact, trade in sheet.events(Traded):
        sheet.add(trade.seat, "gift", "gift_good" if trade.good else "gift_wolf", fact, target=trade.target)


def score_kings(sheet: Sheet) -> None:
    for fact, died in sheet.events(Died):
        if died.cause in sheet.scored_as.king_deaths and sheet.plays(died.seat, sheet.scored_as.king):
            sheet.add(died.seat, "king_poisoned", "king_poisoned", fact)
