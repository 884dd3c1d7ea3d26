"""Tells when a sitting goes wrong inside one of the two practice functions, and not in `main`.

They have no marks of their own, so `main` pays for them, but the student must be sent to the
right cell. Each is called alone, with the first game of the failing sitting.
"""

import ast
from dataclasses import replace

from craps_course.checking import Fact, Problem
from craps_course.checking.constructs import nodes
from craps_course.harness import Place, Program, Run
from craps_course.harness.values import describe
from craps_course.units.craps.judge.player import Played
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.rules import faces

_LESSONS = {"play_one_game": 4, "get_valid_wager": 6}


def blaming_helper(reader: QuestionReader, played: Played, problem: Problem) -> Problem:
    """The problem, naming the practice function that causes it if one does."""
    for name, rules, goes_wrong in (
        ("get_valid_wager", ("wager", "money"), _wager_goes_wrong),
        ("play_one_game", ("first_roll", "point", "money"), _game_goes_wrong),
    ):
        piece = reader.program.needed_by("main").piece(name)
        if problem.part not in rules or piece is None or name in dict(reader.program.stand_ins):
            continue
        if (symptom := goes_wrong(reader, played)) is None:
            continue
        line = problem.place.line - piece.first_line if problem.place else -1
        inside = problem.place and problem.place.origin == piece.origin
        inside = inside and 0 <= line < len(piece.source.splitlines())
        advice = (
            f"The fault is in {name}, from lesson {_LESSONS[name]}, so mend it there. "
            f'check("{name}") will help.'
        )
        return replace(
            problem,
            facts=(*problem.facts, Fact("On its own", f"{name} {symptom}", quoted=True)),
            advice=f"{advice} {problem.advice}" if inside else advice,
            place=problem.place if inside else Place(piece.origin, piece.first_line),
        )
    return problem


def _game_goes_wrong(reader: QuestionReader, played: Played) -> str | None:
    game = played.sitting.games[0]
    dice = faces(*game.totals)
    pauses = ("",) * 3 * len(dice)
    run = reader.runner.run(replace(reader.base, function="play_one_game", dice=dice, typed=pauses))
    if run.outcome == "wants_dice":
        return "rolls on after this game is decided."
    if run.outcome != "returned":
        return _stopped(run, played)
    if len(run.draws) < len(dice):
        return "stops before this game is decided."
    right, opposite = ("win", "loss") if game.is_won else ("loss", "win")
    # A student may choose other results, so long as main is looking for them.
    unheard = type(run.value) is str and run.value not in _words_in_main(reader.program)
    nothing = run.value is None and _result_is_used(reader.program, "play_one_game")
    if run.value != right and (nothing or unheard or run.value == opposite):
        return f"returns {describe(run.value)} for this game, not {right!r}."
    return None


def _wager_goes_wrong(reader: QuestionReader, played: Played) -> str | None:
    wagers = played.sitting.games[0].wagers
    typed = tuple(map(str, wagers))
    request = replace(reader.base, function="get_valid_wager", args=(played.sitting.balance,))
    run = reader.runner.run(replace(request, typed=typed))
    asked_by_helper = (asked for asked in played.run.asked if "get_valid_wager" in asked.callers)
    if any(reader.known[asked.site].role != "wager" for asked in asked_by_helper):
        return None  # It asks more than our script can answer.
    if run.outcome == "wants_input":
        return f"asks again after a wager of {wagers[-1]}."
    if run.outcome != "returned":
        return _stopped(run, played)
    own_design = not isinstance(run.value, int | str | None)
    if (
        run.value != wagers[-1]
        and not own_design
        and _result_is_used(reader.program, "get_valid_wager")
    ):
        answers = ", then ".join(typed[: len(run.asked)])
        when = f"when the player types {answers}" if answers else "without asking"
        return f"returns {describe(run.value)} {when}."
    return None


def _stopped(run: Run, played: Played) -> str | None:
    """If the sitting did not stop in this way too, our call did not fit the student's design."""
    alike = (run.outcome, run.place) == (played.run.outcome, played.run.place)
    if not alike or run.outcome not in ("crashed", "endless", "flooded"):
        return None
    return "crashes too." if run.crash else "never ends."


def _words_in_main(program: Program) -> set[object]:
    callers = [piece for piece in program.pieces if "play_one_game" in piece.needs]
    return {node.value for node in nodes(Program(tuple(callers))) if isinstance(node, ast.Constant)}


def _result_is_used(program: Program, name: str) -> bool:
    for node in nodes(program.needed_by("main")):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Name(id=called))) if called == name:
                return False
    return True
