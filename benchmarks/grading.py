"""Times `craps-course grade` beside stock nbgrader, on two cores and a synthetic class a unit.

Run it from the checkout: python benchmarks/grading.py. It exits 1 if a target is missed.
"""

import argparse
import csv
import math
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
from statistics import fmean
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
    out = folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    before = cpu_seconds()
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


def stock_courses(folder: Path, unit: str) -> list[Path]:
    """One for each core, so that no nbgrader waits on another's lock."""
    courses = [folder / f"stock-{core}" for core in range(CORES)]
    for course in courses:
        shutil.copytree(CHECKOUT / "solutions", course / "solutions")
        shutil.copy(CHECKOUT / "nbgrader_config.py", course)
    in_each(courses, "generate_assignment", unit)
    return courses


def time_stock(courses: list[Path], unit: str, students: range) -> Timing:
    """It is not charged for starting its two commands, since a whole class would share that."""
    for core, course in enumerate(courses):
        for done in ("submitted", "autograded", "feedback"):
            shutil.rmtree(course / done, ignore_errors=True)
        write_submissions(course, unit, students[core::CORES])
    starting, starting_cpu = in_each(courses, "db", "assignment", "list")
    steps = [in_each(courses, step, unit) for step in ("autograde", "generate_feedback")]
    seconds = sum(seconds - starting for seconds, _ in steps)
    cpu = sum(cpu - starting_cpu for _, cpu in steps)
    scores = {}
    for course in courses:
        with closing(sqlite3.connect(course / "gradebook.db")) as gradebook:
            scores |= {(who, name): n for who, name, n in gradebook.execute(STOCK_SCORES)}
    if len({who for who, _ in scores}) != students[-1]:
        sys.exit("Stock nbgrader left some submissions ungraded.")
    return Timing(seconds / len(students), cpu / len(students), scores)


def in_each(courses: list[Path], *arguments: str) -> tuple[float, float]:
    """Seconds by the clock and of CPU. The first is a mean, so an idle core is not charged."""
    before = cpu_seconds()
    with ThreadPoolExecutor(CORES) as pool:
        seconds = sum(pool.map(lambda course: nbgrader(course, *arguments), courses))
    return seconds / CORES, cpu_seconds() - before


def nbgrader(course: Path, *arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "nbgrader", *arguments]
    # Over TCP, two nbgraders now and then choose the same port for their kernels.
    environment = os.environ | {
        "PYTHONPATH": str(CHECKOUT / "tests" / "kernels"),
        "JUPYTER_DEFAULT_PROVISIONER_NAME": "ipc-provisioner",
    }
    done = subprocess.run(command, cwd=course, env=environment, capture_output=True, text=True)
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


def mean(timings: list[Timing]) -> Timing:
    each, cpu, scores, megabytes = zip(*timings, strict=True)
    # A score that differs between rounds becomes one that equals nothing.
    steady = {
        key: score if all(one.get(key, score) == score for one in scores) else math.nan
        for key, score in scores[-1].items()
    }
    return Timing(fmean(each), fmean(cpu), steady, max(megabytes))


def compare(folder: Path, unit: str, size: int, sample: int, rounds: int, large: int) -> list[bool]:
    """The two take turns, since a machine's speed drifts. Stock has new students each time."""
    print(f"\n{unit}", flush=True)
    expected = write_submissions(folder, unit, range(1, size + 1))
    courses = stock_courses(folder, unit) if sample else []
    our_rounds, stock_rounds = [], []
    for turn in range(rounds):
        our_rounds.append(time_ours(folder, unit, size))
        if students := range(1 + turn * sample, 1 + (turn + 1) * sample):
            stock_rounds.append(time_stock(courses, unit, students))
    ours = mean(our_rounds)
    show("craps-course grade", size, ours)
    met = [same("those expected", ours.scores, expected)]
    if sample:
        stock = mean(stock_rounds)
        show("nbgrader autograde + generate_feedback", sample * rounds, stock)
        ratio = stock.each / ours.each
        met.append(same("stock nbgrader's", ours.scores, stock.scores))
        claim = f"{ratio:.0f} times as fast, {stock.cpu / ours.cpu:.0f} by CPU (target {SPEED_UP})"
        met.append(verdict(claim, ratio >= SPEED_UP))
        turns = zip(stock_rounds, our_rounds, strict=True)
        print("        by round:", *(f"{theirs.each / own.each:.0f}" for theirs, own in turns))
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
    parser.add_argument("--sample", type=int, default=2, help="how many stock grades in a round")
    parser.add_argument("--rounds", type=int, default=3, help="turns for each (default 3)")
    parser.add_argument(
        "--all", action="store_true", help="stock grades them all: most of an hour a unit"
    )
    parser.add_argument("--large", type=int, default=0, help="also grade a class of this size")
    options = parser.parse_args()
    size, large = options.size, options.large
    sample, rounds = (size, 1) if options.all else (options.sample, options.rounds)
    if 0 < sample < CORES or rounds < 1 or sample * rounds > size or 0 < large < size:
        parser.error(f"give {CORES} <= --sample, and --sample times --rounds <= --size <= --large")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    met: list[bool] = []
    for unit in options.unit or unit_names():
        with tempfile.TemporaryDirectory() as folder:
            met += compare(Path(folder), unit, size, sample, rounds, large)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
