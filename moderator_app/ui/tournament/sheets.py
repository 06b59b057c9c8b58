"""The organiser's small forms: the draw, seats by hand, a tie, lateness, a substitute, a lot and so on."""

from collections.abc import Sequence
from functools import partial

from moderator_app.tournament import cut, draw, planning, roster, substitutes
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.notices import EventNotice
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import fields, label, line_edit
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.members.picking import complete_names
from moderator_app.ui.members.tick_list import TickList, TickRow
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.place_picker import PlacePicker


def _sheet(current: OpenEvent, title: str, note: str, width: int = 520) -> Sheet:
    sheet = Sheet(current.host, title, width)
    sheet.body.addWidget(label(note, "muted", wrap=True))
    return sheet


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
    seats = PlacePicker([tr("word.seat", numbers=n) for n in range(1, len(fixture.seats) + 1)], options, fixture.seats)
    sheet.body.addLayout(seats.grid())
    sheet.add_action(tr("ui.save"), lambda: current.change(lambda x: draw.set_seats(x, fixture, seats.value())))
    current.host.open(sheet)


def ask_ruling(current: OpenEvent, preferences: Preferences, group: int, players: Sequence[str], note: str) -> None:
    """Ask the judges to order tied players. The places start empty, so that the app suggests no order."""
    ledger, host = current.ledger, current.host
    sheet = _sheet(current, tr("tour.rule_on_tie"), note, 600)
    table, pool = ledger.standings(group), cut.wildcards(ledger, ledger.event.format.stage_of(group)).table
    across = not set(players) <= {row.id for row in table}
    first = min(row.rank for row in (pool if across else table) if row.id in players)
    places = [tr("tour.place", rank=first + step) for step in range(len(players))]
    order = PlacePicker(places, [(ledger.event.names[player], player) for player in players], [None] * len(players))
    judge, reason = line_edit(tr("play.judge"), preferences.settings.judge), line_edit(tr("ui.reason"))
    sheet.body.addLayout(order.grid())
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


def ask_tie(current: OpenEvent, preferences: Preferences, tie: EventNotice) -> None:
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
    ledger = current.ledger
    event, places = ledger.event, substitutes.places_of(ledger, player)
    sheet = _sheet(current, tr("tour.substitute"), tr("tour.substitute_note", name=event.names[player]), 600)
    name, reason = line_edit(tr("tour.substitute_name")), line_edit(tr("ui.reason"))
    complete_names(name, current.database)
    games = [
        (tr("tour.from_begun" if ledger.begun(f) else "tour.from_waiting", game=event.title(f)), f.number)
        for f in places
        if player in ledger.seats(f)
    ]
    waiting = next(
        (f.number for f in places if not ledger.begun(f) and player in f.seats), games[-1][1] if games else None
    )
    first = Combo(tr("tour.substitute_from"), games, waiting)
    sheet.body.addLayout(fields(*((each.accessibleName(), each) for each in (name, first, reason))))
    if not ledger.organiser:
        sheet.body.addWidget(label(tr("tour.substitute_at_table"), "accent", wrap=True))

    def make(ledger: Ledger) -> Event:
        return substitutes.substitute(ledger, player, name.text(), reason.text().strip(), first.value())

    sheet.add_action(tr("ui.save"), lambda: current.change(make, at_table=True))
    current.host.open(sheet)


def ask_apart(current: OpenEvent, player: str) -> None:
    event = current.ledger.event
    sheet = Sheet(current.host, f"{tr('tour.keep_apart')} · {event.names[player]}", 560, tall=True)
    lines = [TickRow(each.id, (each.name, each.team or "")) for each in event.players if each.id != player]
    others = [other for pair in event.apart if player in pair for other in pair if other != player]
    ticks = TickList(tr("tour.players"), [tr("word.column_name"), tr("roster_page.team")], lines, others)
    sheet.body.addWidget(label(tr("tour.apart_note"), "muted", wrap=True))
    sheet.body.addWidget(ticks, 1)
    sheet.add_action(tr("ui.save"), lambda: current.change(lambda x: draw.keep_apart(x, player, ticks.value())))
    current.host.open(sheet)


def ask_lot(current: OpenEvent, group: int) -> None:
    event = current.ledger.event
    sheet = _sheet(current, f"{tr('tour.lot')} · {words(event.group_title(group))}", tr("tour.lot_note"), 600)
    rounds = planning.rounds_in_lot(current.ledger, group)
    in_room = [(tr("tour.lot_in_room", round=event.round_title(group, number)), number) for number in rounds]
    way = Combo(tr("tour.lot"), [(tr("tour.lot_by_app", count=len(rounds)), None), *in_room])
    sheet.body.addWidget(way)

    def leave_out() -> None:
        current.change(lambda ledger: planning.leave_out(ledger, group, way.value()))
        current.host.notify(words(current.ledger.event.log[-1].what))

    sheet.add_action(tr("ui.ok"), leave_out)
    current.host.open(sheet)


def ask_to_count_again(current: OpenEvent, group: int) -> None:
    event = current.ledger.event
    sheet = _sheet(current, tr("tour.count_again"), tr("tour.count_again_note"))
    out = [number for number, tables in event.rounds_of(group).items() if tables[0].left_out]
    which = Combo(tr("tour.game"), [(words(event.round_title(group, number)), number) for number in out])
    reason = line_edit(tr("ui.reason"))
    sheet.body.addLayout(fields((tr("tour.game"), which), (tr("ui.reason"), reason)))
    sheet.add_action(
        tr("ui.save"), lambda: current.change(lambda x: planning.count_again(x, group, which.value(), reason.text()))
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
