"""Problems that show before anything is run: nothing written, bad syntax, the wrong shape."""

import ast
import difflib

from craps_course.checking.exercise import Exercise
from craps_course.checking.outline import heading
from craps_course.checking.problem import Fact, Problem, Rank
from craps_course.checking.syntax import syntax_problem
from craps_course.harness import Place, Program
from craps_course.workbook import Work


def unready(exercise: Exercise, work: Work) -> Problem | None:
    """The reason that this exercise cannot be run at all, if there is one."""
    for name in exercise.names:
        if name in work.broken:
            return syntax_problem(name, *work.broken[name])
    missing = [name for name in exercise.names if not work.has(name)]
    if len(missing) == len(exercise.names):
        return _missing(missing[0], work)
    return _wrong_parameters(exercise, work.program)


def _missing(name: str, work: Work) -> Problem:
    others = {other.lower(): other for other in sorted(work.other_names)}
    if close := difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.85):
        return Problem(
            f"The game calls it {name}, letter for letter.",
            (Fact("We found", others[close[0]]), Fact("We expected", name)),
            "Change the name in your def line, then run the cell again.",
            "misspelt_exercise",
            Rank.SHAPE,
        )
    if name in work.set_aside:
        return Problem(
            f"{name} is only in a cell for experiments, which checks leave alone.",
            (Fact("We found it in", work.set_aside[name]),),
            "Copy it into the exercise's own cell, then run that cell.",
            "answer_in_scratch",
            Rank.MISSING,
        )
    if name in work.stubs:
        advice = "Replace the placeholder lines with your own code, then run that cell."
        return Problem(f"{name} is waiting for your code.", advice=advice, rank=Rank.MISSING)
    advice = "If you have written it, run its cell: click in it and press Shift+Enter."
    return Problem(f"We could not find {name}.", (), advice, "cell_not_run", Rank.MISSING)


def _wrong_parameters(exercise: Exercise, program: Program) -> Problem | None:
    piece = program.piece(exercise.names[0])
    if exercise.parameters is None or piece is None:
        return None
    function = heading(piece.source)
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return None
    given, wanted = function.args, len(exercise.parameters)
    most = len(given.posonlyargs) + len(given.args)
    if most - len(given.defaults) <= wanted and (wanted <= most or given.vararg):
        return None
    count = {0: "no values", 1: "one value", 2: "two values"}.get(wanted, f"{wanted} values")
    return Problem(
        f"The game hands {function.name} {count}.",
        (Fact("We expected", f"def {function.name}({', '.join(exercise.parameters)}):"),),
        "Each value needs one parameter between the parentheses of the def line.",
        "wrong_parameters",
        Rank.SHAPE,
        Place(piece.origin, piece.first_line),
        piece.source.split("\n")[0],
    )
