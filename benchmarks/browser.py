"""Times each unit's gold button in Chromium, from the click until the page shows the result.

The peer is the browser's own share: a click that changes a line of text with no kernel.
It needs the `test` extra. Run from the checkout: python benchmarks/browser.py
"""

import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from craps_course.catalog import unit_names

SOLUTIONS = Path(__file__).resolve().parent.parent / "solutions"
TARGET_MS = 100
CLICKS = 30
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
BUTTON = ".ct-first:enabled, [data-do=roll]"
BARE = """<div class="ct-table"><button class="ct-first" onclick="this.innerText++">0</button>"""
# The time is that of the frame after the last change to the table's text.
TIME_A_CLICK = """button => new Promise(resolve => {
    const table = button.closest(".ct-table"), start = performance.now();
    let text = table.textContent, shown, timer;
    const watcher = new MutationObserver(() => {
        if (table.textContent === text) return;
        text = table.textContent;
        requestAnimationFrame(() => shown = performance.now() - start);
        clearTimeout(timer);
        timer = setTimeout(() => { watcher.disconnect(); resolve(shown); }, 400);
    });
    watcher.observe(table, {subtree: true, childList: true, characterData: true});
    timer = setTimeout(resolve, 5000);
    button.click();
})"""


@contextmanager
def served(unit: str) -> Iterator[str]:
    command = [sys.executable, "-m", "craps_course", "play", unit, "--from", str(SOLUTIONS / unit)]
    command += ["--seed", "1", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def time_clicks(page: Page) -> list[float]:
    times = [page.locator(BUTTON).first.evaluate(TIME_A_CLICK) for _ in range(CLICKS)]
    if None in times:
        raise SystemExit("A click changed nothing on the page.")
    return times


def main() -> int:
    medians = []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = chromium.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        page.set_content(BARE)
        peer = statistics.median(time_clicks(page))
        print(f"{CLICKS} clicks each. Target {TARGET_MS} ms; a bare button takes {peer:.0f} ms.")
        for unit in unit_names():
            with served(unit) as address:
                page.goto(address)
                times = time_clicks(page)
            medians.append(statistics.median(times))
            print(f"  {unit:10} median {medians[-1]:3.0f} ms   slowest {max(times):3.0f} ms")
    return int(max(medians) >= TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
