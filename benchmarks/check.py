"""Times `check` in a real kernel, beside nbgrader's own Validate on one of the same lessons.

Run from the checkout: python benchmarks/check.py
"""

import contextlib
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from jupyter_client.manager import start_new_kernel
from nbgrader.validator import Validator

from craps_course.catalog import load_unit
from craps_course.launch import jupyter_environment
from craps_course.workbook import read_document

TARGET_SECONDS = 0.3
REPEATS = 5
SOLUTIONS = Path("solutions/craps").resolve()
LESSON = "06_main.ipynb"


def run(client: Any, code: str) -> tuple[float, str]:
    """Seconds from sending a cell to its reply, and the text that it showed."""
    shown: list[str] = []

    def collect(message: dict[str, Any]) -> None:
        shown.append(message["content"].get("data", {}).get("text/plain", ""))

    start = time.perf_counter()
    reply = client.execute_interactive(code, output_hook=collect, timeout=120)
    seconds = time.perf_counter() - start
    if reply["content"]["status"] != "ok":
        raise SystemExit(f"{code} failed: {reply['content']['evalue']}")
    return seconds, "".join(shown)


def cases() -> list[tuple[str, str, str, str]]:
    """Each has a title, a cell to run first, an exercise and the status that it should get."""
    cells = read_document(SOLUTIONS / LESSON).cells
    main = next(cell.source for cell in cells if cell.id == "answer-main")
    endless = "def first_roll_result(total):\n    while True:\n        total += 1"
    return [
        *((each.id, "", each.id, "Passed") for each in load_unit("craps").exercises),
        ("main, wrong", main.replace("balance - wager", "balance"), "main", "Not yet"),
        ("an endless loop", endless, "first_roll_result", "Not yet"),
    ]


def time_checks() -> list[float]:
    manager, client = start_new_kernel()
    medians = []
    try:
        seconds, _ = run(client, 'from craps_course import *\nstart_lesson("craps", 6)')
        print(f"The set-up cell: {seconds * 1000:.0f} ms\n\n{'':26}{'first':>8}{'median':>11}")
        for title, cell, exercise, status in cases():
            run(client, cell)
            runs = [run(client, f'check("{exercise}")') for _ in range(REPEATS)]
            if not runs[0][1].startswith(status):
                raise SystemExit(f"{title} gave: {runs[0][1]}")
            medians.append(statistics.median(seconds for seconds, _ in runs))
            print(f"{title:26}{runs[0][0] * 1000:5.0f} ms{medians[-1] * 1000:8.0f} ms")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    return medians


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, jupyter_environment() as environment:
        shutil.copytree(SOLUTIONS, folder, dirs_exist_ok=True)
        with contextlib.chdir(folder), patch.dict(os.environ, environment):
            slowest = max(time_checks())
            start = time.perf_counter()
            Validator().validate(str(Path(folder, LESSON)))
            peer = time.perf_counter() - start
    print(f"\nSlowest check: {slowest:.3f} s (target {TARGET_SECONDS} s)")
    print(f"nbgrader's Validate on {LESSON}: {peer:.2f} s, {peer / slowest:.0f} times as long")
    return int(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
