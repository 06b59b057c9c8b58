"""The cut and the final. Where players are level at a line that matters, the judges decide, never the app."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.tournament.draw import exchanged, seated
from moderator_app.tournament.event import FINAL, Event, Ruling
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import Standing, level_blocks


class Cut(Struct, frozen=True):
    """A table with its line."""

    table: list[Standing]
    # Those above the line whatever the judges decide.
    through: list[Standing]
    # Level players whose order must be decided.
    ties: list[list[Standing]]
    # How many rows are above the line; 0 for no line.
    line: int


def cut_of(ledger: Ledger, group: int) -> Cut:
    event, table = ledger.event, ledger.standings(group)
    if not event.format.final_boards:
        return Cut(table, [], [], 0)
    gone = set() if group == FINAL else {player.id for player in event.players if player.withdrawn}
    able = [row for row in table if not row.entrant.disqualified and row.id not in gone]
    above = able[: event.format.places if group == FINAL else event.format.advance]
    ties = [block for block in level_blocks(able) if block[0] in above and (group == FINAL or block[-1] not in above)]
    through = [row for row in above if not any(row in block for block in ties)]
    return Cut(table, through, ties, table.index(above[-1]) + 1 if above else 0)


def rule_on_tie(ledger: Ledger, group: int, order: Sequence[str], judge: str, reason: str) -> Event:
    """Record the judges' order for a tie. It holds while exactly those players are level."""
    event = ledger.event
    if not ledger.complete(group):
        raise refuse("event.incomplete", groups=(event.group_title(group),))
    kept = tuple(r for r in event.rulings if (r.group, set(r.order)) != (group, set(order)))
    blocks = level_blocks(replace(ledger, event=replace(event, rulings=kept)).standings(group))
    if not any(sorted(row.id for row in block) == sorted(order) for block in blocks):
        raise refuse("event.not_level")
    if not judge.strip() or not reason.strip():
        raise refuse("refuse.reason" if judge.strip() else "refuse.judge")
    event = replace(event, rulings=(*kept, Ruling(group, tuple(order), judge.strip(), reason.strip())))
    names = tuple(event.names[player] for player in order)
    return event.logged("ruled", group=event.group_title(group), names=names, judge=judge, reason=reason)


def qualifiers(ledger: Ledger) -> list[str]:
    """Who has earned a place in the final as things stand, leaving out those in an open tie."""
    return [row.id for group in range(ledger.event.format.groups) for row in cut_of(ledger, group).through]


def fill_final(ledger: Ledger) -> Event:
    """Seat the qualifiers. In a final that is already drawn, a newcomer takes the seats of one who is out."""
    event = ledger.event
    groups = range(event.format.groups)
    if not event.format.final_boards:
        raise refuse("event.no_final")
    if ledger.under_way(FINAL):
        raise refuse("event.final_begun")
    if waiting := tuple(event.group_title(group) for group in groups if not ledger.complete(group)):
        raise refuse("event.incomplete", groups=waiting)
    for group in groups:
        cut = cut_of(ledger, group)
        if cut.ties:
            raise refuse("event.tie_open", group=event.group_title(group), names=tuple(r.name for r in cut.ties[0]))
        # A finalist can then only be replaced by a substitute.
        if len(cut.through) < event.format.advance:
            raise refuse("event.too_few_left", group=event.group_title(group), wanted=event.format.advance)
    through, drawn = qualifiers(ledger), event.fixtures_of(FINAL)
    if drawn:
        event = event.with_fixtures(exchanged(f, _handover(f.seats, event.advanced, through)) for f in drawn)
    else:
        event = seated(event, FINAL, through)
    return replace(event, advanced=tuple(through)).logged(
        "advanced", names=tuple(map(event.names.__getitem__, through))
    )


def _handover(seats: Sequence[str], before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """Whose seat each newcomer takes: that of a player who is out, or else of a substitute."""
    coming = [player for player in after if player not in before and player not in seats]
    going = [player for player in before if player not in after and player in seats]
    going += sorted(player for player in seats if player not in before and player not in after)
    return dict(zip(going, coming, strict=False))


def withdraw(ledger: Ledger, player: str, withdrawn: bool = True) -> Event:
    """A player gives up the final, or takes that back. The next in his group is then offered the place."""
    event = ledger.event
    if not event.format.final_boards:
        raise refuse("event.no_final")
    if ledger.under_way(FINAL):
        raise refuse("event.final_begun")
    changed = replace(ledger, event=event.with_player(player, withdrawn=withdrawn))
    group = event.player(player).group
    if group is not None and withdrawn:
        cut = cut_of(changed, group)
        if len(cut.through) + sum(map(len, cut.ties)) < event.format.advance:
            raise refuse("event.too_few_left", group=event.group_title(group), wanted=event.format.advance)
    return changed.event.logged("withdrew" if withdrawn else "returned", name=event.player(player).name)


def changes(before: Ledger, after: Ledger) -> list[Msg]:
    """What other results would do to the rankings: each move, then a warning if the cut is touched."""
    event, moves, warnings = before.event, [], []
    for group in event.tables:
        old, new = cut_of(before, group), cut_of(after, group)
        title, ranks = event.group_title(group), {row.id: row.rank for row in old.table}
        moves += [
            msg("event.rank_moves", group=title, name=row.name, old=ranks[row.id], new=row.rank)
            for row in new.table
            if ranks[row.id] != row.rank
        ]
        was, now = ({row.id: row.name for row in cut.through} for cut in (old, new))
        if event.advanced and group != FINAL:
            was = {player: event.names[player] for player in event.advanced if player in ranks}
        if was.keys() != now.keys() and (before.complete(group) or (event.advanced and group != FINAL)):
            gains, losses = (tuple(a[p] for p in a if p not in b) for a, b in ((now, was), (was, now)))
            key = "event.top_changes" if group == FINAL else "event.cut_changes"
            warnings.append(msg(key, group=title, gains=named(gains), losses=named(losses)))
    return moves + warnings


def named(names: Sequence[str]) -> tuple[str | Msg, ...]:
    return tuple(names) or (msg("word.nobody"),)
