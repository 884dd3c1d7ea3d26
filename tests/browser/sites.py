"""Hosts a built site on a sub-path, and visits it with every other host blocked."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.conftest import Notebook

WAIT_MS = 240_000
"""Python starts slowly on a loaded machine."""
SUB_PATH = "teaching/python"
OTHER_HOST = re.compile(r"^https?://(?!127\.0\.0\.1:).*")


class FileHost(SimpleHTTPRequestHandler):
    """Lets browsers keep files for an hour, as real hosts do. As a proxy, it forwards nothing."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(scratch, lessons):
    """Serves whatever is put at `out`. `lessons` is the folder that it is built from."""
    (out := scratch / "www" / SUB_PATH).parent.mkdir(parents=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(FileHost, directory=scratch / "www")) as s:
        threading.Thread(target=s.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{s.server_port}/{SUB_PATH}/"
        try:
            yield SimpleNamespace(out=out, folder=lessons, address=address, scratch=scratch)
        finally:
            s.shutdown()


def visit(browser, site, outside, **options):
    """A tab in a new profile. Requests for other hosts fail, and are listed in `outside`.

    A proxy blocks them, since routing by Playwright would turn the browser's cache off.
    """
    proxy = {"server": site.address.removesuffix(f"/{SUB_PATH}/"), "bypass": "127.0.0.1"}
    context = browser.new_context(viewport={"width": 1366, "height": 800}, proxy=proxy, **options)
    context.set_default_timeout(WAIT_MS)
    expect.set_options(timeout=WAIT_MS)
    context.on("request", lambda sent: outside.extend(OTHER_HOST.findall(sent.url)))
    page = context.new_page()
    page.add_locator_handler(page.locator("#course-not-kept"), close_note)
    return page


def close_note(note):
    note.get_by_role("button", name="Close").dispatch_event("click")


def open_lesson(page, site, name):
    """By its link on the front page."""
    page.goto(site.address)
    link = page.locator(f'li a[href$="{name}"]').evaluate("link => link.href")
    lesson = Notebook(page, SimpleNamespace(folder=site.folder, url=lambda _: link), name)
    expect(lesson.run("set-up")).to_contain_text("Ready:")
    # The last visit's tabs would each have started a Python.
    expect(
        page.locator(".lm-DockPanel-tabBar [data-type=document-title]", has_text=".ipynb")
    ).to_have_count(1)
    return lesson


def save(page):
    page.keyboard.press("ControlOrMeta+s")
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)


def shoot(page, site, name):
    page.screenshot(path=site.scratch / f"{name}.png")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).first.click()
    return page.locator(".course-dialog")


def leave_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator(".course-dialog")).to_have_count(0)


def download(lesson, site, button):
    output = lesson.run("scratch", "from craps_course import hand_in; hand_in()")
    with lesson.page.expect_download() as started:
        output.get_by_role("button", name=button).click()
    started.value.save_as(path := site.scratch / started.value.suggested_filename)
    return path
