"""One game as rendered text, for the shared page and the shared picture. Every string in it is plain text."""

from datetime import timedelta

from msgspec import Struct, structs

from moderator_app.journal.differences import warning
from moderator_app.journal.game import Game
from moderator_app.journal.log import Kind, amendments
from moderator_app.review.pictures import Curves, VoteCell, curves, vote_grid
from moderator_app.review.recap import chapters
from moderator_app.review.why import Why, explain_fact, explain_point, explainable
from moderator_app.rules.departures import house_rule
from moderator_app.rules.message import Msg, msg
from moderator_app.scoring.result import SeatResult
from moderator_app.text import Language, points, render, text

_VOTE_KEYS = {"good": "review.vote_good", "wolves": "review.vote_wolves"}


class Reasons(Struct, frozen=True):
    # (when, what)
    causes: list[tuple[str, str]]
    rules: list[str]


class Entry(Struct, frozen=True):
    text: str
    kind: Kind
    at: int
    reasons: Reasons | None


class Part(Struct, frozen=True):
    title: str
    night: bool
    entries: list[Entry]


class PointLine(Struct, frozen=True):
    text: str
    points: float
    at: int
    reasons: Reasons


class DigestSeat(Struct, frozen=True):
    seat: int
    name: str
    role: str
    # Empty while the card is unknown.
    role_id: str
    side: str
    fate: str
    # MVP, SVP, the first sheriff.
    honours: list[str]
    total: float
    lines: list[PointLine]


class DigestColumn(Struct, frozen=True):
    day: str
    kind: str
    cells: dict[int, VoteCell]


class Digest(Struct, frozen=True, kw_only=True):
    lang: Language
    title: str
    subtitle: str
    winner: str
    ending: str
    players: list[DigestSeat]
    parts: list[Part]
    columns: list[DigestColumn]
    curves: Curves
    phase_names: list[str]
    # House rules that differ from the board's, amendments, the record's source.
    small_print: list[str]
    # Empty unless the confirmed result differs from the replay.
    warning: str = ""

    def words(self, key: str) -> str:
        return text(key, self.lang)

    def vote(self, cell: VoteCell) -> str:
        """A cell of the vote grid. It names the camp, so that colour is not the only sign."""
        return render(vote_words(cell), self.lang)

    def points(self, value: float) -> str:
        return points(value)


def vote_words(cell: VoteCell) -> Msg:
    if cell.target is None:
        return msg("review.abstained")
    return msg(_VOTE_KEYS.get(cell.camp, "review.vote_unknown"), number=cell.target)


def _reasons(why: Why, lang: Language) -> Reasons:
    causes = [(render(cause.when, lang), render(cause.text, lang)) for cause in why.causes]
    return Reasons(causes, [render(rule, lang) for rule in why.rules])


def _player(game: Game, seat: SeatResult, lang: Language) -> DigestSeat:
    death = game.state.player(seat.seat).death
    fate = msg("share.survived" if game.state.outcome else "fact.value_in")
    if death:
        fate = msg("chip.died_night" if death.night else "chip.died_day", round=death.round, cause=death.cause)
    earned = {
        "share.mvp": seat.mvp,
        "share.svp": seat.svp,
        "prize.scapegoat": seat.scapegoat,
        "chip.sheriff": seat.seat == game.state.first_sheriff,
    }
    return DigestSeat(
        seat.seat,
        game.name(seat.seat),
        text(f"role.{seat.role}", lang) if seat.role else "?",
        seat.role,
        seat.side,
        render(fate, lang),
        [text(key, lang) for key, has in earned.items() if has],
        seat.total,
        [
            PointLine(
                render(line.label, lang), line.points, line.at, _reasons(explain_point(game, seat.seat, line), lang)
            )
            for line in seat.lines
        ],
    )


def _small_print(game: Game) -> list[Msg]:
    setup = game.header.setup
    usual = structs.asdict(setup.board.house_rules)
    lines = [house_rule(name, value) for name, value in structs.asdict(setup.rules).items() if value != usual[name]]
    lines += [line.text for line in amendments(game)]
    if game.confirmed:
        lines.append(msg("log.confirmed", judge=game.confirmed.judge))
    if game.header.source:
        lines.append(msg("share.source", source=game.header.source))
    return lines


def _date(game: Game) -> str:
    """A record with no journal gets all its times at once, when it is read: they do not say when it was played."""
    times = [moment.entry.time for moment in game.timeline.moments]
    return f"{game.header.created:%Y-%m-%d}" if times and times[-1] - times[0] > timedelta(seconds=5) else ""


def digest(game: Game, lang: Language, *, brief: bool, notes: bool = True) -> Digest:
    header, result, drawn = game.header, game.result(), curves(game)
    ending = msg("share.ending", winner=result.winner, why=result.why) if result.winner else msg("share.unfinished")
    parts = [
        Part(
            render(chapter.phase.name, lang),
            chapter.phase.night,
            [
                Entry(
                    render(line.text, lang),
                    line.kind,
                    line.at,
                    _reasons(explain_fact(game, line.fact), lang) if line.fact and explainable(line.fact) else None,
                )
                for line in chapter.lines
            ],
        )
        for chapter in chapters(game, brief, notes)
    ]
    about = [_date(game), text("share.seats", lang, count=len(result.seats))]
    about.append(text("library.practice" if header.practice else f"status.{game.status}", lang))
    return Digest(
        lang=lang,
        title=" · ".join(filter(None, (header.title, header.setup.board.name.get(lang)))),
        subtitle=" · ".join(filter(None, about)),
        winner="" if game.voided else result.winner or "",
        ending=text("status.void", lang) if game.voided else render(ending, lang),
        players=[_player(game, seat, lang) for seat in result.seats],
        parts=parts,
        columns=[DigestColumn(render(c.day, lang), render(c.kind, lang), c.cells) for c in vote_grid(game)],
        curves=drawn,
        phase_names=[render(span.short_name, lang) for span in drawn.phases],
        small_print=[render(line, lang) for line in _small_print(game)],
        warning=render(doubt, lang) if (doubt := warning(game.doubts, game.names)) else "",
    )
