"""Where each screen is in the manual."""

from enum import Enum
from typing import assert_never

from moderator_app.text import Language
from moderator_app.ui import routes
from moderator_app.ui.help.manual import Spot, file_of


class Chapter(Enum):
    """A page, and the anchors of a heading in English and in Chinese."""

    START = "judge-guide", "the-judges-guide", "法官指南"
    NEW_GAME = "judge-guide", "start-a-game", "开局"
    PLAY = "judge-guide", "follow-the-beats", "跟着提示走"
    BOARDS = "boards-guide", "make-a-board", "做一个板子"
    EVENTS = "organiser-guide", "before-play", "赛前"
    STAGES = "organiser-guide", "stages", "阶段"
    ROSTER = "organiser-guide", "the-roster", "名单"
    EVENT_DAY = "organiser-guide", "on-the-day", "比赛当天"
    RANKINGS = "organiser-guide", "ranking-and-the-cut", "排名与晋级"
    REPORTS = "organiser-guide", "reports", "报表"
    MEMBERS = "club-guide", "members", "会员"
    SEASONS = "club-guide", "seasons", "赛季"
    LIBRARY = "review-guide", "the-library", "对局库"
    TIMELINE = "review-guide", "the-timeline", "时间线"
    REVEAL = "review-guide", "the-reveal", "揭晓"
    COURSE = "practice-guide", "the-course", "课程"
    PRACTICE = "practice-guide", "choose-what-to-train-for", "选择练什么"
    LEVELS = "practice-guide", "the-three-levels", "三个级别"
    TROUBLE = "practice-guide", "a-table-in-trouble", "场上出状况"
    REHEARSAL = "practice-guide", "rehearse-and-re-judge", "演练与模拟执裁"
    READINESS = "practice-guide", "progress", "进度"

    def spot(self, lang: Language) -> Spot:
        name, english, chinese = self.value
        return Spot(file_of(name, lang), chinese if lang == "zh" else english)


def chapter_of(route: routes.Route) -> Chapter:
    """mypy refuses a route that has no chapter."""
    match route:
        case routes.HomeRoute():
            return Chapter.START
        case routes.NewGameRoute():
            return Chapter.NEW_GAME
        case routes.GameRoute() | routes.TourRoute() | routes.WatchRoute():
            return Chapter.PLAY
        case routes.BoardsRoute():
            return Chapter.BOARDS
        case routes.EventListRoute():
            return Chapter.EVENTS
        case routes.EventSetupRoute():
            return Chapter.STAGES
        case routes.RosterRoute():
            return Chapter.ROSTER
        case routes.EventRoute():
            return {"rankings": Chapter.RANKINGS, "reports": Chapter.REPORTS}.get(route.tab, Chapter.EVENT_DAY)
        case routes.MembersRoute():
            return Chapter.MEMBERS
        case routes.SeasonsRoute():
            return Chapter.SEASONS
        case routes.LibraryRoute():
            return Chapter.LIBRARY
        case routes.ReviewRoute():
            return Chapter.TIMELINE
        case routes.RevealRoute():
            return Chapter.REVEAL
        case routes.CourseRoute() | routes.SlidesRoute():
            return Chapter.COURSE
        case routes.PracticeRoute():
            return Chapter.PRACTICE
        case routes.LessonRoute():
            return Chapter.LEVELS
        case routes.TroubleRoute():
            return Chapter.TROUBLE
        case routes.RejudgeRoute() | routes.RehearsalRoute():
            return Chapter.REHEARSAL
        case routes.ReadinessRoute():
            return Chapter.READINESS
        case _:
            assert_never(route)
