"""Pig: roll as often as you dare, and beat the computer to 50."""

from craps_course.authoring import Bar, Exercise, Lesson, Unit, felt

adding = Exercise(
    "add_roll",
    lesson=1,
    summary="Gives the turn total after one more roll",
    parameters=("turn_total", "roll"),
    points=4,
    hints=(
        "Your turn total is 9. What is it after a 4? What would it be after a 1?",
        "There are two cases, so you need an if. Which parameter decides between them?",
        "Compare roll with 1, using ==. Each of the two branches has its own return.",
    ),
)
computer = Exercise(
    "computer_turn",
    lesson=2,
    summary="Plays the computer's turn",
    parameters=("score",),
    points=6,
    hints=(
        "The turn can end in two ways. What is the computer's score after each?",
        "Start turn_total at 0 above the loop, and go round while it is under 20.",
        "In the loop: roll, print, call add_roll, and return early on a 1. Return again below it.",
    ),
)
player = Exercise(
    "player_turn",
    lesson=3,
    summary="Lets the player roll or hold",
    parameters=("score",),
    points=4,
    hints=(
        "Look at your computer_turn. Which line decides whether to roll again?",
        "That line must now ask the player, each time round the loop.",
        'Go round while what input returns is not "h". The rest can stay as it was.',
    ),
)
game = Exercise(
    "main",
    lesson=3,
    summary="Plays a whole game",
    parameters=(),
    points=6,
    hints=(
        "Which two numbers must be remembered from one round to the next?",
        "Hand each score to its turn function, and keep what comes back in the same variable.",
        "Inside while True: your turn, an if, the computer's turn, another if, then a print.",
    ),
)


@adding.check
def adds_or_wipes_out(add_roll):
    """A roll is added to the turn total, but a 1 wipes that total out."""
    add_roll.expect_returns([((9, 4), 13), ((0, 6), 6), ((9, 1), 0)])


@adding.mistake
def adds_the_one(add_roll):
    """The 1 was added like any other roll. What should it do to the turn total?"""
    return add_roll(9, 1).returned(10)


@computer.check
def holds_at_twenty(turn):
    """The computer prints each roll, and holds at 20 or more unless a 1 comes first."""
    turn(10, dice=[6, 5, 4, 5]).expect_return(30).expect_printed_number(4)
    turn(10, dice=[6, 1]).expect_return(10)


@computer.mistake
def loses_the_score(turn):
    """A 1 took the whole score. Which points are safe, and which were at risk?"""
    return turn(10, dice=[6, 1]).returned(0)


@player.check
def rolls_until_held(turn):
    """Each answer but h rolls and prints the die. Holding or a 1 ends the turn."""
    turn(10, typed=["", "", "h"], dice=[3, 5]).expect_return(18).expect_printed_number(5)
    turn(10, typed=["", ""], dice=[3, 1]).expect_return(10)


@player.mistake
def asks_only_once(turn):
    """It asked once, and went on rolling. Where must input be, to run before every roll?"""
    return turn(10, typed=[""], dice=[3, 5, 1]).returned(10)


@game.check
def first_to_fifty_wins(main):
    """You go first, the scores carry over, and the first to reach 50 wins."""
    main(typed=[""] * 9 + ["h"], dice=[6] * 9).expect_return("player")
    main(typed=["h"] * 3, dice=[5] * 12).expect_return("computer").expect_printed_number(40)


def draw(state):
    this_turn = state.after("computer_turn")
    last_turn = state.before("player_turn").after("computer_turn")
    at_risk = f"Turn total: {this_turn.returned('add_roll', 0)}"
    return felt(
        Bar("You", state.returned("player_turn", 0), 50),
        this_turn.dice or last_turn.dice,
        Bar("Computer", state.returned("computer_turn", 0), 50),
        state.before("computer_turn").after("player_turn").dice,
        f"The {state.returned('main')} wins!" if state.returned("main") else at_risk,
    )


LESSONS = [
    Lesson(1, "01_one_roll.ipynb", "One roll"),
    Lesson(2, "02_the_computer.ipynb", "The computer's turn"),
    Lesson(3, "03_the_game.ipynb", "The whole game"),
]
UNIT = Unit("pig", "Pig", LESSONS, [adding, computer, player, game], draw=draw)
