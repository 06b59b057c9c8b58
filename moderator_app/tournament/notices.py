"""What the organiser should do or know next."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.tournament.cut import cut_of, named, qualifiers
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.event import FINAL, Fixture
from moderator_app.tournament.ledger import Ledger, Played

Kind = Literal["roster", "draw", "tie", "cut", "offer", "cut_changed", "doubt", "warning", "done"]


class Notice(Struct, frozen=True):
    kind: Kind
    text: Msg
    group: int = 0
    # Those who are level, or who are offered a place.
    players: tuple[str, ...] = ()
    # The id of the game whose result is in doubt.
    game: str = ""


def notices(ledger: Ledger) -> list[Notice]:
    event = ledger.event
    if not event.group_names:
        return [Notice("roster", msg("notice.roster", count=event.format.players))]
    if not event.fixtures:
        return [Notice("draw", msg("notice.draw"))]
    ties = _ties(ledger)
    doubts = [Notice("doubt", text, game=game) for game, text in warnings(ledger, event.tables, most=2).items()]
    return [*doubts, *ties, *_cut(ledger, any(tie.group != FINAL for tie in ties)), *_done(ledger), *_games(ledger)]


def _ties(ledger: Ledger) -> list[Notice]:
    found = []
    for group in filter(ledger.complete, ledger.event.tables):
        for block in cut_of(ledger, group).ties:
            key, names = "notice.tie_top" if group == FINAL else "notice.tie_cut", tuple(row.name for row in block)
            text = msg(key, group=ledger.event.group_title(group), names=names, rank=block[0].rank)
            found.append(Notice("tie", text, group, tuple(row.id for row in block)))
    return found


def _cut(ledger: Ledger, tied: bool) -> list[Notice]:
    event = ledger.event
    if not event.format.final_boards:
        return []
    waiting = tuple(event.group_title(group) for group in range(event.format.groups) if not ledger.complete(group))
    if not event.advanced:
        return [] if waiting or tied else [Notice("cut", msg("notice.cut"))]
    if waiting:
        return [Notice("warning", msg("notice.reopened", groups=waiting))]
    through = qualifiers(ledger)
    coming = tuple(player for player in through if player not in event.advanced)
    going = [event.player(player) for player in event.advanced if player not in through]
    if not coming and not going:
        return []
    gains, losses = named([event.names[player] for player in coming]), named([player.name for player in going])
    if ledger.under_way(FINAL):
        return [Notice("warning", msg("notice.cut_changed_late", gains=gains, losses=losses))]
    if all(player.withdrawn for player in going):
        return [] if tied else [Notice("offer", msg("notice.offer", gains=gains, losses=losses), players=coming)]
    return [Notice("warning" if tied else "cut_changed", msg("notice.cut_changed", gains=gains, losses=losses))]


def _done(ledger: Ledger) -> list[Notice]:
    event = ledger.event
    if not all(map(ledger.complete, event.tables)):
        return []
    if not event.format.final_boards:
        return [Notice("done", msg("notice.all_played"))]
    cut = cut_of(ledger, FINAL)
    if not event.advanced or cut.ties:
        return []
    top = tuple(msg("notice.place", rank=row.rank, name=row.name) for row in cut.through)
    return [Notice("done", msg("notice.done", count=len(top), top=top), FINAL)]


def _by_the_events_rules(ledger: Ledger, fixture: Fixture, played: Played) -> bool:
    format, header, again = ledger.event.format, played.header, played.rescored
    setup, rules = format.setup(ledger.event.board(fixture)), header.setup.rules
    if again:
        rules = replace(rules, badge_and_push="all_good" if again.badge_and_push_for_all else "seer")
    return (header.setup.board.id, rules, (again or header).scoring) == (setup.board.id, setup.rules, format.scoring)


def unsettled_cut(ledger: Ledger) -> Notice | None:
    """What still leaves it open who plays the final."""
    return next(iter(_cut(ledger, tied=False)), None)


def _games(ledger: Ledger) -> list[Notice]:
    """Where a game, perhaps played on another laptop, is not what the organiser's copy says."""
    event, found = ledger.event, []
    for fixture in event.fixtures:
        played, title = ledger.played(fixture), event.title(fixture)
        if played and played.begun and played.header.player_ids != fixture.seats:
            found.append(msg("notice.other_seats", game=title))
        if played and played.begun and not _by_the_events_rules(ledger, fixture, played):
            found.append(msg("merge.other_rules", game=title))
        if played and played.result:
            fouls = {p: seat.fouls for p, seat in zip(played.header.player_ids, played.result.seats, strict=False)}
            if missed := [late.player for late in fixture.late if "late" not in fouls.get(late.player, ("late",))]:
                found.append(msg("notice.late_missing", game=title, names=tuple(event.names[p] for p in missed)))
    for group in event.tables:
        to_play = {player for f in event.fixtures_of(group) if not ledger.begun(f) for player in f.seats}
        out = [row.name for row in ledger.standings(group) if row.entrant.disqualified and row.id in to_play]
        if out:
            found.append(msg("notice.disqualified", group=event.group_title(group), names=tuple(out)))
    return [Notice("warning", text) for text in found]
