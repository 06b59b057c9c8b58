"""A route for each screen, holding what is needed to build it. Importing this loads no screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from moderator_app.journal.game import Game
    from moderator_app.practice.slides import Slide
    from moderator_app.practice.trouble.staging import Trouble
    from moderator_app.practice.watching import WatchedStep
    from moderator_app.review.reveal import Order
    from moderator_app.review.viewer import Viewer
    from moderator_app.rules.message import Msg
    from moderator_app.rules.model.board import Board, DealWay, Setup
    from moderator_app.rules.model.house_rules import HouseRules
    from moderator_app.scoring.table import ScoringTable
    from moderator_app.storage.database.library import Search
    from moderator_app.storage.rosters.draft import RosterDraft
    from moderator_app.storage.rule_sets import RuleSet
    from moderator_app.tournament.format import Format, Template
    from moderator_app.ui.practice.lesson import Lesson
    from moderator_app.ui.practice.trouble_sitting import TroubleSitting


class HomeRoute(Struct, frozen=True):
    pass


class BoardsRoute(Struct, frozen=True):
    """It opens at the board with this id, or at the entry of the list whose key is `chosen`."""

    board_id: str = ""
    chosen: str = ""


class NewGameRoute(Struct, frozen=True):
    board: str = ""
    # `None` for the way that was last used.
    deal: DealWay | None = None
    names: tuple[str, ...] = ()
    rules: HouseRules | None = None
    # The id of a game whose players and rules are taken over.
    like: str | None = None
    # That game's board, to be offered although the data folder lacks it.
    carried: Board | None = None


class GameRoute(Struct, frozen=True):
    game_id: str
    tab: int = 0


class EventListRoute(Struct, frozen=True):
    pass


class EventRoute(Struct, frozen=True):
    event_id: str
    tab: str = "games"
    picked: int = -1


class EventSetupRoute(Struct, frozen=True):
    """With no `event_id` it is a new event. `draft` is its name and format as the user left them."""

    event_id: str = ""
    draft: tuple[str, Format] | None = None
    # What a new event starts from: a template, or the event with the id `like`.
    template: Template = "tournament"
    like: str = ""
    # One that was typed before the template was chosen.
    name: str = ""


class RosterRoute(Struct, frozen=True):
    event_id: str
    draft: RosterDraft | None = None


class MembersRoute(Struct, frozen=True):
    # A member's id.
    chosen: str = ""
    words: str = ""


class SeasonsRoute(Struct, frozen=True):
    """It opens at this season, else at the one that was changed last."""

    season_id: str = ""
    teams: bool = False


class LibraryRoute(Struct, frozen=True):
    event: str | None = None
    wanted: Search | None = None
    tab: int = 0
    chosen: str = ""


class ReviewRoute(Struct, frozen=True):
    """It opens at step `at`, else at the end; with a `seat`, at that player's points."""

    game_id: str
    at: int | None = None
    seat: int | None = None
    viewer: Viewer = "judge"
    page: int = 0
    tab: int = 0


class RevealRoute(Struct, frozen=True):
    game_id: str
    slide: int = 0
    order: Order = "seats"
    script: bool = True


class CourseRoute(Struct, frozen=True):
    pass


class TourRoute(Struct, frozen=True):
    place: int = 0


class SlidesRoute(Struct, frozen=True):
    """`unit` is the key of the course's unit that they are."""

    unit: str
    title: Msg
    slides: list[Slide]
    place: int = 0


class WatchRoute(Struct, frozen=True):
    unit: str
    steps: list[WatchedStep]
    place: int = 0


class PracticeRoute(Struct, frozen=True):
    """The menu. Its settings last while the judge goes in and out of exercises."""

    event: str = ""
    board: str = ""
    deal: DealWay = "random"
    # `None` for those of the board, or of the event.
    rules: HouseRules | None = None
    tab: int = 0
    # It is laid over the rules of each board that is picked.
    rule_set: RuleSet | None = None
    other_drills: bool = False
    general_drills: bool = False


class ReadinessRoute(Struct, frozen=True):
    """Who is ready for which board, under the house rules of the event with this id."""

    event: str = ""


class LessonRoute(Struct, frozen=True):
    """The lesson's next step, or its results."""

    lesson: Lesson


class RejudgeRoute(Struct, frozen=True):
    """A new lesson, made of a stored game."""

    game_id: str


class TroubleRoute(Struct, frozen=True):
    """With no `seed` it is a new game."""

    trouble: Trouble
    setup: Setup
    scoring: ScoringTable
    seed: int = 0
    # The go that is under way.
    sitting: TroubleSitting | None = None


class RehearsalRoute(Struct, frozen=True):
    game: Game
    # What was kept of its screen, such as the clock.
    memory: dict[str, str] | None = None


Route = (
    HomeRoute
    | BoardsRoute
    | NewGameRoute
    | GameRoute
    | EventListRoute
    | EventRoute
    | EventSetupRoute
    | RosterRoute
    | MembersRoute
    | SeasonsRoute
    | LibraryRoute
    | ReviewRoute
    | RevealRoute
    | CourseRoute
    | TourRoute
    | SlidesRoute
    | WatchRoute
    | PracticeRoute
    | ReadinessRoute
    | LessonRoute
    | RejudgeRoute
    | TroubleRoute
    | RehearsalRoute
)
