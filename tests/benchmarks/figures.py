"""Taking and printing figures."""

import math
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def report(what, value, unit, most=None, least=None):
    target = f"at most {most:g}" if most is not None else f"at least {least:g}" if least is not None else ""
    met = (most is None or value <= most) and (least is None or value >= least)
    verdict = "" if not target else "not measured" if math.isnan(value) else "met" if met else "MISSED"
    print(f"  {what:<58}{value:9.2f} {unit:<8}{target:<15}{verdict}".rstrip(), flush=True)


def percentile(values, percent):
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def megabytes(peak=False):
    """Resident memory. macOS gives only the peak, and Windows nothing."""
    if sys.platform == "linux":
        field = "VmHWM" if peak else "VmRSS"
        return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return math.nan
