"""From a key press to the repainted screen, with the decision on disk, over nine whole games."""

from statistics import median

from tests.benchmarks.figures import percentile, report
from tests.benchmarks.table import TimedJudge, fresh_game, open_window


def measure(scratch):
    judge = TimedJudge(open_window(scratch))
    for number in range(9):
        judge.play_game(fresh_game(number), number)
    wholes, commits = zip(*judge.saves, strict=True)
    report(f"all {len(judge.presses)} presses, median", median(judge.presses), "ms")
    report("all presses, p99", percentile(judge.presses, 99), "ms", most=16)
    report(f"the {len(wholes)} presses that save, median", median(wholes), "ms")
    report("presses that save, p99", percentile(wholes, 99), "ms", most=16)
    report("the commit, median", median(commits), "ms")
    report("the commit, p99", percentile(commits, 99), "ms")
    report("the commit's share of the presses that save", 100 * sum(commits) / sum(wholes), "%")
    report(f"press to repainted chart, slowest of {len(judge.charts)}", max(judge.charts), "ms", most=100)
