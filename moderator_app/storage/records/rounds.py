"""Playing a record's `rounds` through the rules.

A record leaves out what decides nothing (a declined shot, the order of speeches). Those prompts get a default answer.
"""

from collections.abc import Callable
from functools import cache
from itertools import takewhile
from typing import Any

from moderator_app.journal.describe import describe_question
from moderator_app.rules import engine
from moderator_app.rules.day.election import standing
from moderator_app.rules.day.interjections import PAUSE, Naming
from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.day_events import Interjected, NobodyExiled
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.prompts import Question
from moderator_app.rules.night.waking import Wake, must_use, offers
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.storage.files import RoundError, at, convert
from moderator_app.storage.records import format as f

_DEFAULT_ANSWERS: dict[str, d.Decision] = {
    "announce": d.Proceed(),
    "skill": d.Act(),
    "last_words": d.Proceed(),
    "badge": d.Act(),
    "speeches": d.Proceed(),
}
_RULINGS = ("vote_lock", "remove", "declare")


@cache
def _vocabulary() -> tuple[set[str], set[str], dict[str, Power]]:
    """Every actor and night action that some role has, and each interjection with its power."""
    own = [skill for role in ROLES.values() for skill in role.skills]
    powers = [skill.power for skill in (*own, DOUBLE_KNIFE, *(s for role in ROLES.values() for s in role.teaches))]
    actors = set(ROLES) | set(STEPS) | {skill.actor for skill in own}
    actions = {action for power in powers for action in power.actions}
    return actors - {""}, actions, {power.interjection: power for power in powers if power.interjection}


def _opening_removals(day: list[dict[str, Any]]) -> list[Any]:
    """The seats that may have been disqualified in the night."""
    return [event.get("seat") for event in takewhile(lambda event: event.get("do") == "remove", day)]


class Replay:
    def __init__(self, setup: Setup) -> None:
        self.state = engine.start(setup)
        self.decisions: list[d.Decision] = []
        self._empty_ballot_at = 0
        self._done_early: set[int] = set()

    def decide(self, decision: d.Decision) -> None:
        self.state = engine.apply(self.state, decision)
        self.decisions.append(decision)

    def play_round(self, number: int, data: Any) -> None:
        """Raises `RoundError`."""
        place = msg("word.night", round=number)
        try:
            played = convert(data, f.Round)
            self._reach(lambda asked: asked.kind == "dusk", "file.round_too_soon")
            day, self._done_early = played.day or [], set()
            done = self._dawn(self._night(played.night or {}, _opening_removals(day)))
            for count, event in enumerate(day[done:], done + 1):
                place = msg("file.day_event", round=number, count=count)
                if count not in self._done_early:
                    self._event(event)
                    self._end_pause(day, count)
        except Refusal as refused:
            raise RoundError(number, at(place, refused.reason).reason) from None

    def _end_pause(self, day: list[dict[str, Any]], done: int) -> None:
        """Leave the pause after a ballot, by the skill that the record uses in it or else by declining.

        Nobody leaves or wins during the pause, so the skill is played before any ruling that is listed ahead of it.
        """
        if engine.question(self.state).kind != PAUSE:
            return
        rulings = list(takewhile(lambda event: event.get("do") in _RULINGS, day[done:]))
        event = next(iter(day[done + len(rulings) :]), {})
        power = _vocabulary()[2].get(str(event.get("do")))
        gone = any(each["do"] == "declare" or each.get("seat") == event.get("seat") for each in rulings)
        if power and PAUSE in power.during and not gone:
            self._done_early.add(done + len(rulings) + 1)
            self._event(event)
        else:
            # A vote lock can be marked in the pause, and so ahead of an exile that ends the game.
            for count, lock in enumerate(takewhile(lambda each: each["do"] == "vote_lock", rulings), done + 1):
                self._done_early.add(count)
                self._event(lock)
            self.decide(d.Proceed())

    def _reach(self, wanted: Callable[[Question], bool], words: str = "file.out_of_turn") -> Question:
        """Answer the prompts that a record leaves out, up to the one that is wanted."""
        while True:
            asked = engine.question(self.state)
            if self.state.outcome:
                raise refuse("refuse.over")
            if wanted(asked):
                return asked
            if asked.kind in ("order", "candidate_order"):
                self.decide(self.state.agenda[0].prompt(self.state).orders[0])
            elif self._election_lapsed():
                self.decide(d.Proceed())
            elif asked.kind in _DEFAULT_ANSWERS:
                self.decide(_DEFAULT_ANSWERS[asked.kind])
            else:
                raise refuse(words, question=describe_question(asked))

    def _election_lapsed(self) -> bool:
        """Whether a removal has left a resumed election with nobody standing. It then needs no `sheriff_vote`."""
        state = self.state
        return state.round > 1 and engine.question(state).kind == "hustings" and not standing(state)

    def _pk_lapsed(self) -> bool:
        """Whether a removal has just left the exile PK with no target or no voter. One empty ballot may follow."""
        removal = isinstance(self.decisions[-1], d.Disqualify) and self._empty_ballot_at != self.state.decisions
        return removal and any(isinstance(fact.event, NobodyExiled) for fact in engine.new_facts(self.state))

    def _night(self, night: f.Night, leaving: list[Any]) -> list[Any]:
        """Play the night's steps. Returns the start of `leaving` that must have been disqualified at night."""
        actors, actions, _ = _vocabulary()
        due: dict[tuple[str, str], tuple[int, ...]] = {}
        for actor, moves in night.items():
            if actor not in actors:
                raise refuse("file.unknown_actor", name=actor)
            for action, target in (moves or {}).items():
                if action not in actions:
                    raise refuse("file.unknown_action", name=action)
                if target is not None:
                    due[actor, action] = target if isinstance(target, tuple) else (target,)
        self.decide(d.Proceed())
        known = 0
        while isinstance(task := self.state.agenda[0], Wake):
            if not task.step.points(self.state):
                self.decide(d.Proceed())
                continue
            found = offers(self.state, task.step) if due or leaving else {}
            offered = {(offer.held.skill.actor, action): offer.held for action, offer in found.items()}
            for key, held in offered.items():
                # Only a disqualification excuses a choice that must be made (V4).
                if held.seat in leaving and key not in due and must_use(self.state, held):
                    self.decide(d.Disqualify(held.seat))
                    known = max(known, leaving.index(held.seat) + 1)
            self.decide(d.Act(tuple([d.Move(key[1], due.pop(key)) for key in offered if key in due])))
        for actor, action in due:
            raise refuse("file.no_such_skill", actor=actor, action=action)
        return leaving[:known]

    def _dawn(self, disqualified: list[Any]) -> int:
        """Wake the table. Gives the number of the day's events that this has carried out."""
        for seat in (convert(seat, int) for seat in disqualified):
            if self.state.no_such(seat) or not self.state.player(seat).benched:
                self.decide(d.Disqualify(seat))
        self.decide(d.Proceed())
        return len(disqualified)

    def _event(self, data: dict[str, Any]) -> None:
        name = data.get("do")
        if self.state.outcome:
            raise refuse("refuse.over")
        if isinstance(name, str) and name in _vocabulary()[2]:
            return self._interject(_vocabulary()[2][name], convert(data, f.InterjectEvent))
        if not isinstance(name, str) or name not in f.DAY_EVENTS:
            raise refuse("file.unknown_event", name=str(name)[:80])
        return self._day_event(convert(data, f.DAY_EVENTS[name]))

    def _interject(self, power: Power, event: f.InterjectEvent) -> None:
        if self._election_lapsed() and "election" not in power.during:
            self.decide(d.Proceed())
        if not (power.names_later and self._interjected_earlier(event)):
            self._reach(lambda _: bool(self.state.agenda[0].speeches()))
            self.decide(d.Interject(event.do, event.seat, None if power.names_later else event.target))
        if power.names_later and event.target is not None:
            self._reach(lambda asked: asked.kind == Naming.kind)
            self.decide(d.act(event.do, event.target))

    def _interjected_earlier(self, event: f.InterjectEvent) -> bool:
        """Whether this interjection was already made today, with no target yet."""
        return Interjected(event.seat, event.do, None) in self.state.latest_events()

    def _day_event(self, event: f.DayEvent) -> None:
        match event:
            case f.RunEvent(seats=seats):
                self._reach(lambda asked: asked.kind == "run")
                self.decide(d.Seats(seats))
            case f.WithdrawEvent(seats=seats):
                self._reach(lambda asked: asked.kind == "hustings")
                self.decide(d.Withdraw(seats))
            case f.SheriffVoteEvent(votes=votes):
                self._reach(lambda asked: asked.kind == "hustings")
                self.decide(d.Proceed())
                if engine.question(self.state).kind == "sheriff_vote":
                    self.decide(d.Vote(dict(sorted(votes.items())), event.stands))
                elif any(target is not None for target in votes.values()):
                    raise refuse("file.no_ballot")
            case f.ExileVoteEvent(votes=votes) if self._pk_lapsed() and all(v is None for v in votes.values()):
                self._empty_ballot_at = self.state.decisions
            case f.ExileVoteEvent(votes=votes, call=call):
                if self._reach(lambda asked: asked.kind in ("call", "exile_vote")).kind == "call":
                    self.decide(d.Act() if call is None else d.act("call", call))
                elif call is not None:
                    raise refuse("file.no_sheriff")
                self.decide(d.Vote(dict(sorted(votes.items())), event.stands))
            case f.ShootEvent(seat=seat, target=target):
                self._reach(lambda asked: asked.kind == "skill" and asked.seat == seat)
                self.decide(d.Act() if target is None else d.act("shoot", target))
            case f.BadgeEvent(to=to):
                self._reach(lambda asked: asked.kind == "badge")
                self.decide(d.Act() if to is None else d.act("badge", to))
            case f.VoteLockEvent():
                self.decide(d.VoteLock())
            case f.DeclareEvent(winner=winner, reason=reason):
                self.decide(d.Declare(winner, reason))
            case f.RemoveEvent(seat=seat):
                self._remove(seat)

    def _remove(self, seat: int) -> None:
        state = self.state
        electing = state.election is not None or engine.question(state).kind == "run"
        if not state.no_such(seat) and not (state.present(seat) if electing else state.alive(seat)):
            raise refuse("file.removed_when_out", seat=seat)
        self.decide(d.Disqualify(seat))
