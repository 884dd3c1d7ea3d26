"""Times a built site in Chromium, from a lesson's link until its set-up cell says "Ready".

The peers are a notebook with one bare cell on the same site, and the same visits to the site of
release 0.1.0, which is taken from git. Each figure is the median of several rounds, and CPU is that
of all the browser's processes. It needs the `test` and `site` extras. Given sites that are already
built, it builds none.
Run from the checkout: python benchmarks/site_start.py [SITE [EARLIER_SITE]]
"""

import json
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Playwright, sync_playwright

BESIDE_BARE, BESIDE_EARLIER = 1.25, 0.5
HEADINGS = {
    "lesson, seconds": math.inf,
    "bare, seconds": math.inf,
    "lesson over bare": BESIDE_BARE,
    "over earlier": BESIDE_EARLIER,
    "bare over earlier": BESIDE_EARLIER,
}
"""Each with the most that its wall time may be."""
LESSONS, ROUNDS = 4, 7
EARLIER_ROUNDS = 3
"""The earlier site is slow, and is in only so many."""
RELEASE = "96482d7"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
BARE = "bare.ipynb"
BARE_NOTEBOOK = {
    "nbformat": 4,
    "nbformat_minor": 5,
    "metadata": {"kernelspec": {"name": "python", "display_name": "Python"}},
    "cells": [
        {"id": "bare", "cell_type": "code", "metadata": {}, "outputs": [], "source": "'Ready:'"}
    ],
}
RUN_FIRST_CELL = """async (path) => {
    while (window.jupyterapp?.shell.currentWidget?.context?.path !== path) {
        await new Promise((wake) => setTimeout(wake, 25));
    }
    const { context, content } = jupyterapp.shell.currentWidget;
    await Promise.all([context.ready, context.sessionContext.ready]);
    content.activeCellIndex = content.widgets.findIndex((cell) => cell.model.type === "code");
    await jupyterapp.commands.execute("notebook:run-cell");
    return JSON.stringify(content.activeCell.model.outputs.toJSON());
}"""


class Wait(NamedTuple):
    wall: float
    cpu: float

    def over(self, other: "Wait") -> "Wait":
        return Wait(self.wall / other.wall, self.cpu / other.cpu)

    def __str__(self) -> str:
        return f"{self.wall:6.2f} {self.cpu:6.2f}"


class Host(SimpleHTTPRequestHandler):
    """Serves the site with the bare notebook added, and lets browsers keep its files."""

    def do_GET(self) -> None:
        if self.path == f"/files/{BARE}":
            self.send_json(BARE_NOTEBOOK)
        elif self.path == "/api/contents/all.json":
            listing = json.loads(Path(self.translate_path(self.path)).read_bytes())
            entry = {"name": BARE, "path": BARE, "type": "notebook"}
            listing["content"].append(listing["content"][0] | entry)
            self.send_json(listing)
        else:
            super().do_GET()

    def send_json(self, value: object) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def browser_cpu() -> float:
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4]) if "chrom" in process.name() else 0
    return seconds


@contextmanager
def visitor(playwright: Playwright, site: Path) -> Iterator[Callable[[str], Wait]]:
    """Opens a notebook of the site on each call, in a browser that had never seen the site."""

    def visit(path: str) -> Wait:
        page.wait_for_timeout(2000)
        wall, cpu = time.perf_counter(), browser_cpu()
        page.goto(f"http://127.0.0.1:{server.server_port}/lab/index.html?path={path}", timeout=0)
        output = page.evaluate(RUN_FIRST_CELL, path)
        wait = Wait(time.perf_counter() - wall, browser_cpu() - cpu)
        if "Ready:" not in output:
            raise SystemExit(f"{path} did not get ready: {output}")
        page.evaluate("jupyterapp.commands.execute('docmanager:save')")
        # JupyterLab takes a moment to store which tabs are open.
        page.wait_for_timeout(1500)
        page.goto("about:blank")
        return wait

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site)) as server,
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=QUIET
        ) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.pages[0]
        yield visit
        server.shutdown()


def measure(playwright: Playwright, sites: list[Path]) -> list[list[Wait]]:
    """For each visit in turn: the lesson's wait and the bare cell's, on one site after another.

    Each of those has a browser to itself. They take turns, since a machine's speed drifts.
    """
    paths = sorted(sites[0].glob("files/craps/*.ipynb"))[:LESSONS]
    with ExitStack() as browsers:
        pairs = [[browsers.enter_context(visitor(playwright, s)) for _ in range(2)] for s in sites]
        return [
            [wait for lesson, bare in pairs for wait in (lesson(f"craps/{path.name}"), bare(BARE))]
            for path in paths
        ]


def figures(lesson: Wait, bare: Wait, *earlier: Wait) -> list[Wait]:
    """One for each of `HEADINGS`, as far as they were measured."""
    return [lesson, bare, lesson.over(bare), *map(Wait.over, (lesson, bare), earlier)]


def median(waits: Iterable[Wait | None]) -> Wait:
    return Wait(*map(statistics.median, zip(*filter(None, waits), strict=True)))


def build(commit: str, scratch: Path) -> Path:
    """That commit's site, made by its own code."""
    archive, checkout, site = (scratch / f"{commit}{end}" for end in (".zip", "", "-site"))
    subprocess.run(["git", "archive", "--output", archive, commit], check=True)
    shutil.unpack_archive(archive, checkout)
    command = [sys.executable, "-m", "craps_course", "site", str(site)]
    subprocess.run(command, check=True, cwd=checkout, stdout=subprocess.DEVNULL)
    return site


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        given = [Path(site) for site in sys.argv[1:3]]
        sites = given or [build(commit, Path(scratch)) for commit in ("HEAD", RELEASE)]
        rounds = [measure(playwright, sites[: 1 + (n < EARLIER_ROUNDS)]) for n in range(ROUNDS)]
    columns = list(HEADINGS)[: 1 + 2 * len(sites)]
    print("visit" + "".join(f"{heading:>18}" for heading in columns))
    print(" " * 5 + "       wall    CPU" * len(columns))
    missed = False
    for number, visits in enumerate(zip(*rounds, strict=True), 1):
        row = list(map(median, zip_longest(*(figures(*waits) for waits in visits))))
        missed |= any(cell.wall > most for cell, most in zip(row, HEADINGS.values(), strict=False))
        print(f"{number:5}" + "".join(f"{cell!s:>18}" for cell in row))
    print(f"Targets, in wall time: {BESIDE_BARE} over bare, {BESIDE_EARLIER} over earlier.")
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
