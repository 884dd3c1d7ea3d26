"""Lesson 4, for practice: a whole game without money."""

from dataclasses import replace

from craps_course.checking import Exercise, Rank, Subject, Trial
from craps_course.checking.conditions import misleading_condition
from craps_course.checking.numbers import numbers_in
from craps_course.checking.wording import MISSING_F, shows_placeholder
from craps_course.harness import Request
from craps_course.units.craps.judge.loaded_dice import examine_die
from craps_course.units.craps.rules import faces

PAUSES = ("",) * 20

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


def _game(play: Subject, *totals: int) -> Trial:
    """A game with these totals, in which pauses and random messages use up no dice."""
    request = replace(play.keep("request", lambda: _loading(play)), dice=faces(*totals))
    shown = f"play_one_game(), with the dice loaded to total {', then '.join(map(str, totals))}"
    trial = play.trial(request, shown)
    if trial.run.outcome == "wants_input":
        return play.trial(replace(request, typed=PAUSES), shown)
    return trial


def _loading(play: Subject) -> Request:
    """A request that loads this program's dice, and none of its other chance."""
    die = examine_die(play.runner, play.program, play.name)
    request = Request(play.name, die=die.name, plain_die=die.needs_replacing)
    if not die.has_rivals:
        return request
    alone = replace(request, only_die=True)
    for dice in (faces(2), faces(7), faces(5, 9, 5)):
        run = play.runner.run(replace(alone, dice=dice, typed=PAUSES))
        if run.outcome != "returned" or len(run.draws) != len(dice):
            return request
    return alone


def _expect(play: Subject, totals: tuple[int, ...], result: str) -> None:
    trial = _game(play, *totals)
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


@exercise.check
def prints_each_roll(play: Subject) -> None:
    """The player sees every roll: both dice, and their total."""
    trial = _game(play, 9, 11, 3, 7).expect_finish()
    shown = set(numbers_in(trial.printed))
    for total in (9, 11, 3, 7)[: len(trial.run.draws) // 2]:
        if not shown >= {total, *faces(total)}:
            expected = "to see {}, {} and their total, {}".format(*faces(total), total)
            if shows_placeholder(trial.printed):
                trial.fail(expected, MISSING_F, "missing_f", Rank.CONSTRUCT)
            advice = "Does every turn of the loop reach a print with all three numbers in it?"
            trial.fail(expected, advice, "roll_not_shown", Rank.CONSTRUCT)


@exercise.mistake
def or_inside_comparison(play: Subject) -> bool:
    """Python works out an "or" in parentheses first, and gets just its first value, so the
    others are never compared. Can you give each value a whole comparison of its own?"""
    games = (_game(play, *totals) for totals in ((11,), (12,), (2,), (6, 6), (9, 7)))
    found = (misleading_condition(play, game.request) for game in games)
    return any(mistake == "or_inside_comparison" for _, (mistake, _) in filter(None, found))


@exercise.mistake
def point_returned_as_result(play: Subject) -> bool:
    """A game ends in 'win' or 'loss'. From the first roll, 'point' means "keep rolling".
    From a later roll it means that the player has won."""
    return _game(play, 6, 6).returned("point")


@exercise.mistake
def wrong_result_word(play: Subject) -> bool:
    """main will be waiting for 'win' or 'loss'. Put your word beside the expected one.
    Do they match letter for letter?"""
    words = (_game(play, *totals).value for totals in ((7,), (2,), (6, 6), (9, 7)))
    return any(type(word) is str and word not in ("win", "loss", "neither") for word in words)


@exercise.mistake
def first_roll_flag_stays(play: Subject) -> bool:
    """Every roll is being judged as a first roll. Where does your flag become False?"""
    return _game(play, 9, 7).returned("win") and not _game(play, 6, 6).returned("win")


@exercise.mistake
def first_roll_makes_the_point(play: Subject) -> bool:
    """The roll that set the point also won the game. From the first roll, 'point' means
    "keep rolling". Are the dice rolled again before the next result is judged?"""
    trial = _game(play, 6, 6)
    return trial.returned("win") and len(trial.run.draws) == 2


@exercise.mistake
def made_point_ignored(play: Subject) -> bool:
    """The point came again, but the game rolled on. Which word does subsequent_roll_result
    return for that, and which word is your code waiting for?"""
    rolls_on = _game(play, 6, 6).run.outcome == "wants_dice"
    return rolls_on and _game(play, 9, 7).returned("loss")


@exercise.mistake
def seven_ignored(play: Subject) -> bool:
    """A 7 came, but the game rolled on. Is subsequent_roll_result given the total first and
    the point second? Is your code waiting for 'loss', letter for letter?"""
    rolls_on = _game(play, 9, 7).run.outcome == "wants_dice"
    return rolls_on and _game(play, 6, 6).returned("win")


@exercise.mistake
def any_total_makes_the_point(play: Subject) -> bool:
    """A total that is not the point won the game. Is the point stored on the first roll and
    then left alone? Does 'neither' lead to another roll?"""
    trial = _game(play, 5, 9, 5)
    return trial.returned("win") and len(trial.run.draws) == 4


@exercise.mistake
def point_phase_not_a_loop(play: Subject) -> bool:
    """It gave up after two rolls, but a game can take any number.
    Which two results end the rolling?"""
    trial = _game(play, 5, 9, 5)
    return trial.run.outcome == "returned" and len(trial.run.draws) == 4
