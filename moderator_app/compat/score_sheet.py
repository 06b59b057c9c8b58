"""The score sheet of release 1, which a program could fill in one part at a time."""

from operator import attrgetter

from moderator_app.rules.message import Arg, Msg
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.state import State
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.score import BY_CAMP, Earned, all_earned
from moderator_app.scoring.sheet import Line, category_of, total
from moderator_app.scoring.table import ScoringTable

ABSTAINED_DAYS = 2


class ScoreSheet(SortedFacts):
    def __init__(self, state: State, table: ScoringTable) -> None:
        super().__init__(state)
        self.table, self.values, self.scored_as = table, table.points, table.scored_as
        self.lines: dict[int, list[Line]] = {seat: [] for seat in state.seats}

    def plays(self, seat: int, roles: tuple[str, ...]) -> bool:
        role = self.state.role(seat)
        return role is not None and (role.id in roles or role.scores_as in roles)

    def add(self, seat: int, rule: str, value: str, fact: Fact, **args: Arg) -> None:
        if seat not in self.turned or category_of(rule) in BY_CAMP:
            self.enter(seat, rule, getattr(self.values, value), value, fact, **args)

    def enter(self, seat: int, rule: str, points: float, words: str, fact: Fact, **args: Arg) -> None:
        self.lines[seat].append(Line(rule, points, Msg(f"earned.{words}", {"round": fact.round, **args}), fact.at))

    def cap(self, rule: str, value: str) -> None:
        limit = getattr(self.values, value)
        for lines in self.lines.values():
            mine = [line for line in lines if line.rule == rule]
            if mine and (over := round(total(mine) - limit, 6)) > 0:
                lines.append(Line(rule, -over, Msg(f"earned.{value}", {"cap": limit}), mine[-1].at))


def _part(earned: Earned) -> str:
    if earned.source is None:
        return "conduct"
    if earned.source.line.on == "kill" and earned.occasion:
        return "poison" if earned.occasion.how == "poison" else "shot"
    return earned.source.line.on


def _score(sheet: ScoreSheet, *parts: str) -> None:
    for earned in all_earned(sheet, sheet.table):
        if not parts or _part(earned) in parts:
            sheet.lines[earned.seat].append(earned.line)


def fill(sheet: ScoreSheet) -> dict[int, tuple[Line, ...]]:
    _score(sheet)
    return {seat: tuple(sorted(lines, key=attrgetter("at"))) for seat, lines in sheet.lines.items()}


def counted_sheriff_ballot(sheet: ScoreSheet) -> tuple[Fact, Ballot] | None:
    return sheet.counted_sheriff_ballot


def counted_votes(sheet: ScoreSheet) -> dict[tuple[int, int], tuple[Fact, int | None]]:
    return sheet.counted_votes


def score_gifts(sheet: ScoreSheet) -> None:
    _score(sheet, "gift")


def score_poisons(sheet: ScoreSheet) -> None:
    _score(sheet, "poison")


def score_protections(sheet: ScoreSheet) -> None:
    _score(sheet, "protect")


def score_shots(sheet: ScoreSheet) -> None:
    _score(sheet, "shot")


def score_kings(sheet: ScoreSheet) -> None:
    _score(sheet, "death")


def score_election(sheet: ScoreSheet) -> None:
    _score(sheet, "elected", "sheriff_vote")


def score_exile_votes(sheet: ScoreSheet) -> None:
    _score(sheet, "abstain", "exile_vote", "push")


def score_exiles(sheet: ScoreSheet) -> None:
    _score(sheet, "exiled", "day_out")


def score_result(sheet: ScoreSheet) -> None:
    _score(sheet, "win", "loss", "clean_knives", "survive", "mvp", "svp", "scapegoat")


def score_conduct(sheet: ScoreSheet) -> None:
    _score(sheet, "conduct")
