import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import served

pytestmark = pytest.mark.slow


@pytest.fixture
def address(request, tmp_path, solutions):
    arguments = {
        "play": ["play", "craps", "--dark", "--from", str(solutions / "craps")],
        "demo": ["demo", "--seed", "1", "--solutions", str(solutions)],
    }[request.param]
    with served(tmp_path, *arguments) as address:
        yield address


@pytest.mark.parametrize("address", ["play"], indirect=True)
def test_play_works_by_keyboard_on_a_laptop_and_asks_no_other_host(page, address):
    tokenless = page.request.get(address.partition("?")[0], max_redirects=0)
    assert "login" in tokenless.headers["location"]
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    page.set_viewport_size({"width": 1366, "height": 660})
    page.emulate_media(reduced_motion="reduce")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(address)
    status, first = page.locator(".ct-status"), page.locator(".ct-first")

    page.get_by_label("Your answer").click()
    for typed, reply in (("250", "You have $250."), ("ten", "did not take"), ("40", "$40 is on")):
        # With no delay between the keys, Enter must still not overtake the text.
        page.keyboard.type(typed + "\n")
        expect(status).to_contain_text(reply)

    for total, reply in (("9", "That is your point."), ("9", "You win. You have $290.")):
        page.get_by_label("Load dice").select_option(total)
        first.press("Enter")
        expect(status).to_contain_text(reply)
        expect(page.get_by_label("Load dice")).to_have_value("fair")
        expect(first).to_be_focused()
    expect(page.locator(".ct-calls")).to_contain_text("subsequent_roll_result(9, 9) → 'point'")
    expect(page.locator(".ct-die").first).to_have_css("animation-name", "none")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
    expect(page.locator(".ct-table")).to_be_in_viewport(ratio=1)

    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(status).to_contain_text("Your program has finished.")
    assert hosts - {None} == {"127.0.0.1"}

    # Leaving the page ends its kernel, which a request with no _xsrf value cannot do.
    kernel = sockets[0].replace("ws:", "http:").partition("/channels")[0]
    assert page.request.post(kernel.replace("api/kernels", "voila/api/shutdown")).status == 403
    assert page.request.get(kernel).ok
    page.goto("about:blank")
    deadline = time.monotonic() + 30
    while (answer := page.request.get(kernel)).ok and time.monotonic() < deadline:
        page.wait_for_timeout(200)
    assert answer.status == 404


@pytest.mark.parametrize("address", ["demo"], indirect=True)
def test_a_teacher_stages_a_case_runs_many_games_and_reveals_a_bug(page, address, barriers):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(reduced_motion="reduce")
    page.goto(address)
    table, status = page.locator(".ct-table"), page.locator(".ct-status")

    def press(*labels):
        for label in labels:
            page.get_by_role("button", name=label, exact=True).click()

    def stage_a_twelve():
        press("Sit down", "Place bet", "Lose")
        expect(table).to_contain_text("The room says Lose.")
        page.get_by_label("Load dice").select_option("12")
        press("Roll")

    stage_a_twelve()
    expect(status).to_contain_text("Craps. You lose.")
    expect(table).to_contain_text("Yes! By the rules, Lose had 4 chances in 36.")
    press("Play 100,000 games")
    expect(table).to_contain_text(re.compile(r"49\.\d\d% won after 100,000 games"))

    page.get_by_label("Bug").select_option("D")
    stage_a_twelve()
    expect(status).to_contain_text("6 and 6 make 12. That is your point.")
    expect(table).not_to_contain_text("becomes the point")
    press("Reveal")
    expect(table).to_contain_text("A first roll of 12 becomes the point.")

    assert not re.search(r"\w_\w|\w\(|Reload", table.inner_text())
    assert status.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 24
    expect(table).to_be_in_viewport(ratio=1)
    assert barriers(".ct-table") == []
