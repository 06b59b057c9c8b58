"""The boards: those that ship and the user's own on the left, the chosen one in a form on the right."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from moderator_app.rules.board_check import board_problems, board_warnings
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Board, BoardName, Setup
from moderator_app.storage import boards as stored
from moderator_app.storage.database.played_boards import recent_boards
from moderator_app.ui.boards.entries import BoardEntry, blank_board, board_entries, copy_of
from moderator_app.ui.boards.form import BoardForm
from moderator_app.ui.cards.actions import print_cue_sheet, print_role_cards
from moderator_app.ui.choosing.board_picker import BoardPicker
from moderator_app.ui.choosing.listing import in_groups
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import file_dialogs, theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import ask_first, tell
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import BoardsRoute, NewGameRoute, Route

_Action = Literal["new", "copy", "import", "delete", "export", "role_cards", "cue_sheet", "play", "save"]
_DRAFT = "board_draft"
_PROBLEMS_SHOWN = 3


class UnsavedBoard(Struct, frozen=True):
    """Unsaved work, kept when the screen is left. `of` is the key of what was being edited."""

    of: str
    board: Board


class BoardsScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: BoardsRoute) -> None:
        super().__init__(tr("boards.title"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.entries: list[BoardEntry] = []
        self.picker = BoardPicker()
        self.form = BoardForm(host, folder)
        self.note = label(kind="muted", wrap=True)
        self.problems, self.playable = label(kind="error", wrap=True), label(kind="good", wrap=True)
        self.doubts = label(kind="accent", wrap=True)
        acts: dict[_Action, Callable[[], object]] = {
            "new": partial(self._confirm_discard, lambda: self._edit_new(blank_board())),
            "copy": lambda: self._edit_new(copy_of(self.form.value())),
            "import": partial(self._confirm_discard, self._import),
            "delete": self._ask_delete,
            "export": self._export,
            "role_cards": lambda: print_role_cards(host, self._playable()),
            "cue_sheet": lambda: print_cue_sheet(host, Setup(board := self._playable(), board.house_rules)),
            "play": self._play,
            "save": self.save,
        }
        self.buttons = {
            name: button(tr(f"boards.{name}"), partial(self._attempt, act), "primary" if name == "save" else "")
            for name, act in acts.items()
        }
        self._lay_out()
        QShortcut(QKeySequence("Ctrl+S"), self).activated.connect(self._save_key)
        self.form.changed.connect(self._validate)
        self.picker.changed.connect(self._picked)
        bind(self, {"Ctrl+F": self.picker.start_search})
        self._reload(route.chosen, route.board_id)
        self._restore_draft()

    def _lay_out(self) -> None:
        buttons = self.buttons
        pairs = (row(buttons["new"], buttons["copy"]), row(buttons["import"], buttons["delete"]))
        left = card((self.picker, 1), *pairs, margin=12)
        left.setFixedWidth(theme.px(310))
        actions = (buttons[name] for name in ("role_cards", "cue_sheet", "export", "play", "save"))
        footer = row((self.playable, 1), None, *actions)
        self.body.addLayout(
            row(left, (card((self.form, 1), self.note, self.problems, self.doubts, footer), 1), gap=12), 1
        )

    def _attempt(self, act: Callable[[], object]) -> None:
        self.host.attempt(act, lambda refused: tell(self.host, tr("boards.title"), words(refused.reason)))

    def _reload(self, key: str = "", board_id: str = "", unsaved: Board | None = None) -> None:
        """Read the folder again, and show the entry with this key or board id. `unsaved` is listed under `key`."""
        self.entries = board_entries(self.folder.path)
        if unsaved:
            self.entries.append(BoardEntry(key, unsaved))
        wanted = (e for e in self.entries if e.key == key or (e.board and not e.error and e.board.id == board_id))
        entry = next(wanted, self.entries[0])
        self.picker.fill(
            in_groups((each.picker_row() for each in self.entries), recent_boards(self.folder.database)), entry.key
        )
        self._show(entry)

    def _show(self, entry: BoardEntry) -> None:
        self.entry = entry
        board = entry.board or blank_board()
        if any(field == "id" for field, _ in board_problems(board)):
            # The form has no field for it.
            board = replace(board, id=stored.new_board_id())
        self.form.set_value(board)
        self._as_shown = self.form.value()
        self._validate()

    @property
    def unsaved(self) -> bool:
        return self.form.value() != self._as_shown or (self.entry.is_new and bool(self._as_shown.cards))

    def _validate(self) -> None:
        entry, board = self.entry, self.form.value()
        readable = entry.board is not None
        reasons = [words(reason) for reason in self.form.problems()] if readable else []
        lines = reasons[:_PROBLEMS_SHOWN]
        if entry.error and not self.unsaved:
            lines = [words(entry.error), *(line for line in lines if line not in words(entry.error))]
        self.problems.setText("\n".join(f"⚠ {line}" for line in lines))
        self.problems.setVisible(bool(lines))
        self.playable.setText("" if lines else tr("boards.playable", count=board.seats))
        self.doubts.setText("" if lines else "\n".join(map(words, board_warnings(board))))
        self.doubts.setVisible(bool(self.doubts.text()))
        self.note.setText(self._note())
        self.note.setVisible(bool(self.note.text()))
        self.form.setEnabled(readable)
        # Typing a search must not ask, at each letter, whether to discard the work.
        self.picker.follows_search = not (self.unsaved or entry.is_new)
        for name in ("copy", "export", "role_cards", "cue_sheet", "play"):
            self.buttons[name].setEnabled(readable)
        self.buttons["save"].setEnabled(readable and (self.unsaved or not entry.shipped))
        self.buttons["delete"].setEnabled(not entry.shipped)

    def _note(self) -> str:
        if self.entry.shipped:
            return tr("boards.shipped_note")
        if self.unsaved:
            return tr("boards.unsaved_note")
        return tr("boards.broken_note") if self.entry.board is None else ""

    def _confirm_discard(self, act: Callable[[], object]) -> None:
        if self.unsaved:
            ask_first(self.host, tr("boards.unsaved_note"), tr("boards.discard_question"), tr("boards.discard"), act)
        else:
            act()

    def _picked(self) -> None:
        entry = next(each for each in self.entries if each.key == self.picker.current.key)
        if self.unsaved or self.entry.is_new:
            # Deferred, since the list is still handling the click.
            QTimer.singleShot(0, self, partial(self._switch_to, entry.key))
        else:
            self._show(entry)

    def _switch_to(self, key: str) -> None:
        self.picker.select(self.entry.key)
        self._confirm_discard(lambda: self._reload(key))

    def _edit_new(self, board: Board) -> None:
        self._reload(BoardEntry.NEW, unsaved=board)
        self.form.tabs.setCurrentIndex(0)
        self.form.names[language()].setFocus()
        self.form.names[language()].selectAll()

    def _playable(self) -> Board:
        if problems := self.form.problems():
            raise refuse("boards.cannot_be_played", reasons=tuple(problems))
        return self.form.value()

    def _board_to_save(self) -> Board:
        """The board in the form. A shipped board that was changed becomes a copy with a name of its own."""
        board = self._playable()
        if not (self.entry.shipped and self.unsaved):
            return board
        renamed = {
            lang: name for lang in ("zh", "en") if (name := board.name.get(lang)) != self._as_shown.name.get(lang)
        }
        copy = copy_of(board)
        return replace(copy, name=BoardName(**renamed)) if renamed else copy

    def save(self) -> None:
        path = stored.save_board(self.folder.path, self._board_to_save(), self.entry.path)
        self._reload(path.name)
        self.host.notify(tr("ui.saved", file=str(path)))

    def _save_key(self) -> None:
        if not self.host.covered and not self.host.sheets:
            self.buttons["save"].click()

    def _play(self) -> None:
        if self.unsaved or self.entry.error or self.entry.is_new:
            self.save()
        self.navigator.go(NewGameRoute(self.form.value().id))

    def _export(self) -> None:
        board = self._board_to_save()
        if path := file_dialogs.ask_save(self, tr("boards.file"), f"{board.name.get(language())}.toml"):
            stored.write_board(board, path)
            self.host.notify(tr("ui.saved", file=str(path)))

    def _import(self) -> None:
        if path := file_dialogs.ask_open(self, tr("boards.file"), "*.toml"):
            board, new = stored.import_board(self.folder.path, path)
            self._reload(board_id=board.id)
            self.host.notify(tr("boards.imported" if new else "boards.already_here", name=board.name.get(language())))

    def _ask_delete(self) -> None:
        def delete() -> None:
            if self.entry.path:
                stored.delete_board(self.entry.path)
            self._reload()

        question = tr("boards.delete_question", name=self.entry.name())
        ask_first(self.host, tr("boards.delete"), question, tr("boards.delete"), delete)

    def _restore_draft(self) -> None:
        try:
            draft = msgspec.json.decode(self.folder.database.kept(_DRAFT) or "", type=UnsavedBoard)
        except msgspec.DecodeError:
            return
        if known := next((entry for entry in self.entries if entry.key == draft.of and entry.board), None):
            self.picker.select(known.key)
            self._show(known)
            self.form.set_value(draft.board)
            self._validate()
        else:
            self._reload(BoardEntry.NEW, unsaved=draft.board)

    def _keep_draft(self) -> None:
        draft = msgspec.json.encode(UnsavedBoard(self.entry.key, self.form.value())).decode() if self.unsaved else ""
        if draft != (self.folder.database.kept(_DRAFT) or ""):
            self.folder.database.keep(_DRAFT, draft)

    def enter(self) -> None:
        (self.focusWidget() or self.picker).setFocus()

    def leave(self) -> None:
        self.host.attempt(self._keep_draft)

    def route(self) -> Route:
        return BoardsRoute(chosen=self.entry.key)

    def keys(self) -> list[tuple[str, str]]:
        return [("Ctrl+F", tr("picker.find")), ("Ctrl+↑ ↓", tr("boards.move_step")), ("Ctrl+S", tr("boards.save"))]
