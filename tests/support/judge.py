"""Entering decisions through the real game screen, by keys alone or by clicks alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from moderator_app.rules import decisions as d
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.kit.words import tr
from tests.support.window import press

_NAMED = {"Enter": Qt.Key.Key_Return, "Space": Qt.Key.Key_Space, "Esc": Qt.Key.Key_Escape}


class Judge:
    def __init__(self, desk, mouse=False):
        self.desk, self.mouse = desk, mouse
        self.inputs = 0

    @property
    def screen(self):
        screen = self.desk.screen
        return screen if isinstance(screen, GameScreen) else screen.findChild(GameScreen)

    @property
    def game(self):
        return self.screen.session.game

    def key(self, name):
        """A key as the window names it: `Enter`, `Q`, `Shift+1`, `Ctrl+Z`."""
        self.inputs += 1
        held, _, name = name.rpartition("+")
        modifier = getattr(Qt.KeyboardModifier, {"": "No", "Ctrl": "Control"}.get(held, held) + "Modifier")
        press(self.desk, _NAMED.get(name, name.lower()), modifier)

    def click(self, widget):
        assert widget.isVisible(), widget.accessibleName()
        self.inputs += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def seat(self, *seats):
        for seat in seats:
            if self.mouse:
                self.click(self.screen.seats[seat])
            else:
                self.key("1234567890-="[seat - 1] if seat <= 12 else f"Shift+{seat - 12}")

    def nobody(self):
        self.click(self.screen.panel.nobody) if self.mouse else self.key("Space")

    def confirm(self):
        self.click(self.screen.panel.confirm) if self.mouse else self.key("Enter")

    def option(self, start):
        """The button under the prompt whose words begin so."""
        buttons = self.screen.panel.option_buttons
        button = next(b for b in buttons if b.isVisible() and b.accessibleName().lower().startswith(start.lower()))
        self.click(button) if self.mouse else self.key(button.key)

    def fill(self, decision):
        """Enter a decision without confirming it."""
        prompt = self.screen.play.prompt
        match decision:
            case d.Deal(roles=roles):
                for role in roles:
                    self.option(tr(f"role.{role}") + " ")
            case d.Card(role=role):
                self.option(tr(f"role.{role}"))
            case d.Seats(seats=seats) | d.Withdraw(seats=seats):
                self.seat(*seats) if seats else self.nobody()
            case d.Act(moves=moves):
                self._act(prompt, moves)
            case d.Order():
                self._order(prompt, decision)
            case d.Vote(votes=votes):
                self._vote(votes)
            case d.Interject(action=action, seat=seat, target=target):
                self.option(tr(f"action.{action}"))
                self.seat(*filter(None, (seat, target)))
            case d.Award(seat=seat):
                self.seat(seat)

    def enter(self, *decisions):
        for decision in decisions:
            self.fill(decision)
            self.confirm()
            assert self.screen.play.refusal is None, (decision, self.screen.play.refusal)

    def _act(self, prompt, moves):
        main = [choice for choice in prompt.choices if choice.group == "main"]
        if not any(move.action == choice.action for move in moves for choice in main):
            for _ in range(max((choice.picks for choice in main), default=1)):
                self.nobody()
        for move in moves:
            if move.action != next((choice.action for choice in main if move.targets[0] in choice.targets), None):
                self.option(tr(f"action.{move.action}"))
            self.seat(*move.targets)

    def _order(self, prompt, order):
        if prompt.drawn:
            while self.screen.play.form.order != order:
                self.seat(order.first)
        else:
            self.option(tr(f"turn.{order.sheriff}"))
            self.option(tr("form.rising" if order.rising else "form.falling", seat=order.first))

    def _vote(self, votes):
        groups = [[v for v in votes if votes[v] == target] for target in dict.fromkeys(votes.values()) if target]
        groups.sort(key=len)
        for voters in groups:
            self.seat(votes[voters[0]])
            if voters is groups[-1] and None not in votes.values():
                self.option(tr("form.everyone_left", count=len(voters)))
            else:
                self.seat(*voters)
                self.nobody()
        if not groups:
            self.nobody()
