"""The lines of a player's points, and the columns that they are summed in."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from moderator_app.rules.message import Msg

# The columns of a report: 胜负分, 投票分, 行为分, 评选分, 违规分.
Category = Literal["result", "vote", "play", "award", "foul"]
CATEGORIES: tuple[Category, ...] = ("result", "vote", "play", "award", "foul")

_CATEGORY: dict[str, Category] = {
    "result": "result",
    "sheriff_vote": "vote",
    "exile_vote": "vote",
    "abstain": "vote",
    "mvp": "award",
    "svp": "award",
    "scapegoat": "award",
    "foul": "foul",
    "adjustment": "foul",
}
_CAPS = ("earned.cap", "earned.exile_vote_cap", "earned.good_exiled_cap")


def category_of(rule: str) -> Category:
    return _CATEGORY.get(rule, "play")


class Line(Struct, frozen=True, gc=False):
    """One item of a player's points: the rule, the points and why.

    `at` counts the decisions made when it was earned.
    """

    rule: str
    points: float
    why: Msg
    at: int

    @property
    def category(self) -> Category:
        return category_of(self.rule)

    @property
    def label(self) -> Msg:
        """`why` as it is shown. For a cap it adds the points taken back, which the stored text lacks."""
        if self.why.key not in _CAPS:
            return self.why
        key = "earned.taken_back" if self.points < 0 else "earned.given_back"
        return Msg(key, {"why": self.why, "count": abs(self.points)})


def total(lines: Iterable[Line]) -> float:
    # Adding 0.0 turns a negative zero, and the whole 0 of an empty sum, into 0.0.
    return round(sum(line.points for line in lines), 6) + 0.0
