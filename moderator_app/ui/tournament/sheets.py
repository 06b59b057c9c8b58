"""The organiser's small forms: the draw, seats by hand, a tie, lateness, a substitute, a change of group."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCompleter, QGridLayout

from moderator_app.tournament import cut, draw, roster
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.notices import Notice
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label, line_edit
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.tournament.open_event import OpenEvent


def _sheet(current: OpenEvent, title: str, note: str, width: int = 520) -> Sheet:
    sheet = Sheet(current.host, title, width)
    sheet.body.addWidget(label(note, "muted", wrap=True))
    return sheet


class _Order(QGridLayout):
    """A drop-down list for each place. Choosing a player who has another place swaps the two."""

    def __init__(self, places: Sequence[str], options: list[tuple[str, str]], chosen: Sequence[str | None]) -> None:
        super().__init__()
        self.order = list(chosen)
        self.combos = [Combo(name, options) for name in places]
        rows = len(places) if len(places) <= 6 else (len(places) + 1) // 2
        for place, (combo, player) in enumerate(zip(self.combos, chosen, strict=True)):
            combo.setCurrentIndex(-1)
            combo.select(player)
            combo.currentIndexChanged.connect(partial(self._chosen, place))
            x, y = divmod(place, rows)
            self.addWidget(label(combo.accessibleName(), "muted"), y, 2 * x)
            self.addWidget(combo, y, 2 * x + 1)
            self.setColumnStretch(2 * x + 1, 1)

    def _chosen(self, place: int, _: int) -> None:
        order, player = self.order, self.combos[place].value()
        other = order.index(player) if player in order and player is not None else place
        order[other], order[place] = order[place], player
        if other != place and order[other] is None:
            self.combos[other].setCurrentIndex(-1)
        elif other != place:
            self.combos[other].select(order[other])

    def value(self) -> list[str]:
        return [player for player in self.order if player]


def ask_draw(current: OpenEvent) -> None:
    sheet = _sheet(
        current, tr("tour.draw"), tr("tour.redraw_note" if current.ledger.event.fixtures else "tour.draw_note")
    )
    seed = Number(tr("tour.seed"), draw.new_seed(), 0, draw.MAX_SEED, 1)
    sheet.body.addLayout(fields((tr("tour.seed"), seed)))
    sheet.add_action(tr("tour.draw"), lambda: current.change(lambda ledger: draw.draw(ledger, int(seed.value()))))
    current.host.open(sheet)


def ask_seats(current: OpenEvent, fixture: Fixture) -> None:
    event = current.ledger.event
    sheet = _sheet(current, f"{tr('tour.seat_by_hand')} · {words(event.title(fixture))}", tr("tour.seats_note"), 640)
    options = [(event.names[player], player) for player in draw.candidates(current.ledger, fixture.group)]
    seats = _Order([tr("word.seat", numbers=n) for n in range(1, len(fixture.seats) + 1)], options, fixture.seats)
    sheet.body.addLayout(seats)
    sheet.add_action(tr("ui.save"), lambda: current.change(lambda x: draw.set_seats(x, fixture, seats.value())))
    current.host.open(sheet)


def ask_ruling(current: OpenEvent, preferences: Preferences, group: int, players: Sequence[str], note: str) -> None:
    """No order is suggested: the app never picks."""
    ledger, host = current.ledger, current.host
    sheet = _sheet(current, tr("tour.rule_on_tie"), note, 600)
    first = min(row.rank for row in ledger.standings(group) if row.id in players)
    places = [tr("tour.place", rank=first + step) for step in range(len(players))]
    order = _Order(places, [(ledger.event.names[player], player) for player in players], [None] * len(players))
    judge, reason = line_edit(tr("play.judge"), preferences.settings.judge), line_edit(tr("ui.reason"))
    sheet.body.addLayout(order)
    sheet.body.addLayout(fields((tr("play.judge"), judge), (tr("ui.reason"), reason)))

    def rule() -> bool:
        if len(order.value()) < len(players):
            sheet.error.setText(tr("tour.order_all"))
            sheet.error.show()
            return False
        current.change(lambda x: cut.rule_on_tie(x, group, order.value(), judge.text(), reason.text()))
        return True

    sheet.add_action(tr("ui.save"), rule)
    host.open(sheet)


def ask_tie(current: OpenEvent, preferences: Preferences, tie: Notice) -> None:
    ask_ruling(current, preferences, tie.group, tie.players, words(tie.text))


def ask_late(current: OpenEvent, player: str) -> None:
    event = current.ledger.event
    fixture, name = roster.next_fixture(current.ledger, player), event.names[player]
    note = tr("tour.late_note", game=event.title(fixture)) if fixture else tr("event.no_game_left", name=name)
    sheet = _sheet(current, f"{tr('foul.late')} · {name}", note, 600)
    if marked := roster.marked_late(current.ledger, player):
        sheet.body.addWidget(label(tr("tour.late_already", game=event.title(marked)), "accent", wrap=True))
        sheet.add_action(tr("tour.unmark_late"), lambda: current.change(partial(roster.unmark_late, player=player)), "")
    points, reason = Number(tr("tour.points"), 0, most=0), line_edit(tr("ui.reason"))
    sheet.body.addLayout(fields((tr("tour.points"), points), (tr("ui.reason"), reason)))
    sheet.add_action(
        tr("ui.save"),
        lambda: current.change(lambda x: roster.mark_late(x, player, points.value(), reason.text().strip())),
    )
    current.host.open(sheet)


def ask_substitute(current: OpenEvent, player: str) -> None:
    names = current.ledger.event.names
    sheet = _sheet(current, tr("tour.substitute"), tr("tour.substitute_note", name=names[player]))
    name, reason = line_edit(tr("tour.substitute_name")), line_edit(tr("ui.reason"))
    name.setCompleter(QCompleter(list(names.values()), name))
    sheet.body.addLayout(fields((tr("tour.substitute_name"), name), (tr("ui.reason"), reason)))
    sheet.add_action(
        tr("ui.save"),
        lambda: current.change(lambda x: roster.substitute(x, player, name.text(), reason.text().strip())),
    )
    current.host.open(sheet)


def ask_group_swap(current: OpenEvent, player: str) -> None:
    event = current.ledger.event
    one = event.player(player)
    sheet = _sheet(current, tr("tour.swap_groups"), tr("tour.swap_note", name=one.name))
    others = [
        (f"{words(event.group_title(other.group))} · {other.name}", other.id)
        for other in event.players
        if other.group is not None and other.group != one.group
    ]
    choice = Combo(tr("word.column_name"), others)
    sheet.body.addLayout(fields((tr("word.column_name"), choice)))
    sheet.add_action(tr("ui.save"), lambda: current.change(lambda x: draw.swap_groups(x, player, choice.value())))
    current.host.open(sheet)
