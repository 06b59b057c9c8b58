"""A cut before it is made: who would go on, into which group, and who would be the first out."""

from moderator_app.text import number
from moderator_app.tournament.cut import make_cut, stage_to_cut, wildcards
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.tournament.open_event import OpenEvent

# How many of the best players who miss the cut are listed.
_FIRST_OUT = 4


def _rows(ledger: Ledger) -> list[Row]:
    stage, format = stage_to_cut(ledger), ledger.event.format
    after, pool = Ledger(make_cut(ledger), ledger.games), wildcards(ledger, stage)
    wild, lines = {row.id for row in pool.through}, {}
    ranked = [(row, group) for group in format.groups_of(stage) for row in ledger.standings(group)]
    for row, group in sorted(ranked, key=lambda pair: (pair[0].rank, -pair[0].total)):
        marks = {
            "event.wildcard": row.id in wild,
            "sheets.withdrawn": ledger.event.player(row.id).withdrawn,
            "tie.disqualified": row.entrant.disqualified,
        }
        origin = tr("tour.placed_in", group=ledger.event.group_title(group), rank=row.rank)
        parts = [row.name, origin, *(tr(key) for key, holds in marks.items() if holds)]
        lines[row.id] = Row(" · ".join(parts), tail=number(row.total))
    rows = []
    for group in format.groups_of(stage + 1):
        members = after.members(group)
        rows += [Row(words(after.event.group_title(group)), heading=True, color="accent")]
        rows += [line for player, line in lines.items() if player in members]
    out = [line for player, line in lines.items() if player not in after.event.advanced]
    return rows + [Row(tr("tour.first_out"), heading=True)] * bool(out) + out[:_FIRST_OUT]


def preview_cut(current: OpenEvent) -> None:
    sheet = Sheet(current.host, tr("tour.preview_cut"), 620, tall=True)
    lines = LineList(tr("tour.preview_cut"), size=14)
    lines.set_rows(_rows(current.ledger))
    sheet.body.addWidget(lines, 1)
    if current.ledger.event.format.stages[stage_to_cut(current.ledger) + 1].groups > 1:
        sheet.body.addWidget(label(tr("tour.seeding_note"), "muted", wrap=True))
    sheet.add_action(tr("tour.make_cut"), lambda: current.change(make_cut))
    current.host.open(sheet)
