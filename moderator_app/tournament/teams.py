"""Teams, ranked by what their players scored. Level teams share a rank."""

from msgspec import Struct

from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import Standing


class TeamStanding(Struct, frozen=True):
    rank: int
    name: str
    # Best first.
    players: tuple[str, ...]
    # A round sat out is one, where it scores. Points carried from the stage before are left out.
    games: int
    total: float
    average: float


def team_standings(ledger: Ledger, stage: int | None) -> list[TeamStanding]:
    """Best first, by the format's figure and then the other. With no `stage`, over the whole event."""
    event, teams = ledger.event, dict[str, list[Standing]]()
    groups = event.tables if stage is None else event.format.groups_of(stage)
    for row in sorted((row for group in groups for row in ledger.standings(group)), key=lambda row: -row.total):
        if team := event.player(row.id).team:
            teams.setdefault(team, []).append(row)
    figures = {}
    for team, players in teams.items():
        games = sum(len(row.entrant.earned) + row.entrant.sat_out for row in players)
        total = round(sum(row.total - row.entrant.carried for row in players), 6) + 0.0
        figures[team] = games, total, round(total / games, 2) + 0.0 if games else 0.0
    by_total = event.format.teams_by == "total"
    marks = {team: (total, average) if by_total else (average, total) for team, (_, total, average) in figures.items()}
    best = sorted(marks.values(), reverse=True)
    return [
        TeamStanding(
            best.index(marks[team]) + 1, team, tuple(dict.fromkeys(r.name for r in teams[team])), *figures[team]
        )
        for team in sorted(teams, key=marks.__getitem__, reverse=True)
    ]
