"""What follows the end of a game: the points, the confirmation, the backup, the next game."""

from functools import partial

from moderator_app.rules.decisions import FakeClaim
from moderator_app.rules.ending import elected_wolf
from moderator_app.rules.message import msg
from moderator_app.storage.backups import back_up
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.forms.base import Option
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.score_rows import score_rows
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, ask_text
from moderator_app.ui.kit.widgets import row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.records import file_stem
from moderator_app.ui.routes import NewGameRoute, ReviewRoute

_COLUMNS = 3


def back_up_quietly(host: Host, folder: DataFolder) -> None:
    database = folder.database
    run_job(host, "", lambda _: back_up(database, "game"), lambda _: None)


def show_points(play: Play) -> None:
    sheet, seats = Sheet(play.host, tr("play.points"), 1180, tall=True), play.game.result().seats
    each = -(-len(seats) // _COLUMNS)
    lists = [LineList(tr("play.points"), lead_width=26, size=14) for _ in range(_COLUMNS)]
    for place, lines in enumerate(lists):
        lines.set_rows(score_rows(seats[place * each : (place + 1) * each], play.game.names))
    sheet.body.addLayout(row(*lists, gap=18))
    play.host.open(sheet)


def _confirm(play: Play) -> None:
    def confirm(judge: str) -> None:
        play.session.change(lambda game: game.confirm(judge))
        play.preferences.change(judge=judge)

    state = play.state
    note = tr("play.confirm_note" if state.mvp and state.svp else "play.confirm_note_no_awards")
    ask_text(play.host, tr("play.confirm_result"), tr("play.judge"), confirm, play.preferences.settings.judge, note)


def _reopen(play: Play) -> None:
    def reopen(reason: str) -> None:
        play.session.change(lambda game: game.reopen(reason))

    ask_text(play.host, tr("play.reopen"), tr("ui.reason"), reopen, note=tr("play.reopen_note"))


def _score_sheet(play: Play) -> None:
    from moderator_app.ui.tournament.score_sheet import save_score_sheet

    host, game = play.host, play.game
    if path := file_dialogs.ask_save(host.widget, tr("play.score_sheet"), f"{file_stem(game)}.pdf"):
        save_score_sheet(game, path, language())
        host.notify(tr("ui.saved", file=str(path)))


def options(play: Play) -> list[Option]:
    game, state, navigator = play.game, play.state, play.navigator
    if game.voided:
        return [] if game.header.event else [Option(msg("play.reopen"), "E", partial(_reopen, play))]
    offered = []
    if (wolf := elected_wolf(state)) and not game.confirmed and not play.veil.roles:
        mark = partial(play.submit, FakeClaim(not state.fake_claim))
        offered.append(Option(msg("play.fake_claim", seat=wolf), "Q", mark, state.fake_claim))
    if not play.veil.scores:
        offered.append(Option(msg("play.points"), "W", partial(show_points, play)))
    if play.coach or not play.session.stored:
        return offered
    lock = ("play.reopen", _reopen) if game.confirmed else ("play.confirm_result", _confirm)
    offered += [
        Option(msg(lock[0]), "E", partial(lock[1], play)),
        Option(msg("play.review"), "R", partial(navigator.go, ReviewRoute(game.id))),
        Option(msg("play.score_sheet"), "T", partial(_score_sheet, play)),
    ]
    if not game.header.event:
        offered.append(Option(msg("play.again"), "Y", partial(navigator.swap, NewGameRoute(like=game.id))))
    return offered
