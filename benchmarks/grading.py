"""Times `craps-course grade` beside stock nbgrader, on two cores and a synthetic class a unit.

Run it from the checkout: python benchmarks/grading.py. It exits 1 if a target is missed.
"""

import argparse
import csv
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

CHECKOUT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(CHECKOUT))

from craps_course.catalog import unit_names  # noqa: E402
from tests.synthetic import make_banked_student, make_student, write_class  # noqa: E402

CORES = 2
SPEED_UP, GROWTH = 100, 1.3
STOCK_SCORES = """
    SELECT student_id, base_cell.name, auto_score FROM grade
    JOIN base_cell ON base_cell.id = cell_id
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
"""
Scores = dict[tuple[str, str], float]


class Timing(NamedTuple):
    each: float
    """Seconds for one submission, by the wall clock."""
    cpu: float
    """CPU seconds for one, over every process. These hold on a busy machine too."""
    scores: Scores
    megabytes: float = 0


def write_submissions(folder: Path, unit: str, numbers: range) -> Scores:
    """Full copies of the lessons, in which no two students share a definition."""
    expected = {}
    for number in numbers:
        student = make_student(number) if unit == "craps" else make_banked_student(unit, number)
        write_class([student], folder / "submitted", "submitted")
        expected |= {(student.student_id, name): n for name, n in student.scores.items()}
    return expected


def cpu_seconds() -> float:
    """What the commands that have ended so far have used, with their own children."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_grade(arguments: list[str], folder: Path) -> tuple[float, float]:
    """The seconds that the whole command takes, and its peak memory in megabytes."""
    command = [sys.executable, "-m", "craps_course", "grade", *arguments]
    command += ["--jobs", str(CORES), "--solutions", str(CHECKOUT / "solutions")]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
            # Seldom, since looking costs CPU time on the very cores that are being timed.
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
    if process.returncode:
        sys.exit("craps-course grade failed.")
    return time.perf_counter() - start, peak / 1e6


def time_ours(folder: Path, unit: str, count: int) -> Timing:
    """Into an empty folder."""
    out, before = folder / f"out-{count}", cpu_seconds()
    seconds, megabytes = run_grade(["submitted", "--unit", unit, "--out", str(out)], folder)
    if len(list(out.glob("feedback/*.html"))) != count:
        sys.exit("craps-course grade left some submissions without feedback.")
    with (out / "grades.csv").open(encoding="utf-8-sig") as file:
        heading, *rows = csv.reader(file)
    names = heading[1 : heading.index("total")]
    scores = {(row[0], name): float(row[at]) for row in rows for at, name in enumerate(names, 1)}
    return Timing(seconds / count, (cpu_seconds() - before) / count, scores, megabytes)


def resident(pid: int) -> int:
    """Bytes in memory, over the grader, its workers and their sandboxes."""
    total = 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += each.memory_info().rss
    return total


def time_stock(folder: Path, unit: str, sample: int) -> Timing:
    """One nbgrader for each core, each with a course of its own so that none waits on a lock.

    It is charged neither for `generate_assignment` nor for starting its two commands, since a
    whole class would share those.
    """
    courses = [folder / f"stock-{core}" for core in range(CORES)]
    for core, course in enumerate(courses):
        shutil.copytree(CHECKOUT / "solutions", course / "solutions")
        shutil.copy(CHECKOUT / "nbgrader_config.py", course)
        write_submissions(course, unit, range(1 + core, sample + 1, CORES))
    in_each(courses, "generate_assignment", unit)
    starting, starting_cpu = in_each(courses, "db", "assignment", "list")
    steps = [in_each(courses, step, unit) for step in ("autograde", "generate_feedback")]
    seconds = sum(seconds - starting for seconds, _ in steps)
    cpu = sum(cpu - starting_cpu for _, cpu in steps)
    scores = {}
    for course in courses:
        with closing(sqlite3.connect(course / "gradebook.db")) as gradebook:
            scores |= {(who, name): n for who, name, n in gradebook.execute(STOCK_SCORES)}
    if len({who for who, _ in scores}) != sample:
        sys.exit("Stock nbgrader left some submissions ungraded.")
    return Timing(seconds / sample, cpu / sample, scores)


def in_each(courses: list[Path], *arguments: str) -> tuple[float, float]:
    """Seconds by the clock and of CPU. The first is a mean, so an idle core is not charged."""
    before = cpu_seconds()
    with ThreadPoolExecutor(CORES) as pool:
        seconds = sum(pool.map(lambda course: nbgrader(course, *arguments), courses))
    return seconds / CORES, cpu_seconds() - before


def nbgrader(course: Path, *arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "nbgrader", *arguments]
    done = subprocess.run(command, cwd=course, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start


def verdict(claim: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'}  {claim}", flush=True)
    return met


def same(claim: str, ours: Scores, theirs: Scores) -> bool:
    differing = {key: (ours.get(key), n) for key, n in theirs.items() if ours.get(key) != n}
    for key, pair in list(differing.items())[:10]:
        print(f"        {key}: ours and theirs are {pair}")
    return verdict(f"{len(theirs):,} scores equal {claim}", not differing)


def show(who: str, count: int, timing: Timing) -> None:
    memory = f", peak {timing.megabytes:.0f} MB" if timing.megabytes else ""
    times = f"{timing.each * 1000:,.0f} ms each ({timing.cpu * 1000:,.0f} ms of CPU)"
    print(f"{who}, {count:,} submissions: {times}{memory}", flush=True)


def compare(folder: Path, unit: str, size: int, sample: int, large: int) -> list[bool]:
    print(f"\n{unit}", flush=True)
    expected = write_submissions(folder, unit, range(1, size + 1))
    ours = time_ours(folder, unit, size)
    show("craps-course grade", size, ours)
    met = [same("those expected", ours.scores, expected)]
    if sample:
        stock = time_stock(folder, unit, sample)
        show("nbgrader autograde + generate_feedback", sample, stock)
        ratio = stock.each / ours.each
        met.append(same("stock nbgrader's", ours.scores, stock.scores))
        claim = f"{ratio:.0f} times as fast, {stock.cpu / ours.cpu:.0f} by CPU (target {SPEED_UP})"
        met.append(verdict(claim, ratio >= SPEED_UP))
    if large:
        expected |= write_submissions(folder, unit, range(size + 1, large + 1))
        big = time_ours(folder, unit, large)
        show("craps-course grade", large, big)
        met.append(same("those expected", big.scores, expected))
        growth = {"time": big.each / ours.each, "memory": big.megabytes / ours.megabytes}
        for name, ratio in growth.items():
            met.append(verdict(f"{ratio:.2f} times the {name} (limit {GROWTH})", ratio <= GROWTH))
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unit", action="append", choices=unit_names(), help="default: all")
    parser.add_argument("--size", type=int, default=200, help="the class (default 200)")
    parser.add_argument("--sample", type=int, default=2, help="how many of it stock grades")
    parser.add_argument(
        "--all", action="store_true", help="stock grades them all: most of an hour a unit"
    )
    parser.add_argument("--large", type=int, default=0, help="also grade a class of this size")
    options = parser.parse_args()
    sample = options.size if options.all else options.sample
    if 0 < sample < CORES or sample > options.size or 0 < options.large < options.size:
        parser.error(f"give {CORES} <= --sample <= --size <= --large")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    met: list[bool] = []
    for unit in options.unit or unit_names():
        with tempfile.TemporaryDirectory() as folder:
            met += compare(Path(folder), unit, options.size, sample, options.large)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
