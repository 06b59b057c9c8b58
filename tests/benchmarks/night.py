"""A real night in the real window, recorded from a private PulseAudio."""

import time
from threading import Thread

from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.routes import GameRoute
from moderator_app.ui.sound.player import FADE_MS
from tests.benchmarks.data import fill_library
from tests.benchmarks.figures import report
from tests.benchmarks.sound import GAMES, MOST_GAP, QUIET_COVER, report_delays, report_gap
from tests.benchmarks.table import open_window, pause
from tests.support.judge import Judge
from tests.support.known_game import DEALT, known_game, to_morning
from tests.support.pulse import INSTALLED, private_pulse, recording


def _play_night(desk, **settings):
    """Gives when it began and ended, and when each line became due. A backup runs at every step."""
    desk.change_settings(night_cover=True, voice="night", **settings)
    game = known_game(DEALT[:1])
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    judge, narrator, due = Judge(desk), desk.screen.room.table_sound.narrator, []
    say = desk.sounds.say
    desk.sounds.say = lambda line: due.append(time.perf_counter()) or say(line)
    judge.confirm()
    pause(FADE_MS + 1000)
    began = time.perf_counter()
    for decision in to_morning()[len(DEALT) : -1]:
        backup = Thread(target=back_up, args=(desk.database, "game"))
        backup.start()
        judge.enter(decision)
        while narrator.busy or backup.is_alive():
            pause(50)
    ended = time.perf_counter()
    desk.sounds.say = say
    desk.navigator.home()
    return began, ended, [at for at in due if at > began]


def measure(scratch):
    if not INSTALLED:
        return report("longest gap in the cover (needs PulseAudio)", float("nan"), "ms", most=MOST_GAP)
    with private_pulse(), recording() as heard:
        desk = open_window(scratch)
        fill_library(desk.database, GAMES)
        began, ended, _ = _play_night(desk)
        met = report_gap(f"a night of {ended - began:.0f} s, with its saves and backups", heard, began, ended)
        met &= report_delays("in the night", heard, _play_night(desk, cover_volume=QUIET_COVER)[2])
        desk.window.close()
    return int(not met)
