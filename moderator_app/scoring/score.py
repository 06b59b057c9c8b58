"""Every player's points, line by line."""

from operator import attrgetter

from moderator_app.rules.model.state import State
from moderator_app.scoring import ending, skills, votes
from moderator_app.scoring.sheet import Line, Sheet
from moderator_app.scoring.table import ScoringTable

_SCORERS = (
    skills.score_gifts,
    skills.score_poisons,
    skills.score_protections,
    skills.score_kings,
    votes.score_election,
    votes.score_exile_votes,
    votes.score_exiles,
    skills.score_shots,
    ending.score_result,
    ending.score_conduct,
)


def score(state: State, table: ScoringTable) -> dict[int, tuple[Line, ...]]:
    """Each seat's lines, in the order earned. An unfinished game scores all that needs no winner."""
    return fill(Sheet(state, table))


def fill(sheet: Sheet) -> dict[int, tuple[Line, ...]]:
    for scorer in _SCORERS:
        scorer(sheet)
    return {seat: tuple(sorted(lines, key=attrgetter("at"))) for seat, lines in sheet.lines.items()}
