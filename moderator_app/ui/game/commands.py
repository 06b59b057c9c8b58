"""What the judge can do beside answering the prompt, each with its key."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from moderator_app.rules.message import msg
from moderator_app.ui.game import finish
from moderator_app.ui.game.forms.base import Option
from moderator_app.ui.game.forms.interject import InterjectForm
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.sheets import conduct, correction, ending, note, overrule
from moderator_app.ui.game.veil import DISCREET
from moderator_app.ui.records import ask_export

if TYPE_CHECKING:
    from moderator_app.ui.game.side_panel import SidePanel

_INTERJECTION_KEYS = "BVN"
# The group of options that comes after the form's own.
_LAST = 9


class Command(Struct, frozen=True):
    """Its words are `command.<name>`. `place` is where its button is; every one is in the list of keys."""

    name: str
    key: str
    run: Callable[[], object]
    place: str = ""


def _look_up(play: Play) -> None:
    from moderator_app.ui.lookup.sheet import RulesSheet

    play.host.open(RulesSheet(play.host, play.game.header.setup, play.game.scoring, play.preferences.settings.seconds))


def _role_cards(play: Play) -> None:
    from moderator_app.ui.cards.actions import print_role_cards

    print_role_cards(play.host, play.game.header.setup.board)


def commands(play: Play, side: SidePanel) -> list[Command]:
    clock = play.session.clock
    return [
        Command("undo", "Ctrl+Z", play.undo, "bar"),
        Command("redo", "Ctrl+Y", play.redo, "bar"),
        Command("discreet", "D", play.discretion.toggle, "bar"),
        Command("conduct", "F", partial(conduct.open_conduct, play), "strip"),
        Command("ending", "G", partial(ending.open_ending, play), "strip"),
        Command("correct", "C", partial(correction.pick_entry, play), "strip"),
        Command("overrule", "O", partial(overrule.open_overrule, play), "strip"),
        Command("note", "M", partial(note.open_note, play), "strip"),
        Command("redeal", "Ctrl+R", partial(ending.ask_redeal, play), "strip"),
        Command("look_up", "L", partial(_look_up, play), "strip"),
        Command("pause", "P", clock.toggle),
        Command("extend", "X", clock.extend),
        Command("next_tab", "J", side.next_tab),
        Command("export", "Ctrl+E", lambda: ask_export(play.host, play.game), "menu"),
        Command("role_cards", "Ctrl+P", partial(_role_cards, play), "menu"),
        Command("names", "", partial(note.open_names, play), "menu"),
        Command("void", "", partial(ending.ask_void, play), "menu"),
    ]


def options(play: Play) -> list[Option]:
    """The buttons under the prompt."""
    if play.held:
        return []
    offered = [] if play.form.secret and play.veil is DISCREET else play.form.options()
    for offer, key in zip(play.prompt.interjections, _INTERJECTION_KEYS, strict=False):
        open_now = isinstance(play.form, InterjectForm) and play.form.offer == offer
        offered.append(Option(msg(f"action.{offer.users.action}"), key, partial(play.break_in, offer), open_now, _LAST))
    if play.correcting:
        strike = partial(play.correction_entered.emit, play.correcting, None)
        offered += [
            Option(msg("play.strike"), "K", strike, group=_LAST),
            Option(msg("play.stop_correcting"), "Esc", play.cancel, group=_LAST),
        ]
    elif play.state.outcome or play.game.voided:
        offered += finish.options(play)
    return offered
