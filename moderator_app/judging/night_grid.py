"""Night by night: who was guarded, knifed, saved, poisoned and checked, and who went out."""

from moderator_app.judging.view import Cell, Grid
from moderator_app.rules.board_traits import powers_on
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.day_events import Proclaimed
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import Checked, CheckedRole, Used
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill_terms import INTENT_TONES
from moderator_app.rules.model.state import State
from moderator_app.rules.roles import ROLES


def _column(power: Power) -> str:
    return power.column or power.id


def _head(power: Power) -> Msg:
    return msg(f"column.{power.column}" if power.column else f"skill.{power.id}")


def _cell(used: Used, night: list[Fact]) -> Cell:
    for check in (fact.event for fact in night if used.intent == "look"):
        if isinstance(check, Checked) and (check.by, check.target) == (used.actor, used.targets[0]):
            if isinstance(check, CheckedRole):
                return Cell(msg("column.role", seat=check.target, role=check.answer), ROLES[check.answer].side)
            return Cell(msg(f"column.{check.answer}", seat=check.target), "help" if check.answer == "good" else "wolf")
    return Cell(msg("column.seats", seats=used.targets), INTENT_TONES.get(used.intent, ""))


def _told(state: State, power: Power, round: int) -> tuple[Cell, ...]:
    """What the table was told in the morning, of a skill that nobody aims."""
    lines = (told.line for fact, told in state.events(Proclaimed) if (fact.round, told.rule) == (round, power.rule))
    return tuple(Cell(msg(line.key.replace("say.", "column.")), "") for line in lines)


def _out(state: State, round: int, night: bool) -> tuple[Cell, ...]:
    deaths = ((seat, player.death) for seat, player in enumerate(state.players, 1))
    seats = tuple(seat for seat, death in deaths if death and (death.round, death.night) == (round, night))
    if seats:
        return (Cell(msg("column.seats", seats=seats), "harm"),)
    over = round < state.round or not state.night
    return (Cell(msg("column.peaceful"), "spent"),) if night and over else ()


def night_grid(state: State) -> Grid | None:
    """The grid of what has been recorded, or `None` before the first night."""
    if not state.round:
        return None
    powers = [power for power in powers_on(state.setup.board) if power.actions or power.column]
    powers.sort(key=lambda power: power.column_place)
    heads = {_column(power): _head(power) for power in powers}
    nights: dict[int, list[Fact]] = {round: [] for round in range(1, state.round + 1)}
    for fact in state.facts:
        if fact.night and fact.round in nights:
            nights[fact.round].append(fact)
    rows = []
    for round, facts in nights.items():
        moves = [fact.event for fact in facts if isinstance(fact.event, Used)]
        cells = {
            column: tuple(_cell(used, facts) for used in moves if _column(state.power_of(used)) == column)
            for column in heads
        }
        cells |= {_column(power): _told(state, power, round) for power in powers if not power.actions}
        rows.append((*cells.values(), _out(state, round, True), _out(state, round, False)))
    return Grid((*heads.values(), msg("column.out"), msg("column.day")), tuple(rows))
