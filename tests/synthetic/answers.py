"""Right and wrong answers, each with the score that the rules give it.

`$a` and `$b` are names and `$say` is a phrase, which differ from one student to the next.
"""

from typing import NamedTuple


class Answer(NamedTuple):
    score: int
    source: str


def _answers(head, *bodies):
    return [
        Answer(score, f"def {head}:\n" + "\n".join(f"    {line}" for line in body.split("\n")))
        for score, body in bodies
    ]


_RULES = "7 or 11 wins, and 2, 3 or 12 loses. Any other total is your point."
_GAME = """\
is_first_roll = True
while True:
    $a = roll_die()
    $b = roll_die()
    total = calculate_sum_dice($a, $b)
    print("You rolled", $a, "and", $b, "making", total)
    if is_first_roll:
        result = first_roll_result(total)
        if result != "point":
            return result
        point = total
        is_first_roll = False
    else:
        result = subsequent_roll_result(total, point)
        if result == "point":
            return "win"
        if result == "loss":
            return "loss\""""
_GAME_IN_TWO_STEPS = """\
def throw():
    $a, $b = roll_die(), roll_die()
    print(f"Dice: {$a} and {$b}, total {calculate_sum_dice($a, $b)}")
    return calculate_sum_dice($a, $b)
point = throw()
if first_roll_result(point) != "point":
    return first_roll_result(point)
result = "neither"
while result == "neither":
    result = subsequent_roll_result(throw(), point)
return "win" if result == "point" else "loss\""""
_SITTING = """\
display_game_rules()
$a = get_bank_balance()
while True:
    $b = get_valid_wager($a)
    if play_one_game() == "win":
        print("You win. $say")
        $a += $b
    else:
        print("You lose.")
        $a -= $b
    print("Balance:", $a)
    if not continue_to():
        break
    if input("Do you want to add to your balance? ") == "yes":
        $a = add_to_bank_balance($a)
        print("Balance:", $a)
    if $a == 0:
        print("You are out of money.")
        break"""
_OWN_WAGER_LOOP = """\
$b = get_wager_amount()
    while not is_valid_wager_amount($b, $a):
        print("That is more than you have.")
        $b = get_wager_amount()"""


def _first_roll(wins, loses, point='"point"'):
    return f'if {wins}:\n    return "win"\nif {loses}:\n    return "loss"\nreturn {point}'


def _later_roll(made='"point"', loses="$a == 7"):
    return f'if $a == $b:\n    return {made}\nelif {loses}:\n    return "loss"\nreturn "neither"'


_WINS, _LOSES = "$a == 7 or $a == 11", "$a == 2 or $a == 3 or $a == 12"

# The first answer to each is right.
ANSWERS = {
    "display_game_rules": _answers(
        "display_game_rules()",
        (4, f'print("$say {_RULES}")'),
        (4, f'$a = "{_RULES}"\nprint("$say")\nprint($a)'),
        (0, f'return "$say {_RULES}"'),
    ),
    "roll_die": _answers(
        "roll_die()",
        (7, "$a = randint(1, 6)\nreturn $a"),
        (7, "import random\n$a = random.randrange(1, 7)\nreturn $a"),
        (0, "$a = randint(0, 6)\nreturn $a"),
        (0, "$a = randint(1, 6)\nprint($a)"),
    ),
    "calculate_sum_dice": _answers(
        "calculate_sum_dice($a, $b)",
        (5, "return $a + $b"),
        (5, "return sum([$a, $b])"),
        (0, "print($a + $b)"),
        (0, "return $a + $b + extra"),
    ),
    "first_roll_result": _answers(
        "first_roll_result($a)",
        (12, _first_roll(_WINS, _LOSES)),
        (12, _first_roll("$a == 11 or $a == 7", "$a < 4 or $a > 11")),
        (10, _first_roll("$a in (7, 11)", "$a in (2, 3, 12)")),
        (9, _first_roll(_WINS, "$a == 2 or $a == 3")),
        (8, _first_roll(_WINS, _LOSES, point='"neither"')),
    ),
    "subsequent_roll_result": _answers(
        "subsequent_roll_result($a, $b)",
        (12, _later_roll()),
        (12, 'if $a == 7:\n    return "loss"\nreturn "point" if $a == $b else "neither"'),
        (8, _later_roll(made='"win"')),
        (8, _later_roll(loses="$a in (2, 3, 7, 12)")),
    ),
    "play_one_game": _answers("play_one_game()", (0, _GAME), (0, _GAME_IN_TWO_STEPS)),
    "get_bank_balance": _answers(
        "get_bank_balance()",
        (5, '$a = input("Enter an initial bank balance (dollars): ")\nreturn int($a)'),
        (5, '$a = int(input("What is your starting balance? "))\nreturn $a'),
        (0, '$a = input("Enter an initial bank balance (dollars): ")\nreturn $a'),
    ),
    "get_wager_amount": _answers(
        "get_wager_amount()",
        (5, '$a = input("Enter a wager (dollars): ")\nreturn int($a)'),
        (5, '$a = int(input("How much do you bet? "))\nreturn $a'),
        (0, '$a = input("Enter a wager (dollars): ")\nint($a)\nreturn $a'),
    ),
    "is_valid_wager_amount": _answers(
        "is_valid_wager_amount($a, $b)",
        (7, "return $a <= $b"),
        (7, "if $a > $b:\n    return False\nreturn True"),
        (5, "return $a < $b"),
    ),
    "add_to_bank_balance": _answers(
        "add_to_bank_balance($a)",
        (7, '$b = input("Enter how many dollars to add to your balance: ")\nreturn $a + int($b)'),
        (7, '$a += int(input("How much would you like to add? "))\nreturn $a'),
        (0, '$b = input("Enter how many dollars to add to your balance: ")\nreturn $a + $b'),
    ),
    "continue_to": _answers(
        "continue_to()",
        (6, '$a = input("Do you want to continue? ")\nreturn $a == "yes"'),
        (6, '$a = input("Play again? ").strip().lower()\nreturn $a.startswith("y")'),
        (0, '$a = input("Do you want to continue? ")\nreturn $a'),
    ),
    "get_valid_wager": _answers(
        "get_valid_wager($a)",
        (0, _OWN_WAGER_LOOP.replace("\n    ", "\n") + "\nreturn $b"),
    ),
    "main": _answers(
        "main()",
        (30, _SITTING),
        (30, _SITTING.replace("$b = get_valid_wager($a)", _OWN_WAGER_LOOP)),
        (26, _SITTING.replace("get_valid_wager($a)", "get_wager_amount()")),
        (0, _SITTING.replace("while True:", "while True")),
    ),
}
POINTS = {name: answers[0].score for name, answers in ANSWERS.items() if answers[0].score}
