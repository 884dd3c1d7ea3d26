import pytest

from craps_course.harness import Request

ELEVEN_LOSES = """
def first_roll_result(total):
    return "win" if total == 7 else "loss" if total in (2, 3, 11, 12) else "point"
"""


def edited(reference, old, new):
    assert old in reference
    return reference.replace(old, new)


def test_a_whole_sitting_runs_from_sitting_down_to_going_broke(sit):
    player = sit()
    player.type("50", "80")
    assert "did not take that answer" in player.reads("status")
    player.press("$25", "$5", "Place bet")
    assert "A wager of $30" in player.markup
    player.roll(8, 11)
    assert "The point is 8" in player.markup
    player.roll(8)
    assert "Point made! You win. You have $80." in player.reads("status")
    player.press("Play again", "Add money")
    player.type("20")
    assert "$100" in player.reads("top")
    player.press("All in")
    player.roll(12)
    assert "1 : 1" in player.reads("top")
    assert "from $50 to $0" in player.markup
    player.press("Play again", "No, play on")
    assert "finished" in player.reads("status")
    assert player.reads("notice") == ""
    player.press("New sitting")
    assert player.buttons[0] == "Sit down"


def test_a_roll_lists_its_calls_with_arguments_and_results(sit):
    player = sit()
    player.type("100", "10")
    player.roll(6, 9)
    assert player.reads("calls").endswith(
        "move roll_die() → 4 roll_die() → 5 calculate_sum_dice(4, 5) → 9 "
        "subsequent_roll_result(9, 6) → 'neither'"
    )


def test_the_output_reads_as_a_terminal_would(sit):
    player = sit("def display_game_rules():\n    print('RULES')\n")
    player.type("100", "10")
    assert player.reads("output").count("RULES") == 1
    assert player.reads("output").endswith("(dollars): 100 Enter a wager (dollars): 10")


def test_a_wrong_function_plays_wrongly_and_the_referee_names_it(sit):
    player = sit(ELEVEN_LOSES)
    player.type("100", "10")
    player.roll(11)
    assert "make 11. You lose. You have $90." in player.reads("status")
    assert "first_roll_result(11) returned 'loss'. The rules say 'win'." in player.reads("notice")


@pytest.mark.parametrize(
    "before", ["", "start = get_bank_balance(); get_bank_balance_ = start\n    "]
)
def test_the_balance_shown_is_the_programs_own(sit, reference, before):
    source = edited(reference, "balance = balance - wager", "balance = wager - balance")
    if before:
        source = edited(source, "balance = get_bank_balance()", before + "balance = start")
    player = sit(source=source)
    player.type("100", "13")
    player.roll(2)
    assert "You have -$87." in player.reads("status")
    assert "the balance is now $87" in player.reads("notice")


def test_a_balance_that_never_moves_is_noted_at_once(sit, reference):
    player = sit(source=edited(reference, "balance = balance + wager", "balance + wager"))
    player.type("100", "13")
    player.roll(7)
    assert "Balance $100" in player.reads("top")
    assert "the balance is now $113" in player.reads("notice")
    assert "The referee has a note." in player.reads("status")


def test_a_balance_that_is_printed_but_not_kept_is_not_believed(sit, reference):
    player = sit(source=edited(reference, "balance = balance + wager", "print(balance + wager)"))
    player.type("100", "13")
    player.roll(7)
    assert "Balance $100" in player.reads("top")


def test_a_balance_kept_in_a_list_is_read_from_the_output(sit):
    player = sit("""
def main():
    display_game_rules()
    purse = [get_bank_balance()]
    purse.append(get_wager_amount())
    print("Now", purse[0] + purse[1] * (1 if play_one_game() == "win" else -1))
""")
    player.type("100", "30")
    player.roll(7)
    assert "You have $130." in player.reads("status")
    assert "finished" in player.reads("status")


def test_buttons_speak_the_programs_own_words(sit):
    player = sit("def continue_to():\n    return input('Encore (o/n)? ') == 'o'\n")
    player.type("100", "10")
    player.roll(7)
    player.press("Play again")
    assert "Encore (o/n)? o Do you want to add" in player.reads("output")


def test_a_question_of_its_own_takes_any_text_and_it_stays_text(sit, reference):
    hello = "print('Hello', input('<i>Name?</i> '))\n    balance = get_bank_balance()"
    player = sit(source=edited(reference, "balance = get_bank_balance()", hello))
    player.type("<img src=x> ")
    assert "Hello <img src=x>" in player.reads("output")
    assert "<img" not in player.markup and "<i>Name" not in player.markup


def test_auto_roll_goes_through_pauses_to_the_end_of_one_game(sit, reference):
    pause = "input('Press Enter to roll')\n        die1 = roll_die()"
    player = sit(source=edited(reference, "die1 = roll_die()", pause))
    player.type("100", "10")
    player.board.loaded.value = 6
    player.press("Auto-roll")
    assert player.buttons == ("Play again", "Stop")
    assert player.board.state.tally.games == 1 < player.board.state.tally.rolls


def test_a_seed_gives_the_same_dice_however_they_are_thrown(sit):
    one, other = sit(seed=3), sit(seed=3)
    for player in (one, other):
        player.type("100", "10")
    one.press("Auto-roll")
    other.press("Roll", "Undo")
    while other.buttons[0] == "Roll":
        other.press("Roll")
    assert one.board.state.tally.rolls > 1
    assert one.reads("output") == other.reads("output")


def test_undo_puts_everything_back(sit):
    player = sit(ELEVEN_LOSES)
    player.type("100", "10")
    panels = ("top", "line", "history", "chart", "output", "calls", "notice")
    before = list(map(player.reads, panels))
    player.roll(11)
    player.press("Undo")
    assert list(map(player.reads, panels)) == before
    player.press("Undo", "Undo", "Undo")
    assert "nothing to undo" in player.reads("status")


def test_a_seed_that_is_no_number_leaves_the_sitting_alone(sit):
    player = sit()
    player.type("100")
    player.board.seed_box.value = "lucky"
    assert "whole number" in player.reads("status")
    assert player.buttons[0] == "Place bet"


def test_reloading_plays_the_same_moves_with_the_new_code(sit, reference):
    player = sit(ELEVEN_LOSES)
    player.type("100", "10")
    player.roll(11)
    player.files["game.py"] = reference
    player.press("Reload code")
    assert "replayed 3 of 3 moves" in player.reads("status")
    assert "You have $110." in player.reads("status")
    assert player.reads("notice") == ""


def test_a_crash_shows_the_students_line_and_can_be_undone(sit):
    player = sit("def get_wager_amount():\n    return int(input('Wager? '))\n")
    player.type("100", "ten")
    assert "game.py, line" in player.reads("notice")
    assert "return int(input('Wager? ')) ValueError" in player.reads("notice")
    player.press("Step back")
    assert player.buttons[0] == "Place bet"


def test_an_endless_loop_is_stopped_and_named(sit):
    player = sit("def is_valid_wager_amount(wager, balance):\n    while wager:\n        pass\n")
    player.type("100", "10")
    assert "while wager:" in player.reads("notice")


def test_play_goes_as_far_as_a_function_that_is_not_written(sit):
    stub = "def continue_to():\n    raise NotImplementedError()\n"
    player = sit(source=stub + "def main():\n    input('Ready? ')\n    continue_to()\n")
    player.type("yes")
    assert "continue_to is in lesson 5" in player.reads("notice")
    assert 'href="05_money.ipynb"' in player.markup


def test_without_main_nothing_is_played_until_it_is_written(sit, reference):
    player = sit(source="x = 1")
    assert "main is in lesson 6" in player.reads("notice")
    player.press("Undo", "New sitting")
    player.files["game.py"] = reference
    player.press("Look again")
    assert player.buttons[0] == "Sit down"


def test_a_replay_opens_at_the_fault_and_can_be_stepped_through(sit):
    player = sit(ELEVEN_LOSES, replay=Request("main", typed=("70", "13"), dice=(5, 6)))
    assert "You have $57." in player.reads("status")
    assert "first_roll_result(11)" in player.reads("notice")
    player.press("Undo", "Undo", "Undo", "Sit down", "Place bet", "Roll")
    assert "5 and 6 make 11. You lose. You have $57." in player.reads("status")


@pytest.mark.parametrize("text", ["9" * 400, "9" * 59, "-1000", "0", " 1_0 ", "\ud800"])
def test_no_amount_breaks_the_table_itself(sit, text):
    player = sit()
    player.type(text, text)
    if player.buttons[0] == "Roll":
        player.roll(7)
    assert player.reads("status")
    player.markup.encode()


def test_undo_brings_back_a_sitting_with_its_dice(sit):
    player = sit(seed=None)
    player.type("100", "10")
    player.press("Roll")
    rolled = player.reads("status")
    player.press("Undo", "New sitting", "New sitting", "Undo", "Undo", "Roll")
    assert player.reads("status") == rolled


@pytest.mark.parametrize(
    ("added", "typed", "balance", "wager"),
    [
        ("def get_wager_amount():\n    return int(input('Wager? '))", "ten", "$100", None),
        ("def is_valid_wager_amount(w, b):\n    return w <= bank", "500", "$100", None),
        ("def play_one_game():\n    return 1 / 0", "30", "$100", "$30"),
    ],
)
def test_after_a_crash_the_felt_shows_what_the_program_holds(sit, added, typed, balance, wager):
    player = sit(added)
    player.type("100", typed)
    assert "crashed" in player.reads("status") and f"Balance {balance}" in player.reads("top")
    assert player.reads("line") == " ".join(filter(None, ["PASS", wager, "LINE"]))


def test_a_crash_before_the_winnings_are_added_leaves_the_balance_alone(sit, reference):
    player = sit(source=edited(reference, "balance = balance + wager", "balance = balance + bet"))
    player.type("100", "30")
    player.roll(7)
    assert "crashed" in player.reads("status") and "Balance $100" in player.reads("top")


def test_a_crash_after_the_winnings_are_added_shows_them(sit, reference):
    player = sit(source=edited(reference, 'print("Balance:", balance)', 'print("Now " + balance)'))
    player.type("100", "30")
    player.roll(7)
    assert "crashed" in player.reads("status") and "Balance $130" in player.reads("top")
