from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute
from tests.support.judge import Judge
from tests.support.known_game import known_game, to_morning


def test_the_far_view_goes_on_the_second_screen_and_leaves_the_laptop_as_it_is(desk, room):
    room.plug()
    game = known_game(to_morning()[:-2])
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    judge = Judge(desk)

    def toggle():
        next(each for each in desk.menu().actions() if each.text() == tr("command.second_screen")).trigger()

    toggle()
    judge.key("Left")
    judge.seat(6)
    assert desk.projector.active and desk.projector.window.presented.view.role == "witch"
    assert judge.view.seats[0].role and not judge.screen.room.face.isVisible()
    desk.change_settings(language="en")
    judge.key("Left")
    assert desk.projector.window.presented.view.role == "witch"
    toggle()
    assert desk.projector.window.presented is None
