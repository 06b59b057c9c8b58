"""Resident memory over a hundred games with sound on. The first nine, and every tenth, are also reviewed."""

from moderator_app.ui.routes import GameRoute, ReviewRoute
from tests.benchmarks.figures import megabytes, report
from tests.benchmarks.table import answers, fresh_game, paint, pause, settle, time_to_open, window_with_sound
from tests.support.judge import Judge


def _megabytes_after_each_game(desk):
    judge, after = Judge(desk), {}
    for number in range(1, 101):
        game = fresh_game(number)
        desk.store.save(game)
        time_to_open(desk, GameRoute(game.id))
        for decision in answers(judge, number):
            desk.session.decide(decision)
            paint()
            # Timers run: the voice speaks, and garbage is collected.
            pause(2)
        desk.session.change(lambda game: game.confirm("示例法官"))
        settle(desk)
        if number <= 9 or number % 10 == 0:
            time_to_open(desk, ReviewRoute(game.id))
        desk.navigator.home()
        pause(1)
        after[number] = megabytes()
    pause(250)
    settle(desk)
    return after


def measure(scratch):
    with window_with_sound(scratch) as desk:
        after = _megabytes_after_each_game(desk)
    report("after a nine-game day", after[9], "MB", most=250)
    report("after 100 games", after[100], "MB")
    report("growth from game 20 to game 100", after[100] - after[20], "MB", most=10)
