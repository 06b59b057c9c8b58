"""Runs each row in a process of its own, so that none warms up or weighs down another."""

import os
import platform
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from compileall import compile_dir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import ROOT

ROWS = ("launch", "keys", "replay", "library", "event", "season", "memory", "sound", "night")


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description="Print each figure beside its target.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--dir", type=Path, help="a folder on the disk to measure (default: the temporary folder)")
    parser.add_argument("--scratch", type=Path, help=SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    if args.scratch:
        return import_module(f"tests.benchmarks.{args.rows[0]}").measure(args.scratch)
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # A user's copy compiles its source once, not at each launch.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compile_dir(ROOT / "moderator_app", quiet=1)
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{platform.platform()}, {os.cpu_count()} cores{load}, Python {platform.python_version()},", end=" ")
    print(f"Qt platform {os.environ.get('QT_QPA_PLATFORM', 'native')}")
    failed = False
    for row in args.rows or ROWS:
        print(f"\n{row}", flush=True)
        with TemporaryDirectory(dir=args.dir) as scratch:
            command = [sys.executable, "-m", "tests.benchmarks", row, "--scratch", Path(scratch).absolute()]
            failed |= subprocess.run(command, cwd=ROOT).returncode != 0
    return int(failed)


sys.exit(main())
