"""The `replay --json` command: reading, replaying, scoring and printing records, on one core."""

import json
import os
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import mean

from moderator_app.cli import main
from moderator_app.storage.records.writer import record_data, write_record
from tests.benchmarks.data import sample_game
from tests.benchmarks.figures import megabytes, report

GAMES = 150
ADDITIONS = ("journal", "board_definition", "house_rules", "scoring")
KINDS = {"plain": "plain records", "exported": "exports with a journal", "confirmed": "exports of confirmed games"}


def timed(files, scratch):
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        start = time.process_time()
        assert main(["replay", *map(str, files), "--json", "--data-dir", str(scratch)]) == 0
        return time.process_time() - start


def measure(scratch):
    for seed in range(GAMES):
        game = sample_game(seed)
        plain = {key: value for key, value in record_data(game).items() if key not in ADDITIONS}
        (scratch / f"{seed}.plain").write_text(json.dumps(plain), "utf-8")
        write_record(game, scratch / f"{seed}.exported")
        write_record(game.confirm("示例法官"), scratch / f"{seed}.confirmed")
    for kind, what in KINDS.items():
        files = list(scratch.glob(f"*.{kind}"))
        timed(files[:20], scratch)
        # Short passes on both sides of the long one, in case the machine's own speed drifts.
        few, memory = [timed(files, scratch) for _ in range(5)], megabytes(peak=True)
        many, growth = timed(files * 10, scratch), megabytes(peak=True) - memory
        few += [timed(files, scratch) for _ in range(5)]
        least = 150 if kind == "plain" else None
        report(f"{what}, best of {len(few)} passes", GAMES / min(few), "games/s", least=least)
        report("  mean of those passes", GAMES / mean(few), "games/s", least=least)
        report(f"  time for {GAMES * 10} games against {GAMES}", many / mean(few), "x", most=11)
        report("  growth of peak memory between them", growth, "MB", most=2)
