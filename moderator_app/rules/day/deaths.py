"""Going out by day, and what follows: guns and claws, last words, the badge (D6 to D10)."""

from msgspec.structs import replace

from moderator_app.rules.harm import followers, immunity
from moderator_app.rules.message import Msg, Refusal, msg, require
from moderator_app.rules.model.board import Timer
from moderator_app.rules.model.day_events import (
    BadgeMoved,
    Declined,
    LastWordsGiven,
    Missed,
    Out,
    Proclaimed,
    Revealed,
    Shot,
)
from moderator_app.rules.model.decisions import Decision, Proceed
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died, Resisted
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.skill import Held, spend
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.model.task import Task, expect, one_target
from moderator_app.rules.victory import finish, victory

# How the table sees the death of a player who dies with another.
FOLLOWED = "followed"


def put_out(state: State, died: Died, how: str) -> tuple[State, tuple[int, ...]]:
    """Put a player out by day, with any who die with him, then check victory (V2).

    `how` is what the table sees, and needs the texts `say.out_<how>` and `how.<how>`. Returns the state and all who
    went out: nobody, if he is immune.
    """
    if died.cause != "removed" and (rule := immunity(state, died.seat, died.cause, died.by)):
        return state.tell(Resisted(died.seat, died.cause, rule)).say(msg("say.nobody_out")), ()
    living, gone = state.living(), {}
    due = [(died, how)]
    while due:
        died, how = due.pop(0)
        if died.seat in gone:
            continue
        gone[died.seat] = died.cause
        state = state.with_player(died.seat, death=Death(state.round, False, died.cause))
        state = state.tell(died).tell(Out(died.seat, how, died.by if how == "taken" else None), TABLE)
        state = state.say(msg(f"say.out_{how}", seat=died.seat, by=died.by))
        for doom in followers(state, died.seat, died.cause):
            if state.alive(doom.target) and (doom.sure or not immunity(state, doom.target, doom.cause, doom.by)):
                due.append((Died(doom.target, doom.cause, doom.why, doom.rule, doom.by, follows=True), FOLLOWED))
    # A player who had already died in the night, unannounced, has no skill left.
    for held in (held for seat in gone if seat in living for held in state.held(seat) if not held.skill.spent):
        state = held.skill.power.went_out(state, held, gone[held.seat])
    return finish(state, victory(state)), tuple(gone)


def show_card(state: State, seat: int) -> State:
    """Reveal the seat's card to the whole table."""
    role = state.role(seat)
    assert role is not None
    line = msg("say.shows_card", seat=seat, role=role.id)
    return state.tell(Revealed(seat, role.id, line), TABLE).say(line)


def proclaim(state: State, line: Msg, rule: str, seat: int | None = None, status: str = "") -> State:
    """Have the judge say a line, and log it. With `seat` and `status`, that seat shows the chip for the day."""
    return state.tell(Proclaimed(line, rule, seat, status), TABLE).say(line)


def _announcements(state: State) -> State:
    # Sorted by power, since seat order would tell who sits where.
    for held in sorted((held for seat in state.seats for held in state.held(seat)), key=lambda h: h.skill.power.id):
        state = held.skill.power.announces(state, held)
    return state


def badge_line(to: int | None) -> Msg:
    return msg("say.badge_passed", to=to) if to else msg("say.badge_torn")


def move_badge(state: State, to: int | None) -> State:
    """Give the badge to a seat, or tear it up with `None`."""
    state = replace(state, sheriff=to).tell(BadgeMoved(to), TABLE)
    return state if state.night else state.say(badge_line(to))


class Chain(Task, frozen=True):
    """Asks each player who went out whether he uses a skill, then queues last words and the badge (W4, D8).

    Everyone is asked in the same words, so that the question gives away no card.
    """

    kind = "skill"
    queue: tuple[int, ...]
    last_words: tuple[int, ...] = ()
    # Whether it follows the exile vote, when those who are shot have last words too (D10).
    after_vote: bool = False
    # How many times the first in the queue has fired.
    fired: int = 0
    # Those who have a short last word, before the others.
    brief: tuple[int, ...] = ()
    # Whether the night's dead are in it, so that the day's announcements follow.
    morning: bool = False

    def run(self, state: State) -> State | None:
        if not self.queue:
            words = [LastWords(seat, "self_destruct") for seat in self.brief] + [*map(LastWords, self.last_words)]
            return (_announcements(state) if self.morning else state).then(*words, Badge())
        return state.then(self._next()) if state.alive(self.queue[0]) else None

    def _next(self) -> "Chain":
        return replace(self, queue=self.queue[1:], fired=0)

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "again" if self.fired else "", self.queue[0])

    def actors(self, state: State) -> tuple[int, ...]:
        return self.queue[:1]

    def weapon(self, state: State) -> Held | Msg:
        """The skill that the first in the queue can fire now, or why there is none."""
        seat = self.queue[0]
        death = state.player(seat).death
        reason = msg("refuse.no_weapon", seat=seat)
        for held in state.held(seat):
            skill = held.skill
            if not skill.power.takes_by or death is None:
                continue
            if skill.spent:
                reason = msg("refuse.spent", skill=skill.power.id)
            elif death.clock < skill.since:
                reason = msg("refuse.too_soon", skill=skill.power.id)
            elif state.blocked(seat, death.clock):
                reason = msg("refuse.blocked_gun", seat=seat)
            elif skill.power.shots(state, held, death) > self.fired:
                return held
            else:
                key = "refuse.one_shot" if self.fired else "refuse.disarmed"
                reason = msg(key, seat=seat, cause=death.cause, skill=skill.power.id)
        return reason

    def prompt(self, state: State) -> Prompt:
        seat, weapon = self.queue[0], self.weapon(state)
        unarmed = weapon if isinstance(weapon, Msg) else None
        return Prompt(
            question=self.question(state),
            form="act",
            title=msg("title.skill", seat=seat),
            ask=msg("ask.skill"),
            say=(msg("say.skill_again" if self.fired else "say.skill", seat=seat),),
            cues=(weapon if isinstance(weapon, Msg) else msg("cue.armed", seat=seat, skill=weapon.skill.power.id),),
            actors=(seat,),
            choices=(choice("shoot", state.seats, lambda s: state.absent(s) or unarmed, seat=seat),),
            secret_choices=True,
            timer="skill",
        )

    def answer(self, state: State, decision: Decision) -> State:
        seat, target = self.queue[0], one_target(decision, "shoot")
        if target is None:
            return state.tell(Declined(seat), TABLE).then(self._next())
        weapon = self.weapon(state)
        if isinstance(weapon, Msg):
            raise Refusal(weapon)
        require(state.absent(target))
        power = weapon.skill.power
        missed = bool(immunity(state, target, power.takes_by, seat))
        state = spend(state, weapon).tell(Shot(seat, target, weapon.skill.source, missed))
        if missed:
            state = state.tell(Missed(seat, target), TABLE).say(msg("say.aimed", seat=seat, target=target))
        died = Died(target, power.takes_by, msg(f"why.{power.takes_by}", seat=target, by=seat), power.rule, seat)
        state, gone = put_out(state, died, "taken")
        chain = replace(
            self,
            queue=self.queue + gone,
            last_words=self.last_words + (gone if self.after_vote else ()),
            fired=self.fired + 1,
        )
        # Whether he is asked again goes by the board's cards, never by his own.
        most = max(s.uses or 1 for role in state.deck for s in role.skills if s.power.takes_by)
        return state.then(chain if chain.fired < most else chain._next())


class LastWords(Task, frozen=True):
    kind = "last_words"
    seat: int
    timer: Timer = "last_words"

    def run(self, state: State) -> State | None:
        return state if state.alive(self.seat) or state.lingers(self.seat) else None

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, seat=self.seat)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="speeches",
            title=msg("title.last_words", seat=self.seat),
            ask=msg("ask.last_words"),
            say=(msg("say.last_words", seat=self.seat),),
            speakers=(self.seat,),
            timer=self.timer,
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return state.tell(LastWordsGiven(self.seat), TABLE)


def cannot_stand(state: State, seat: int) -> Msg | None:
    """Why `seat` cannot vote, be voted for or hold the badge."""
    return state.absent(seat) or (None if state.player(seat).franchise else msg("refuse.no_franchise", seat=seat))


class Badge(Task, frozen=True):
    """A sheriff who can no longer hold the badge passes it on or tears it up (D9)."""

    kind = "badge"

    def run(self, state: State) -> State | None:
        return None if state.sheriff and cannot_stand(state, state.sheriff) else state

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, seat=state.sheriff)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="act",
            title=msg("title.badge"),
            ask=msg("ask.badge"),
            say=(msg("say.badge", seat=state.sheriff),),
            choices=(choice("badge", state.seats, lambda seat: cannot_stand(state, seat), seat=state.sheriff),),
        )

    def answer(self, state: State, decision: Decision) -> State:
        to = one_target(decision, "badge")
        if to is not None:
            require(cannot_stand(state, to))
        return move_badge(state, to)
