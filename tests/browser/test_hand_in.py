import pytest
from playwright.sync_api import expect

from craps_course.teach.intake import find_submissions

pytestmark = pytest.mark.slow


def is_save(route):
    return route.request.method == "PUT"


def test_the_button_names_unsaved_work_then_downloads_it_once_saved(
    open_lesson, page, lab, tmp_path
):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    lesson = open_lesson("craps/02_dice.ipynb")
    lesson.run("set-up")
    held = []  # Autosave would race with the first press, so saves wait here.
    page.route("**/api/contents/**", lambda r: held.append(r) if is_save(r) else r.fallback())
    lesson.run("answer-calculate_sum_dice", "def calculate_sum_dice(a, b): return a + b  # mine")
    output = lesson.add("hand-in", "from craps_course import hand_in; hand_in()", below="set-up")
    button = output.get_by_role("button", name="Download my work to hand in")

    button.click()
    expect(output).to_contain_text("differs from what is saved for calculate_sum_dice")
    page.screenshot(path=tmp_path / "unsaved.png")
    assert downloads == []

    page.route("**/api/contents/**", lambda route: route.continue_())
    for route in held:
        with page.expect_response(route.request.url):
            route.continue_()
    lesson.save()
    with page.expect_download() as download:
        button.click()
    expect(output).to_contain_text("Unfinished in the saved files: 10 of the 11")
    page.screenshot(path=tmp_path / "packed.png")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    (only,) = find_submissions(tmp_path / "craps-hand-in.zip").submissions
    assert b"# mine" in {file.name: file.data for file in only.files()}["02_dice.ipynb"]
    assert not list(lab.folder.rglob("*.zip"))
