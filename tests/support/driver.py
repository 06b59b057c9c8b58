"""Entering decisions as a judge would, one input at a time, with no window."""

from msgspec.structs import replace

from moderator_app.judging import inputs as i
from moderator_app.judging.forms.cards import LapForm
from moderator_app.judging.forms.speeches import SpeakerForm
from moderator_app.judging.play import Play
from moderator_app.judging.session import Session
from moderator_app.judging.view_maker import ViewMaker
from moderator_app.rules.model import decisions as d
from moderator_app.storage.settings import Settings
from moderator_app.text import render
from tests.support.known_game import known_game


class Entering:
    """The inputs that make each decision. A subclass has `play` and `view`, and sends them its own way."""

    inputs = 0
    # The announcement was made with the press that woke the table.
    _announced = False

    def send(self, given):
        raise NotImplementedError

    @property
    def game(self):
        return self.play.game

    @property
    def last(self):
        return self.game.timeline.moments[-1].entry.decision

    @property
    def refusal(self):
        notice = self.play.notice
        return render(notice.text, "zh") if notice and notice.kind == "refusal" else None

    def seat(self, *seats):
        for seat in seats:
            self.send(i.Seat(seat, by_key=True))

    def nobody(self):
        self.send(i.Nobody())

    def confirm(self):
        self.send(i.Confirm())

    def choose(self, key):
        self.send(i.Choose(key))

    def option(self, words):
        """The option whose words have this key."""
        self.choose(next(b.key for b in (*self.view.options, *self.view.interjections) if b.text.key == words))

    def card(self, role):
        self.choose(next(button.key for button in self.view.options if button.role == role))

    def fill(self, decision):
        """Enter a decision without confirming it."""
        form = self.play.form
        match decision:
            case d.Deal(roles=roles):
                for role in roles:
                    self.card(role)
            case d.Card(role=role):
                self._pass_looks()
                self.card(role)
            case d.Proceed():
                self._pass_looks()
                # The judge looks at both cards even where the first leaves only villagers.
                if isinstance(form, LapForm) and form.place < len(form.looks):
                    self.card("villager")
            case d.Seats(seats=seats) | d.Withdraw(seats=seats):
                if isinstance(form, SpeakerForm):
                    self.option("action.withdraw")
                self.seat(*seats) if seats else self.nobody()
            case d.Act(moves=moves):
                self._act(form, moves)
            case d.Order():
                self._order(form.prompt, decision)
            case d.Vote(votes=votes):
                self._vote(votes)
            case d.Interject(action=action, seat=seat, target=target):
                self.option(f"action.{action}")
                self.seat(*filter(None, (seat, target)))

    def enter(self, *decisions):
        for decision in decisions:
            announced, self._announced = self._announced, False
            if announced and decision == d.Proceed():
                continue
            made, asked = len(self.game.entries), self.play.prompt.question
            if isinstance(decision, d.Award):
                self.seat(decision.seat)
                continue
            self.fill(decision)
            if isinstance(decision, d.Card) and isinstance(self.play.form, LapForm):
                continue
            self.confirm()
            while self.play.prompt.speakers and len(self.game.entries) == made and not self.refusal:
                self.confirm()
            assert self.refusal is None, (decision, self.refusal)
            self._announced = asked.kind == "dawn" and len(self.game.entries) == made + 2

    def _pass_looks(self):
        form = self.play.form
        while isinstance(form, LapForm) and form.place < len(form.looks) and not form.looks[form.place]:
            self.nobody()

    def _act(self, form, moves):
        for group, entry in form.entries.items():
            choices = [choice for choice in form.prompt.choices if choice.group == group]
            move = next((move for move in moves if move.action in [choice.action for choice in choices]), None)
            if move is None:
                for _ in range(max((choice.picks for choice in choices), default=1) + entry.names_action):
                    self.nobody()
                continue
            first = next((choice.action for choice in choices if move.targets[0] in choice.targets), move.action)
            if entry.names_action or move.action != first:
                self.option(f"action.{move.action}")
            self.seat(*move.targets)

    def _order(self, prompt, order):
        if not prompt.drawn and order.sheriff != self.play.form.order.sheriff:
            self.option(f"turn.{order.sheriff}")
        while not self.play.form.settled or self.play.form.order != replace(order, by_hand=False):
            self.seat(order.first)

    def _vote(self, votes):
        groups = [[v for v in votes if votes[v] == target] for target in dict.fromkeys(votes.values()) if target]
        groups.sort(key=len)
        for voters in groups:
            self.seat(votes[voters[0]])
            if voters is groups[-1] and None not in votes.values():
                self.choose("A")
            else:
                self.seat(*voters)
                self.nobody()
        if not groups:
            self.nobody()


class Driver(Entering):
    """He takes `pace` seconds over each press. `game` may be the known game's decisions."""

    def __init__(self, game, pace=2.0, **settings):
        self.time, self.pace, self.settings = 1000.0, pace, Settings(**settings)
        game = known_game(game) if isinstance(game, tuple) else game
        self.session = Session(game, settings=lambda: self.settings, now=lambda: self.time)
        self.play = Play(self.session)
        self.view_maker = ViewMaker(self.play)
        self.request = None

    @property
    def view(self):
        return self.view_maker.view()

    def send(self, given, after=None):
        self.inputs += 1
        self.time += self.pace if after is None else after
        self.request = self.play.take(given)

    def reopened(self):
        """The same judge, after leaving the table and coming back."""
        self.play.leave()
        self.session = Session(self.game, None, lambda: self.settings, lambda: self.time, self.session.memory)
        self.play = Play(self.session)
        self.view_maker = ViewMaker(self.play)
        return self

    def beats(self, kind=None, stage=None):
        shown = (b for b in self.view.beats if kind in (None, b.kind) and stage in (None, b.stage))
        return [render(beat.picked or beat.text, "zh") for beat in shown]

    @property
    def notice(self):
        return render(self.view.notice.text, "zh") if self.view.notice else ""

    def chips(self, seat):
        return [render(chip.text, "zh") for chip in self.view.seats[seat - 1].chips]
