"""From the last night step to the announcement of deaths."""

from msgspec.structs import replace

from moderator_app.rules.day.deaths import Chain, badge_line
from moderator_app.rules.day.election import sign_up_due
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.day_events import Announced, BadgeMoved, BroughtBack, Fouled
from moderator_app.rules.model.decisions import Decision, Proceed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import (
    DayBroke,
    Died,
    GunStatus,
    Knifed,
    Poisoned,
    Resisted,
    ShieldSpent,
    Traded,
)
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.skill import spend
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.model.status import Status
from moderator_app.rules.model.task import Task, expect
from moderator_app.rules.night.resolver import settle
from moderator_app.rules.rulings.conduct import foul_line, remove
from moderator_app.rules.victory import announce, finish, night_victory


class Settle(Task, frozen=True):
    """Applies the night's result. The deaths are not announced yet."""

    def run(self, state: State) -> State:
        for status in state.holding(Status):
            state = status.dawn(state)
        result = settle(state)
        for event in result.events:
            state = state.tell(event)
        for shield in result.spent_shields:
            state = spend(state, shield).tell(ShieldSpent(shield.seat))
        for held in result.spent:
            state = spend(state, held)
        for seat, doom in sorted(result.deaths.items()):
            death = Death(state.round, True, doom.cause, doom.stage, announced=False)
            state = state.with_player(seat, death=death)
            state = state.tell(Died(seat, doom.cause, doom.why, doom.rule, doom.by, doom.stage, doom.via, doom.follows))
        return state


def _armed(state: State, seat: int) -> bool:
    if state.alive(seat):
        return any(skill.power.takes_by and not skill.spent for skill in state.player(seat).skills)
    return not isinstance(Chain((seat,)).weapon(state), Msg)


def _night_rulings(state: State) -> list[Msg]:
    """Overrulings of tonight that the table must know of. Nothing is said of them while eyes are closed."""
    lines = []
    for event in state.latest_events():
        if type(event) is BroughtBack:
            lines.append(msg("say.brought_back", seat=event.seat))
        elif type(event) is BadgeMoved:
            lines.append(badge_line(event.to))
    return lines


def _failures(state: State) -> list[Msg]:
    """The skills that were used tonight and had no effect."""
    failed, events = [], [fact.event for fact in state.facts if fact.night and fact.round == state.round]
    immune = {event.seat for event in events if isinstance(event, Resisted) and event.cause == "poison"}
    for event in events:
        match event:
            case Poisoned(target=target) if target in immune:
                pass
            case Knifed(killed=False) | Poisoned(stopped=True) | Traded(good=False) | ShieldSpent() | Resisted():
                failed.append(event.text())
    return failed


def _night_report(state: State) -> list[Msg]:
    """Who died and why, what failed, and any gun status that turned out otherwise than it was signed (N7)."""
    # One who has since self-destructed or been removed died all the same.
    died = [
        e
        for fact, e in state.events(Died)
        if (fact.night and fact.round == state.round) or e.seat in state.unannounced()
    ]
    report = list({e.seat: e.why for e in died if not state.alive(e.seat)}.values()) or [msg("cue.peaceful")]
    report += _failures(state)
    for fact, signed in state.events(GunStatus):
        if fact.round == state.round and state.present(signed.seat):
            armed = _armed(state, signed.seat)
            if armed != signed.can_shoot:
                report.append(msg("cue.gun_now_yes" if armed else "cue.gun_now_no", seat=signed.seat))
    return report


class Dawn(Task, frozen=True):
    """Eyes are still closed: the judge reads the night's result before waking the table."""

    kind = "dawn"

    def prompt(self, state: State) -> Prompt:
        cues = _night_report(state)
        for foul in state.latest_events():
            if type(foul) is Fouled and foul.kind != "disqualified":
                cues.append(msg("cue.night_foul", line=foul_line(foul.seat, foul.kind, foul.points)))
        if outcome := night_victory(state):
            cues.append(msg("cue.decided", winner=outcome.winner, why=outcome.why))
        return Prompt(
            question=self.question(state),
            form="proceed",
            title=msg("title.dawn"),
            ask=msg("ask.dawn"),
            # Candidates raise their hands with eyes closed, so that nobody runs because of who else does.
            say=(msg("say.hands_up"),) if sign_up_due(state) else (),
            cues=tuple(cues),
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        outcome = night_victory(state)
        news = (msg("say.dawn"), *_night_rulings(state))
        state = finish(replace(state, night=False, news=news).tell(DayBroke(state.round), TABLE), outcome)
        for seat, player in enumerate(state.players, 1):
            if player.benched:
                state = state.with_player(seat, benched=False)
                if state.alive(seat) and state.outcome is None:
                    state = remove(state, seat)
        return state


class Announce(Task, frozen=True):
    """Announces the night's deaths.

    `first` went out before the announcement, and are asked for their skills before the night's dead.
    """

    kind = "announce"
    first: tuple[int, ...] = ()
    # Those of them who have a short last word.
    brief: tuple[int, ...] = ()

    def run(self, state: State) -> State | None:
        # If the game ended and the judge overruled that, the deaths have been announced already.
        for event in state.latest_events():
            if isinstance(event, Announced):
                return state.then(self._chain(state, event.seats))
        return None

    def _chain(self, state: State, dead: tuple[int, ...]) -> Chain:
        return Chain(self.first + dead, dead if state.round == 1 else (), brief=self.brief, morning=True)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="proceed",
            title=msg("title.announce"),
            ask=msg("ask.announce"),
            cues=tuple(_night_report(state)),
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return announce(state).then(self._chain(state, state.unannounced()))


def end_day(state: State, gone: tuple[int, ...], brief: tuple[int, ...] = ()) -> State:
    """Break off the day: deaths not yet announced are announced and resolved, then night falls (D3)."""
    announcing = any(isinstance(task, Announce) for task in state.agenda)
    return replace(state, agenda=(Announce(gone, brief) if announcing else Chain(gone, brief=brief),))
