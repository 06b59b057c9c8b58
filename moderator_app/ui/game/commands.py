"""What the judge can do beside answering the prompt, each with its key."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from moderator_app.judging import inputs
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.sheets import conduct, correction, ending, note, overrule
from moderator_app.ui.game.side_panel import SidePanel
from moderator_app.ui.records import ask_export


class Command(Struct, frozen=True):
    """Its words are `command.<name>`. `place` is where its button is; every one is in the list of keys."""

    name: str
    key: str
    run: Callable[[], object]
    place: str = ""


def _look_up(controls: Controls) -> None:
    from moderator_app.ui.lookup.sheet import RulesSheet

    host, session = controls.host, controls.play.session
    host.open(RulesSheet(host, session.game.header.setup, session.game.scoring, session.settings().seconds))


def _role_cards(controls: Controls) -> None:
    from moderator_app.ui.cards.actions import print_role_cards

    print_role_cards(controls.host, controls.play.game.header.setup.board)


def _cue_sheet(controls: Controls) -> None:
    from moderator_app.ui.cards.actions import print_cue_sheet

    print_cue_sheet(controls.host, controls.play.game.header.setup)


def commands(controls: Controls, side: SidePanel) -> list[Command]:
    def taking(given: inputs.Input) -> Callable[[], None]:
        return partial(controls.take, given)

    def doing(act: Callable[[Controls], object]) -> Callable[[], None]:
        return partial(controls.do, partial(act, controls))

    return [
        Command("undo", "Ctrl+Z", taking(inputs.Undo()), "bar"),
        Command("redo", "Ctrl+Y", taking(inputs.Redo()), "bar"),
        Command("discreet", "D", taking(inputs.Discreet()), "bar"),
        Command("lift", "Shift+D", taking(inputs.Discreet(firmly=True))),
        Command("side_panel", "H", side.toggle, "bar"),
        Command("extend", "X", taking(inputs.Extend()), "strip"),
        Command("conduct", "F", doing(conduct.open_conduct), "strip"),
        Command("ending", "G", doing(ending.open_ending), "strip"),
        Command("correct", "C", doing(correction.pick_entry), "strip"),
        Command("overrule", "O", doing(overrule.open_overrule), "strip"),
        Command("note", "M", doing(note.open_note), "strip"),
        Command("redeal", "Ctrl+R", doing(ending.ask_redeal), "strip"),
        Command("look_up", "L", doing(_look_up), "strip"),
        Command("pause", "P", taking(inputs.Pause()), "strip"),
        Command("next_tab", "J", side.next_tab),
        Command("export", "Ctrl+E", doing(lambda _: ask_export(controls.host, controls.play.game)), "menu"),
        Command("role_cards", "Ctrl+P", doing(_role_cards), "menu"),
        Command("cue_sheet", "", doing(_cue_sheet), "menu"),
        Command("names", "", doing(note.open_names), "menu"),
        Command("void", "", doing(ending.ask_void), "menu"),
    ]
