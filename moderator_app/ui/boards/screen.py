"""The boards: those that ship and the user's own on the left, the chosen one in a form on the right."""

from collections.abc import Callable
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from moderator_app.rules.board_check import board_doubts, board_problems
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Board, BoardName, Setup
from moderator_app.storage import boards as stored
from moderator_app.storage.database.played_boards import recent_boards
from moderator_app.ui.boards.form import BoardForm
from moderator_app.ui.boards.shelf import Shelved, blank_board, copy_of, shelf
from moderator_app.ui.cards.actions import print_cue_sheet, print_role_cards
from moderator_app.ui.choosing.board_picker import BoardPicker
from moderator_app.ui.choosing.listing import arranged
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
        self.shelf: list[Shelved] = []
        self.picker = BoardPicker()
        self.form = BoardForm(host, folder)
        self.note = label(kind="muted", wrap=True)
        self.problems, self.playable = label(kind="error", wrap=True), label(kind="good", wrap=True)
        self.doubts = label(kind="accent", wrap=True)
        acts: dict[str, Callable[[], object]] = {
            "new": partial(self._unless_unsaved, lambda: self._begin(blank_board())),
            "copy": lambda: self._begin(copy_of(self.form.value())),
            "import": partial(self._unless_unsaved, self._import),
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
        self.form.changed.connect(self._judge)
        self.picker.changed.connect(self._picked)
        bind(self, {"Ctrl+F": self.picker.start_search})
        self._reload(route.chosen, route.board_id)
        self._resume()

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
        """Read the folder again, and show the entry with this key or this board, or else a new, unsaved one."""
        self.shelf = shelf(self.folder.path)
        if unsaved:
            self.shelf.append(Shelved(key, unsaved))
        wanted = (e for e in self.shelf if e.key == key or (e.board and not e.error and e.board.id == board_id))
        entry = next(wanted, self.shelf[0])
        self.picker.fill(arranged((each.line() for each in self.shelf), recent_boards(self.folder.database)), entry.key)
        self._show(entry)

    def _show(self, entry: Shelved) -> None:
        self.entry = entry
        board = entry.board or blank_board()
        if any(field == "id" for field, _ in board_problems(board)):
            # The form has no field for it.
            board = replace(board, id=stored.new_board_id())
        self.form.set_value(board)
        self._as_shown = self.form.value()
        self._judge()

    @property
    def unsaved(self) -> bool:
        return self.form.value() != self._as_shown or (self.entry.is_new and bool(self._as_shown.cards))

    def _judge(self) -> None:
        entry, board = self.entry, self.form.value()
        readable = entry.board is not None
        reasons = [words(reason) for reason in self.form.problems()] if readable else []
        lines = reasons[:_PROBLEMS_SHOWN]
        if entry.error and not self.unsaved:
            lines = [words(entry.error), *(line for line in lines if line not in words(entry.error))]
        self.problems.setText("\n".join(f"⚠ {line}" for line in lines))
        self.problems.setVisible(bool(lines))
        self.playable.setText("" if lines else tr("boards.playable", count=board.seats))
        self.doubts.setText("" if lines else "\n".join(map(words, board_doubts(board))))
        self.doubts.setVisible(bool(self.doubts.text()))
        note = (
            "shipped_note" if entry.shipped else "unsaved_note" if self.unsaved else "" if readable else "broken_note"
        )
        self.note.setText(tr(f"boards.{note}") if note else "")
        self.note.setVisible(bool(note))
        self.form.setEnabled(readable)
        # Typing a search must not ask, at each letter, whether to discard the work.
        self.picker.follows_search = not (self.unsaved or entry.is_new)
        for name in ("copy", "export", "role_cards", "cue_sheet", "play"):
            self.buttons[name].setEnabled(readable)
        self.buttons["save"].setEnabled(readable and (self.unsaved or not entry.shipped))
        self.buttons["delete"].setEnabled(not entry.shipped)

    def _unless_unsaved(self, act: Callable[[], object]) -> None:
        if self.unsaved:
            ask_first(self.host, tr("boards.unsaved_note"), tr("boards.discard_question"), tr("boards.discard"), act)
        else:
            act()

    def _picked(self) -> None:
        entry = next(each for each in self.shelf if each.key == self.picker.current.key)
        if self.unsaved or self.entry.is_new:
            # Not now: the list is still in the middle of the click.
            QTimer.singleShot(0, self, partial(self._turn_to, entry.key))
        else:
            self._show(entry)

    def _turn_to(self, key: str) -> None:
        self.picker.select(self.entry.key)
        self._unless_unsaved(lambda: self._reload(key))

    def _begin(self, board: Board) -> None:
        self._reload(Shelved.NEW, unsaved=board)
        self.form.tabs.setCurrentIndex(0)
        self.form.names[language()].setFocus()
        self.form.names[language()].selectAll()

    def _playable(self) -> Board:
        if problems := self.form.problems():
            raise refuse("boards.cannot_be_played", reasons=tuple(problems))
        return self.form.value()

    def _to_keep(self) -> Board:
        """The board of the form. A shipped one that was changed becomes a copy, told apart by its name."""
        board = self._playable()
        if not (self.entry.shipped and self.unsaved):
            return board
        renamed = {
            lang: name for lang in ("zh", "en") if (name := board.name.get(lang)) != self._as_shown.name.get(lang)
        }
        copy = copy_of(board)
        return replace(copy, name=BoardName(**renamed)) if renamed else copy

    def save(self) -> None:
        path = stored.save_board(self.folder.path, self._to_keep(), self.entry.path)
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
        board = self._to_keep()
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

    def _resume(self) -> None:
        try:
            draft = msgspec.json.decode(self.folder.database.kept(_DRAFT) or "", type=UnsavedBoard)
        except msgspec.DecodeError:
            return
        if known := next((entry for entry in self.shelf if entry.key == draft.of and entry.board), None):
            self.picker.select(known.key)
            self._show(known)
            self.form.set_value(draft.board)
            self._judge()
        else:
            self._reload(Shelved.NEW, unsaved=draft.board)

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
