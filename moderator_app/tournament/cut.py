"""The cut between two stages. Where players are level at a line that matters, the judges decide, never the app."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.tournament.draw import clashes, exchanged, seated
from moderator_app.tournament.event import Event, Ruling
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import Standing, level_blocks, rank
from moderator_app.tournament.seating import part_clashes


class Cut(Struct, frozen=True):
    """A ranking with its cut line."""

    table: list[Standing]
    # Those above the line whatever the judges decide.
    through: list[Standing]
    # Level players whose order must be decided.
    ties: list[list[Standing]]
    # How many rows are above the line; 0 for no line.
    line: int


def gave_up(event: Event, player: str, stage: int) -> bool:
    """Whether he will not go on from this stage."""
    found = event.player(player)
    return found.withdrawn and found.last_stage <= stage and not event.format.is_last(stage)


def _eligible(ledger: Ledger, group: int) -> list[Standing]:
    event, stage = ledger.event, ledger.event.format.stage_of(group)
    return [row for row in ledger.standings(group) if not (row.entrant.disqualified or gave_up(event, row.id, stage))]


def _cut(table: list[Standing], eligible: list[Standing], count: int, in_order: bool = False) -> Cut:
    """With `in_order`, ties above the line matter too."""
    above = {row.id for row in eligible[:count]}
    ties = [
        block for block in level_blocks(eligible) if block[0].id in above and (in_order or block[-1].id not in above)
    ]
    tied = {row.id for block in ties for row in block}
    line = max((place for place, row in enumerate(table, 1) if row.id in above), default=0)
    return Cut(table, [row for row in eligible[:count] if row.id not in tied], ties, line)


def cut_of(ledger: Ledger, group: int) -> Cut:
    format, table = ledger.event.format, ledger.standings(group)
    if len(format.stages) == 1:
        return Cut(table, [], [], 0)
    last = format.is_last(format.stage_of(group))
    return _cut(table, _eligible(ledger, group), format.places if last else ledger.event.stage(group).advance, last)


def wildcards(ledger: Ledger, stage: int) -> Cut:
    """Those below their groups' lines, ranked together."""
    event, format, groups = ledger.event, ledger.event.format, ledger.event.format.groups_of(stage)
    if format.is_last(stage) or not format.stages[stage].wildcards:
        return Cut([], [], [], 0)
    rest = [row.entrant for group in groups for row in _eligible(ledger, group)[format.stages[stage].advance :]]
    table = rank(rest, format.tie_breaks, (ruling.order for ruling in event.rulings if ruling.group in groups))
    return _cut(table, table, format.stages[stage].wildcards)


def rule_on_tie(ledger: Ledger, group: int, order: Sequence[str], judge: str, reason: str) -> Event:
    """Record the judges' order for a tie in a group, or for its stage's wildcards. It holds while they are level."""
    event, stage = ledger.event, ledger.event.format.stage_of(group)
    if not ledger.complete(group):
        raise refuse("event.incomplete", groups=(event.group_title(group),))
    kept = tuple(r for r in event.rulings if (event.format.stage_of(r.group), set(r.order)) != (stage, set(order)))
    unruled = replace(ledger, event=replace(event, rulings=kept))
    in_group, across = (
        any(sorted(row.id for row in block) == sorted(order) for block in level_blocks(table))
        for table in (unruled.standings(group), wildcards(unruled, stage).table)
    )
    if not in_group and not across:
        raise refuse("event.not_level")
    if not judge.strip() or not reason.strip():
        raise refuse("refuse.reason" if judge.strip() else "refuse.judge")
    event = replace(event, rulings=(*kept, Ruling(group, tuple(order), judge.strip(), reason.strip())))
    title, names = event.group_title(group) if in_group else msg("event.wildcards"), map(event.names.__getitem__, order)
    return event.logged("ruled", group=title, names=tuple(names), judge=judge, reason=reason)


def stage_to_cut(ledger: Ledger) -> int:
    """The stage whose cut can still be made or changed. If there is none, the stage of the last cut."""
    latest = ledger.event.latest_stage
    return latest - 1 if latest and (ledger.event.format.is_last(latest) or not ledger.stage_begun(latest)) else latest


def qualifiers(ledger: Ledger, stage: int | None = None) -> list[str]:
    """Who goes on from a stage as things stand, leaving out those in an open tie."""
    stage = stage_to_cut(ledger) if stage is None else stage
    cuts = [cut_of(ledger, group) for group in ledger.event.format.groups_of(stage)]
    undecided = {row.id for cut in cuts for block in cut.ties for row in block}
    return [row.id for cut in (*cuts, wildcards(ledger, stage)) for row in cut.through if row.id not in undecided]


def _changeable_cut(ledger: Ledger) -> int:
    if len(ledger.event.format.stages) == 1:
        raise refuse("event.no_final")
    stage = stage_to_cut(ledger)
    if ledger.stage_begun(stage + 1):
        raise refuse("event.final_begun")
    return stage


def _cuts(ledger: Ledger, stage: int) -> list[tuple[Msg, Cut, int]]:
    """Each ranking that sends players on, with its title and how many."""
    event, rules = ledger.event, ledger.event.format.stages[stage]
    groups = [(event.group_title(g), cut_of(ledger, g), rules.advance) for g in event.format.groups_of(stage)]
    return [*groups, (msg("event.wildcards"), wildcards(ledger, stage), rules.wildcards)]


def make_cut(ledger: Ledger) -> Event:
    """Seat the qualifiers. In a stage that is already drawn, a newcomer takes the seats of one who is out."""
    event, stage = ledger.event, _changeable_cut(ledger)
    format = event.format
    if waiting := tuple(event.group_title(group) for group in format.groups_of(stage) if not ledger.complete(group)):
        raise refuse("event.incomplete", groups=waiting)
    for title, cut, wanted in _cuts(ledger, stage):
        if cut.ties:
            raise refuse("event.tie_open", group=title, names=tuple(row.name for row in cut.ties[0]))
        # A place can then only be filled by a substitute.
        if len(cut.through) < wanted:
            raise refuse("event.too_few_left", group=title, wanted=wanted)
    through = qualifiers(ledger, stage)
    if drawn := event.fixtures_in(stage + 1):
        for number in {fixture.number for fixture in drawn}:
            tables = [fixture for fixture in drawn if fixture.number == number]
            swaps = _handover([player for fixture in tables for player in fixture.players], event.advanced, through)
            event = event.with_fixtures(exchanged(fixture, swaps) for fixture in tables)
    else:
        for group, players in zip(format.groups_of(stage + 1), _seeded(ledger, stage, through), strict=True):
            event = seated(event, group, players)
    names = tuple(map(event.names.__getitem__, through))
    return replace(event, advanced=tuple(through)).logged("went_on", stage=format.stage_title(stage + 1), names=names)


def _seeded(ledger: Ledger, stage: int, through: list[str]) -> list[list[str]]:
    """The next stage's groups, seeded in snake order from the best down."""
    event, count = ledger.event, ledger.event.format.stages[stage + 1].groups
    if count == 1:
        return [through]
    rows = {row.id: row for group in event.format.groups_of(stage) for row in ledger.standings(group)}
    groups, passes = [list[str]() for _ in range(count)], {}
    for place, player in enumerate(sorted(through, key=lambda player: (rows[player].rank, -rows[player].total))):
        passes[player], step = divmod(place, count)
        groups[-1 - step if passes[player] % 2 else step].append(player)
    # Teammates and pairs are parted by the swaps that upset the order least: within one pass, then ever further.
    for reach in range(max(passes.values()) + 1):
        groups = part_clashes(groups, clashes(event), partial(_within, passes, reach), f"{event.seed}/cut {stage}")
    return groups


def _within(passes: dict[str, int], reach: int, one: str, other: str) -> bool:
    return abs(passes[one] - passes[other]) <= reach


def _handover(seats: Sequence[str], before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """Whose seat each newcomer takes: that of a player who is out, or else of a substitute."""
    coming = [player for player in after if player not in before and player not in seats]
    going = [player for player in before if player not in after and player in seats]
    going += sorted(player for player in seats if player not in before and player not in after)
    return dict(zip(going, coming, strict=False))


def withdraw(ledger: Ledger, player: str, withdrawn: bool = True) -> Event:
    """A player gives up the next stage, or takes that back. The next in the ranking is then offered the place."""
    event, stage = ledger.event, _changeable_cut(ledger)
    name = event.player(player).name
    if stage and gave_up(event, player, stage - 1):
        raise refuse("event.left_earlier", name=name)
    changed = replace(ledger, event=event.with_player(player, withdrawn=withdrawn, last_stage=stage * withdrawn))
    if withdrawn:
        for title, cut, wanted in _cuts(changed, stage):
            if len(cut.through) + sum(map(len, cut.ties)) < wanted:
                raise refuse("event.too_few_left", group=title, wanted=wanted)
    return changed.event.logged(
        "gave_up" if withdrawn else "came_back", name=name, stage=event.format.stage_title(stage + 1)
    )


def changes(before: Ledger, after: Ledger) -> list[Msg]:
    """What other results would do to the rankings: each move, then a warning if a cut is touched."""
    event, format, moves, warnings = before.event, before.event.format, [], []
    going_on = [[set(qualifiers(each, stage)) for each in (before, after)] for stage in range(event.latest_stage + 1)]
    for group in event.tables:
        stage, title = format.stage_of(group), event.group_title(group)
        ranks = {row.id: row.rank for row in before.standings(group)}
        moves += [
            msg("event.rank_moves", group=title, name=row.name, old=ranks[row.id], new=row.rank)
            for row in after.standings(group)
            if ranks[row.id] != row.rank
        ]
        was, now = going_on[stage]
        made = stage == event.latest_stage - 1
        was = set(event.advanced) if made else was
        gains, losses = ([event.names[p] for p in ranks if p in a - b] for a, b in ((now, was), (was, now)))
        if (gains or losses) and (made or before.complete(group)):
            key = "event.top_changes" if format.is_last(stage) else "event.cut_changes"
            warnings.append(msg(key, group=title, gains=named(gains), losses=named(losses)))
    return moves + warnings


def named(names: Sequence[str]) -> tuple[str | Msg, ...]:
    return tuple(names) or (msg("word.nobody"),)
