"""What the organiser should do or know next."""

from collections import Counter
from itertools import chain
from typing import Literal
from uuid import NAMESPACE_OID, uuid5

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.tournament.cut import cut_of, named, qualifiers, stage_to_cut, wildcards
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ledger import Ledger, OpenedGame
from moderator_app.tournament.podium import podium
from moderator_app.tournament.substitutes import replaced_in, substitutes_in

Kind = Literal["roster", "draw", "tie", "left", "cut", "offer", "cut_changed", "doubt", "warning", "done"]
# The action that a warning offers, beside dismissing it.
Remedy = Literal["", "seats", "record", "substitute", "game", "redraw"]
# A notice lists at most this many names. The cut's preview has them all.
_MAX_NAMES = 36


class EventNotice(Struct, frozen=True):
    kind: Kind
    text: Msg
    group: int = 0
    # Those whom it is about, such as the players who are level.
    players: tuple[str, ...] = ()
    # The id of the game that it is about.
    game: str = ""
    remedy: Remedy = ""

    @property
    def key(self) -> str:
        """A hash of what the notice says, so that a dismissed notice returns if it changes."""
        return str(uuid5(NAMESPACE_OID, msgspec.json.encode((self.group, self.game, self.text)).decode()))


def notices(ledger: Ledger) -> list[EventNotice]:
    event = ledger.event
    if not event.group_names:
        return [EventNotice("roster", msg("notice.roster", count=event.format.players))]
    if not event.fixtures:
        return [] if event.format.open else [EventNotice("draw", msg("notice.draw"))]
    ties = _ties(ledger)
    doubts = [EventNotice("doubt", text, game=game) for game, text in warnings(ledger, event.tables, most=2).items()]
    games = chain.from_iterable(_of_game(ledger, fixture) for fixture in event.fixtures)
    seats, cut = _unsettled(event, [*games, *_of_groups(ledger)]), _cut(ledger, ties)
    # The cut is not offered while it is unclear who played a game.
    if any(notice.remedy == "seats" for notice in seats):
        cut = [notice for notice in cut if notice.kind == "warning"]
    return [*doubts, *ties, *cut, *_done(ledger), *seats]


def settle(ledger: Ledger, notice: EventNotice) -> Event:
    """Dismiss a warning, or let one who had left play on. The log keeps what was said."""
    event = replace(ledger.event, settled=(*ledger.event.settled, notice.key))
    if notice.kind == "left":
        return event.logged("plays_on", name=event.names[notice.players[0]])
    return event.logged("noted", notice=notice.text)


def _unsettled(event: Event, found: list[EventNotice]) -> list[EventNotice]:
    return [notice for notice in found if notice.key not in event.settled]


def _ties(ledger: Ledger) -> list[EventNotice]:
    event, format, found = ledger.event, ledger.event.format, []
    for stage in range(max(event.latest_stage - 1, 0), event.latest_stage + 1):
        groups, key = format.groups_of(stage), "notice.tie_top" if format.is_last(stage) else "notice.tie_cut"
        blocks = [(g, event.group_title(g), b) for g in filter(ledger.complete, groups) for b in cut_of(ledger, g).ties]
        if not blocks and ledger.stage_complete(stage):
            blocks = [(groups[0], msg("event.wildcards"), block) for block in wildcards(ledger, stage).ties]
        for group, title, block in blocks:
            text = msg(key, group=title, names=tuple(row.name for row in block), rank=block[0].rank)
            found.append(EventNotice("tie", text, group, tuple(row.id for row in block)))
    return found


def _cut(ledger: Ledger, ties: list[EventNotice]) -> list[EventNotice]:
    """Each cut that was made and no longer holds, and the one to come, once it can be made."""
    event, latest = ledger.event, ledger.event.latest_stage
    tied = {event.format.stage_of(tie.group) for tie in ties}
    found = _unsettled(event, [each for stage in range(latest) for each in _cut_made(ledger, stage, stage in tied)])
    if event.format.is_last(latest) or latest in tied or not ledger.stage_complete(latest):
        return found
    through = qualifiers(ledger, latest)
    names, title = tuple(map(event.names.__getitem__, through)), event.format.stage_title
    shown = (*names[:_MAX_NAMES], "…") if len(names) > _MAX_NAMES else names
    text = msg("notice.cut_ready", stage=title(latest), next=title(latest + 1), count=len(names), names=shown)
    return found + (_left(ledger, latest, through) or [EventNotice("cut", text, players=tuple(through))])


def _left(ledger: Ledger, stage: int, through: list[str]) -> list[EventNotice]:
    """Those about to be given a place who were not there for their group's last round."""
    event, found = ledger.event, []
    for group in event.format.groups_of(stage):
        there = ledger.in_round(group, max(event.rounds_of(group)))
        for player in (each for each in ledger.members(group) if each in through and each not in there):
            text = msg("notice.left", name=event.names[player], next=event.format.stage_title(stage + 1))
            found.append(EventNotice("left", text, group, (player,)))
    return _unsettled(event, found)


def _given_places(ledger: Ledger, stage: int) -> list[str]:
    """Who was given a place in a stage. Only the latest stage's are stored; others come from the schedule."""
    event, groups = ledger.event, ledger.event.format.groups_of(stage)
    if stage == event.latest_stage:
        return list(event.advanced)
    there = {player for group in groups for player in ledger.members(group)}
    there |= {made.leaving for made in event.substitutions if made.group in groups}
    return [player for player in event.names if player in there - substitutes_in(event, stage)]


def _cut_made(ledger: Ledger, stage: int, tied: bool) -> list[EventNotice]:
    event, next_stage = ledger.event, ledger.event.format.stage_title(stage + 1)
    if waiting := tuple(event.group_title(g) for g in event.format.groups_of(stage) if not ledger.complete(g)):
        return [EventNotice("warning", msg("notice.reopened", groups=waiting))]
    through, placed = qualifiers(ledger, stage), _given_places(ledger, stage + 1)
    coming = [player for player in through if player not in placed]
    going = [event.player(player) for player in placed if player not in through]
    if not coming and not going:
        return []
    gains, losses = named([event.names[player] for player in coming]), named([player.name for player in going])
    if ledger.stage_begun(stage + 1):
        return [EventNotice("warning", msg("notice.cut_changed_late", gains=gains, losses=losses, next=next_stage))]
    if not tied and (left := _left(ledger, stage, coming)):
        return left
    if all(player.withdrawn for player in going):
        text = msg("notice.offer", gains=gains, losses=losses, next=next_stage)
        return [] if tied else [EventNotice("offer", text, players=tuple(coming))]
    return [EventNotice("warning" if tied else "cut_changed", msg("notice.cut_changed", gains=gains, losses=losses))]


def _done(ledger: Ledger) -> list[EventNotice]:
    format, table = ledger.event.format, podium(ledger)
    if not table or format.open:
        return []
    if len(format.stages) == 1:
        return [EventNotice("done", msg("notice.all_played"))]
    top = tuple(msg("notice.place", rank=row.rank, name=row.name) for row in table[: format.places])
    return [EventNotice("done", msg("notice.done", count=len(top), top=top), ledger.event.tables[-1])]


def unsettled_cut(ledger: Ledger) -> EventNotice | None:
    """What still leaves it open who plays the next stage."""
    stage = stage_to_cut(ledger)
    found = _cut_made(ledger, stage, tied=False) if stage < ledger.event.latest_stage else _cut(ledger, [])
    return next(iter(found), None)


def _by_the_events_rules(ledger: Ledger, fixture: Fixture, played: OpenedGame) -> bool:
    format, header, rescored = ledger.event.format, played.header, played.rescored
    setup, rules = format.setup(ledger.event.board(fixture)), header.setup.rules
    if rescored:
        rules = replace(rules, badge_and_push="all_good" if rescored.badge_and_push_for_all else "seer")
    return (header.setup.board.id, rules, (rescored or header).scoring) == (setup.board.id, setup.rules, format.scoring)


def _of_game(ledger: Ledger, fixture: Fixture) -> list[EventNotice]:
    """Where a game, perhaps played on another laptop, is not what this copy of the event says."""
    event, played, found = ledger.event, ledger.played(fixture), dict[Remedy, Msg]()
    if not played or not played.begun:
        return []
    title, names = event.title(fixture), event.names
    if fixture.paper:
        if played.status == "confirmed":
            found["record"] = msg("notice.record_came", game=title)
    else:
        if swaps := replaced_in(ledger, fixture):
            old, new = (tuple(map(names.__getitem__, players)) for players in (swaps, swaps.values()))
            found["seats"] = msg("notice.who_played", game=title, old=old, new=new)
        elif ledger.seats(fixture) != fixture.seats:
            found["seats"] = msg("notice.other_seats", game=title)
        if not _by_the_events_rules(ledger, fixture, played):
            found[""] = msg("merge.other_rules", game=title)
        seated = zip(ledger.seats(fixture), played.result.seats if played.result else (), strict=False)
        fouls = {player: seat.fouls for player, seat in seated}
        if missed := [late.player for late in fixture.late if "late" not in fouls.get(late.player, ("late",))]:
            found["game"] = msg("notice.late_missing", game=title, names=tuple(names[player] for player in missed))
    return [EventNotice("warning", text, fixture.group, (), played.header.id, remedy) for remedy, text in found.items()]


def _of_groups(ledger: Ledger) -> list[EventNotice]:
    event, names, found = ledger.event, ledger.event.names, []
    for group in event.tables:
        title, fixtures = event.group_title(group), event.fixtures_of(group)
        to_play = {player for fixture in fixtures if not ledger.begun(fixture) for player in fixture.seats}
        if out := tuple(row.id for row in ledger.standings(group) if row.entrant.disqualified and row.id in to_play):
            text = msg("notice.disqualified", group=title, names=tuple(names[player] for player in out))
            found.append(EventNotice("warning", text, group, out, remedy="" if event.format.open else "substitute"))
        for number, tables in event.rounds_of(group).items():
            seated = Counter(player for fixture in tables for player in ledger.seats(fixture))
            if twice := tuple(names[player] for player, times in seated.items() if times > 1):
                text = msg("notice.two_tables", group=title, round=event.round_title(group, number), names=twice)
                found.append(EventNotice("warning", text, group))
    waiting = [set(fixture.seats) for fixture in event.fixtures if not ledger.begun(fixture)]
    for pair in event.apart:
        if any(seats.issuperset(pair) for seats in waiting):
            text = msg("notice.not_apart", names=tuple(names[player] for player in pair))
            found.append(EventNotice("warning", text, players=pair, remedy="" if ledger.under_way() else "redraw"))
    return found
