import pytest

from moderator_app.tournament.members import Member
from moderator_app.tournament.seasons import Score, Season, player_ladder, points_after, team_ladder

MEMBERS = {name: Member(name, name) for name in ("Ann", "Bo", "Cy")}
# For each event, each player's team and his points game by game.
EVENTS = [
    {"Ann": ("Owls", [5, -1]), "Bo": ("owls", [2, 2, 2])},
    {"Ann": ("Foxes", [3]), "Bo": ("Owls", [1, 1]), "Cy": (None, [6])},
]
SCORES = [
    Score(place, name, team, points, False, False, False)
    for place, event in enumerate(EVENTS)
    for name, (team, games) in event.items()
    for points in games
]


def shown(ladder):
    return ", ".join(f"{rung.rank or '-'} {rung.name} {rung.points:.3g}" for rung in ladder)


@pytest.mark.parametrize(
    ("rules", "players", "teams"),
    [
        ({}, "1 Bo 8, 2 Ann 7, 3 Cy 6", "1 Owls 12, 2 Foxes 3"),
        ({"measure": "average"}, "1 Cy 6, 2 Ann 2.33, 3 Bo 1.6", "1 Foxes 3, 2 Owls 1.71"),
        ({"measure": "average", "min_games": 3}, "1 Ann 2.33, 2 Bo 1.6, - Cy 6", "1 Owls 1.71, - Foxes 3"),
        ({"best": 2}, "1 Ann 8, 2 Cy 6, 3 Bo 4", "1 Owls 8, 2 Foxes 3"),
        ({"best": 2, "measure": "average"}, "1 Cy 6, 2 Ann 4, 3 Bo 2", "1 Foxes 3, 2 Owls 2"),
        ({"best": 1, "best_of": "events"}, "1 Bo 6, 1 Cy 6, 3 Ann 4", "1 Owls 10, 2 Foxes 3"),
    ],
)
def test_the_ladders(rules, players, teams):
    season = Season(name="S", **rules)
    assert shown(player_ladder(season, SCORES, MEMBERS)) == players
    assert shown(team_ladder(season, SCORES, MEMBERS)) == teams


def test_level_points_are_parted_by_wins_and_then_by_mvps():
    marks = {"Ann": (False, True), "Bo": (True, False), "Cy": (True, True)}
    scores = [Score(0, name, None, 0.1 + 0.2 if name == "Ann" else 0.3, *marks[name], False) for name in marks]
    assert shown(player_ladder(Season(name="S"), scores, MEMBERS)) == "1 Cy 0.3, 2 Bo 0.3, 3 Ann 0.3"


def test_points_through_the_season_follow_its_rules():
    season = Season(name="S", best=2)
    curves = {
        r.name: [points_after(season, r, event) for event in (0, 1)] for r in player_ladder(season, SCORES, MEMBERS)
    }
    assert curves == {"Ann": [4, 8], "Bo": [4, 4], "Cy": [None, 6]}
