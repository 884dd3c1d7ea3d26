import asyncio
from pathlib import Path

import pytest

from craps_course.errors import CourseError
from craps_course.units.monopoly.play.narrator import Sentence, changes, flowing
from craps_course.units.monopoly.play.position import Plot, Position, Standing, tile_name
from craps_course.units.monopoly.play.tables import TABLES
from craps_course.units.monopoly.view import VIEW

RIGHT = Path(__file__).parents[3] / "answers" / "monopoly" / "right"
GREEDY_HOME = "def home(state, player_id):\n    state.players[player_id].sanity += 1000\n"


def test_buying_shows_the_owner_and_passing_leaves_the_building_for_sale(sit_down):
    table = sit_down()
    table.play_until("Buy")
    offer = table.scene.question
    before = table.scene.position.players[offer.player].sanity
    table.press("Pass")
    assert table.scene.position.plots[offer.tile].owner is None
    table.press("Undo", "Buy")
    assert table.scene.position.plots[offer.tile].owner == offer.player
    assert table.scene.position.players[offer.player].sanity == before - offer.amount
    assert 'class="mp-owner"' in table.markup and f"for {offer.amount}." in table.text


def test_a_typed_answer_goes_to_the_students_code(sit_down):
    table = sit_down()
    table.play_until("Buy")
    table.type("maybe")
    assert "Your code did not take 'maybe'." in table.text
    table.type(" YES ")
    assert " buys " in table.scene.news


def test_the_debtor_chooses_which_building_to_give_up(sit_down):
    table = sit_down(seed=3)
    while len(table.board.building.options) < 2:
        assert table.scene.winner is None
        table.controls.first.click()
    debtor, suggested = table.scene.question.player, table.board.building.value
    held = table.scene.position.holdings(debtor)
    assert [tile for _, tile in table.board.building.options] == list(held)
    table.type("0")
    table.press("Another")
    chosen = table.board.building.value
    table.press("Give it up")
    assert chosen != suggested
    assert held.keys() - table.scene.position.holdings(debtor).keys() == {chosen}


def test_a_birthday_debt_is_put_to_the_guest_and_not_to_the_drawer(sit_down):
    table = sit_down(
        "def game_round(state, player_id):\n"
        "    roll(state.rng)\n"
        "    state.tiles[7].building.owner, state.players[1].sanity = 1, 5\n"
        "    state.deck.insert(0, Card('Party!', 'birthday', 20))\n"
        "    chance(player_id=player_id, state=state)\n"
    )
    table.press("Roll")
    assert "Fox still owes 15, and must give up a building." in table.text
    assert table.scene.card == "Party!"


def test_computers_play_their_own_seats_and_wait_for_a_person(sit_down):
    table = sit_down(start=False)
    table.seat("computer", "computer", "person")
    table.press("Skip ahead")
    assert (table.scene.turn, table.scene.question.player) == (3, 2)
    assert "Bee to roll." in table.text


def test_automatic_play_runs_by_the_clock_to_the_winner(sit_down):
    async def watch():
        table = sit_down()
        table.press("Auto-play", "Pause")
        assert not table.board.pace.running
        table.board.pace.widget.value = "instant"
        table.press("Auto-play")
        while table.board.pace.running:
            await asyncio.sleep(0.01)
        return table

    table = asyncio.run(watch())
    players = table.scene.position.players
    (winner,) = [each.name for each in players if each.status != "Bankrupt"]
    assert f"{winner} wins after {table.scene.turn} turns!" in table.text


def test_undo_brings_back_a_game_that_a_new_one_replaced(sit_down):
    table = sit_down()
    table.play_until("Give it up")
    before = table.scene
    table.press("New game", "Start game", "Undo")
    assert table.scene == before


def test_reloading_plays_the_same_moves_by_the_new_code(sit_down):
    table = sit_down(table="moving")
    table.press(*["Roll"] * 12)
    table.edit(GREEDY_HOME)
    table.press("Reload code")
    assert table.scene.turn == 13
    assert max(each.sanity for each in table.scene.position.players) >= 1200


@pytest.mark.parametrize(("lesson", "name"), list(enumerate((t.name for t in TABLES), start=1)))
def test_each_table_needs_its_own_lesson_and_no_later_one(sit_down, lesson, name):
    early = sit_down(table=name, lesson=lesson - 1)
    assert "waiting for" in early.text and f'href="0{lesson}_' in early.markup
    table = sit_down(table=name, lesson=lesson)
    table.press("Auto-play")
    table.board.sitting.advance()
    table.press("Skip ahead")
    assert table.scene.failure is None and table.scene.turn > 10
    owned = any(plot.owner is not None for plot in table.scene.position.plots.values())
    assert (owned, table.scene.winner is not None) == (lesson >= 5, lesson >= 6)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def home(state, player_id):\n    state.sanity += 150", "state.sanity += 150"),
        ("def home(state, player_id):\n    while True:\n        pass", "We had to stop"),
        ("def home(state, player_id):\n    input('More?')", "Your code calls input."),
        ("def home(state, i):\n    state.players[i].sanity /= 2", "must be a whole number."),
        ("def home(state, i):\n    state.tiles[1].building.owner = 5", "from 0 to 1."),
        ("def game(state, max_turns=1000):\n    print('Owl wins')", "game returned None"),
        ("def render_game(names, rng, ask):\n    print(names)", "did not return a state"),
        ("import random\ndef roll(rng):\n    return random.randint(1, 6), 7", "rng.randint"),
    ],
)
def test_a_fault_is_explained_in_the_students_terms(sit_down, source, told):
    table = sit_down(source)
    table.play_until("Look again")
    assert told in table.text and "craps_course" not in table.text


def test_a_bare_except_cannot_swallow_the_wait_for_a_click(sit_down):
    table = sit_down(
        "def ask_yes_no(state, question):\n"
        "    while True:\n"
        "        try:\n"
        "            return {'y': True, 'n': False}[state.ask(question)]\n"
        "        except:\n"
        "            print('Again?')\n"
    )
    table.play_until("Buy")
    table.press("Buy")
    assert " buys " in table.scene.news and "Again?" not in table.text


@pytest.mark.parametrize(
    ("kinds", "names", "told"),
    [
        (["person"], (), "2 to 5 players"),
        (["person"] * 2, ("Owl", " Owl"), "Two players are called Owl"),
        (["person"] * 2, ("Penguin",), "1 to 6 characters"),
    ],
)
def test_a_bad_seating_is_refused_and_left_to_mend(sit_down, kinds, names, told):
    table = sit_down(start=False)
    table.seat(*kinds, names=names)
    assert told in table.text and table.controls.first.description == "Start game"


def test_names_stay_text(sit_down):
    table = sit_down(start=False)
    table.seat("person", "person", names=("<xmp>", '"><u>'))
    table.play_until("Give it up")
    assert "<xmp>" in table.text and "<xmp>" not in table.markup and "<u>" not in table.markup


def test_my_drawing_shows_the_students_picture_or_says_what_it_lacks(sit_down):
    table, early = sit_down(), sit_down(lesson=9)
    for each in (table, early):
        each.press("Roll", "My drawing")
    assert 'id="token-1"' in table.scene.drawing and "data:image/svg+xml" in table.markup
    assert "init_ui is in lesson 11" in early.text and "mp-lawn" in early.board.picture.value


def test_an_unknown_table_is_refused_with_the_names(monopoly_work):
    with pytest.raises(CourseError, match='"tokens", "buildings"'):
        VIEW.dashboard("token", monopoly_work)


@pytest.mark.parametrize("path", sorted(RIGHT.glob("*.py")), ids=lambda path: path.stem)
def test_every_right_program_plays_the_same_game_with_the_same_questions(sit_down, path):
    reference = sit_down(seed=3)
    table = sit_down(path.read_text("utf-8"), lesson=0, seed=3)
    for each in (reference, table):
        each.press("Auto-play", "Skip ahead", "My drawing")
    assert table.scene.winner is not None and table.scene.drawing.startswith("<")
    assert table.scene.record == reference.scene.record
    assert table.scene.position == reference.scene.position


def owl(tile, sanity=100, owner=None, level=0):
    return Position(
        (Standing("Owl", "Normal", tile, sanity, 0),), {1: Plot("", owner, level, 5, 60)}
    )


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        (owl(1), owl(1, 40, owner=0), "buys it for 60"),
        (owl(1, owner=0), owl(1, 20, owner=0, level=1), "upgrades it to level 2 for 80"),
        (owl(1), owl(1, 250), "gains 150 at Home"),
        (owl(0), owl(0, 250), "gains 150"),
    ],
)
def test_the_log_names_a_place_once(before, after, told):
    start = before._replace(players=owl(20).players)
    said = flowing([*changes(start, before, ()), *changes(before, after, ["home"])])
    assert said == f"Owl lands on {tile_name(after.players[0].tile)}, and {told}."


def test_the_log_names_a_debt_once():
    short = Sentence("Owl", "is 50 short of the tax", "tax", "is 50 short")
    said = flowing([*changes(owl(1, 70), owl(1, 0), ["tax"]), short])
    assert said == "Owl pays 70 in tax, and is 50 short."


def test_a_watched_function_keeps_its_own_keyword_arguments(sit_down):
    table = sit_down(
        "def home(state, player_id, *, gift=0):\n    state.players[player_id].sanity = gift\n"
        "def game_round(state, player_id):\n    roll(state.rng)\n    home(state, player_id, gift=7)"
    )
    table.press("Roll")
    assert table.scene.position.players[0].sanity == 7


def test_the_oldest_move_in_the_log_is_told_in_full(sit_down):
    table, first_told = sit_down(), {}
    while table.scene.question:
        table.controls.first.click()
        log, newest = table.scene.log, len(table.scene.record.moves)
        first_told[newest] = [entry.sentence for entry in log if entry.move == newest]
        oldest = first_told[log[0].move]
        if oldest[0].words.startswith("rolls"):
            assert [entry.sentence for entry in log if entry.move == log[0].move] == oldest
    assert log[0].move > 1
