"""Times reading and loading a long program, as a multiple of plain Python's `exec`.

The multiple stays level as the program grows if reading is linear.

    python benchmarks/reading.py [SIZE...]
"""

import sys
import time
from collections.abc import Callable

from craps_course.harness import LocalRunner, Request
from craps_course.workbook import Document, resolve

SHAPES: dict[str, Callable[[int], str]] = {
    "assignments": lambda n: f"name{n} = name{n - 1} + 1\n",
    "functions": lambda n: f"def name{n}():\n    return name{n - 1}\n",
    "method calls": lambda n: f"name{n} = []\nname{n}.append(len([name{n - 1}]))\n",
}


def multiple(shape: str, size: int) -> float:
    steps = "".join(map(SHAPES[shape], range(1, size + 1)))
    source = f"name0 = {size}\n{steps}def answer():\n    return bool(name{size})"
    began = time.process_time()
    exec(source, {})
    python = time.process_time() - began
    began = time.process_time()
    work = resolve([Document.of_source(source)], ["answer"])
    assert LocalRunner(work.program).run(Request("answer")).value is True
    return (time.process_time() - began) / python


if __name__ == "__main__":
    for shape in SHAPES:
        for size in map(int, sys.argv[1:] or ["1000", "4000", "16000"]):
            print(f"{shape:13} {size:6,} {multiple(shape, size):5.0f} times plain Python")
