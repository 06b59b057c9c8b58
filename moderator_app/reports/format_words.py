"""A format, and what a field of some size means under it, in sentences."""

from collections.abc import Sequence

from moderator_app.rules.message import Msg, msg
from moderator_app.text import Language, render
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.stage import even_sizes


def format_lines(format: Format, lang: Language) -> list[str]:
    """A line for each stage."""
    if format.open:
        return [render(msg("handout.open"), lang)]
    return [render(msg("event.problems", problems=_stage(format, at, lang)), lang) for at in range(len(format.stages))]


def _stage(format: Format, place: int, lang: Language) -> tuple[Msg, ...]:
    stage, title = format.stages[place], format.stage_title(place)
    count = format.stages[place - 1].going_on if place else format.players
    who = msg("handout.field" if place else "handout.least_field", count=count)
    split = msg("handout.in_groups" if stage.groups > 1 else "handout.one_ranking", groups=stage.groups)
    boards = tuple(dict.fromkeys(board.name.get(lang) for board in stage.boards))
    found = [msg("handout.stage", stage=title, who=who, split=split, games=len(stage.boards), boards=boards)]
    if place:
        key = "handout.carries" if stage.carry else "handout.from_zero"
        found += [msg(key, share=100 * stage.carry), *field_lines(format, place, even_sizes(count, stage.groups))]
    if not format.is_last(place):
        key = "handout.advance_each" if stage.groups > 1 else "handout.advance"
        found.append(msg(key, count=stage.advance))
        if stage.wildcards:
            found.append(msg("handout.wildcards", count=stage.wildcards))
    elif place:
        found.append(msg("handout.places", count=format.places))
    return tuple(found)


def field_lines(format: Format, place: int, sizes: Sequence[int]) -> list[Msg]:
    """How groups of these sizes are seated, where that is not simply one full table each."""
    stage, found = format.stages[place], []
    if (tables := sum(size // stage.seats for size in sizes)) > len(sizes):
        found.append(msg("handout.reshuffled", tables=tables))
    if out := sum(map(stage.sitting_out, sizes)):
        found += [msg("handout.sit_outs", count=out), msg(f"handout.sit_out_{format.sit_out}")]
    return found


def ranking_notes(ledger: Ledger, group: int) -> list[Msg]:
    """What a reader of this group's ranking must know to add it up."""
    event, fixtures = ledger.event, ledger.event.fixtures_of(group)
    found = [msg(f"handout.sit_out_{event.format.sit_out}")] if any(f.sitting_out for f in fixtures) else []
    if left_out := dict.fromkeys(fixture.number for fixture in fixtures if fixture.left_out):
        found.append(msg("sheets.left_out_note", rounds=tuple(event.round_title(group, n) for n in left_out)))
    if paper := tuple(event.title(fixture) for fixture in fixtures if fixture.paper and not fixture.left_out):
        found.append(msg("sheets.paper_note", games=paper))
    return found
