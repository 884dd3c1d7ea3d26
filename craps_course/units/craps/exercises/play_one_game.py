"""Lesson 4, for practice: a whole game without money."""

from craps_course.checking import Exercise, Subject
from craps_course.units.craps.rules import faces

exercise = Exercise(
    "play_one_game",
    lesson=4,
    summary="Plays one game to its end",
    parameters=(),
    hints=(
        "Play 5, 9, 5 on paper. What did you have to remember from one roll to the next?",
        "Each turn of the loop rolls two dice. A flag that starts as True tells you whether "
        "to ask first_roll_result or subsequent_roll_result.",
        "When the first roll says 'point', keep the total and set your flag to False. When a "
        "later roll says 'point', the player has won.",
    ),
)


def _expect(play: Subject, totals: tuple[int, ...], result: str) -> None:
    shown = f"play_one_game(), with the dice loaded to total {', then '.join(map(str, totals))}"
    trial = play.trial(play(dice=faces(*totals)).request, shown)
    if trial.run.outcome == "wants_dice":
        # The run stops inside roll_die, so the usual message would point at a sound line.
        trial.fail(
            f"{result!r}, with no more rolls",
            "It wanted more dice than this game needs. Does each turn roll just two, and does "
            "a game that is decided reach a return?",
            "rolls_on",
        )
    trial.expect_return(result)
    if len(trial.run.draws) < 2 * len(totals):
        trial.fail(f"{len(totals)} rolls of two dice", "It stopped before the game was decided.")


@exercise.check
def first_roll_can_decide(play: Subject) -> None:
    """A natural wins and craps loses, with no more rolling."""
    for total, result in ((7, "win"), (11, "win"), (2, "loss"), (12, "loss")):
        _expect(play, (total,), result)


@exercise.check
def point_wins_and_seven_loses(play: Subject) -> None:
    """After the first roll, the point wins and a 7 loses."""
    _expect(play, (6, 6), "win")
    _expect(play, (9, 7), "loss")


@exercise.check
def rolls_until_decided(play: Subject) -> None:
    """The player keeps rolling until the point or a 7 comes."""
    _expect(play, (5, 9, 5), "win")
    _expect(play, (6, 11, 2, 8, 8, 7), "loss")


@exercise.mistake
def point_returned_as_result(play: Subject) -> bool:
    """A game ends in 'win' or 'loss'. From the first roll, 'point' means "keep rolling".
    From a later roll it means that the player has won."""
    return play(dice=faces(6, 6)).returned("point")


@exercise.mistake
def first_roll_flag_stays(play: Subject) -> bool:
    """Every roll is being judged as a first roll. Where does your flag become False?"""
    return play(dice=faces(9, 7)).returned("win") and not play(dice=faces(6, 6)).returned("win")


@exercise.mistake
def first_roll_makes_the_point(play: Subject) -> bool:
    """The roll that set the point also won the game. From the first roll, 'point' means
    "keep rolling". Are the dice rolled again before the next result is judged?"""
    trial = play(dice=faces(6, 6))
    return trial.returned("win") and len(trial.run.draws) == 2


@exercise.mistake
def made_point_ignored(play: Subject) -> bool:
    """The point came again, but the game rolled on. Which word does subsequent_roll_result
    return for that, and which word is your code waiting for?"""
    rolls_on = play(dice=faces(6, 6)).run.outcome == "wants_dice"
    return rolls_on and play(dice=faces(9, 7)).returned("loss")


@exercise.mistake
def seven_ignored(play: Subject) -> bool:
    """A 7 came, but the game rolled on. Is subsequent_roll_result given the total first and
    the point second? Is your code waiting for 'loss', letter for letter?"""
    rolls_on = play(dice=faces(9, 7)).run.outcome == "wants_dice"
    return rolls_on and play(dice=faces(6, 6)).returned("win")


@exercise.mistake
def any_total_makes_the_point(play: Subject) -> bool:
    """A total that is not the point won the game. Is the point stored on the first roll and
    then left alone? Does 'neither' lead to another roll?"""
    trial = play(dice=faces(5, 9, 5))
    return trial.returned("win") and len(trial.run.draws) == 4


@exercise.mistake
def point_phase_not_a_loop(play: Subject) -> bool:
    """It gave up after two rolls, but a game can take any number.
    Which two results end the rolling?"""
    trial = play(dice=faces(5, 9, 5))
    return trial.run.outcome == "returned" and len(trial.run.draws) == 4
