"""Times a built site in Chromium, from a lesson's link until its set-up cell says "Ready".

The peers are a notebook with one bare cell on the same site, and the same visits to the site of
release 0.1.0, which is taken from git. CPU is that of all the browser's processes. It needs the
`test` and `site` extras. Given sites that are already built, it builds none.
Run from the checkout: python benchmarks/site_start.py [SITE [EARLIER_SITE]]
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Playwright, sync_playwright

BESIDE_BARE, BESIDE_EARLIER = 1.25, 0.5
LESSONS = 4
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


def visits(playwright: Playwright, port: int, paths: list[str]) -> list[Wait]:
    """Opens each in turn, in a browser that has never seen the site."""
    waits = []
    with tempfile.TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=QUIET
        )
        page = browser.pages[0]
        for path in paths:
            page.goto("about:blank")
            page.wait_for_timeout(2000)
            wall, cpu = time.perf_counter(), browser_cpu()
            page.goto(f"http://127.0.0.1:{port}/lab/index.html?path={path}", timeout=0)
            output = page.evaluate(RUN_FIRST_CELL, path)
            waits.append(Wait(time.perf_counter() - wall, browser_cpu() - cpu))
            if "Ready:" not in output:
                raise SystemExit(f"{path} did not get ready: {output}")
            page.evaluate("jupyterapp.commands.execute('docmanager:save')")
            # JupyterLab takes a moment to store which tabs are open.
            page.wait_for_timeout(1500)
        browser.close()
    return waits


def measure(playwright: Playwright, site: Path) -> dict[str, tuple[Wait, Wait]]:
    """Each visit's wait, with the bare cell's on a first visit or a later one to match."""
    lessons = [f"craps/{path.name}" for path in sorted(site.glob("files/craps/*.ipynb"))[:LESSONS]]
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, *again = visits(playwright, server.server_port, [BARE] * 3)
        waits = visits(playwright, server.server_port, lessons)
        server.shutdown()
    later = Wait(*map(statistics.mean, zip(*again, strict=True)))
    return {
        "bare, first visit": (first, first),
        "bare, later": (later, later),
        **{f"lesson {n}": (wait, later if n > 1 else first) for n, wait in enumerate(waits, 1)},
    }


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
        now, *earlier = [measure(playwright, site) for site in sites]
    headings = ["seconds", "over bare", *["earlier site", "over earlier"] * len(earlier)]
    print(" " * 18 + "".join(f"{heading:>16}" for heading in headings))
    print(" " * 18 + "     wall    CPU" * len(headings))
    missed = False
    for name, (wait, bare) in now.items():
        row = [wait, wait.over(bare)]
        for site in earlier:
            row += [site[name][0], wait.over(site[name][0])]
        missed |= row[1].wall > BESIDE_BARE or (bool(earlier) and row[3].wall > BESIDE_EARLIER)
        print(f"{name:18}" + "".join(f"{cell!s:>16}" for cell in row))
    print(f"Targets, in wall time: {BESIDE_BARE} over bare, {BESIDE_EARLIER} over earlier.")
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
