"""Resident memory over a hundred games with sound on. The first nine, and every tenth, are also reviewed."""

from statistics import median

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
    # One reading may be 4 MB from the next, as the allocator keeps or returns freed memory.
    early, late = (median(after[number] for number in range(first, first + 10)) for first in (21, 91))
    report("growth from games 21 to 30 to the last ten, by medians", late - early, "MB", most=10)
