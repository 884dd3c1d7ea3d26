"""A dashboard on a page of its own, from `play` or `demo`."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.conftest import WAIT_MS, served

LAPTOP = {"width": 1366, "height": 660}


@contextmanager
def own_page(browser, home, *arguments):
    """A server and a tab at its table, which must ask no other host for anything."""
    hosts = set()
    with (
        served(home, *arguments) as address,
        browser.new_context(viewport=LAPTOP, reduced_motion="reduce") as context,
    ):
        context.set_default_timeout(WAIT_MS)
        page = context.new_page()
        page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        page.goto(address)
        wait_for_table(page)
        yield page
    assert hosts - {None, ""} == {"127.0.0.1"}


def wait_for_table(page):
    expect(page.locator(".ct-safeguards")).to_be_attached()
    expect(page.locator(".ct-first")).to_be_visible()


def button(page, label):
    return page.get_by_role("button", name=label, exact=True).last


def press(page, label, said=None):
    """Presses a button, and waits for the status line to say this or, by default, to change."""
    status = page.locator(".ct-status")
    before = status.text_content()
    button(page, label).click()
    if said:
        expect(status).to_contain_text(said)
    else:
        expect(status).not_to_have_text(before)
