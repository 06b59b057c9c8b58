"""What the judge sees at the table, and what a judge would have on paper."""

from msgspec import Struct

from moderator_app.journal.describe import describe, phase
from moderator_app.practice.beliefs import RoleClaim
from moderator_app.practice.table import TableTurn
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import day_events as day
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import DayBroke, NightFell, Used
from moderator_app.rules.model.state import State

_NOT_NOTED = (NightFell, DayBroke, day.Speaking, day.Declined, day.Interjected, day.Exiled, day.Ended)
_OF_THE_DAY = (day.Ballot, day.Called, day.LastWordsGiven)
# How a player declines, by the kind of question.
_PASSES = {
    "skill": "scene.passes_skill",
    "badge": "scene.passes_badge",
    "call": "scene.passes_call",
    "naming": "scene.passes_naming",
}


class PracticeScene(Struct, frozen=True):
    lines: tuple[Msg, ...] = ()
    # Shown on the seats.
    marks: dict[int, Msg] = {}


def waking(beat: TableTurn) -> PracticeScene:
    """Who has his eyes open, before he does anything."""
    asked, actors = beat.prompt.question, beat.prompt.actors
    if asked.kind not in ("wake", "answer"):
        return PracticeScene()
    line = msg("scene.wakes" if actors else "scene.sleeps", step=asked.step, seats=actors)
    return PracticeScene((line,), dict.fromkeys(actors, msg("scene.mark_awake")))


def _claim(claim: RoleClaim) -> Msg:
    reports = tuple(msg("scene.report_wolf" if wolf else "scene.report_good", seat=s) for s, wolf in claim.reports)
    return msg("scene.claims" if reports else "scene.claims_only", seat=claim.seat, role=claim.role, reports=reports)


def _acting(beat: TableTurn, moves: tuple[d.Move, ...]) -> PracticeScene:
    opening, prompt = waking(beat), beat.prompt
    lines, marks = list(opening.lines), dict(opening.marks)
    holders = {choice.action: choice.seat for choice in prompt.choices}
    for move in moves:
        together = beat.before.night and len(prompt.actors) > 1 and move.action == prompt.choices[0].action
        who = prompt.actors if together else holders[move.action]
        lines.append(msg("scene.points", who=who, seats=move.targets, action=move.action))
        marks |= dict.fromkeys(move.targets, msg("scene.mark_pointed"))
    if not moves and (who := prompt.actors if beat.before.night else prompt.choices[0].seat):
        lines.append(msg(_PASSES.get(prompt.question.kind, "scene.passes_wake"), who=who))
    return PracticeScene(tuple(lines), marks)


def showing(beat: TableTurn, decision: d.Decision) -> PracticeScene:
    """The table as it makes `decision`, which need not be legal."""
    talk = tuple(map(_claim, beat.claims))
    match decision:
        case d.Act(moves=moves):
            return _acting(beat, moves)
        case d.Deal(roles=roles):
            return PracticeScene((msg("scene.lap"),), {seat: msg(f"role.{role}") for seat, role in enumerate(roles, 1)})
        case d.Card(role=role):
            return PracticeScene((msg("scene.card", seat=beat.prompt.question.seat, role=role),))
        case d.Seats(seats=seats) if beat.prompt.question.kind == "run":
            return PracticeScene((msg("scene.runs", seats=seats),), dict.fromkeys(seats, msg("scene.mark_hand")))
        case d.Seats(seats=seats):
            line = msg("scene.answers_to", role=beat.prompt.question.step, seats=seats)
            return PracticeScene((line,), dict.fromkeys(seats, msg("scene.mark_awake")))
        case d.Withdraw(seats=seats):
            return PracticeScene(
                (*talk, msg("scene.withdraws", seats=seats)), dict.fromkeys(seats, msg("scene.mark_down"))
            )
        case d.Vote(votes=votes):
            hands = {voter: msg("scene.mark_vote", target=target) for voter, target in votes.items() if target}
            return PracticeScene((msg("scene.votes", ballot=beat.prompt.title, votes=describe(decision)),), hands)
        case d.Order():
            return PracticeScene((msg("scene.order", order=describe(decision)),))
        case d.Interject(action=action, seat=seat, target=target):
            line = msg("scene.cries_at" if target else "scene.cries", seat=seat, action=action, target=target)
            return PracticeScene((*talk, line), {seat: msg("scene.mark_cries")})
    if beat.prompt.interjections and beat.prompt.form == "proceed":
        return PracticeScene((msg("scene.nobody_speaks_up"),))
    if beat.prompt.form == "speeches":
        return PracticeScene((*talk, msg("scene.spoken", title=beat.prompt.title)))
    return waking(beat) if beat.before.night and beat.prompt.actors else PracticeScene((msg("scene.waits"),))


def recap(state: State) -> PracticeScene:
    """The facts needed to answer a question at dawn, or about those who went out today."""
    events = [fact.event for fact in state.facts if fact.round == state.round]
    if state.night:
        return PracticeScene(tuple(event.text() for event in events if isinstance(event, Used)))
    return PracticeScene(tuple(e.text() for e in events if isinstance(e, day.Announced | day.Out)))


def notes(state: State, brief: bool = False) -> list[tuple[Msg, list[Msg]]]:
    """Each night and day, with what was pointed at and what happened in public. It gives away no answer.

    `brief` leaves out what mattered only on an earlier day, so that the first night stays in sight.
    """
    pages: dict[tuple[int, bool], list[Msg]] = {}
    for fact in state.facts:
        if brief and fact.round < state.round and isinstance(fact.event, _OF_THE_DAY):
            continue
        if isinstance(fact.event, Used) or (fact.audience == TABLE and not isinstance(fact.event, _NOT_NOTED)):
            pages.setdefault((fact.round, fact.night), []).append(fact.event.text())
    return [(phase(*when), lines) for when, lines in pages.items()]
