"""A marker scores forty answers by keyboard, on a page opened from disk."""

import json

import pytest
from playwright.sync_api import expect

from craps_course.cli import main
from tests.synthetic.notebooks import Notebooks
from tests.teach.grade.conftest import in_this_process

pytestmark = pytest.mark.slow

WHY = "why_the_house_wins"
MARKUP = '</script><img src=x onerror="document.title=1"> <!-- {{ 7 * 7 }}'
# What is pressed for each kind of answer, and the score and comment that this should give.
KINDS = {
    "I win 244 games in 495, so over many games the edge adds up.": ("f", 5, ""),
    "I doubled my wager, and each game is a little against me.": ("1 2 3 3 Enter", 3, ""),
    "The dice were unlucky.": ("comment 0", 0, '- Use the "chance", *please*.'),
    "The house has more money.": ("s 1 , 5 Enter", 1.5, ""),
}


@pytest.fixture
def grade(tmp_path, solutions, monkeypatch):
    """Of 43 students, one wrote nothing and three wrote the same."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("craps_course.cli.grade.in_processes", lambda count: in_this_process)
    (tmp_path / "craps-course.toml").write_text(f"[units.craps.points]\n{WHY} = 5")
    texts = [f"{[*KINDS][n % 4]} {50 + n}% went home ahead." for n in range(40)]
    texts[1] += f" {MARKUP} By pupil01."
    for number, text in enumerate([*texts, texts[0], f"{texts[0]}\n", "YOUR ANSWER HERE"]):
        name, cells, at = (notebooks := Notebooks()).find(WHY)
        cells[at]["source"] = text
        (home := tmp_path / "class" / f"pupil{number:02}").mkdir(parents=True)
        (home / name).write_bytes(notebooks.saved(name))

    def run(*more):
        call = ["grade", "class", "--unit", "craps", "--out", "out", "--lessons", "7", *more]
        assert main([*call, "--solutions", str(solutions)]) == 0
        students = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
        return [student["exercises"][WHY] for student in students.values()]

    return run


def mark_one(page):
    shown = page.locator("article:visible").inner_text()
    assert "pupil" not in shown
    keys, _, comment = next(how for kind, how in KINDS.items() if kind in shown)
    for key in keys.split():
        if key != "comment":
            page.keyboard.type(key) if len(key) == 1 else page.keyboard.press(key)
        elif page.locator("#reuse p").count():
            page.keyboard.press("q")
        else:
            page.keyboard.type(f"c{comment}")
            page.keyboard.press("Escape")
    return shown


def test_forty_answers_are_marked_by_keyboard_and_reach_the_results(
    page, grade, tmp_path, barriers
):
    grade("--markers", "Ann")
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address := (tmp_path / "out/marking/Ann.html").as_uri())
    page.keyboard.press("Enter")
    expect(page.locator("#progress")).to_have_text("0 of 40 marked")
    seen = [mark_one(page) for _ in range(20)]
    page.reload()
    expect(page.locator("#progress")).to_have_text("20 of 40 marked")
    assert barriers() == []
    seen += [mark_one(page) for _ in range(20)]
    assert sum(MARKUP in text for text in seen) == 1
    assert (set(requests), errors) == ({address}, [])
    page.keyboard.press("n")
    expect(page.locator("article:visible")).to_contain_text("By pupil", use_inner_text=True)
    with page.expect_download() as download:
        page.keyboard.press("d")
    download.value.save_as("ann.csv")

    given = [(mark["score"], mark["comment"]) for mark in grade("--marks", "ann.csv")]
    meant = [how[1:] for how in KINDS.values()]
    assert given == [*meant * 10, meant[0], meant[0], (0, "")]
    grade("--markers", "Ann")
    page.reload()
    expect(page.locator("main")).to_have_text("Nothing is waiting for you.")
