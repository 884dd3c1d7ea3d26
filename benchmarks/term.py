"""Times a synthetic term for a small class and a large one, to show that neither cost grows.

Run it from the checkout: python benchmarks/term.py. It exits 1 if a target is missed.
"""

import argparse
import csv
import sys
import tempfile
from pathlib import Path

from grading import CORES, GROWTH, Timing, cpu_seconds, run_grade, show, verdict

from tests.synthetic.term import NEVER_CAME, Term, student_id


def time_term(folder: Path, size: int) -> tuple[Timing, bool]:
    """Seconds for each student over every run, and whether each total is the one expected."""
    term, before = Term(folder, size), cpu_seconds()
    runs = [run_grade([*arguments, "--out", "out"], folder) for arguments in term.runs()]
    with (folder / "out/totals.csv").open(encoding="utf-8-sig") as file:
        percents = {row["student_id"]: float(row["percent"]) for row in csv.DictReader(file)}
    right = all(abs(percents[student_id(n)] - term.percent(n)) < 0.0051 for n in term.numbers)
    seconds, peaks = zip(*runs, strict=True)
    return Timing(sum(seconds) / size, (cpu_seconds() - before) / size, {}, max(peaks)), right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=300, help="the class (default 300)")
    parser.add_argument("--large", type=int, default=3000, help="the large class (default 3000)")
    options = parser.parse_args()
    if not NEVER_CAME <= options.size < options.large:
        parser.error(f"give {NEVER_CAME} <= --size < --large")
    timings, met = [], []
    for size in (options.size, options.large):
        with tempfile.TemporaryDirectory() as folder:
            timing, right = time_term(Path(folder), size)
        show(f"five runs of grade --jobs {CORES}", size, timing)
        met.append(verdict(f"{size:,} totals equal those expected", right))
        timings.append(timing)
    small, large = timings
    growth = {
        "time for each student": large.each / small.each,
        "peak memory in all": large.megabytes / small.megabytes,
    }
    for name, ratio in growth.items():
        met.append(verdict(f"{ratio:.2f} times the {name} (limit {GROWTH})", ratio <= GROWTH))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
