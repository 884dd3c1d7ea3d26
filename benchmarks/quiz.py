"""Times `craps-course quiz` beside `craps-course grade`, on one class for each unit.

Run it from the checkout: python benchmarks/quiz.py. It exits 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from grading import CHECKOUT, verdict, write_submissions

from craps_course.catalog import BUILT_IN

TIMES_GRADING = 2


def seconds(folder: Path, unit: str, command: str, *options: str) -> float:
    """By the wall clock, from start to exit, into an empty folder."""
    arguments = [sys.executable, "-m", "craps_course", command, "submitted", "--unit", unit]
    arguments += ["--out", command, "--solutions", str(CHECKOUT / "solutions"), *options]
    start = time.perf_counter()
    subprocess.run(arguments, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def compare(folder: Path, unit: str, size: int) -> bool:
    write_submissions(folder, unit, range(1, size + 1))
    grading, asking = seconds(folder, unit, "grade"), seconds(folder, unit, "quiz", "--seed", "1")
    papers = json.loads((folder / "quiz/quiz.json").read_bytes())["students"].values()
    full = sum(len(paper["questions"]) == 5 for paper in papers)
    return verdict(
        f"{unit}: quiz {asking:.1f} s, grade {grading:.1f} s, {asking / grading:.2f} times "
        f"(limit {TIMES_GRADING}). {full} of {size} papers have five questions",
        asking <= TIMES_GRADING * grading and len(papers) == size,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100, help="the class (default 100)")
    parser.add_argument("--unit", choices=BUILT_IN, help="only this unit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        units = [options.unit] if options.unit else BUILT_IN
        met = [compare(Path(folder, unit), unit, options.size) for unit in units]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
