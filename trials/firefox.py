"""A student's visit to a built site in Firefox: do a lesson, play a table, and restore the work.

Playwright cannot drive Debian's `firefox-esr`, so this needs Selenium, and `geckodriver` on the
PATH. It listens only on loopback.

    pip install selenium && craps-course site ../public
    python -m trials.firefox ../public [SCREENSHOTS]
"""

import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

ANSWERS = {
    "roll_die": "import random\ndef roll_die(): return random.randint(1, 6)",
    "calculate_sum_dice": "def calculate_sum_dice(first, second): return first + second",
}
FIND_CELL = """const { content } = jupyterapp.shell.currentWidget;
const index = content.widgets.findIndex((cell) => cell.model.sharedModel.source.includes(arguments[0]));
content.activeCellIndex = index;
content.scrollToItem(index, "start");
return content.activeCell.node;"""  # noqa: E501


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Student:
    def __init__(self, driver: Any) -> None:
        self.driver = driver
        self.until = WebDriverWait(driver, 180, 1, [WebDriverException]).until

    def see(self, selector: str, text: str = "", within: Any = None) -> Any:
        def found(_: object) -> Any:
            elements = (within or self.driver).find_elements(By.CSS_SELECTOR, selector)
            return next((e for e in elements if e.is_displayed() and text in e.text), None)

        return self.until(found, f"Saw no {selector} with {text!r}.")

    def press(self, label: str) -> None:
        self.see("button, a", label).click()

    def run(self, containing: str, typed: str = "") -> Any:
        cell = self.driver.execute_script(FIND_CELL, containing)
        self.see(".cm-content", within=cell).click()
        keys = ActionChains(self.driver)
        if typed:
            keys.key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).send_keys(typed)
        keys.key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(Keys.CONTROL).perform()
        return cell


@contextmanager
def new_browser(address: str, downloads: Path, last_picture: Path) -> Iterator[Student]:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    # The student's answer when Firefox asks whether the site may keep its data.
    options.set_preference("dom.storageManager.prompt.testing", True)
    options.set_preference("dom.storageManager.prompt.testing.allow", True)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        driver.set_window_size(1366, 900)
        driver.get(address)
        try:
            yield Student(driver)
        finally:
            driver.save_screenshot(str(last_picture))


def do_a_lesson(student: Student) -> None:
    student.see("[data-unit=craps] a", "Dice").click()
    student.see("#jp-main-statusbar", "Idle")
    student.see(".jp-OutputArea", "Ready:", student.run("start_lesson("))
    for name, answer in ANSWERS.items():
        student.run(f"def {name}(", answer)
        student.see(".jp-OutputArea", "Passed", student.run(f'check("{name}")'))
    print("Lesson 2: both exercises pass.")
    table = student.see(".ct-table", within=student.run('dashboard("dice")'))
    before = table.text
    student.see(".ct-first", within=table).click()
    student.until(lambda _: table.text != before, "The table did not change.")
    print("Its table rolls the dice.")


def bring_back(student: Student, copy: Path) -> None:
    student.press("Bring my work back")
    student.see("input[type=file]").send_keys(str(copy))
    student.see("dialog", "Brings back calculate_sum_dice and roll_die")
    student.press("Bring these back")
    student.see("dialog", "Brought back")
    student.see("dialog button", "Close").click()
    student.see("[data-unit=craps] .progress", "2 of")
    print(student.see("#kept", "This browser").text)
    student.press("Carry on: Craps, Dice")
    student.see(".jp-Notebook", "Dice")
    student.see("#jp-main-statusbar", "Idle")
    student.see(".jp-OutputArea", "Ready:", student.run("start_lesson("))
    student.see(".jp-InputArea", "first + second", student.run("def calculate_sum_dice("))
    print("A second browser has the work back.")


def main() -> None:
    host = partial(Quiet, directory=sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch, ThreadingHTTPServer(("127.0.0.1", 0), host) as s:
        threading.Thread(target=s.serve_forever, daemon=True).start()
        address, downloads = f"http://127.0.0.1:{s.server_port}/", Path(scratch)
        pictures = Path(sys.argv[2] if sys.argv[2:] else scratch)
        with new_browser(address, downloads, pictures / "first.png") as student:
            print("Firefox", student.driver.capabilities["browserVersion"])
            do_a_lesson(student)
            student.press("Save a copy")
            (copy,) = student.until(
                lambda _: [p for p in downloads.glob("*.zip") if p.stat().st_size]
            )
        with new_browser(address, downloads, pictures / "second.png") as student:
            bring_back(student, copy)
        s.shutdown()


if __name__ == "__main__":
    main()
