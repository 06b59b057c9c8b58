"""The simulated table. It deals, asks each player in his turn, and hands the judge what they did."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.practice.beliefs import RoleClaim, SeatKnowledge
from moderator_app.practice.players import SimulatedPlayer
from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.mind import Offer
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State
from moderator_app.rules.model.views import facts_known_to

# Decides in the players' place where it returns a decision. Drills use it to bring a situation about.
Director = Callable[[State, Prompt], d.Decision | None]


class TableTurn(Struct, frozen=True):
    """One prompt, what the table did at it, and the claims that were made meanwhile."""

    before: State
    prompt: Prompt
    decision: d.Decision
    after: State
    claims: tuple[RoleClaim, ...] = ()


class SimulatedTable:
    """The same seed, board and rules give the same game."""

    def __init__(self, state: State, seed: int) -> None:
        self.seed = seed
        left = [role.id for role in state.unplaced()]
        Random(f"{seed} deal").shuffle(left)
        self.cards = tuple(player.role.id if player.role else left.pop() for player in state.players)
        self.claims: dict[int, RoleClaim] = {}

    def player(self, state: State, seat: int, moment: str = "") -> SimulatedPlayer:
        """A player who knows only what his seat may know."""
        view = SeatKnowledge(seat, state.setup.board.cards, facts_known_to(state, seat), tuple(self.claims.values()))
        asked = engine.question(state)
        return SimulatedPlayer(view, self.seed, f"{asked.clock} {asked.kind} {asked.step} {moment}")

    def play(self, state: State, director: Director | None = None) -> Iterator[TableTurn]:
        """Every turn, to the end of the game."""
        while state.outcome is None:
            prompt = engine.prompt(state)
            claims = self._speeches(state, prompt)
            decision = (director and director(state, prompt)) or self._break_in(state, prompt)
            decision = decision or self._answer(state, prompt)
            beat = TableTurn(state, prompt, decision, engine.apply(state, decision), claims)
            yield beat
            state = beat.after

    def _speeches(self, state: State, prompt: Prompt) -> tuple[RoleClaim, ...]:
        fresh = []
        for seat in prompt.speakers:
            claim = self.player(state, seat, "speech").speak()
            if claim and claim != self.claims.get(seat):
                self.claims[seat] = claim
                fresh.append(claim)
        return tuple(fresh)

    def _break_in(self, state: State, prompt: Prompt) -> d.Interject | None:
        for offer in prompt.interjections if prompt.form in ("speeches", "proceed") else ():
            for seat in offer.users.targets:
                others = [other for other in state.at_table() if other != seat] if offer.aims else None
                wants, target = self.player(state, seat, offer.users.action).break_in(others, offer.users.action)
                decision = d.Interject(offer.users.action, seat, target)
                if wants and not engine.refusal(state, decision):
                    return decision
        return None

    def _answer(self, state: State, prompt: Prompt) -> d.Decision:
        asked = prompt.question
        seats = prompt.choices[0].targets if prompt.choices else ()
        match prompt.form:
            case "deal":
                return d.Deal(self.cards)
            case "card":
                return d.Card(self.cards[prompt.actors[0] - 1])
            case "seats" if asked.kind == "run":
                return d.Seats(tuple(seat for seat in seats if self.player(state, seat).runs()))
            case "seats":
                return d.Seats(tuple(seat for seat in state.seats if self.cards[seat - 1] == asked.step))
            case "act":
                return self._act(state, prompt)
            case "order":
                return Random(f"{self.seed} {asked.clock} {asked.kind}").choice(prompt.orders)
            case "vote":
                choose = SimulatedPlayer.elect if asked.kind == "sheriff_vote" else SimulatedPlayer.exile
                voters = prompt.voters.targets if prompt.voters else ()
                return d.Vote({voter: choose(self.player(state, voter), seats) for voter in voters})
            case "speeches" if len(seats) > 1:
                leaving = tuple(seat for seat in seats if self.player(state, seat).withdraws())
                return d.Withdraw(leaving) if leaving else d.Proceed()
        return d.Proceed()

    def _act(self, state: State, prompt: Prompt) -> d.Act:
        groups: dict[str, tuple[int, list[Offer]]] = {}
        for choice in prompt.choices:
            if choice.seat and len(choice.targets) >= choice.picks:
                offer = Offer(choice.action, choice.targets, choice.picks, choice.required)
                groups.setdefault(choice.group, (choice.seat, []))[1].append(offer)
        moves = (self.player(state, seat, group).act(offers) for group, (seat, offers) in groups.items())
        return d.Act(tuple(move for move in moves if move))


def play_game(game: Game, seed: int, stop_after: int | None = None) -> Game:
    """Let simulated players carry a game on, to its end or for `stop_after` more decisions."""
    for count, beat in enumerate(SimulatedTable(game.state, seed).play(game.state)):
        if count == stop_after:
            break
        game = game.decide(beat.decision)
    return game
