"""One line of a scoring table: its trigger, its filter, its points and its cap."""

from collections import Counter
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel

from moderator_app import text
from moderator_app.judging.point_rules import cap_note
from moderator_app.rules.message import require
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.filters import GROUPS
from moderator_app.scoring.table import TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.triggers.kind import Trigger
from moderator_app.scoring.triggers.skills import NIGHT_ACTIONS
from moderator_app.scoring.wording import condition_words, describe
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import MAX_NAME, MAX_NTH, fault_of
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import empty, label, line_edit, row
from moderator_app.ui.kit.words import opening, tr
from moderator_app.ui.scoring.ticks import Ticks

_ACROSS = 3


def _players() -> dict[str, str]:
    """The groups, then the roles, with the commonest first."""
    boards = Counter(role for board in shipped_boards().values() for role in board.cards)
    roles = sorted(ROLES, key=lambda role: -boards[role])
    return {**{group: tr(f"group.{group}") for group in GROUPS}, **{role: tr(f"role.{role}") for role in roles}}


def _ways(trigger: Trigger) -> dict[str, str]:
    causes = [key.removeprefix("cause.") for key in text.entries() if key.startswith("cause.")]
    ways: dict[str, dict[str, str]] = {
        "": {},
        "cause": {cause: f"cause.{cause}" for cause in causes},
        "action": {action: f"action.{action}" for action in NIGHT_ACTIONS},
    }
    said = {name: tr(key) for name, key in ways[trigger.how].items() if trigger.allows(name)}
    # Two causes can have one word, as 殉情 has.
    times = Counter(said.values())
    return {name: f"{word} ({name})" if times[word] > 1 else word for name, word in said.items()}


class LineSheet(Sheet):
    def __init__(
        self, host: Host, line: TableLine | None, others: Sequence[TableLine], take: Callable[[TableLine], object]
    ) -> None:
        """With no `line` it makes a new one. `others` are the rest of the table, whose caps it can share."""
        super().__init__(host, tr("scoring.edit_title" if line else "scoring.add_title"), 1000, tall=True)
        self._line = line = line or TableLine(on="win", points=1)
        self._take = take
        self._pools = {other.pool: other.cap for other in others if other.pool}
        triggers = sorted(TRIGGERS.values(), key=lambda trigger: trigger.rule != "result")
        self.trigger = Combo(tr("scoring.trigger"), [(tr(f"trigger.name_{t.id}"), t.id) for t in triggers], line.on)
        self.trigger.setMaxVisibleItems(len(triggers))
        self.points = Number(tr("scoring.points"), line.points)
        self.name = line_edit(tr("scoring.line_name"), line.name, tr("scoring.optional"), MAX_NAME)
        self.ticks = {field: Ticks(tr(f"scoring.field_{field}")) for field in ("who", "but", "target", "how")}
        for field in ("who", "but", "target"):
            self.ticks[field].fill(_players(), getattr(line, field))
        self.conditions: dict[str, Combo] = {}
        self._grid = QGridLayout()
        times = [(tr("scoring.only_nth", count=count), count) for count in range(1, max(line.nth, 5) + 1)]
        self.nth = Combo(tr("scoring.how_often"), [(tr("scoring.every_time"), 0), *times[:MAX_NTH]], line.nth)
        self.capping = Combo(tr("scoring.capping"), self._cappings(), line.pool or line.cap is not None)
        self.cap = Number(tr("scoring.cap"), 1 if line.cap is None else line.cap)
        self.instead, self.widens = QCheckBox(tr("scoring.instead_box")), QCheckBox(tr("scoring.widens_box"))
        self.instead.setChecked(line.instead)
        self.widens.setChecked(line.widens)
        self.sentence, self.note = label(kind="accent", wrap=True), label(kind="muted", wrap=True)
        self._lay_out()
        self.widens.setVisible(line.widens)
        self._trigger_chosen()
        self.trigger.currentIndexChanged.connect(self._trigger_chosen)
        self.capping.currentIndexChanged.connect(self._capping_chosen)
        signals = [self.points.valueChanged, self.cap.valueChanged, self.name.textChanged, self.instead.toggled]
        for signal in (*signals, self.nth.currentIndexChanged, *(ticks.changed for ticks in self.ticks.values())):
            signal.connect(self._say)
        self.add_action(tr("ui.ok"), self._done)

    def _cappings(self) -> list[tuple[str, bool | str]]:
        own = self._line.pool if self._line.pool not in self._pools else ""
        fresh = own or next((letter for letter in ascii_uppercase if letter not in self._pools), "")
        options: list[tuple[str, bool | str]] = [(tr("scoring.no_cap"), False), (tr("scoring.cap_alone"), True)]
        options += [(tr("scoring.join_pool", pool=pool), pool) for pool in self._pools]
        return options + [(tr("scoring.new_pool", pool=fresh), fresh)] * bool(fresh)

    def _lay_out(self) -> None:
        def named(field: Combo | Number) -> tuple[QLabel, Combo | Number]:
            return label(field.accessibleName(), "muted"), field

        for field, width in (
            (self.trigger, 240),
            (self.points, 90),
            (self.cap, 90),
            (self.nth, 170),
            (self.capping, 260),
        ):
            field.setFixedWidth(theme.px(width))
        self.body.addLayout(
            row(*named(self.trigger), *named(self.points), label(self.name.accessibleName(), "muted"), (self.name, 1))
        )
        self.body.addWidget(self.note)
        self.body.addLayout(row(*((ticks, 1) for ticks in self.ticks.values()), gap=12), 1)
        self.body.addLayout(self._grid)
        self.body.addLayout(row(*named(self.nth), *named(self.capping), self.cap, None))
        self.body.addLayout(row(self.instead, self.widens, None, gap=20))
        self.body.addWidget(self.sentence)

    def _trigger_chosen(self) -> None:
        trigger, line = TRIGGERS[self.trigger.value()], self._line
        same = trigger.id == line.on
        self.ticks["how"].fill(_ways(trigger), line.how if same else None)
        self.ticks["how"].setVisible(bool(trigger.how))
        self.ticks["target"].setVisible(trigger.targets)
        self.note.setText(tr(key) if text.has(key := f"trigger.note_{trigger.id}") else "")
        empty(self._grid)
        self.conditions = {}
        for place, name in enumerate(trigger.conditions):
            said = opening(condition_words(trigger.id, name, True))
            choices = [(tr("scoring.either_way"), None), (tr("scoring.yes"), True), (tr("scoring.no"), False)]
            was = name in line.when if same and name in (*line.when, *line.unless) else None
            self.conditions[name] = combo = Combo(said, choices, was)
            combo.currentIndexChanged.connect(self._say)
            y, x = divmod(place, _ACROSS)
            self._grid.addLayout(row(combo, (label(said, wrap=True), 1)), y, x)
        for x in range(_ACROSS):
            self._grid.setColumnStretch(x, 1)
        self._say()

    def _capping_chosen(self) -> None:
        if (cap := self._pools.get(self.capping.value())) is not None:
            self.cap.setValue(cap)
        self._say()

    def _marked(self, answer: bool, given: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(name for name, combo in self.conditions.items() if combo.value() is answer)
        return given if set(names) == set(given) else names

    def value(self) -> TableLine:
        trigger, capping = TRIGGERS[self.trigger.value()], self.capping.value()
        return TableLine(
            on=trigger.id,
            who=self.ticks["who"].value(),
            but=self.ticks["but"].value() or (),
            target=self.ticks["target"].value() if trigger.targets else None,
            how=self.ticks["how"].value(),
            when=self._marked(True, self._line.when),
            unless=self._marked(False, self._line.unless),
            nth=self.nth.value(),
            instead=self.instead.isChecked(),
            widens=self.widens.isChecked(),
            points=self.points.value(),
            cap=self.cap.value() if capping else None,
            pool=capping if isinstance(capping, str) else "",
            name=self.name.text().strip(),
        )

    def _say(self) -> None:
        line = self.value()
        self.cap.setVisible(line.cap is not None)
        self.error.hide()
        said = tr("explain.line", why=describe(line), points=line.points)
        self.sentence.setText(tr("scoring.capped", words=said, cap=cap) if (cap := cap_note(line)) else said)

    def _done(self) -> None:
        self.points.interpretText()
        self.cap.interpretText()
        line = self.value()
        fault = fault_of(line)
        require(fault[1] if fault else None)
        self._take(line)
