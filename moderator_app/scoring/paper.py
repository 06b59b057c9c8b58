"""The points that follow from a game's outcome and awards alone, as for a result entered from paper."""

from moderator_app.rules.roles import ROLES
from moderator_app.scoring.filters import tags_of
from moderator_app.scoring.lines import lines_of
from moderator_app.scoring.score import is_for, within_cap
from moderator_app.scoring.table import ScoringTable


def paper_points(
    table: ScoringTable, *, role: str, won: bool, mvp: bool, svp: bool, scapegoat: bool, camp: str | None = None
) -> dict[str, float]:
    """By category: `result` and `award`. `camp` is the one that he played for, where that was not his card's."""
    tags = tags_of(ROLES.get(role), camp)
    fired = {"win": won, "loss": not won, "mvp": mvp, "svp": svp, "scapegoat": scapegoat}
    points = {"result": 0.0, "award": 0.0}
    pools: dict[str, float] = {}
    for trigger in filter(fired.get, fired):
        lines = [line for line in lines_of(table) if line.on == trigger and line.nth <= 1 and is_for(line, tags)]
        for line in [line for line in lines if line.instead][:1] or lines:
            before = pools.get(line.pool, 0.0) if line.pool else 0.0
            pools[line.pool] = before + line.points
            gain = within_cap(line, before + line.points) - (within_cap(line, before) if before else 0)
            points["result" if trigger in ("win", "loss") else "award"] += gain
    return {category: round(value, 6) + 0.0 for category, value in points.items()}
