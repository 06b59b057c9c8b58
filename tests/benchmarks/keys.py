"""From a key press to the repainted screen, with the decision on disk, over nine whole games with sound on."""

from statistics import median

from tests.benchmarks.figures import percentile, report
from tests.benchmarks.table import TimedJudge, fresh_game, window_with_sound


def measure(scratch):
    with window_with_sound(scratch) as desk:
        judge = TimedJudge(desk)
        for number in range(9):
            judge.play_game(fresh_game(number), number)
    wholes, flushes = zip(*judge.saves, strict=True)
    report(f"all {len(judge.presses)} presses, median", median(judge.presses), "ms", most=8)
    report("p99, leaving out the disk's flush", percentile(judge.without_flush, 99), "ms", most=16)
    report("p99, with it", percentile(judge.presses, 99), "ms")
    report(f"the {len(wholes)} presses that save, median", median(wholes), "ms")
    report("the disk's flush, median", median(flushes), "ms")
    report("the disk's flush, p99", percentile(flushes, 99), "ms")
    report(f"press to repainted chart, slowest of {len(judge.charts)}", max(judge.charts), "ms", most=100)
