"""Picks the form for a prompt."""

from functools import partial
from random import Random

from moderator_app.journal.game import Game
from moderator_app.judging.clock import Clock
from moderator_app.judging.forms.act import ActForm
from moderator_app.judging.forms.ballot import BallotForm
from moderator_app.judging.forms.base import Form, SideForm
from moderator_app.judging.forms.cards import CardForm, DealForm, LapForm, lap_step
from moderator_app.judging.forms.end import EndForm
from moderator_app.judging.forms.interject import InterjectForm
from moderator_app.judging.forms.order import OrderForm
from moderator_app.judging.forms.seats import SeatsForm
from moderator_app.judging.forms.speeches import LastCallForm, SpeakerForm, UntimedForm
from moderator_app.rules.day.interjections import breaking_in
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Redeal
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.state import State

INTERJECTION_KEYS = ("B", "V", "N", "Shift+N")
_PLAIN: dict[str, type[Form]] = {
    "act": ActForm,
    "seats": SeatsForm,
    "vote": BallotForm,
    "card": CardForm,
    "end": EndForm,
}


def interjection_keys(state: State) -> dict[str, str]:
    """The key of each interjection, by its action. It stays the same through the game."""
    return dict(zip(breaking_in(state), INTERJECTION_KEYS, strict=False))


def form_for(game: Game, state: State, prompt: Prompt, clock: Clock | None, seats_clockwise: bool) -> Form:
    """With no `clock`, as in a correction, the form takes just this prompt's one decision."""
    form = _own_form(game, state, prompt, clock, seats_clockwise)
    for offer in prompt.interjections:
        action = offer.users.action
        key = interjection_keys(state)[action]
        form.breaking_in[key] = SideForm(msg(f"action.{action}"), partial(InterjectForm, state, prompt, offer), action)
    return form


def _own_form(game: Game, state: State, prompt: Prompt, clock: Clock | None, seats_clockwise: bool) -> Form:
    if clock and (step := lap_step(state)):
        return LapForm(state, step)
    match prompt.form:
        case "speeches":
            return _speeches(game, state, prompt, clock)
        case "order":
            return OrderForm(state, prompt, _seeded_random(game, prompt), seats_clockwise)
        case "deal":
            return DealForm(state, prompt, _seeded_random(game, prompt))
    return _PLAIN.get(prompt.form, Form)(state, prompt)


def _speeches(game: Game, state: State, prompt: Prompt, clock: Clock | None) -> Form:
    if clock is None or clock.reading is None or not prompt.speakers:
        return LastCallForm(state, prompt, prompt.say + prompt.close) if prompt.choices else UntimedForm(state, prompt)
    news = _unsaid(game, clock.reading.at)
    if prompt.choices and clock.speaker is None:
        called = clock.reading.closed and bool(news)
        return LastCallForm(state, prompt, news if called else news + prompt.close)
    return SpeakerForm(state, prompt, clock, news)


def _unsaid(game: Game, at: int) -> tuple[Msg, ...]:
    """The news that has come since so many decisions were made."""
    news = game.state.news
    old = game.timeline.state_at(min(at, len(game.timeline.moments))).news if at else ()
    return news[len(old) :] if news[: len(old)] == old else news


def _seeded_random(game: Game, prompt: Prompt) -> Random:
    """A draw depends only on the deal and the question, so that neither undo nor reopening can draw again."""
    redeals = [moment.entry.id for moment in game.timeline.moments if isinstance(moment.entry.decision, Redeal)]
    return Random(f"{game.id} {redeals} {prompt.question}")
