"""Coming back to the course once its kernels have gone."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
NOTES = ("then this cell, to open the table", "then this cell, to download your work")


def test_a_reopened_lesson_says_which_cell_to_run(open_lesson, lab, page, tmp_path):
    name = "craps/01_welcome.ipynb"
    lesson = open_lesson(name)
    lesson.run("set-up")
    lesson.add("buttons", "hand_in()", below="set-up")
    expect(lesson.add("table", "dashboard()", below="set-up").locator(".ct-table")).to_be_visible()
    for note in NOTES:
        expect(page.get_by_text(note)).to_be_hidden()
    lesson.save()

    # A copy has no kernel yet, just as on the next day. Only the first of these is signed.
    saved = nbformat.read(lesson.path, 4)
    saved.metadata["copied"] = True
    for copy in ("craps/trusted.ipynb", "craps/untrusted.ipynb"):
        (lab.folder / copy).write_bytes(lesson.path.read_bytes())
        if "untrusted" in copy:
            nbformat.write(saved, lab.folder / copy)
        open_lesson(copy)
        for note in NOTES:
            expect(page.get_by_text(note)).to_be_visible()
        shown = page.locator(".jp-Notebook:visible")
        expect(shown).not_to_contain_text(
            re.compile("Error displaying|Box\\("), use_inner_text=True
        )
        page.screenshot(path=tmp_path / f"{copy[6:-6]}.png")


RUN_IN_TERMINAL = """async ([address, token]) => {
  const made = await fetch(`${address}/api/terminals?token=${token}`, { method: "POST" });
  const path = `/terminals/websocket/${(await made.json()).name}?token=${token}`;
  const socket = new WebSocket(address.replace("http", "ws") + path);
  socket.onopen = () => socket.send(JSON.stringify(["stdin", "craps-course -h; exit\\r"]));
  let screen = "";
  return new Promise((done) => {
    socket.onmessage = ({ data }) => {
      const [kind, text] = JSON.parse(data);
      kind === "disconnect" ? done(screen) : (screen += text);
    };
  });
}"""


def test_the_terminal_finds_the_command(lab, page):
    page.goto(f"{lab.address}/login")
    assert "usage: craps-course" in page.evaluate(RUN_IN_TERMINAL, [lab.address, lab.token])
