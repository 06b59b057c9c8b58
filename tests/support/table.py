"""A game told in names, for scenarios that read like the rule they test.

Players are named for their cards: `witch`, `v1` to `v4`, `wolf1` to `wolf3`, and the short forms in `SHORT`.
Seats follow the order of the board's cards. Each method passes every prompt on the way to the one it answers.
"""

from collections import Counter
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from moderator_app.rules import engine
from moderator_app.rules.chips import judge_chips
from moderator_app.rules.defaults import passing
from moderator_app.rules.message import Refusal, refuse
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.night.waking import offers
from moderator_app.scoring.score import score
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import render
from tests.support.random_boards import board_of

SHORT = {
    "villager": "v",
    "werewolf": "wolf",
    "mechanical_wolf": "mechanical",
    "armored_wolf": "armored",
    "awakened_wolf_king": "king",
    "wolf_king": "king",
    "white_wolf_king": "white",
    "wolf_beauty": "beauty",
    "hidden_wolf": "hidden",
    "miracle_merchant": "merchant",
}


@contextmanager
def refused(reason):
    """The block is refused with the text `refuse.<reason>`, which renders."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason.key == f"refuse.{reason}"
    assert render(caught.value.reason, "zh") != render(caught.value.reason, "en")


class Table:
    def __init__(self, board="mist_armor", deal="random", **house_rules):
        """`board` is a shipped board's id, or cards and their counts."""
        board = shipped_boards()[board] if isinstance(board, str) else board_of(board)
        self.state = engine.start(Setup(board, replace(board.house_rules, **house_rules), deal))
        self.cards = tuple(role.id for role in self.state.deck)
        self.names = [
            SHORT.get(role.id, role.id) + (str(self.cards[: place + 1].count(role.id)) if role.repeats else "")
            for place, role in enumerate(self.state.deck)
        ]
        self.decisions, self.heard = [], []
        if deal == "random":
            self.do(d.Deal(self.cards))

    def seat(self, name):
        return self.names.index(name) + 1 if name else None

    def seats(self, names):
        return tuple(map(self.seat, names.split()))

    def named(self, seats):
        return " ".join(self.names[seat - 1] for seat in seats)

    # Playing

    def do(self, decision):
        asked = self.prompt
        self.state = engine.apply(self.state, decision)
        self.decisions.append(decision)
        if not isinstance(decision, d.Aside):
            self.heard += [render(line, "en") for line in asked.say + asked.close]
        return self

    def until(self, *kinds, step=None, who=None):
        """Pass prompts up to one of these kinds. It never passes nightfall."""
        while True:
            asked = self.asked
            if asked.kind in kinds and step in (None, asked.step) and self.seat(who) in (None, asked.seat):
                return self
            if asked.kind in ("end", "dusk"):
                raise refuse("refuse.over" if asked.kind == "end" else "refuse.not_now")
            self.do(passing(self.state))

    def dusk(self):
        return self.until("dusk").do(d.Proceed())

    def steps(self, **moves):
        """The rest of the night, up to dawn. A move is named `action`, or `actor_action` for a skill not one's own."""
        while self.asked.kind == "wake":
            step, made = self.state.agenda[0].step, []
            for action, offer in offers(self.state, step).items() if step.points(self.state) else ():
                skill = offer.held.skill
                own = skill.source == "own" and action != "learn"
                key = action if own else f"{SHORT.get(skill.actor, skill.actor)}_{action}"
                key = f"{skill.actor}_{action}" if f"{skill.actor}_{action}" in moves else key
                if key in moves:
                    made.append(d.Move(action, self.seats(moves.pop(key))))
            self.do(d.Act(tuple(made)) if step.points(self.state) else d.Proceed())
        if moves:
            raise refuse("refuse.no_action")
        return self

    def night(self, **moves):
        """A whole night, after passing what is left of the day. A night that is refused is not played."""
        before = self.state
        try:
            return self.dusk().steps(**moves).do(d.Proceed())
        except Refusal:
            self.state = before
            del self.decisions[before.decisions :]
            raise

    def run(self, names=""):
        return self.until("run").do(d.Seats(self.seats(names))).until("hustings", "announce")

    def withdraw(self, names):
        return self.until("hustings").do(d.Withdraw(self.seats(names)))

    def elect(self, name):
        return self.run(name).do(d.Proceed())

    def _ballot(self, votes):
        return self.do(d.Vote({v: self.seat(target) for target, voters in votes.items() for v in self.seats(voters)}))

    def sheriff_vote(self, **votes):
        """Each target with his voters."""
        return self.until("sheriff_vote")._ballot(votes)

    def vote(self, call=None, **votes):
        """Each target with his voters. The rest abstain."""
        if call:
            self.until("call").do(d.act("call", self.seat(call)))
        return self.until("exile_vote")._ballot(votes)

    def exile(self, *names):
        """Each votes himself out, one a day, with empty nights between."""
        for place, name in enumerate(names):
            (self.night() if place else self).vote(**{name: name})
        return self

    def shoot(self, name, target):
        return self.until("skill", who=name).do(d.act("shoot", self.seat(target)))

    def badge(self, name):
        return self.until("badge").do(d.act("badge", self.seat(name)) if name else d.Act())

    def self_destruct(self, name):
        return self.until("hustings", "speeches").do(d.Interject("self_destruct", self.seat(name)))

    def duel(self, target):
        return self.until("hustings", "speeches").do(d.Interject("duel", self.seat("knight"), self.seat(target)))

    def break_in(self, action, name, at="speeches"):
        return self.until(at).do(d.Interject(action, self.seat(name)))

    def revote(self):
        return self.break_in("revote", "order_prince", at="pause")

    def verdict(self, target):
        return self.break_in("verdict", "detective").until("naming").do(d.act("verdict", self.seat(target)))

    def remove(self, *names):
        for name in names:
            self.do(d.Disqualify(self.seat(name)))
        return self

    def overrule(self, kind, name=None, skill=""):
        return self.do(d.Overrule(kind, "the table acted on it", self.seat(name), skill))

    def declare(self, winner, reason="concession"):
        return self.do(d.Declare(winner, reason))

    # Looking

    @property
    def prompt(self):
        return engine.prompt(self.state)

    @property
    def asked(self):
        return engine.question(self.state)

    @property
    def out(self):
        """Everyone who is out, with the cause."""
        return {name: p.death.cause for name, p in zip(self.names, self.state.players, strict=True) if p.death}

    @property
    def winner(self):
        return self.state.outcome and self.state.outcome.winner

    @property
    def sheriff(self):
        return self.state.sheriff and self.named([self.state.sheriff])

    @property
    def voters(self):
        return self.named(self.prompt.voters.targets)

    @property
    def cues(self):
        return [cue.key for cue in self.prompt.cues]

    def death(self, name):
        return self.state.player(self.seat(name)).death

    def rest_of_day(self):
        """Pass up to nightfall. Gives each question on the way, as `kind` or `kind name`."""
        asked = []
        while self.asked.kind not in ("dusk", "end"):
            asked.append(f"{self.asked.kind} {self.named(filter(None, [self.asked.seat]))}".strip())
            self.do(passing(self.state))
        return asked

    def last_words(self):
        return [asked.split()[1] for asked in self.rest_of_day() if asked.startswith("last_words")]

    def signed(self, name):
        """What he was signed in the latest night, in English."""
        told = [(fact.round, answer) for fact, answer in self.state.events(Answer) if answer.seat == self.seat(name)]
        return [render(answer.sign(), "en") for night, answer in told if night == self.state.round]

    def answer(self, name):
        """The answer to his latest check."""
        return [e.answer for _, e in self.state.events(Answer) if e.seat == self.seat(name) and hasattr(e, "by")][-1]

    def chips(self, name):
        return [render(chip.text, "en") for chip in judge_chips(self.state)[self.seat(name)]]

    def points(self, name, rule=None):
        """His points by rule, or for one rule."""
        totals = Counter()
        for line in score(self.state, default_scoring())[self.seat(name)]:
            totals[line.rule] += line.points
        return totals[rule] if rule else dict(totals)
