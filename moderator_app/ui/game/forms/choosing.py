"""The form that fits a prompt."""

from random import Random

from moderator_app.journal.game import Game
from moderator_app.rules.decisions import Redeal
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.clock import Clock
from moderator_app.ui.game.forms.act import ActForm
from moderator_app.ui.game.forms.ballot import BallotForm
from moderator_app.ui.game.forms.base import Form
from moderator_app.ui.game.forms.cards import CardForm, DealForm
from moderator_app.ui.game.forms.end import EndForm
from moderator_app.ui.game.forms.interject import InterjectForm
from moderator_app.ui.game.forms.order import OrderForm
from moderator_app.ui.game.forms.seats import SeatsForm, SpeechesForm

_PLAIN: dict[str, type[Form]] = {
    "act": ActForm,
    "seats": SeatsForm,
    "vote": BallotForm,
    "card": CardForm,
    "end": EndForm,
}


def _lot(game: Game, prompt: Prompt) -> Random:
    """A draw depends only on the deal and the question, so that neither undo nor reopening can draw again."""
    redeals = [moment.entry.id for moment in game.timeline.moments if isinstance(moment.entry.decision, Redeal)]
    return Random(f"{game.id} {redeals} {prompt.question}")


def form_for(game: Game, state: State, prompt: Prompt, clock: Clock | None, interjection: str = "") -> Form:
    """With `interjection`, the form for that action, where the prompt offers it."""
    for offer in prompt.interjections:
        if offer.users.action == interjection:
            return InterjectForm(state, prompt, offer)
    match prompt.form:
        case "speeches":
            return SpeechesForm(state, prompt, clock)
        case "order":
            return OrderForm(state, prompt, _lot(game, prompt))
        case "deal":
            return DealForm(state, prompt, _lot(game, prompt))
    return _PLAIN.get(prompt.form, Form)(state, prompt)
