"""Night by night: who was guarded, knifed, saved, poisoned and checked, and who went out."""

from moderator_app.judging.view import Cell, Grid
from moderator_app.rules.board_traits import powers_on
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import Checked, CheckedRole, Used
from moderator_app.rules.model.skill import Power
from moderator_app.rules.model.state import State
from moderator_app.rules.powers.knife import DOUBLE_KNIFE
from moderator_app.rules.roles import ROLES

# Judges write these in this order. Any other column follows them.
_USUAL = ("protect", "knife", "save", "poison", "check")
_TONES = {"protect": "help", "save": "help", "knife": "harm", "poison": "harm"}


def _head(power: Power) -> Msg:
    return msg(f"column.{power.column}" if power.column else f"skill.{power.id}")


def _cell(used: Used, column: str, night: list[Fact]) -> Cell:
    for check in (fact.event for fact in night if used.action == "check"):
        if isinstance(check, Checked) and (check.by, check.target) == (used.actor, used.targets[0]):
            if isinstance(check, CheckedRole):
                return Cell(msg("column.role", seat=check.target, role=check.answer), ROLES[check.answer].side)
            return Cell(msg(f"column.{check.answer}", seat=check.target), "help" if check.answer == "good" else "wolf")
    return Cell(msg("column.seats", seats=used.targets), _TONES.get(column, ""))


def _out(state: State, round: int, night: bool) -> tuple[Cell, ...]:
    deaths = ((seat, player.death) for seat, player in enumerate(state.players, 1))
    seats = tuple(seat for seat, death in deaths if death and (death.round, death.night) == (round, night))
    if seats:
        return (Cell(msg("column.seats", seats=seats), "harm"),)
    over = round < state.round or not state.night
    return (Cell(msg("column.peaceful"), "spent"),) if night and over else ()


def night_grid(state: State) -> Grid | None:
    """It is read from the facts, so it holds only what has been recorded."""
    if not state.round:
        return None
    powers = [power for power in powers_on(state.setup.board) if power.actions]
    columns = {action: power.column or power.id for power in (*powers, DOUBLE_KNIFE.power) for action in power.actions}
    heads = {power.column or power.id: _head(power) for power in powers}
    order = [column for column in _USUAL if column in heads] + [column for column in heads if column not in _USUAL]
    nights: dict[int, list[Fact]] = {round: [] for round in range(1, state.round + 1)}
    for fact in state.facts:
        if fact.night and fact.round in nights:
            nights[fact.round].append(fact)
    rows = []
    for round, facts in nights.items():
        moves = [fact.event for fact in facts if isinstance(fact.event, Used)]
        cells = (tuple(_cell(u, column, facts) for u in moves if columns[u.action] == column) for column in order)
        rows.append((*cells, _out(state, round, True), _out(state, round, False)))
    return Grid((*(heads[column] for column in order), msg("column.out"), msg("column.day")), tuple(rows))
