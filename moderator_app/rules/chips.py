"""The chips (short labels) on each seat, as the table and as the judge sees them."""

from collections import Counter

from moderator_app.rules.message import msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.day_events import Fouled
from moderator_app.rules.model.night_events import Checked
from moderator_app.rules.model.skill_terms import INTENT_TONES
from moderator_app.rules.model.state import State
from moderator_app.rules.model.views import PublicView, public_view


def public_chips(view: PublicView) -> dict[int, list[Chip]]:
    chips: dict[int, list[Chip]] = {seat: [] for seat in range(1, view.seats + 1)}
    for seat, gone in view.out.items():
        when = "chip.gone_night" if gone.how == "night" else "chip.gone"
        chips[seat].append(Chip(msg(when, round=gone.round, how=gone.how), "spent", True))
    for seat, role in view.revealed.items():
        chips[seat].append(Chip(msg("chip.revealed", role=role), "info", True))
    for seat, status in view.statuses.items():
        chips[seat].append(Chip(msg(f"chip.{status}"), "harm", True))
    if view.sheriff:
        chips[view.sheriff].append(Chip(msg("chip.sheriff"), "badge", True))
    for seat in view.candidates:
        chips[seat].append(Chip(msg("chip.candidate"), "badge", True))
    for seat in view.tied:
        chips[seat].append(Chip(msg("chip.tied"), "harm", True))
    for seat in view.withdrawn:
        chips[seat].append(Chip(msg("chip.withdrew"), "spent", True))
    for seat, kinds in view.fouls.items():
        for kind, count in Counter(kinds).items():
            chips[seat].append(
                Chip(msg("chip.fouls" if count > 1 else "chip.foul", kind=kind, count=count), "harm", True)
            )
    return chips


def judge_chips(state: State) -> dict[int, list[Chip]]:
    view = public_view(state)
    # The judge sees each true cause in its place.
    view.out = {}
    fouls = [foul for _, foul in state.events(Fouled) if foul.kind != "disqualified"]
    view.fouls = {foul.seat: tuple(each.kind for each in fouls if each.seat == foul.seat) for foul in fouls}
    chips = public_chips(view)
    for seat, player in enumerate(state.players, 1):
        if death := player.death:
            when = "chip.died_night" if death.night else "chip.died_day"
            chips[seat].insert(0, Chip(msg(when, round=death.round, cause=death.cause), "harm"))
            if not death.announced:
                chips[seat].insert(1, Chip(msg("chip.unannounced"), "info"))
        if player.benched:
            chips[seat].append(Chip(msg("chip.benched"), "harm"))
    if state.night:
        for effect in state.tonight.effects:
            tone = INTENT_TONES[effect.held.skill.power.intent]
            chips[effect.target].append(Chip(msg(f"chip.{effect.kind}"), tone))
        for seat in state.tonight.swapped:
            chips[seat].append(Chip(msg("chip.swapped", seat=state.tonight.reach(seat)), "info"))
    for status in state.statuses:
        chip = status.chip(state) if status.when.stop > state.clock else None
        if chip and view.statuses.get(status.seat) != status.name:
            chips[status.seat].append(chip)
    for seat, player in enumerate(state.players, 1):
        if player.disguise:
            chips[seat].append(Chip(msg("chip.disguise", role=player.disguise.id), "info"))
        if any(skill.source == "gift" for skill in player.skills):
            chips[seat].append(Chip(msg("chip.lucky"), "help"))
        for held in state.held(seat):
            # Of the dead, only what they could still fire matters.
            if state.present(seat) or held.skill.power.takes_by:
                chips[seat] += held.skill.power.chips(state, held)
    for target, by in dict.fromkeys((check.target, check.seat) for _, check in state.events(Checked)):
        if state.present(target):
            chips[target].append(Chip(msg("chip.checked", by=by), "info"))
    return chips
