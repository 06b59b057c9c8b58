"""What reaches the speakers from a bare player, recorded from a private PulseAudio."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from moderator_app.rules.message import msg
from moderator_app.sound import audio, tracks
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.sound.player import FADE_MS, SoundPlayer
from tests.benchmarks.data import fill_library
from tests.benchmarks.figures import report
from tests.support.pulse import INSTALLED, private_pulse, recording
from tests.support.random_play import new_game, random_game

MOST_GAP, MOST_DELAY = 20, 150
GAMES = 2000
# Any sample above this is the voice, where the cover is set to `QUIET_COVER`.
VOICE_LEVEL, QUIET_COVER = 0.01, 10

_VOTES = tuple(msg("say.votes_for", voters=(n, n + 6, n + 12), target=7 - n, count=3) for n in range(1, 7))
LINES = (
    msg("say.dusk"),
    msg("say.open", role="witch"),
    msg("say.speak", seat=6),
    msg("say.died_together", seats=(4, 10)),
    msg("say.ballot", parts=_VOTES),
)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def report_gap(what, heard, start, end):
    """Returns whether the target was met."""
    gap = heard.longest_gap(start, end)
    report(f"longest gap, {what}", gap, "ms", most=MOST_GAP)
    return gap <= MOST_GAP


def report_delays(what, heard, times):
    """`times` are when lines were asked for, each with no other line or bell sounding."""
    delays = [heard.delay(start, VOICE_LEVEL) for start in times]
    report(f"line to sound {what}, median of {len(delays)}", median(delays), "ms")
    report(f"line to sound {what}, slowest", max(delays), "ms", most=MOST_DELAY)
    return max(delays) <= MOST_DELAY


def _span(work):
    start = time.perf_counter()
    work()
    wait(0.2)
    return start, time.perf_counter()


def _save_games(store, seeds):
    for seed in seeds:
        game = new_game()
        for moment in random_game(seed).entries:
            game = game.decide(moment.decision)
            store.save(game)
        wait(0)


def _back_up_while_saving(database):
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(back_up, database, "game")
        while not backup.done():
            _save_games(GameStore(database), [0])
        backup.result()


def _say_lines(player):
    times = []
    for lang in ("zh", "en"):
        for line in LINES * 2:
            times.append(time.perf_counter())
            assert player.say(line, lang)
            wait(0.5)
            player.hush()
            wait(0.4)
    return times


def _gaps(player, heard, database):
    player.cover(True)
    wait(FADE_MS / 1000 + 1)
    whole = len(tracks.shipped(tracks.TRACKS[0])) / audio.RATE
    met = report_gap("across the shipped track's loop point", heard, *_span(lambda: wait(whole)))
    short = database.folder / "short.wav"
    short.write_bytes(audio.wav(tracks.shipped("drone")[: 2 * audio.RATE]))
    player.choose_cover((str(short),))
    wait(1)
    met &= report_gap("across 8 loop points of a judge's file", heard, *_span(lambda: wait(8)))
    met &= report_gap("saving 20 games", heard, *_span(lambda: _save_games(GameStore(database), range(20))))
    met &= report_gap(f"backing up {GAMES} games", heard, *_span(lambda: _back_up_while_saving(database)))
    met &= report_gap("under 20 lines", heard, *_span(lambda: _say_lines(player)))

    def break_off():
        player.set_muted(True)
        wait(0.1)
        player.set_muted(False)

    control = heard.longest_gap(*_span(break_off))
    report("control: muted for 100 ms on purpose", control, "ms", least=MOST_GAP)
    return met and control > MOST_GAP


def _delays(player, heard):
    player.set_volumes(QUIET_COVER, 100, 100)
    wait(0.5)
    met = report_delays("over the cover", heard, _say_lines(player))
    player.cover(False)
    wait(FADE_MS / 1000 + 1)
    met &= report_delays("in silence", heard, _say_lines(player))
    start = time.perf_counter()
    wait(0.2)
    player.say(LINES[0], "zh")
    wait(0.5)
    control = heard.delay(start, VOICE_LEVEL)
    report("control: said 200 ms late on purpose", control, "ms", least=MOST_DELAY)
    return met and MOST_DELAY < control < 1000


def measure(scratch):
    if not INSTALLED:
        return report("longest gap in the cover (needs PulseAudio)", float("nan"), "ms", most=MOST_GAP)
    with closing(Database(scratch)) as database, private_pulse(), recording() as heard:
        fill_library(database, GAMES)
        with closing(SoundPlayer(QCoreApplication.instance() or QCoreApplication(), scratch)) as player:
            start = time.perf_counter()
            assert player.open() is None
            report("opening the player", 1000 * (time.perf_counter() - start), "ms")
            return int(not all([_gaps(player, heard, database), _delays(player, heard)]))
