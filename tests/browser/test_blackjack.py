import re
import shutil

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

NAME = "<i>Cat</i> $x$"
# With seed 404, the down card of a three-deck stack, and of a duel's one deck.
CASINO_DOWN, DUEL_DOWN = "♦2", "♦8"
PLACEHOLDER_FITS = """box => {
    const style = getComputedStyle(box), pen = document.createElement("canvas").getContext("2d");
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return pen.measureText(box.placeholder).width <= room;
}"""


def test_a_casino_round_with_bots_and_a_duel(page, lab, open_lesson, solutions):
    shutil.copytree(solutions / "blackjack", lab.folder / "blackjack", dirs_exist_ok=True)
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))

    def was_sent(card):
        """Whether the kernel has told the browser of this card, in any message at all."""
        frames = [each if isinstance(each, bytes) else each.encode() for each in received]
        spellings = card.encode(), card.encode("unicode_escape")
        return any(spelling in frame for frame in frames for spelling in spellings)

    lesson = open_lesson("blackjack/12_play.ipynb")
    lesson.run("set-up")
    table = lesson.run("example-casino", "dashboard(seed=404)")
    status, cards = table.locator(".ct-status"), table.locator("[data-card]")
    croupier = table.locator(".bj-croupier [data-card]")

    def button(name):
        return table.get_by_role("button", name=name, exact=True)

    def expect_whole_placeholder():
        assert table.get_by_label("Your answer").evaluate(PLACEHOLDER_FITS)

    expect_whole_placeholder()
    table.get_by_label("Name", exact=True).first.fill(NAME)
    button("Sit down").click()
    expect(table.locator(".bj-current .bj-name b")).to_have_text(NAME)
    expect(button("Double Down")).to_be_disabled()
    expect_whole_placeholder()
    table.get_by_label("Your answer").click()
    page.keyboard.type("15\n")
    expect(cards).to_have_count(8)
    expect(croupier.nth(1)).to_have_attribute("data-card", "back")
    expect_whole_placeholder()
    assert was_sent("♦5")
    assert not was_sent(CASINO_DOWN)

    button("Double Down").press("Enter")
    expect(status).to_contain_text(f"{NAME} wins 30.")
    expect(croupier.nth(1)).to_have_attribute("data-card", CASINO_DOWN)
    expect(button("Next round")).to_be_focused()
    button("Leave").click()
    expect(table.locator(".bj-statistics tbody tr").first).to_have_text(f"{NAME}11000130no")

    button("Duel table").click()
    expect(table.get_by_role("group", name="Player Hand")).to_be_visible()
    expect(cards).to_have_count(0)
    received.clear()
    button("New Game").click()
    expect(cards).to_have_count(4)
    assert not was_sent(DUEL_DOWN)
    button("Stay").click()
    expect(croupier.nth(1)).to_have_attribute("data-card", DUEL_DOWN)
    expect(table.locator(".bj-verdict")).to_be_visible()

    table.get_by_label("Speed").select_option("instant")
    button("Auto-play").click()
    expect(table.locator(".bj-tally")).to_have_text(re.compile(r"\d\d won"))
    button("Pause").click()
    expect(status).to_contain_text("Paused.")
