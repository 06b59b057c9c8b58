"""How each drill's situation is brought about. A plot only steers the table: the rules say what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.knife import pack

# The seats at which an action should be aimed. No seat is a pass, and `None` leaves it to the player.
Wish = Callable[[State, Random], Sequence[int] | None]


@dataclass(frozen=True)
class Plot:
    # The skills that a board must have.
    needs: tuple[str, ...] = ()
    # By action. `vote` is the exile vote; an action that breaks into speeches names who does it.
    wishes: dict[str, Wish] = field(default_factory=dict)
    # Whether ballots are split evenly between two players.
    splits: bool = False

    def direct(self, rng: Random, state: State, prompt: Prompt) -> d.Decision | None:
        if prompt.form == "act":
            return self._act(rng, state, prompt)
        if prompt.voters:
            return self._vote(rng, state, prompt, prompt.voters.targets)
        return self._break_in(rng, state, prompt) if prompt.form == "speeches" else None

    def _wished(self, rng: Random, state: State, action: str, legal: Sequence[int]) -> list[int] | None:
        seats = self.wishes[action](state, rng) if action in self.wishes else None
        return None if seats is None else [seat for seat in legal if seat in seats]

    def _act(self, rng: Random, state: State, prompt: Prompt) -> d.Act | None:
        moves: dict[str, d.Move] = {}
        steered = False
        for choice in rng.sample(prompt.choices, len(prompt.choices)):
            seats = self._wished(rng, state, choice.action, choice.targets)
            steered |= seats is not None
            if choice.required and len(seats or ()) < choice.picks:
                seats = list(choice.targets)
            if seats and len(seats) >= choice.picks:
                moves[choice.group] = d.Move(choice.action, tuple(rng.sample(seats, choice.picks)))
        return d.Act(tuple(moves.values())) if steered else None

    def _vote(self, rng: Random, state: State, prompt: Prompt, voters: tuple[int, ...]) -> d.Vote | None:
        targets = prompt.choices[0].targets
        if self.splits and len(targets) > 1:
            return _split(rng, state, targets, voters)
        seats = self._wished(rng, state, "vote", targets) if prompt.question.kind == "exile_vote" else None
        if seats is None:
            return None
        target = rng.choice(seats) if seats else None
        strays = rng.sample(voters, len(voters) // 4) if target else ()
        return d.Vote({voter: rng.choice((*targets, None)) if voter in strays else target for voter in voters})

    def _break_in(self, rng: Random, state: State, prompt: Prompt) -> d.Decision | None:
        for offer in prompt.interjections:
            if users := self._wished(rng, state, offer.users.action, offer.users.targets):
                seat = rng.choice(users)
                others = [other for other in state.at_table() if other != seat]
                return d.Interject(offer.users.action, seat, rng.choice(others) if offer.aims else None)
        return None


def _split(rng: Random, state: State, targets: tuple[int, ...], voters: tuple[int, ...]) -> d.Vote:
    """As many hands for one as for the other. The sheriff often, but not always, votes as he called."""
    call = getattr(state.agenda[0], "call", None)
    first = call or rng.choice(targets)
    pair = [first, rng.choice([seat for seat in targets if seat != first])]
    if rng.random() < 0.35:
        pair.reverse()
    order = sorted(voters, key=lambda voter: (voter != state.sheriff, rng.random()))
    cast = len(order) - len(order) % 2 - 2 * (len(order) > 5 and rng.random() < 0.3)
    return d.Vote({voter: pair[place % 2] if place < cast else None for place, voter in enumerate(order)})


def nobody(state: State, rng: Random) -> Sequence[int]:
    return ()


def anyone(state: State, rng: Random) -> Sequence[int]:
    return state.seats


def the_pack(state: State, rng: Random) -> Sequence[int] | None:
    return pack(state) or None


def on(*sides: str) -> Wish:
    return lambda state, rng: [s for s in state.seats if (role := state.role(s)) and role.side in sides]


def holding(*powers: str) -> Wish:
    """The living holders of any of these skills, if there are any."""
    return lambda state, rng: (
        [s for s in state.living() if any(k.power.id in powers for k in state.player(s).skills)] or None
    )


def dealt(*powers: str) -> Wish:
    """The seats whose cards have one of these skills, or teach it."""

    def seats(state: State, rng: Random) -> Sequence[int]:
        roles = [(seat, role) for seat in state.seats if (role := state.role(seat))]
        return [seat for seat, role in roles if any(s.power.id in powers for s in role.skills + role.teaches)]

    return seats


def marked(*kinds: str) -> Wish:
    """The seats on which one of these has landed tonight."""
    return lambda state, rng: [effect.target for effect in state.tonight.effects if effect.kind in kinds] or None


def either(chance: float, wish: Wish, otherwise: Wish | None = None) -> Wish:
    return lambda state, rng: wish(state, rng) if rng.random() < chance else otherwise and otherwise(state, rng)


def disguised(state: State, rng: Random) -> Sequence[int] | None:
    return [seat for seat in state.living() if state.player(seat).disguise] or None


def hiding(state: State, rng: Random) -> Sequence[int] | None:
    return [seat for seat in state.living() if (role := state.role(seat)) and role.shows_as] or None


def swapped(state: State, rng: Random) -> Sequence[int] | None:
    return state.tonight.swapped or None


def armed_wolves(state: State, rng: Random) -> Sequence[int] | None:
    return [seat for seat in _ARMED(state, rng) or () if state.camp(seat) == "wolves"] or None


def last_dreamed(state: State, rng: Random) -> Sequence[int] | None:
    aims = [s.aim_on(state.round - 1) for p in state.players for s in p.skills if s.power.id == "dream"]
    return [aim.reached for aim in aims if aim] or None


def in_election(state: State, rng: Random) -> Sequence[int]:
    return pack(state) if state.election and rng.random() < 0.55 else ()


def _last_of_a_side(state: State) -> tuple[list[int], bool]:
    """The living of the side that is nearest to being out, and whether one wolf is left."""
    sides: dict[str, list[int]] = {}
    for seat in state.living():
        if role := state.role(seat):
            sides.setdefault("god" if role.camp == "good" and state.rules.win == "all" else role.side, []).append(seat)
    lone_wolf = len(sides.pop("wolf", ())) == 1
    return min(sides.values(), key=len, default=[]), lone_wolf


def _whittle(state: State, rng: Random) -> Sequence[int]:
    """Knife one side down to its last player, keeping the poison in play, and take him when one wolf is left."""
    side, lone_wolf = _last_of_a_side(state)
    if len(side) == 1:
        return side if lone_wolf else ()
    return [seat for seat in side if seat not in (holding("poison")(state, rng) or ())]


def _last_wolf(state: State, rng: Random) -> Sequence[int] | None:
    side, lone_wolf = _last_of_a_side(state)
    return on("wolf")(state, rng) if lone_wolf and len(side) == 1 else ()


def _all_but_one_wolf(state: State, rng: Random) -> Sequence[int] | None:
    return () if _last_of_a_side(state)[1] else on("wolf")(state, rng)


_ARMED = holding("gun", "claw")
_GIFTS = ("give_check", "give_protect", "give_poison")
_PACK_OUT: dict[str, Wish] = {"vote": the_pack, "poison": the_pack, "self_destruct": either(0.3, the_pack)}

PLOTS: dict[str, Plot] = {
    "guard_and_antidote": Plot(
        ("antidote", "protect"),
        {
            "protect": either(0.7, anyone, nobody),
            "learn": dealt("shield"),
            "knife": marked("protect"),
            "save": lambda state, rng: marked("protect")(state, rng) or (anyone(state, rng) if state.round > 1 else ()),
            "poison": nobody,
            "shield": marked("antidote"),
        },
    ),
    "shield": Plot(
        ("shield",),
        {
            "learn": dealt("shield"),
            "poison": lambda state, rng: state.seats if state.round > 1 and rng.random() < 0.6 else (),
            "shield": either(0.7, marked("knife", "poison"), anyone),
        },
    ),
    "double_knife": Plot(
        ("double_knife",),
        _PACK_OUT
        | {
            "learn": on("wolf"),
            "save": lambda state, rng: () if pack(state) else state.seats,
            "knife": either(0.6, marked("protect"), on("god", "villager")),
            "second_knife": either(0.65, marked("knife", "protect"), anyone),
        },
    ),
    "knife_holder": Plot((), _PACK_OUT),
    "disguise": Plot(("learn",), {"learn": anyone, "check": disguised}),
    "poisoned_hunter": Plot(
        ("gun", "poison"),
        {"learn": dealt("gun", "poison"), "poison": either(0.6, holding("gun"), nobody), "knife": either(0.3, _ARMED)},
    ),
    "claws": Plot(
        ("claw",),
        {
            "pass_claw": either(0.7, anyone, nobody),
            "knife": either(0.25, _ARMED, on("god", "villager")),
            "poison": either(0.3, _ARMED, nobody),
            "vote": _ARMED,
            "shoot": either(0.6, _ARMED, anyone),
        },
    ),
    "merchant": Plot(("trade",), dict.fromkeys(_GIFTS, either(0.3, on("wolf"), nobody))),
    "broken_election": Plot(("self_destruct",), {"self_destruct": in_election}),
    "ballot": Plot((), {"call": either(0.75, anyone, nobody)}, splits=True),
    "both_out": Plot(
        ("poison",),
        {"knife": _whittle, "poison": _last_wolf, "vote": _all_but_one_wolf}
        | dict.fromkeys(("save", "protect", "shoot", "learn", "charm", "swap", *_GIFTS), nobody),
    ),
    "last_words": Plot((), {"vote": either(0.5, _ARMED), "knife": either(0.4, _ARMED), "save": either(0.6, nobody)}),
    "wolf_king": Plot(
        ("gun",),
        {
            "vote": either(0.5, armed_wolves),
            "poison": either(0.25, armed_wolves),
            "knife": either(0.1, armed_wolves),
            "self_destruct": either(0.15, armed_wolves),
        },
    ),
    "dream": Plot(
        ("dream",),
        {
            "dream": either(0.35, last_dreamed, either(0.4, _ARMED, anyone)),
            "knife": either(0.4, marked("shelter"), either(0.4, holding("dream"))),
            "poison": either(0.3, marked("shelter")),
        },
    ),
    "swap": Plot(("swap",), {"swap": anyone} | dict.fromkeys(("knife", "poison", "check"), either(0.6, swapped))),
    "idiot": Plot(("reprieve",), {"vote": either(0.6, holding("reprieve"))}),
    "duel": Plot(("duel",), {"duel": either(0.6, anyone)}),
    "white_wolf_king": Plot(
        ("blast",), {"self_destruct": either(0.2, holding("blast"), nobody), "vote": either(0.6, holding("blast"))}
    ),
    "charm": Plot(
        ("charm",),
        {
            "charm": on("god", "villager"),
            "vote": either(0.6, holding("charm")),
            "poison": either(0.3, holding("charm")),
        },
    ),
    "hidden_wolf": Plot((), _PACK_OUT | {"check": hiding}),
    "shots": Plot((), {"vote": either(0.5, _ARMED), "knife": either(0.3, _ARMED)}),
}
