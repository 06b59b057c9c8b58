"""What the projector shows, as plain data. It is made from the public view, so it holds no secret."""

from collections.abc import Sequence

from msgspec import Struct

from moderator_app.reports import poster
from moderator_app.rules.chips import public_chips
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.views import PublicView
from moderator_app.text import Language, render, text

# By the kind of ballot, and whether it is a PK.
_BALLOT_TITLES = {
    ("sheriff", False): "title.sheriff_ballot",
    ("sheriff", True): "title.sheriff_pk",
    ("exile", False): "title.exile_ballot",
    ("exile", True): "title.exile_pk",
}


class ProjectedSeat(Struct, frozen=True):
    seat: int
    name: str
    # (text, `Tone`)
    chips: tuple[tuple[str, str], ...]
    out: bool


class ProjectedLine(Struct, frozen=True):
    lead: str
    text: str
    figure: str = ""
    strong: bool = False


class Listing(Struct, frozen=True):
    """A ballot, or a group's ranking."""

    title: str
    lines: tuple[ProjectedLine, ...]


class Floor(Struct, frozen=True):
    """Who is speaking, and for how much longer."""

    seat: int
    time: str
    share: float
    warning: bool
    running: bool
    note: str


class ProjectorScene(Struct, frozen=True, kw_only=True):
    night: bool = False
    title: str = ""
    phase: str = ""
    headline: str = ""
    detail: str = ""
    places: tuple[ProjectedSeat, ...] = ()
    listings: tuple[Listing, ...] = ()
    podium: tuple[poster.Place, ...] = ()


def _ballot(ballot: Ballot, lang: Language) -> Listing:
    def voters(target: int | None) -> str:
        return "  ".join(str(voter) for voter, choice in sorted(ballot.votes.items()) if choice == target)

    most = max(ballot.tally.values(), default=0)
    lines = [
        ProjectedLine(
            text("projector.target", lang, seat=target),
            "← " + voters(target),
            text("projector.votes", lang, count=count),
            count == most,
        )
        for target, count in sorted(ballot.tally.items(), key=lambda item: (-item[1], item[0]))
    ]
    if voters(None):
        lines.append(ProjectedLine(text("projector.abstained", lang), voters(None)))
    return Listing(text(_BALLOT_TITLES[ballot.kind, ballot.pk], lang), tuple(lines))


def _headline(view: PublicView, lang: Language) -> tuple[str, str]:
    """The headline for when nobody has the floor, and a line below it."""
    if view.winner:
        return text(f"wins.{view.winner}", lang), ""
    if not view.round:
        return text("projector.take_seats", lang), ""
    for key, seats in (("projector.tied", view.tied), ("projector.candidates", view.candidates)):
        if seats:
            return text(key, lang), text("word.seats", lang, numbers=seats)
    today = tuple(sorted(seat for seat, gone in view.out.items() if gone.round == view.round))
    return text("word.day", lang, round=view.round), text("projector.out_today", lang, seats=today) if today else ""


def table_scene(
    view: PublicView, names: tuple[str, ...], title: str, rankings: tuple[Listing, ...], lang: Language
) -> ProjectorScene:
    if view.night and not view.winner:
        return ProjectorScene(night=True, headline=text("projector.night", lang))
    places = tuple(
        ProjectedSeat(
            seat, names[seat - 1], tuple((render(chip.text, lang), chip.tone) for chip in chips), seat in view.out
        )
        for seat, chips in public_chips(view).items()
    )
    # A PK ballot is shown with the tie that led to it.
    ballots = tuple(_ballot(ballot, lang) for ballot in view.ballots if ballot.kind == view.ballots[-1].kind)
    headline, detail = _headline(view, lang)
    return ProjectorScene(
        title=title,
        phase=text("word.day", lang, round=view.round) if view.round else "",
        headline=headline,
        detail=detail,
        places=places,
        listings=(rankings or ballots) if view.winner else (ballots or rankings),
    )


def interval_scenes(title: str, pages: Sequence[tuple[Listing, ...]], lang: Language) -> list[ProjectorScene]:
    """The scenes between games: one for each page of rankings, or the app's name if there are none."""
    return [
        ProjectorScene(title=title, phase=f"{place} / {len(pages)}" if len(pages) > 1 else "", listings=page)
        for place, page in enumerate(pages, 1)
    ] or [ProjectorScene(headline=text("word.app", lang))]
