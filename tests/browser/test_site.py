"""A student's visit to a built site, served from a sub-path with every other host blocked."""

import json
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from craps_course.catalog import load_unit, unit_names
from craps_course.cli import main
from craps_course.cli.course_folder import find_lessons
from tests.browser.conftest import Notebook

pytestmark = pytest.mark.slow
WAIT_MS = 240_000
"""A kernel compiles IPython as it starts, which is slow on a loaded machine."""
SUB_PATH = "teaching/python"
OTHER_HOST = re.compile(r"^https?://(?!127\.0\.0\.1:).*")
RIGHT = "def calculate_sum_dice(first, second):\n    return first + second  # mine"
SLOW_STORAGE = """
const get = IDBObjectStore.prototype.get;
IDBObjectStore.prototype.get = function (key) {
  const request = get.call(this, key);
  const late = (reply) => request.addEventListener("success", () => setTimeout(reply, 700));
  if (this.name === "files") Object.defineProperty(request, "onsuccess", { set: late });
  return request;
};
"""


class FileHost(SimpleHTTPRequestHandler):
    """Lets browsers keep files for an hour, as real hosts do. As a proxy, it forwards nothing."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    out, lessons = tmp_path / "www" / SUB_PATH, tmp_path / "lessons"
    shutil.copytree(find_lessons(), lessons)
    assert main(["site", str(out), "--lessons", str(lessons)]) == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(FileHost, directory=tmp_path / "www")) as s:
        threading.Thread(target=s.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{s.server_port}/{SUB_PATH}/"
        yield SimpleNamespace(out=out, folder=lessons, address=address, scratch=tmp_path)
        s.shutdown()


def visit(browser, site, outside, **options):
    """A tab in a new profile. Requests for other hosts fail, and are listed in `outside`.

    A proxy blocks them, since routing by Playwright would turn the browser's cache off.
    """
    proxy = {"server": site.address.removesuffix(f"/{SUB_PATH}/"), "bypass": "127.0.0.1"}
    context = browser.new_context(viewport={"width": 1366, "height": 800}, proxy=proxy, **options)
    context.set_default_timeout(WAIT_MS)
    context.on("request", lambda sent: outside.extend(OTHER_HOST.findall(sent.url)))
    return context.new_page()


def open_lesson(page, site, name):
    """By its link on the front page."""
    page.goto(site.address)
    link = page.locator(f'li a[href$="{name}"]').evaluate("link => link.href")
    lesson = Notebook(page, SimpleNamespace(folder=site.folder, url=lambda _: link), name)
    expect(lesson.run("set-up")).to_contain_text("Ready:")
    return lesson


def save(page):
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)


def shoot(page, site, name):
    page.screenshot(path=site.scratch / f"{name}.png")


def test_a_link_shows_its_lesson_however_slowly_the_last_visits_tabs_come_back(browser, site):
    page = visit(browser, site, [])
    tabs = page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab")
    front = page.locator(".lm-DockPanel-tabBar .lm-mod-current")
    page.goto(site.address)
    page.locator('li a[href$="craps/02_dice.ipynb"]').click()
    expect(front).to_have_text("02_dice.ipynb")
    wait_until_remembered(page, "02_dice.ipynb")

    page.add_init_script(SLOW_STORAGE)
    page.goto(site.address)
    page.locator('li a[href$="craps/08_testing.ipynb"]').click()
    expect(tabs).to_have_text(["02_dice.ipynb", "08_testing.ipynb"])
    expect(front).to_have_text("08_testing.ipynb")
    expect(page.locator(".jp-DirListing")).to_contain_text("03_first_roll.ipynb")
    # Otherwise a reload would leave the lesson that the student has moved on to.
    expect(page).to_have_url(f"{site.address}lab/index.html")

    page.goto(f"{site.address}lab/index.html?path=craps/gone.ipynb")
    expect(page.get_by_role("dialog")).to_contain_text("craps/gone.ipynb")
    page.context.close()


def wait_until_remembered(page, name):
    """JupyterLite stores which tab is in front a moment after it changes."""
    stored = """async (name) => {
      for (;;) {
        const { data } = await jupyterapp.serviceManager.workspaces.fetch("default");
        if (data["layout-restorer:data"]?.main?.current?.endsWith(name)) return true;
        await new Promise((wake) => setTimeout(wake, 100));
      }
    }"""
    page.wait_for_function(stored, arg=name)


def test_a_student_learns_plays_and_hands_in_with_nothing_installed(browser, site, solutions):
    outside = []
    expect.set_options(timeout=WAIT_MS)
    page = visit(browser, site, outside)
    page.goto(site.address)
    expect(page.get_by_role("link", name="Play my game")).to_have_count(len(unit_names()))
    page.screenshot(path=site.scratch / "front.png", full_page=True)

    solve_an_exercise(page, site)
    update_the_site(site)
    lesson = find_the_work_again(page, site)
    hand_in_and_grade(lesson, site, solutions)
    finish_the_course(lesson, site, solutions)
    play_every_game(page, site)
    page.context.close()

    page = visit(browser, site, outside, service_workers="block")
    page.goto(site.address)
    expect(page.get_by_role("alert")).to_contain_text("blocking service workers")
    shoot(page, site, "blocked")
    page.context.close()
    assert outside == []


def solve_an_exercise(page, site):
    lesson = open_lesson(page, site, "craps/02_dice.ipynb")
    answer, check = "answer-calculate_sum_dice", "check-calculate_sum_dice"
    lesson.run(answer, "def calculate_sum_dice(first, second):\n    while True: first += 1")
    expect(lesson.run(check)).to_contain_text("never ends")
    shoot(page, site, "endless")
    loop = lesson.add("scratch", "while True: print('again')", below=check)
    expect(loop).to_contain_text("Does its loop ever end?")
    lesson.run("scratch", "from craps_course.ui.notebook import watchdog; watchdog.SECONDS = 1")
    expect(lesson.run("scratch", "while True: pass")).to_contain_text("has run for")
    hint = lesson.run("scratch", "watchdog.SECONDS = 30; hint('calculate_sum_dice')")
    expect(hint).to_contain_text("Hint 1")

    lesson.type("scratch", "print(input('Wager? ') * 2)")
    page.keyboard.press("ControlOrMeta+Enter")
    page.locator(".jp-Stdin-input").fill("7")
    page.locator(".jp-Stdin-input").press("Enter")
    expect(lesson.cell("scratch")).to_contain_text("77")
    expect(lesson.cell("scratch")).not_to_contain_text("[*]")
    guess = lesson.run("scratch", "%%predict 5 | 23\nprint('2' + '3')")
    guess.get_by_role("button", name="23").click()
    expect(guess.locator("pre")).to_be_visible()

    # A cell that is run again replaces its old self, which takes the cell's id.
    lesson.run(answer, RIGHT)
    lesson.run(answer, RIGHT.replace("calculate_sum_dice", "renamed"))
    expect(lesson.run(check)).not_to_contain_text("Passed")
    lesson.run(answer, RIGHT)
    expect(lesson.run(check)).to_contain_text("Passed")
    save(page)
    shoot(page, site, "solved")
    page.reload()
    expect(page.locator(".jp-Notebook")).to_contain_text("# mine")


def update_the_site(site):
    for name in ("02_dice.ipynb", "08_testing.ipynb"):
        path = site.folder / "craps" / name
        notebook = json.loads(path.read_bytes())
        notebook["cells"][0]["source"] = "# Second edition"
        path.write_text(json.dumps(notebook))
    assert main(["site", str(site.out), "--lessons", str(site.folder)]) == 0


def find_the_work_again(page, site):
    lesson = open_lesson(page, site, "craps/08_testing.ipynb")
    expect(page.locator(".jp-Notebook:visible")).to_contain_text("Second edition")
    seen = "print(calculate_sum_dice(3, 4), 'Second edition' in open('02_dice.ipynb').read())"
    expect(lesson.add("scratch", seen, below="set-up")).to_have_text("7 False")
    chart = "%load_ext craps_course.labs.craps\nfrom craps_course.labs.craps import *\ntip_chart()"
    expect(lesson.run("scratch", chart).locator("svg, img").first).to_be_visible()
    tests = lesson.run("scratch", "%%pytest\ndef test_tip(): assert dealer_tip(50) == 5")
    expect(tests).to_contain_text("Tests passed: 1 of 1.")
    return lesson


def download(lesson, site, button):
    output = lesson.run("scratch", "from craps_course import hand_in; hand_in()")
    with lesson.page.expect_download() as started:
        output.get_by_role("button", name=button).click()
    started.value.save_as(path := site.scratch / started.value.suggested_filename)
    return path


def hand_in_and_grade(lesson, site, solutions):
    (submissions := site.scratch / "class").mkdir()
    download(lesson, site, "to hand in").rename(submissions / "s001.zip")
    shoot(lesson.page, site, "hand-in")
    options = ["--unit", "craps", "--out", site.scratch / "graded", "--solutions", solutions]
    command = [sys.executable, "-m", "craps_course", "grade", submissions, *options]
    subprocess.run(command, check=True, cwd=site.scratch)
    results = json.loads((site.scratch / "graded/results.json").read_bytes())
    earned = load_unit("craps").exercise("calculate_sum_dice").points
    assert results["students"]["s001"]["score"] == earned


def finish_the_course(lesson, site, solutions):
    """Saves the reference answers in the browser, where they must pass as they do outside it."""
    names = [f"{u}/{each.file}" for u in unit_names() for each in load_unit(u).lessons]
    texts = {name: (solutions / name).read_text("utf-8") for name in names}
    del texts["craps/08_testing.ipynb"]
    (site.scratch / "www/finished.json").write_text(json.dumps(texts))
    code = """import json, pathlib, pyodide.http, craps_course.packing as p, craps_course.catalog as u
for name, text in json.load(pyodide.http.open_url('/finished.json')).items(): pathlib.Path('/drive', name).write_text(text)
print([r for n in u.unit_names() for r in p.pack(pathlib.Path('/drive', n), u.load_unit(n)).unfinished])"""  # noqa: E501
    lesson.run("scratch", "from craps_course.ui.notebook import watchdog; watchdog.SECONDS = 600")
    expect(lesson.run("scratch", code)).to_have_text("[]")
    program = download(lesson, site, "as a program")
    assert "def main(" in program.read_text("utf-8")
    save(lesson.page)


def play_every_game(page, site):
    table = page.frame_locator("iframe")
    for unit in reversed(unit_names()):
        page.goto(site.address)
        page.locator(f'a[href="play-{unit}.html"]').click()
        expect(table.locator(".ct-table").first).to_be_visible()
        expect(page.locator("#waiting")).to_have_count(0)
        expect(table.locator(".ct-blocker, .ct-waiting")).to_have_count(0)
        shoot(page, site, f"play-{unit}")
    status = table.locator(".ct-status")
    table.get_by_label("Your answer").click()
    for typed, reply in (("250", "You have $250."), ("40", "$40 is on")):
        page.keyboard.type(typed + "\n")
        expect(status).to_contain_text(reply)
    table.get_by_label("Load dice").select_option("7")
    table.locator(".ct-first").click()
    expect(status).to_contain_text("You win. You have $290.")
    shoot(page, site, "won")
