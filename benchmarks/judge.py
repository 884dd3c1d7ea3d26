"""Times the judging of one craps `main()`, on each synthetic program in tests/answers/craps.

The peer is a transcript test: the same program run by a new Python, once for each of two
sittings. Run from the checkout: python benchmarks/judge.py
"""

import resource
import statistics
import subprocess
import sys
from pathlib import Path

from timing import milliseconds

from craps_course.catalog import load_unit
from craps_course.checking import Answers, Marker, Unit, load_answers
from craps_course.teach.bank import right_programs, wrong_programs
from craps_course.workbook import Document, resolve

CHECKOUT = Path(__file__).resolve().parent.parent
BANK = CHECKOUT / "tests/answers/craps"
TARGET_MS = 100
TRANSCRIPTS = ("100\n20\nno\n", "100\n150\n20\nyes\nyes\n50\n10\nno\n")


def time_main(unit: Unit, answers: Answers, source: str) -> float:
    """Hidden sittings, learning the questions and finding the smallest failure all count."""
    with Marker(unit, resolve([Document.of_source(source)], unit.names), answers) as marker:
        for exercise in unit.exercises[: unit.exercises.index(unit.exercise("main"))]:
            marker.result(exercise.id)
        return milliseconds(lambda: marker.result("main"))


def time_transcripts(source: str) -> float:
    def children() -> float:
        return 1000 * sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = children()
    for typed in TRANSCRIPTS:
        command = [sys.executable, "-c", f"__name__ = 'work'\n{source}\nmain()"]
        subprocess.run(command, input=typed, text=True, capture_output=True, check=True)
    return children() - start


def main() -> int:
    unit = load_unit("craps")
    answers = load_answers(CHECKOUT / "solutions", unit)
    right = right_programs(BANK)
    wrong = {each.name: each.source for each in wrong_programs(BANK) if each.exercise == "main"}
    peer = statistics.median(time_transcripts(right["as_taught"]) for _ in range(9))
    print(f"CPU time for one main(). Target {TARGET_MS} ms; two transcripts take {peer:.0f} ms.")
    medians = []
    for kind, sources in (("right", right), ("wrong", wrong)):
        times = {name: time_main(unit, answers, source) for name, source in sources.items()}
        slowest = max(times, key=times.__getitem__)
        medians.append(statistics.median(times.values()))
        over = sum(each >= TARGET_MS for each in times.values())
        print(
            f"  {len(times)} {kind}: median {medians[-1]:.0f} ms, {medians[-1] / peer:.1f} x the "
            f"transcripts. {over} over the target; slowest {times[slowest]:.0f} ms ({slowest})"
        )
    return int(max(medians) >= TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
