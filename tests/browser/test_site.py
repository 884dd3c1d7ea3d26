"""A student's visit to a built site, served from a sub-path with every other host blocked."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from craps_course.catalog import load_unit, unit_names
from craps_course.cli import main
from craps_course.cli.course_folder import find_lessons
from tests.browser.conftest import barriers_on
from tests.browser.sites import (
    download,
    hosted,
    leave_dialog,
    open_lesson,
    press,
    save,
    shoot,
    visit,
)

pytestmark = pytest.mark.slow
RIGHT = "def calculate_sum_dice(first, second):\n    return first + second  # mine"
DICE, ANSWER = "craps/02_dice.ipynb", "answer-calculate_sum_dice"
HOLD_SAVES = """async () => {
  const { alone } = await import("../course/work.js");
  await new Promise((held) => alone(() => new Promise((free) => held(void (window.free = free)))));
}"""
NOTE_WAITS = """window.told = {};
new MutationObserver(() => {
  for (const id of ["course-loading", "course-waiting"]) {
    told[id] ||= document.getElementById(id)?.textContent;
  }
}).observe(document, { childList: true, subtree: true });"""
# An update that changes no cell's text, as when only the points have changed.
RESTAMP = """async (path) => {
  const { replaceFiles, savedFiles } = await import("../course/work.js");
  const { withVersion } = await import("../course/files.js");
  await replaceFiles([{ path, file: withVersion((await savedFiles()).get(path), "2") }], "update");
}"""
# As the first release's JupyterLite left a lesson: with no version in it, and no earlier copies.
SAVE_AS_RELEASED = """([path, content]) => new Promise((done) => {
  const opening = indexedDB.open(`JupyterLite Storage - ${location.pathname}`, 9);
  opening.onupgradeneeded = ({ target: { result, transaction } }) => {
    const [name, time] = [path.split("/").pop(), "2026-10-01T12:00:00.000Z"];
    const about = { name, path, created: time, last_modified: time, writable: true, size: 1 };
    if (!result.objectStoreNames.contains("files")) result.createObjectStore("files");
    transaction.objectStore("files").put({ ...about, type: "notebook", format: "json", content }, path);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""  # noqa: E501


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "site"
    assert main(["site", str(out)]) == 0
    return out


@pytest.fixture
def site(built, tmp_path):
    with hosted(tmp_path, find_lessons()) as site:
        site.out.symlink_to(built)
        yield site


def answered(site, source, path=DICE):
    notebook = json.loads((site.folder / path).read_bytes())
    next(cell for cell in notebook["cells"] if cell["id"] == ANSWER)["source"] = source
    return notebook


def set_answer(page, source, then=""):
    """In one step, so that no autosave comes between the edit and what follows it."""
    script = f"""([id, source]) => {{
      const {{ context }} = jupyterapp.shell.currentWidget;
      [...context.model.cells].find((cell) => cell.id === id).sharedModel.setSource(source);
      {then}
    }}"""
    page.evaluate(script, [ANSWER, source])


def test_two_tabs_an_upload_and_a_reload_lose_no_answer(browser, site):
    one = visit(browser, site, [])
    one.add_init_script(NOTE_WAITS)
    two = one.context.new_page()
    for page in (one, two):
        page.goto(f"{site.address}lab/index.html?path={DICE}")
        expect(page.locator(".jp-Notebook")).to_contain_text("def calculate_sum_dice")
    first, second = one.locator(".jp-Notebook"), two.locator(".jp-Notebook")
    assert "Opening your lesson" in one.evaluate("told['course-loading']")
    assert "Starting Python" in one.evaluate("told['course-waiting']")

    set_answer(one, "# from the first tab", then="return context.save()")
    expect(second).to_contain_text("# from the first tab")
    # Both at once: the first to save has the file, and the other's edit is kept.
    two.evaluate(HOLD_SAVES)
    set_answer(one, "# saved first", then="context.save()")
    one.evaluate("async () => { while (!(await navigator.locks.query()).pending.length); }")
    set_answer(two, "# saved second", then="context.save(); free()")
    expect(second).to_contain_text("# saved first")
    expect(two.locator("#course-copy")).to_contain_text("kept as an earlier copy")
    expect(press(two, "Earlier copies")).to_contain_text("# saved second")
    expect(two.locator(".jp-Dialog")).to_have_count(0)
    two.close()

    (upload := site.scratch / "02_dice.ipynb").write_text(json.dumps(answered(site, "# uploaded")))
    with one.expect_file_chooser() as chooser:
        one.locator(".jp-FileBrowser [title^=Upload]").first.click()
    chooser.value.set_files(upload)
    one.locator(".jp-Dialog").get_by_role("button", name="Overwrite").click()
    expect(first).to_contain_text("# uploaded")
    save(one)
    expect(first).to_contain_text("# uploaded")
    expect(one.locator(".jp-Dialog")).to_have_count(0)
    row = press(one, "Earlier copies").get_by_role("listitem").filter(has_text="# saved first")
    expect(row).to_contain_text("before it was replaced")
    shoot(one, site, "earlier")
    row.get_by_role("button", name="Restore").click()
    expect(first).to_contain_text("# saved first")
    leave_dialog(one)
    one.evaluate(RESTAMP, DICE)
    one.wait_for_function(
        "jupyterapp.shell.currentWidget.model.getMetadata('craps_course_version') === '2'"
    )

    one.on("dialog", lambda question: question.accept())
    with one.expect_navigation():
        set_answer(one, "# typed just before a reload", then="location.reload()")
    expect(first).to_contain_text("# typed just before a reload")
    one.evaluate("path => jupyterapp.serviceManager.contents.delete(path)", DICE)
    expect(press(one, "Earlier copies")).to_contain_text("# typed just before a reload")
    one.context.close()


def test_earlier_copies_are_few_and_typing_never_pushes_out_a_lost_answer(browser, site):
    page = visit(browser, site, [])
    page.goto(site.address)
    versions = [answered(site, RIGHT), *(answered(site, f"x = {n}0") for n in range(20))]
    keep = """async ([path, versions]) => {
      const { replaceFiles } = await import("./course/work.js");
      for (const content of versions) {
        await replaceFiles([{ path, file: { format: "json", content } }], "edit");
      }
    }"""
    page.evaluate(keep, [DICE, versions])
    rows = press(page, "Earlier copies").get_by_role("listitem")
    expect(rows).to_have_count(15)
    expect(rows.first).to_contain_text("x = 180")
    expect(rows.last).to_contain_text("# mine")
    page.context.close()


def test_work_from_the_first_release_is_counted_copied_and_brought_back(browser, site):
    page = visit(browser, site, [])
    page.goto(site.address)
    page.evaluate(SAVE_AS_RELEASED, [DICE, answered(site, RIGHT)])
    page.reload()
    expect_one_exercise_done(page)
    expect(page.locator("#kept")).to_contain_text("has not promised to keep your work")
    page.screenshot(path=site.scratch / "front.png", full_page=True)
    with page.expect_download() as started:
        press(page, "Save a copy")
    started.value.save_as(copy := site.scratch / started.value.suggested_filename)
    page.context.close()

    page = visit(browser, site, [])
    page.goto(site.address)
    (cut := site.scratch / "cut.zip").write_bytes(copy.read_bytes()[:-40])
    dialog = press(page, "Bring my work back")
    dialog.get_by_label("Your saved work").set_input_files([copy, cut])
    expect(dialog).to_contain_text("cut.zip is a damaged zip")
    expect(dialog).to_contain_text("Brings back calculate_sum_dice")
    expect(page.locator("#carry-on")).to_have_text("Start the first lesson")
    assert barriers_on(page) == []
    shoot(page, site, "bring-back")
    press(page, "Bring these back")
    expect_one_exercise_done(page)
    page.context.close()


def expect_one_exercise_done(page):
    expect(page.locator("[data-unit=craps] .progress")).to_contain_text(re.compile("^1 of .* pass"))
    expect(page.locator("[data-unit=blackjack] .progress")).to_have_text("Not started")
    link = page.get_by_role("link", name="Carry on: Craps, Dice")
    expect(link).to_have_attribute("href", re.compile(r"path=craps%2F02_dice\.ipynb$"))


def test_a_student_learns_plays_and_hands_in_with_nothing_installed(browser, site, solutions):
    outside = []
    page = visit(browser, site, outside)
    page.goto(site.address)
    expect(page.get_by_role("link", name="Play my game")).to_have_count(len(unit_names()))

    solve_an_exercise(page, site)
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


def find_the_work_again(page, site):
    trips = []
    page.context.on("request", lambda sent: trips.extend(re.findall("api/drive$", sent.url)))
    lesson = open_lesson(page, site, "craps/08_testing.ipynb")
    assert 0 < len(trips) < 2 * len(load_unit("craps").lessons)
    seen = lesson.add("scratch", "print(calculate_sum_dice(3, 4))", below="set-up")
    expect(seen).to_have_text("7")
    chart = "%load_ext craps_course.labs.craps\nfrom craps_course.labs.craps import *\ntip_chart()"
    expect(lesson.run("scratch", chart).locator("svg, img").first).to_be_visible()
    tests = lesson.run("scratch", "%%pytest\ndef test_tip(): assert dealer_tip(50) == 5")
    expect(tests).to_contain_text("Tests passed: 1 of 1.")
    return lesson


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
        expect(table.locator(".ct-blocker:visible, .ct-waiting")).to_have_count(0)
        shoot(page, site, f"play-{unit}")
    listing = "jupyterapp.serviceManager.contents.get('craps/.craps-course-listing')"
    assert "01_" in str(page.frames[1].evaluate(listing)["content"])
    status = table.locator(".ct-status")
    table.get_by_label("Your answer").click()
    for typed, reply in (("250", "You have $250."), ("40", "$40 is on")):
        page.keyboard.type(typed + "\n")
        expect(status).to_contain_text(reply)
    table.get_by_label("Load dice").select_option("7")
    table.locator(".ct-first").click()
    expect(status).to_contain_text("You win. You have $290.")
    shoot(page, site, "won")
