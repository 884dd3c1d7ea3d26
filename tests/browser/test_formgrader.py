"""An instructor opens our output folder in nbgrader's Formgrader and changes a mark."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from craps_course import launch
from craps_course.cli import main
from tests.synthetic.notebooks import Notebooks

pytestmark = pytest.mark.slow

WHY, ANSWER = "why_the_house_wins", "The <b>edge</b> adds up."
WORK = """
def first_roll_result(total):
    # </pre><script>document.title = "taken"</script>
    if total == 7:
        return "win"
    return "loss" if total in (2, 3, 12) else "point"
"""


@pytest.fixture
def grade(tmp_path, solutions, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = tmp_path / "submitted" / "s001" / "craps"
    home.mkdir(parents=True)
    (home / "work.py").write_text(WORK)
    (home / "timestamp.txt").write_text("2026-10-01 11:00:00 UTC")
    (tmp_path / "craps-course.toml").write_text(f"[units.craps.points]\n{WHY} = 5")
    name, cells, at = (notebooks := Notebooks()).find(WHY)
    cells[at]["source"] = ANSWER
    (home / name).write_bytes(notebooks.saved(name))

    def run():
        call = ["grade", "submitted", "--unit", "craps", "--out", "out", "--lessons", "3,7"]
        assert main([*call, "--solutions", str(solutions)]) == 0
        return json.loads((tmp_path / "out/results.json").read_bytes())["students"]["s001"]

    return run


@pytest.fixture
def formgrader(grade, tmp_path, page):
    """Its address, with the page logged in to Jupyter."""
    grade()
    port, token = launch.free_port(0), secrets.token_hex()
    options = ["--no-browser", "--allow-root", f"--ip={launch.LOOPBACK}", f"--port={port}"]
    with launch.jupyter_environment() as environment:
        environment |= {"JUPYTER_TOKEN": token, "HOME": str(tmp_path)}
        server = launch.start_server(["jupyterlab", *options], environment, tmp_path / "out")
        with launch.stopping(server):
            launch.wait_until_listening(server, port)
            page.goto(f"http://{launch.LOOPBACK}:{port}/api/status?token={token}")
            yield f"http://{launch.LOOPBACK}:{port}/formgrader"


def saving(page, kind):
    return page.expect_response(lambda reply: reply.request.method == "PUT" and kind in reply.url)


def test_a_mark_and_comment_given_in_formgrader_reach_our_outputs(page, formgrader, grade):
    automatic = grade()["score"]
    page.goto(f"{formgrader}/manage_submissions/craps")
    expect(page.locator("#main-table")).to_contain_text(f"{automatic} / 17")
    page.goto(f"{formgrader}/gradebook/craps/03_first_roll")
    expect(page.locator("#main-table")).to_contain_text(f"{automatic} / 12")
    page.get_by_text("Submission #1").click()
    expect(page.locator("body")).to_contain_text("first_roll_result(11)")
    expect(page.locator("body")).to_contain_text('<script>document.title = "taken"')
    score = page.locator("input#first_roll_result")
    expect(score).to_have_attribute("placeholder", str(automatic))
    with saving(page, "/grade/"):
        score.fill("11.5")
        score.blur()
    with saving(page, "/comment/"):
        page.locator("textarea.comment").fill("Remember the 11.")
        page.locator("textarea.comment").blur()
    regraded = grade()
    assert regraded["score"] == 11.5
    assert regraded["exercises"]["first_roll_result"]["comment"] == "Remember the 11."

    page.goto(f"{formgrader}/gradebook/craps/07_odds")
    page.get_by_text("Submission #1").click()
    expect(page.locator("body")).to_contain_text(ANSWER)
    with saving(page, "/grade/"):
        page.locator(f"input#{WHY}").fill("4")
        page.locator(f"input#{WHY}").blur()
    page.goto(f"{formgrader}/manage_submissions/craps")
    page.locator("#main-table .autograde a").click()
    expect(page.locator("#error-modal")).to_contain_text("craps-course grade SUBMISSIONS --unit")
    page.reload()
    expect(page.locator("#main-table")).to_contain_text("15.5 / 17")
    assert grade()["score"] == 15.5
