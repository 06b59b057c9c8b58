"""The judge sets the game by hand, where the table has already acted on a mistake."""

from msgspec.structs import replace

from moderator_app.rules.day.deaths import Badge, cannot_stand, move_badge
from moderator_app.rules.day.election import CandidateOrder, CandidateSpeeches, SheriffPoll, SignUp
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.day_events import BroughtBack, Out, Overruled, Resumed
from moderator_app.rules.model.decisions import Overrule
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.victory import finish, night_victory, victory

IN, OUT = msg("fact.value_in"), msg("fact.value_out")


def overrule(state: State, decision: Overrule) -> State:
    seat, reason = decision.seat, decision.reason.strip()
    if not reason:
        raise refuse("refuse.reason")
    if seat is not None:
        require(state.no_such(seat))
    if state.outcome:
        # The lines that led up to the ending have been said already.
        state = replace(state, news=())
    if decision.kind == "badge":
        return _set_badge(state, seat, reason)
    if seat is None:
        raise refuse("refuse.pick_seat")
    if decision.kind == "put_out":
        return _recheck_victory(_put_out(state, seat, reason))
    if decision.kind == "bring_back":
        return _recheck_victory(_bring_back(state, seat, reason))
    return _change_skill(state, seat, decision.skill, decision.kind == "give_skill", reason)


def _put_out(state: State, seat: int, reason: str) -> State:
    if not state.alive(seat):
        raise refuse("refuse.out", seat=seat)
    # By night it stays secret, and is announced with the night's deaths.
    secret = state.night or state.round == 0
    state = state.tell(Overruled(msg("fact.subject_seat", seat=seat), IN, OUT, reason))
    state = state.with_player(seat, death=Death(max(state.round, 1), secret, "overruled", announced=not secret))
    state = state.tell(Died(seat, "overruled", msg("why.overruled", seat=seat), "overrule"))
    if secret:
        return state
    state = state.tell(Out(seat, "overruled"), TABLE).say(msg("say.out_overruled", seat=seat, by=None))
    return state.then(Badge()) if seat == state.sheriff else state


def _bring_back(state: State, seat: int, reason: str) -> State:
    if state.alive(seat):
        raise refuse("refuse.not_out", seat=seat)
    known_out = not state.present(seat)
    state = state.with_player(seat, death=None).tell(Overruled(msg("fact.subject_seat", seat=seat), OUT, IN, reason))
    if not known_out:
        return state
    state = state.tell(BroughtBack(seat), TABLE)
    if state.agenda and state.agenda[0].speeches() == "exile" and seat not in state.speakers:
        state = replace(state, speakers=(*state.speakers, seat))
    return state if state.night else state.say(msg("say.brought_back", seat=seat))


def _recheck_victory(state: State) -> State:
    """Check victory afresh. By night that waits for dawn, and a declared ending stands."""
    before = state.outcome
    if state.night or state.round == 0 or (before and before.declared):
        return state
    after = night_victory(replace(state, night=True)) if before and _ended_at_dawn(state) else victory(state)
    if before and after and before.winner == after.winner:
        return state
    if before:
        state = replace(state, outcome=None, mvp=None, svp=None, scapegoat=None).tell(Resumed(), TABLE)
        if after is None:
            return state.say(msg("say.play_on"))
    return finish(state, after)


def _ended_at_dawn(state: State) -> bool:
    """Whether the night decided the game, so that its stages still say who won (S5)."""
    return all(
        died.cause == "overruled" for fact, died in state.events(Died) if fact.round == state.round and not fact.night
    )


def _set_badge(state: State, seat: int | None, reason: str) -> State:
    if seat is not None:
        require(cannot_stand(state, seat))
    if seat == state.sheriff:
        raise refuse("refuse.no_change")
    holder = msg("fact.subject_seat", seat=state.sheriff), msg("fact.subject_seat", seat=seat)
    # A badge given by hand ends any election.
    electing = SignUp | CandidateOrder | CandidateSpeeches | SheriffPoll
    agenda = tuple(task for task in state.agenda if not isinstance(task, electing))
    state = replace(state, election=None, agenda=agenda)
    return move_badge(state.tell(Overruled(msg("fact.subject_badge"), *holder, reason)), seat)


def _uses_left(skill: Skill) -> Msg:
    if skill.uses is None:
        return msg("fact.value_lost" if skill.taken else "fact.value_held")
    return msg("fact.value_uses", count=skill.uses)


def _change_skill(state: State, seat: int, key: str, give: bool, reason: str) -> State:
    held = next((held for held in state.held(seat) if held.skill.key == key), None)
    if held is None:
        raise refuse("refuse.no_such_skill", seat=seat)
    old = held.skill
    if old.uses is None:
        new = replace(old, taken=not give)
    else:
        new = replace(old, uses=max(old.uses + (1 if give else -1), 0))
    if new == old:
        raise refuse("refuse.no_change")
    subject = msg("fact.subject_skill", seat=seat, skill=old.power.id)
    state = state.with_skill(held, new).tell(Overruled(subject, _uses_left(old), _uses_left(new), reason))
    return old.power.given_back(state, held) if give else state
