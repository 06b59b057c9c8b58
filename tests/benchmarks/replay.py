"""The `replay --json` command: reading, replaying, scoring and printing records, on one core."""

import json
import os
import time
from contextlib import redirect_stdout
from pathlib import Path

from moderator_app.cli import main
from moderator_app.storage.record_writer import record_data, write_record
from tests.benchmarks.data import sample_game
from tests.benchmarks.figures import megabytes, report

GAMES = 150
ADDITIONS = ("journal", "board_definition", "house_rules", "scoring")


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
    for kind, what in (("plain", "plain records"), ("exported", "exported records, with journals")):
        files = list(scratch.glob(f"*.{kind}"))
        timed(files[:20], scratch)
        few, memory = timed(files, scratch), megabytes(peak=True)
        many = timed(files * 10, scratch)
        report(what, GAMES * 10 / many, "games/s", least=250)
        report(f"  time for {GAMES * 10} games against {GAMES}", many / few, "x", most=11)
        report("  growth of peak memory between them", megabytes(peak=True) - memory, "MB", most=2)
