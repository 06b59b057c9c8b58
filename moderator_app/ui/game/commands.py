"""What the judge can do beside answering the prompt."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from moderator_app.judging import inputs
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.room import Room
from moderator_app.ui.game.sheets import conduct, correction, ending, note, overrule
from moderator_app.ui.game.side_panel import SidePanel
from moderator_app.ui.records import ask_export


class Command(Struct, frozen=True):
    """Its words are `command.<name>`, and its name is its action in the keymap. `place` is where its button is."""

    name: str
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


def commands(controls: Controls, side: SidePanel, room: Room) -> list[Command]:
    def taking(given: inputs.Input) -> Callable[[], None]:
        return partial(controls.take, given)

    def doing(act: Callable[[Controls], object]) -> Callable[[], None]:
        return partial(controls.do, partial(act, controls))

    return [
        Command("undo", taking(inputs.Undo()), "bar"),
        Command("redo", taking(inputs.Redo()), "bar"),
        Command("discreet", taking(inputs.Discreet()), "bar"),
        Command("lift", taking(inputs.Discreet(firmly=True))),
        Command("side_panel", side.toggle, "bar"),
        Command("extend", taking(inputs.Extend()), "strip"),
        Command("conduct", doing(conduct.open_conduct), "strip"),
        Command("ending", doing(ending.open_ending), "strip"),
        Command("correct", doing(correction.pick_entry), "strip"),
        Command("overrule", doing(overrule.open_overrule), "strip"),
        Command("note", doing(note.open_note), "strip"),
        Command("redeal", doing(ending.ask_redeal), "strip"),
        Command("look_up", doing(_look_up), "strip"),
        Command("pause", taking(inputs.Pause()), "strip"),
        Command("far", taking(inputs.Far()), "strip"),
        Command("repeat", doing(lambda _: room.repeat()), "strip"),
        Command("mute", doing(lambda _: room.toggle_mute()), "strip"),
        Command("next_tab", side.next_tab),
        Command("export", doing(lambda _: ask_export(controls.host, controls.play.game)), "menu"),
        Command("role_cards", doing(_role_cards), "menu"),
        Command("cue_sheet", doing(_cue_sheet), "menu"),
        Command("names", doing(note.open_names), "menu"),
        Command("void", doing(ending.ask_void), "menu"),
    ]
