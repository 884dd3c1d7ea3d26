import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import overlaps, projector_faults
from tests.browser.tables import LAPTOP, button, own_page, press

pytestmark = pytest.mark.slow

# With this seed, two players who buy all that they can finish in 16 turns.
SEED = "130"


@pytest.fixture(scope="module")
def shared_page(browser, tmp_path_factory, solutions):
    arguments = "demo", "monopoly", "--seed", SEED, "--solutions", solutions
    with own_page(browser, tmp_path_factory.mktemp("home"), *arguments) as page:
        yield page


@pytest.fixture
def table(shared_page):
    """At the form for a new game, and laid out as under `play`."""
    set_projector(shared_page, False)
    shared_page.set_viewport_size(LAPTOP)
    press(shared_page, "New game", "Who is playing?")
    for seat, kind in enumerate(("computer", "computer", "empty", "empty"), start=2):
        shared_page.get_by_label(f"Seat {seat}").select_option(kind)
    shared_page.get_by_label("Speed").select_option("steady")
    return shared_page


def set_projector(page, wanted):
    """One class sets the projector's layout apart, so one page can show both."""
    toggle = "(table, wanted) => table.classList.toggle('ct-projector', wanted)"
    page.locator(".ct-table").evaluate(toggle, wanted)


def press_enter(page):
    """Returns what the table says next."""
    status = page.locator(".ct-status")
    before = status.text_content()
    page.keyboard.press("Enter")
    expect(status).not_to_have_text(before)
    return status.text_content()


def test_two_people_play_by_keyboard_through_rent_a_mortgage_and_jail_to_a_winner(table):
    table.get_by_label("Seat 2").select_option("person")
    table.get_by_label("Seat 3").select_option("empty")
    first = table.locator(".ct-first")
    first.focus()
    said = [press_enter(table)]
    while " wins " not in said[-1]:
        assert len(said) < 40
        expect(first).to_be_focused()
        expect(table.locator(".ct-table")).to_be_in_viewport(ratio=1)
        said.append(press_enter(table))

    story = " ".join(said)
    for event in ("buys", "upgrades", "in rent", "must give up", "goes to jail", "stays in jail"):
        assert event in story
    assert "The card says" in story and "is bankrupt. Owl wins after 16 turns!" in said[-1]
    expect(table.locator(".mp-winner")).to_have_text("Owl wins!")
    expect(table.locator(".mp-board")).to_have_accessible_name(re.compile("Owl .* 370 sanity"))

    press(table, "New game", "Who is playing?")
    press(table, "Start game", "A new game")
    expect(table.locator(".mp-winner")).to_have_count(0)
    press(table, "Undo")
    expect(table.locator(".mp-winner")).to_have_text("Owl wins!")


def test_a_downloaded_game_resumes_and_the_computer_plays_it_out(table, tmp_path):
    status, board = table.locator(".ct-status"), table.locator(".mp-board")
    table.get_by_role("button", name="Start game").focus()
    for _ in range(2):
        press_enter(table)
    position = board.get_attribute("aria-label")
    with table.expect_download() as download:
        table.get_by_role("button", name="Save").click()
    saved, cut = tmp_path / download.value.suggested_filename, tmp_path / "cut.json"
    download.value.save_as(saved)
    cut.write_bytes(saved.read_bytes()[:-30])

    def resume(path):
        with table.expect_file_chooser() as chooser:
            table.get_by_role("button", name="Resume").click()
        chooser.value.set_files(path)

    table.get_by_label("Speed").select_option("instant")
    for _ in range(2):
        resume(cut)
        expect(table.locator(".mp-message")).to_contain_text("cut.json is damaged")
        resume(saved)
        expect(status).to_contain_text("Resumed at turn 1.")
        expect(board).to_have_attribute("aria-label", position)
        table.locator(".ct-first").click()
        table.get_by_role("button", name="Auto-play").click()
        expect(status).to_contain_text(" wins after ")


def test_lettering_stays_on_its_tile_in_a_wide_font(table):
    expect(table.locator(".mp-board")).to_be_visible()
    wide = ".mp-board text { font-family: Verdana, 'DejaVu Sans' !important }"
    style = table.add_style_tag(content=wide)
    spilling = table.locator("[data-tile]").evaluate_all(
        """tiles => tiles.flatMap(tile => [...tile.querySelectorAll(".mp-name")]
            .filter(name => name.getBBox().width > tile.querySelector("rect").getBBox().width)
            .map(name => name.textContent))"""
    )
    style.evaluate("style => style.remove()")
    assert spilling == []


def test_long_news_is_shown_whole_in_a_narrow_window(table):
    table.get_by_role("button", name="Start game").focus()
    press_enter(table)
    table.set_viewport_size({"width": 420, "height": 660})
    hidden = table.locator(".ct-status").evaluate(
        """status => {
            const news = status.insertBefore(document.createElement("div"), status.firstChild);
            news.textContent = "Owl pays Fox 20 sanity in rent. ".repeat(12);
            return status.getBoundingClientRect().top - news.getBoundingClientRect().top;
        }"""
    )
    assert hidden <= 0


def test_a_room_can_read_the_board_with_five_tokens_on_a_tile(table):
    set_projector(table, True)
    for seat in (4, 5):
        table.get_by_label(f"Seat {seat}").select_option("computer")
    press(table, "Start game", "A new game")
    assert projector_faults(table) == []
    assert overlaps(table, ".mp-board .mp-token path", "[data-tile] text") == []
    table.get_by_label("Speed").select_option("instant")
    button(table, "Auto-play").click()
    expect(table.locator(".mp-winner")).to_be_visible()
    assert projector_faults(table) == []
