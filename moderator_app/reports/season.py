"""A season's workbook and poster, and the words that say how its ladder is made."""

from collections.abc import Sequence

from moderator_app.reports.pages import Cell, Table
from moderator_app.reports.poster import Place, Poster, Ranking, on_podium
from moderator_app.rules.message import Msg, msg
from moderator_app.storage.club.occasions import Occasion
from moderator_app.storage.club.seasons import Standings
from moderator_app.text import Language, render, text
from moderator_app.tournament.seasons import Rung, Season, by_event, total

# More lines than this cannot be read on a phone.
POSTER_PLAYERS, POSTER_TEAMS = 30, 12


def day(occasion: Occasion) -> str:
    return f"{occasion.created.astimezone():%Y-%m-%d}"


def points_head(season: Season) -> Msg:
    """What the ladder is ranked by."""
    return msg(f"seasons.best_{season.measure}" if season.best else f"seasons.{season.measure}")


def games_head(teams: bool) -> Msg:
    """Two teammates in one game count as two for their team."""
    return msg("seasons.team_games" if teams else "seasons.games")


def _rules(season: Season) -> tuple[Msg, ...]:
    parts = [msg(f"seasons.by_{season.measure}")]
    if season.best:
        parts.append(msg(f"seasons.best_{season.best_of}", count=season.best))
    if season.min_games:
        parts.append(msg("seasons.needs", count=season.min_games))
    return (*parts, msg("seasons.ties"))


def rules(season: Season) -> Msg:
    return msg("seasons.rules", parts=_rules(season))


def extent(standings: Standings) -> Msg:
    """Its dates, and how much has been played."""
    played = [event.occasion for event in standings.events if event.games]
    if not played:
        return msg("seasons.no_games")
    dates = " – ".join(dict.fromkeys((day(played[0]), day(played[-1]))))
    return msg("seasons.extent", dates=dates, events=len(played), games=standings.games)


def warnings(standings: Standings) -> list[Msg]:
    found = []
    for kind in ("doubted", "unconfirmed"):
        if events := [event for event in standings.events if getattr(event, kind)]:
            names = (*(event.occasion.name for event in events[:3]), *["…"] * (len(events) > 3))
            found.append(msg(f"seasons.{kind}", count=sum(getattr(event, kind) for event in events), events=names))
    return found + [msg("seasons.missing", count=standings.missing)] * bool(standings.missing)


def _ladder_table(standings: Standings, teams: bool, lang: Language) -> Table:
    season, rows = standings.season, []
    who = ("seasons.team", "seasons.players") if teams else ("seasons.player", "seasons.team")
    heads = [text(key, lang) for key in ("seasons.rank", *who, "seasons.events", "seasons.wins", "seasons.win_percent")]
    heads.insert(4, render(games_head(teams), lang))
    heads += [text(key, lang) for key in ("share.mvp", "share.svp", "seasons.total", "seasons.average")]
    heads += [text("seasons.counted_games", lang), render(points_head(season), lang)] * bool(season.best)
    for rung in standings.teams if teams else standings.players:
        cells: list[Cell] = [rung.rank or text("seasons.unranked", lang), rung.name]
        cells += [text("members.names", lang, names=rung.beside), rung.events, rung.games, rung.wins]
        cells += [round(100 * rung.wins / rung.games, 1), rung.mvps, rung.svps, rung.total, round(rung.average, 3)]
        rows.append(cells + [len(rung.counted), round(rung.points, 3)] * bool(season.best))
    title = text("seasons.team_ladder" if teams else "seasons.player_ladder", lang)
    return Table(title, heads, rows, warnings=[render(each, lang) for each in warnings(standings)])


def _by_event_table(standings: Standings, lang: Language) -> Table:
    played = {place: event.occasion for place, event in enumerate(standings.events) if event.games}
    heads = [text("seasons.player", lang), text("seasons.total", lang)]
    rows: list[list[Cell]] = []
    for rung in standings.players:
        own = by_event(rung.scores)
        rows.append([rung.name, rung.total, *(total(own[place]) if place in own else None for place in played)])
    return Table(text("seasons.by_event", lang), heads + [each.name for each in played.values()], rows)


def season_tables(standings: Standings, lang: Language) -> list[Table]:
    heads = [text(f"seasons.{key}", lang) for key in ("date", "event", "games", "entrants", "paper")]
    events: list[list[Cell]] = [
        [day(e.occasion), e.occasion.name, e.games, e.players, e.paper] for e in standings.events
    ]
    said = [("seasons.played", extent(standings)), *(("seasons.rule", rule) for rule in _rules(standings.season))]
    about = [[text(key, lang), render(words, lang)] for key, words in said]
    return [
        _ladder_table(standings, False, lang),
        *([_ladder_table(standings, True, lang)] if standings.teams else []),
        _by_event_table(standings, lang),
        Table(text("seasons.event_list", lang), heads, events),
        Table(text("seasons.about", lang), [text("seasons.season", lang), standings.season.name], about),
    ]


def _places(rungs: Sequence[Rung], lang: Language) -> list[Place]:
    places = []
    for rung in rungs:
        figures = (rung.games, f"{rung.wins / rung.games:.0%}", rung.mvps)
        places.append(Place(rung.rank, rung.name, rung.points, text("members.names", lang, names=rung.beside), figures))
    return places


def season_poster(standings: Standings, lang: Language) -> Poster:
    season, rankings = standings.season, []
    columns = [text(key, lang) for key in ("players.win_rate", "share.mvp")]
    notes = [render(rules(season), lang)]
    for teams, rungs, most in ((False, standings.players, POSTER_PLAYERS), (True, standings.teams, POSTER_TEAMS)):
        # Those who share the last place shown are all shown.
        shown = [rung for place, rung in enumerate(rungs, 1) if (rung.rank or place) <= most]
        if shown:
            title = text("seasons.team_ladder" if teams else "seasons.player_ladder", lang)
            heads = [render(games_head(teams), lang), *columns]
            rankings.append(Ranking(title, _places(shown, lang), heads, render(points_head(season), lang)))
        if len(shown) < len(rungs):
            key = "seasons.more_teams" if teams else "seasons.more_players"
            notes.append(text(key, lang, count=len(rungs) - len(shown)))
    podium = on_podium(rankings[0].places) if rankings and season.over else ()
    warned = [render(each, lang) for each in warnings(standings)]
    return Poster(season.name, render(extent(standings), lang), podium, rankings, notes, warned)
