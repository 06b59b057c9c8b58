"""The knife, who holds it, and the wolves' step (N1, N10)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.drill import Case, Drill, Wish
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.mind import Dice, Mind, Offer
from moderator_app.rules.model.night_events import CanAct, KnifeStatus, MetPack, ShownRole
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Held, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Blocked
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.resolver import LAST_STAGE
from moderator_app.rules.wishes import (
    either,
)


def pack(state: State) -> tuple[int, ...]:
    """The seats of the pack that can still act."""
    members = [(seat, p) for seat, p in enumerate(state.players, 1) if p.role and p.role.pack]
    return tuple(seat for seat, player in members if player.death is None or state.lingers(seat))


def the_pack(state: State, rng: Dice) -> Sequence[int] | None:
    """A wish for the seats of the pack. With none left, the player chooses."""
    return pack(state) or None


def _wolf_blocked(state: State) -> bool:
    return any(state.is_wolf(status.seat) for status in state.holding(Blocked))


def _knife_talkers(state: State) -> tuple[int, ...]:
    """Those who self-destructed yesterday, where they may wake with the pack once more (指刀)."""
    if state.rules.self_destruct_gets != "knife_talk" or not pack(state):
        return ()
    deaths = enumerate((player.death for player in state.players), 1)
    return tuple(seat for seat, d in deaths if d and d.cause == "self_destruct" and d.round == state.round - 1)


def knife_holders(state: State) -> tuple[int, ...]:
    """The seats that hold the knife: the pack, or else the wolf who has inherited it (N1)."""
    if living := pack(state):
        return living
    heirs = [(r.heir, seat) for seat in state.living() if (r := state.role(seat)) and r.side == "wolf"]
    if not heirs:
        return ()
    place, seat = min(heirs)
    # A wolf with a better claim may have yet to wake.
    return () if any(role.side == "wolf" and role.heir < place for role in state.unplaced()) else (seat,)


def _needs_a_tap(state: State, role: Role) -> bool:
    """Whether a wolf with this card is woken by a tap, since he is not told beforehand that he has the knife (W3)."""
    if role.side != "wolf" or role.pack:
        return False
    order = state.setup.board.later_nights
    earlier = order[: order.index(WOLVES.id)]
    return not any(isinstance(step, Heir) and step.id in earlier for step in role.steps)


def pack_roles(state: State) -> tuple[str, ...]:
    """The ids of the pack's roles on this board, the plain wolves last."""
    return tuple(dict.fromkeys(role.id for role in sorted(state.deck, key=lambda r: r.repeats) if role.pack))


class Knife(Power):
    id = "knife"
    actions = ("knife",)
    intent = "blow"
    together = True
    column = "knife"
    column_place = 2
    tempts: Mapping[str, float] = {"refuse.unknifeable": 0.05}
    on_self = True

    def stage(self, state: State) -> int:
        return 1

    def blocked(self, state: State, held: Held) -> Msg | None:
        if held.seat not in knife_holders(state):
            return msg("refuse.no_knife", seat=held.seat)
        return msg("refuse.wolf_blocked") if _wolf_blocked(state) else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        role = state.role(target)
        if role and not role.knifeable:
            return msg("refuse.unknifeable", role=role.id)
        return next(filter(None, (each.skill.power.unknifeable(state, each) for each in state.held(target))), None)

    def required(self, state: State, held: Held) -> bool:
        skills = state.player(held.seat).skills
        ready = any(s.power is DOUBLE_KNIFE.power and not s.spent and s.since <= state.clock for s in skills)
        return ready and state.rules.second_knife == "forced"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("knife", held, aim.reached, self.stage(state))

    def chips(self, state: State, held: Held) -> list[Chip]:
        return [Chip(msg("chip.holds_knife"), "skill")] if held.seat in knife_holders(state) else []

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        if mind.table.round == 1 and mind.pack and mind.chance(0.06):
            # A knife at a teammate (自刀) draws the antidote.
            return (mind.best(offer.targets, mind.friend),)
        return (mind.best(offer.targets, mind.enemy, 0.8),) if mind.chance(0.98) else ()


class LearnersKnife(Knife):
    def stage(self, state: State) -> int:
        return 1 if state.rules.inherited_knife == "stage_1" else LAST_STAGE


class DoubleKnife(Knife):
    """Unless a house rule lets him keep it, it must be used on the first night that it can be."""

    id = "double_knife"
    actions = ("second_knife",)
    together = False

    def blocked(self, state: State, held: Held) -> Msg | None:
        struck = state.rules.second_knife == "forced" or any(e.kind == "knife" for e in state.tonight.effects)
        return super().blocked(state, held) or (None if struck else msg("refuse.no_first_knife"))

    def required(self, state: State, held: Held) -> bool:
        return state.rules.second_knife == "forced"

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("second_knife", *["second_knife_pierces"] * bool(present & {"protect", "shield"}))

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("second_knife", held, aim.reached, LAST_STAGE)

    def chips(self, state: State, held: Held) -> list[Chip]:
        return Power.chips(self, state, held)


@dataclass(frozen=True)
class Wolves(Step):
    def wakers(self, state: State) -> tuple[int, ...]:
        return (*knife_holders(state), *_knife_talkers(state))

    def needs(self, state: State) -> int | None:
        """A blocked player may be a wolf apart who has yet to wake."""
        unknown = [status.seat for status in state.holding(Blocked) if state.role(status.seat) is None]
        return unknown[0] if unknown and any(role.side == "wolf" for role in state.unplaced()) else None

    def can_act(self, state: State) -> list[CanAct]:
        return [CanAct(seat, not _wolf_blocked(state)) for seat in knife_holders(state)[:1]]

    def claims(self, state: State) -> tuple[str, ...]:
        wolves = (role for role in state.deck if role.side == "wolf")
        return pack_roles(state) or (min(wolves, key=lambda role: role.heir).id,)

    def begin(self, state: State) -> State:
        seats = pack(state)
        return state.tell(MetPack(seats), seats) if state.round == 1 and seats else state

    def signs(self, state: State) -> list[Answer]:
        roles = [(seat, state.role(seat)) for seat in pack(state)]
        return [ShownRole(seat, seat, role.id) for seat, role in roles if role and not role.repeats]

    def approach(self, state: State) -> list[Msg]:
        if not any(_needs_a_tap(state, role) for role in state.deck):
            return []
        tapped = tuple(
            seat for seat in knife_holders(state) if (role := state.role(seat)) and _needs_a_tap(state, role)
        )
        return [msg("cue.tap", seats=tapped) if tapped else msg("cue.tap_nobody")]

    def cues(self, state: State) -> list[Msg]:
        holders = knife_holders(state)
        if talkers := _knife_talkers(state):
            return [msg("cue.knife_talk", seats=talkers)]
        return [msg("cue.heir", seats=holders)] if holders and not pack(state) else []

    def opening(self, state: State) -> tuple[Msg, ...]:
        apart = tuple(dict.fromkeys(role.id for role in state.deck if role.side == "wolf" and not role.pack))
        return (msg("say.pack_open", roles=apart) if apart and pack_roles(state) else msg("say.wolves_open"),)

    def script(self, state: State) -> Script:
        leaders = [role for role in state.deck if role.pack and not role.repeats]
        script: Script = ()
        for role in leaders:
            script += (*self.noting(state, role), msg("say.leader_is", role=role.id), Sign((ShownRole,), role.id))
        script += (*self.lines(state), Enter())
        for power in (s.power for role in leaders for s in role.skills if s.step == self.id):
            if power.group != KNIFE.power.group:
                script += (msg(f"line.{power.id}"), Enter(power.group))
        return script

    def noting(self, state: State, role: Role) -> tuple[Msg, ...]:
        if role.pack and not role.repeats:
            return (msg("say.leader_hand", role=role.id),)
        return super().noting(state, role)

    def closing(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.wolves_close"),)


@dataclass(frozen=True)
class Heir(Step):
    """The step of a wolf outside the pack, who is signed each night whether he holds the knife."""

    def signs(self, state: State) -> list[Answer]:
        return [KnifeStatus(seat, seat in knife_holders(state)) for seat in self.wakers(state)]


class KnifeHolder(Drill):
    def covers(self, case: Case) -> bool:
        wakes = case.about == "waking" and getattr(case.state.agenda[0], "step", None) is WOLVES
        return wakes or any(isinstance(event, KnifeStatus) for event in case.events)

    def suits(self, state: State) -> bool:
        return len(pack(state)) < 2


# Wishes that put the pack out, so that an heir gets the knife.
PACK_OUT: dict[str, Wish] = {"vote": the_pack, "poison": the_pack, "self_destruct": either(0.3, the_pack)}
# The drill on who holds the knife, for any wolf who can inherit it.
KNIFE_HOLDER = KnifeHolder("knife_holder", PACK_OUT, rules=("rule.N1",), rank=5)
# The part of a script in which an `Heir` is signed whether he holds the knife.
KNIFE_STATUS: Script = (msg("say.knife_status"), Sign((KnifeStatus,)))
WOLVES = Wolves("wolves", timer="wolves", rule="N1")
KNIFE = Skill(Knife(), "wolves", "wolves")
LEARNERS_KNIFE = Skill(LearnersKnife(), "wolves", "wolves")
DOUBLE_KNIFE = Skill(DoubleKnife(), uses=1)
