"""What the judge can do beside answering the prompt."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from msgspec import Struct

from moderator_app.judging import inputs
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.room import Room
from moderator_app.ui.game.sheets import conduct, correction, ending, note, overrule
from moderator_app.ui.game.side_panel import SidePanel
from moderator_app.ui.keys.keymap import CommandName
from moderator_app.ui.lookup.sheet import RulesSheet
from moderator_app.ui.records import ask_export


class CommandPlace(StrEnum):
    """Where a command is offered."""

    BAR = auto()
    STRIP = auto()
    MENU = auto()


class Command(Struct, frozen=True):
    """`name` is its action in the keymap. With no `place`, it has only a key."""

    name: CommandName
    run: Callable[[], object]
    place: CommandPlace | None = None


def _look_up(controls: Controls) -> None:
    host, session = controls.host, controls.play.session
    host.open(RulesSheet(host, session.game.header.setup, session.game.scoring, session.settings().seconds))


def _role_cards(controls: Controls) -> None:
    # The printing code takes 25 ms to import, which opening a game need not wait for.
    from moderator_app.ui.cards.actions import print_role_cards  # noqa: PLC0415

    print_role_cards(controls.host, controls.play.game.header.setup.board)


def _cue_sheet(controls: Controls) -> None:
    from moderator_app.ui.cards.actions import print_cue_sheet  # noqa: PLC0415

    print_cue_sheet(controls.host, controls.play.game.header.setup)


def commands(controls: Controls, side: SidePanel, room: Room) -> list[Command]:
    def taking(given: inputs.Input) -> Callable[[], None]:
        return partial(controls.take, given)

    def doing(act: Callable[[Controls], object]) -> Callable[[], None]:
        return partial(controls.do, partial(act, controls))

    return [
        Command("undo", taking(inputs.Undo()), CommandPlace.BAR),
        Command("redo", taking(inputs.Redo()), CommandPlace.BAR),
        Command("discreet", taking(inputs.Discreet()), CommandPlace.BAR),
        Command("lift", taking(inputs.Discreet(firmly=True))),
        Command("side_panel", side.toggle, CommandPlace.BAR),
        Command("extend", taking(inputs.Extend()), CommandPlace.STRIP),
        Command("conduct", doing(conduct.open_conduct), CommandPlace.STRIP),
        Command("ending", doing(ending.open_ending), CommandPlace.STRIP),
        Command("correct", doing(correction.pick_entry), CommandPlace.STRIP),
        Command("overrule", doing(overrule.open_overrule), CommandPlace.STRIP),
        Command("note", doing(note.open_note), CommandPlace.STRIP),
        Command("redeal", doing(ending.ask_redeal), CommandPlace.STRIP),
        Command("look_up", doing(_look_up), CommandPlace.STRIP),
        Command("pause", taking(inputs.Pause()), CommandPlace.STRIP),
        Command("far", taking(inputs.Far()), CommandPlace.STRIP),
        Command("repeat", doing(lambda _: room.repeat()), CommandPlace.STRIP),
        Command("mute", doing(lambda _: room.toggle_mute()), CommandPlace.STRIP),
        Command("next_tab", side.next_tab),
        Command("export", doing(lambda _: ask_export(controls.host, controls.play.game)), CommandPlace.MENU),
        Command("role_cards", doing(_role_cards), CommandPlace.MENU),
        Command("cue_sheet", doing(_cue_sheet), CommandPlace.MENU),
        Command("names", doing(note.open_names), CommandPlace.MENU),
        Command("void", doing(ending.ask_void), CommandPlace.MENU),
    ]
