"""An event's poster: its podium once it is decided, and each stage's rankings, the latest first."""

from collections.abc import Iterable, Iterator, Sequence

from moderator_app.reports.pages import Cell
from moderator_app.reports.poster import Place, Poster, Ranking, on_podium
from moderator_app.reports.results import figures_of
from moderator_app.rules.message import msg
from moderator_app.text import Language, render, text
from moderator_app.tournament.cut import cut_of, gave_up, wildcards
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.podium import podium
from moderator_app.tournament.ranking import Standing
from moderator_app.tournament.substitutes import substitutes_in
from moderator_app.tournament.teams import team_standings

# With more rounds than this, a row shows the number of games and an average in place of each round's points.
_MOST_FIGURES = 6
_FIGURES = {"total": "word.column_total", "average": "sheets.average"}


def _place(
    ledger: Ledger, row: Standing, lang: Language, figures: Sequence[Cell] = (), marks: Iterable[str] = ()
) -> Place:
    out = row.entrant.disqualified
    said = (text(key, lang) for key in (*["tie.disqualified"] * out, *marks))
    detail = " · ".join(filter(None, (*said, ledger.event.player(row.id).team)))
    return Place(None if out else row.rank, row.name, row.total, detail, figures)


def final_places(ledger: Ledger, lang: Language) -> list[Place]:
    """Best first. Empty while the event is undecided."""
    return [_place(ledger, row, lang) for row in podium(ledger)]


def team_ranking(ledger: Ledger, lang: Language) -> Ranking:
    """Over the whole event. It has no places in an event without teams."""
    format, places = ledger.event.format, []
    other = "average" if format.teams_by == "total" else "total"
    for team in team_standings(ledger, None):
        players, figures = text("sheets.names", lang, names=team.players), (team.games, getattr(team, other))
        places.append(Place(team.rank, team.name, getattr(team, format.teams_by), players, figures))
    title = text("poster.teams_in" if len(format.stages) > 1 else "sheets.teams", lang, stage=msg("sheets.all_stages"))
    heads = [text(key, lang) for key in ("sheets.games_played", _FIGURES[other], _FIGURES[format.teams_by])]
    return Ranking(title, places, heads[:2], heads[2])


def _group_ranking(ledger: Ledger, group: int, lang: Language) -> Ranking:
    event, cut = ledger.event, cut_of(ledger, group)
    stage, (heads, figures) = event.format.stage_of(group), figures_of(ledger, group, lang)
    if len(heads) > _MOST_FIGURES:
        heads = [text(f"sheets.{key}", lang) for key in ("games_played", "average")]
        figures = [[len(row.entrant.earned), row.entrant.average] for row in cut.table]
    wild = {row.id for row in wildcards(ledger, stage).through} if ledger.stage_complete(stage) else set()
    gone = {row.id for row in cut.table if gave_up(event, row.id, stage)}
    marked = {"event.wildcard": wild, "sheets.withdrawn": gone, "sheets.substitute": substitutes_in(event, stage)}
    places = [
        _place(ledger, row, lang, cells, (key for key, players in marked.items() if row.id in players))
        for row, cells in zip(cut.table, figures, strict=True)
    ]
    alone = len(event.format.stages) == len(event.tables) == 1
    title = text("poster.ranking", lang) if alone else render(event.group_title(group), lang)
    deciding = event.format.is_last(stage) and event.stage(group).groups == 1
    return Ranking(title, places, heads, line=0 if deciding else cut.line)


def counted_stage(ledger: Ledger) -> int:
    """The latest that has a result."""
    event = ledger.event
    return max((event.format.stage_of(each.group) for each in filter(ledger.result, event.fixtures)), default=0)


def _rankings(ledger: Ledger, lang: Language) -> Iterator[Ranking]:
    event = ledger.event
    for stage in reversed(range(event.latest_stage + 1)):
        groups = [g for g in event.format.groups_of(stage) if any(map(ledger.result, event.fixtures_of(g)))]
        if len(groups) > 1 and event.format.is_last(stage):
            yield Ranking(text("poster.overall", lang), final_places(ledger, lang))
        yield from (_group_ranking(ledger, group, lang) for group in groups)
        if stage == counted_stage(ledger):
            yield team_ranking(ledger, lang)


def _footnotes(ledger: Ledger, lang: Language) -> list[str]:
    event = ledger.event
    rows = [row for group in event.tables for row in ledger.standings(group)]
    counts = {
        "poster.note_paper": sum(bool(fixture.paper) and not fixture.left_out for fixture in event.fixtures),
        "poster.note_left_out": sum(fixture.left_out for fixture in event.fixtures),
        "poster.note_sat_out": sum(row.entrant.sat_out for row in rows),
        "poster.note_level": sum(row.over_next not in ("", "level") for row in rows),
    }
    return [text(key, lang, count=count) for key, count in counts.items() if count]


def summary(ledger: Ledger, lang: Language) -> str:
    """Its days, and how many played how many games."""
    event = ledger.event
    counted = list(filter(ledger.result, event.fixtures))
    days = sorted({played.header.created.date() for played in map(ledger.played, counted) if played})
    days = days or [event.created.date()]
    when = " – ".join(dict.fromkeys(f"{day:%Y-%m-%d}" for day in (days[0], days[-1])))
    players = {player for fixture in counted for player in ledger.seats(fixture)}
    return text("poster.summary", lang, when=when, players=len(players), games=len(counted))


def event_poster(ledger: Ledger, lang: Language) -> Poster:
    places, about = final_places(ledger, lang), summary(ledger, lang)
    return Poster(
        ledger.event.name,
        about if places else f"{text('poster.undecided', lang)}\n{about}",
        on_podium(places),
        list(_rankings(ledger, lang)),
        _footnotes(ledger, lang),
        [render(line, lang) for line in warnings(ledger, ledger.event.tables, most=2).values()],
    )
