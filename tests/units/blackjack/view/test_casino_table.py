import base64
import re
from pathlib import Path

import pytest

RIGHT = sorted((Path(__file__).parents[3] / "answers/blackjack/right").glob("*.py"))
PEEKING = """
def croupier_first_turn(croupier, stack, n, rng):
    up, down = draw_card(stack, n, rng, 2)
    print("dealt", up, down)
    croupier.update(up=[up], down=down, score=calc_score([up, down]))
    return [up, down]
"""


def test_a_double_takes_one_card_and_wins_twice_the_bet(sit):
    player = sit()
    player.press("Sit down")
    assert player.board.third.disabled
    player.type("15")
    assert player.cards == ["♦5", "back", "♣6", "♦5", "♥6", "♦8", "♥8", "♠4"]
    assert re.findall(r'aria-label="(\w+)" aria-current', player.board.cloth.value) == ["Guest"]
    player.press("Double Down")
    assert "Guest wins 30." in player.reads("status")
    assert "Win +30 Guest 130 chips" in player.reads("cloth")
    assert player.board.third.disabled


@pytest.mark.parametrize(("bet", "allowed"), [("50", True), ("51", False)])
def test_double_down_needs_chips_for_twice_the_bet(sit, bet, allowed):
    player = sit()
    player.press("Sit down")
    player.type(bet)
    assert player.board.third.disabled != allowed


@pytest.mark.parametrize(
    ("seed", "said"),
    [
        (42, "Guest has a blackjack and wins 22."),
        (1, "Guest pushes."),
        (48, "Guest has 12."),
        (404, "The croupier shows ♦5. Guest has 11."),
    ],
)
def test_the_last_lessons_seeds_bring_what_it_promises(sit, seed, said):
    player = sit(seed=seed)
    player.press("Sit down")
    player.type("15")
    assert said in player.reads("status")


def test_seed_12_has_the_croupier_draw_on_a_soft_17(sit):
    player = sit(seed=12)
    player.press("Sit down", "Place bet", "Stand")
    held = player.board.scene.croupier.cards
    assert [card[1:] for card in held[:2]] == ["A", "6"]
    assert len(held) > 2


@pytest.mark.parametrize("added", ["", PEEKING])
@pytest.mark.parametrize("seed", [2, 3, 5])
def test_no_widget_holds_the_down_card_until_it_is_turned(sit, shuffled, added, seed):
    player, down = sit(added=added, seed=seed), shuffled(1, seed)[3]
    player.seat("Cat")
    player.press("Place bet")
    assert "back" in player.cards
    assert down not in player.state
    assert ("printed the down card" in player.reads("notice")) == bool(added)
    player.board.own.value = True
    picture = base64.b64decode(re.search(r'base64,([^"]*)', player.board.cloth.value)[1]).decode()
    assert 'data-card="back"' in picture
    assert down not in picture
    player.board.own.value = False
    player.press("Stand")
    assert player.cards[1] == down
    player.press("Undo")
    assert down not in player.state


def test_the_page_is_the_same_whichever_card_is_down(sit):
    def state(down):
        stack = f"def init_stack(n, rng):\n    return ['♥2', '♥3', '♥4', {down!r}] + deck()\n"
        player = sit(added=stack)
        player.seat("Cat")
        player.press("Place bet")
        return re.sub(r"IPY_MODEL_\w+", "", player.state)

    assert state("♠A") == state("♦10") == state("♥2")


def test_names_stay_text(sit):
    player, name = sit(), '<img src=x onerror="a()"> $x$'
    player.seat(name, ("<b>", 60))
    player.press("Place bet", "Stand")
    assert name in player.reads("cloth")
    player.press("Leave")
    assert name in player.reads("cloth")
    shown = [player.board.cloth, player.board.status, player.board.chart, player.board.calls]
    assert not any("<img" in each.value for each in [*shown, player.board.output])


def test_the_turn_passes_from_human_to_human_and_a_refused_bet_keeps_it(sit):
    player = sit(seed=3)
    player.seat("Cat", ("Owl", 20), "Elk")
    turns = []
    for answer in ("4", "ten", "20", "101", "30", "s"):
        player.type(answer)
        turns.append(player.board.scene.player.name)
    assert turns == ["Cat", "Cat", "Elk", "Elk", "Cat", "Elk"]
    assert [seat.bet for seat in player.board.scene.seats][::2] == [20, 30]


@pytest.mark.parametrize(
    ("players", "said"),
    [((), "at least one seat"), (("Cat", " Cat"), "name of their own"), ((" ",), "of their own")],
)
def test_an_impossible_seating_is_explained(sit, players, said):
    player = sit()
    player.seat(*players)
    assert said in player.reads("status")
    assert player.board.scene.asking == "seats"


def test_five_bots_play_until_they_are_broke_and_the_statistics_show(sit):
    player = sit()
    player.seat(*((f"Bot {level}", level) for level in (80, 85, 90, 95, 100)))
    while player.board.auto_step():
        pass
    assert "Name Rounds Wins Pushes Losses Blackjacks Balance Broke" in player.reads("cloth")
    assert player.reads("cloth").count(" 0 yes") == 5


def test_auto_play_uses_the_students_bot_and_stops_if_it_is_wrong(sit):
    player = sit()
    player.press("Sit down", "Place bet", "Auto-play")
    assert "Guest wins 20." in player.reads("status")
    player = sit(added="def my_bot(a, b, c, d):\n    return 'fold'\n")
    player.press("Sit down", "Place bet", "Auto-play")
    assert "my_bot gave no allowed action" in player.reads("status")


def test_a_crash_shows_the_students_line_and_reloading_mends_it(sit, reference):
    player = sit(added="def bot_action(score, playfulness, rng):\n    return scroe\n")
    player.press("Sit down", "Place bet", "Stand")
    assert "return scroe" in player.reads("notice")
    player.files["game.py"] = reference
    player.press("Reload code")
    assert player.board.scene.asking == "again"


def test_an_endless_round_is_stopped(sit):
    player = sit(added="def game_over(players):\n    return False\n")
    player.press("Sit down", "Place bet", "Stand")
    assert "We had to stop your program" in player.reads("status")


def test_cards_that_are_not_cards_are_shown_as_they_are(sit):
    player = sit("deal", "def first_turn(p, s, r):\n    p['Guest']['hand'] = [['♥K'], '<i>']\n")
    player.press("Sit down")
    assert "['♥K'] <i>" in player.reads("cloth")


def test_the_sitting_is_kept_during_a_visit_to_the_duel(sit):
    player = sit()
    player.press("Sit down", "Place bet")
    before = player.cards
    player.press("Duel table", "New Game")
    assert "Player Hand" in player.reads("cloth")
    player.press("Casino table")
    assert player.cards == before


@pytest.mark.slow
@pytest.mark.parametrize("path", RIGHT, ids=lambda path: path.stem)
@pytest.mark.parametrize("table", ["casino", "round", "turns"])
def test_a_right_program_looks_like_the_reference_at_every_move(sit, path, table):
    bot = "\ndef my_bot(score, soft, up, double):\n    return 'hit' if score < 15 else 'stand'\n"
    ours = sit(table, bot, seed=7)
    theirs = sit(table, source=path.read_text(encoding="utf-8") + bot, seed=7)
    for player in (ours, theirs):
        player.seat("Cat", ("Owl", 20), "Elk")
    for _ in range(16):
        assert theirs.reads("cloth") == ours.reads("cloth")
        assert theirs.board.third.disabled == ours.board.third.disabled
        ours.board.auto_step(), theirs.board.auto_step()


@pytest.mark.parametrize(("taken", "refused"), [((), "5000"), (("15",), "fold")])
def test_a_refused_answer_is_all_that_the_status_line_tells(sit, taken, refused):
    player = sit()
    player.press("Sit down")
    player.type(*taken)
    assert "did not take" not in player.reads("status")
    player.type(refused)
    assert player.reads("status").startswith("Your program did not take that answer.")


def test_no_answer_of_a_right_program_is_called_refused(sit):
    player = sit()
    player.seat("Ann", "Bo", ("Owl", 20))
    for _ in range(40):
        player.controls.first.click()
        assert "did not take" not in player.reads("status")
