"""Chromium, and a real JupyterLab started by `craps-course start`.

`page` is a fresh tab. `lab` serves a course folder for a whole test module. `open_lesson` gives
a `Notebook` to type in and run, as in `open_lesson("craps/02_dice.ipynb").run("set-up")`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright

WAIT_MS = 90_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    """Module-wide, because Playwright's event loop would trip up other tests' kernels."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=next(filter(None, found), None), args=QUIET
            )
        except Error as error:
            if os.environ.get("CI") or "Executable doesn't exist" not in str(error):
                raise
            pytest.skip("Chromium is not installed. Run: playwright install chromium")
        expect.set_options(timeout=WAIT_MS)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 1000})
    context.set_default_timeout(WAIT_MS)
    yield context.new_page()
    context.close()


def barriers_on(page, selector="html"):
    """Lists axe-core's serious and critical findings within a selector."""
    return [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
        for rule in Axe().run(page, selector).response["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


@pytest.fixture
def barriers(page):
    return partial(barriers_on, page)


@dataclass
class Lab:
    folder: Path
    address: str
    token: str

    def url(self, notebook):
        return f"{self.address}/lab/tree/{notebook}?reset&token={self.token}"


@contextmanager
def served(home, *arguments):
    """The address of a command's server.

    It is started as from an environment that is not activated, by a user with an empty home.
    """
    command = [sys.executable, "-m", "craps_course", *arguments, "--no-browser", "--port", "0"]
    environment = {**os.environ, "HOME": str(home), "PATH": os.defpath}
    with subprocess.Popen(
        command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            lines = (re.search(r"http://\S+token=\w+\S*", line) for line in server.stdout)
            found = next(filter(None, lines), None)
            assert found, f"craps-course {arguments[0]} gave no address"
            yield found[0]
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with served(home, "start") as address:
        found = re.match(r"(http://[\d.:]+)/\S*token=(\w+)", address)
        yield Lab(home / "my-course", found[1], found[2])


class Notebook:
    """An open lesson, whose cells are named by their ids."""

    def __init__(self, page, lab, name):
        self.page, self.path = page, lab.folder / name
        self.ids = [cell["id"] for cell in json.loads(self.path.read_bytes())["cells"]]
        page.goto(lab.url(name))
        # The notebook that was open before may be restored first.
        tab = page.locator(".lm-DockPanel-tabBar .lm-mod-current")
        expect(tab).to_contain_text(self.path.name)
        # The toolbar's indicator is no guide: it says "idle" before the notebook has loaded.
        expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")

    def cell(self, cell_id):
        index = self.ids.index(cell_id)
        cell = self.page.locator(f'.jp-Notebook:visible [data-windowed-list-index="{index}"]')
        cell.scroll_into_view_if_needed()
        return cell

    def type(self, cell_id, source):
        """Replace a cell's text, without running it."""
        self.cell(cell_id).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def run(self, cell_id, source=None):
        """Run a cell to its end, after typing `source` if given. Returns its output area."""
        if source is not None:
            self.type(cell_id, source)
        cell = self.cell(cell_id)
        prompt = cell.locator(".jp-InputPrompt")
        before = prompt.text_content()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+Enter")
        expect(prompt).to_have_text(re.compile(rf"^(?!{re.escape(before)}$)\[\d+\]:$"))
        return cell.locator(".jp-OutputArea").first

    def add(self, cell_id, source, below):
        """Type a new cell under another and run it. `cell_id` is the test's own name for it."""
        self.cell(below).locator(".jp-InputPrompt").click()
        self.page.keyboard.press("Escape")
        self.page.keyboard.press("b")
        self.ids.insert(self.ids.index(below) + 1, cell_id)
        expect(self.cell(cell_id)).to_have_class(re.compile("jp-mod-active"))
        return self.run(cell_id, source)

    def save(self):
        with self.page.expect_response(
            lambda reply: reply.request.method == "PUT" and self.path.name in reply.url
        ):
            self.page.keyboard.press("ControlOrMeta+s")


@pytest.fixture
def open_lesson(page, lab):
    """Opens a lesson. Its kernel is stopped after the test."""
    yield lambda name: Notebook(page, lab, name)
    headers = {"Authorization": f"token {lab.token}"}
    page.goto("about:blank")
    for session in page.request.get(f"{lab.address}/api/sessions", headers=headers).json():
        page.request.delete(f"{lab.address}/api/sessions/{session['id']}", headers=headers)
