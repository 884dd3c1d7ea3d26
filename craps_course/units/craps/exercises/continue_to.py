"""Lesson 5: from a typed word to a Boolean."""

import ast

from craps_course.checking import Exercise, Subject
from craps_course.checking.constructs import nodes, uses
from craps_course.units.craps.judge.asking import answered, expect_answer
from craps_course.units.craps.judge.bare_or import has_bare_or

exercise = Exercise(
    "continue_to",
    lesson=5,
    summary="Asks whether to play again",
    points=6,
    parameters=(),
    diceless=True,
    hints=(
        "The player types yes. Should the caller get the word, or something that an if can use?",
        "Comparing two pieces of text with == gives True or False.",
        "Keep the answer in a variable, then return its comparison with the word for going on.",
    ),
)


@exercise.check
def yes_goes_on(ask: Subject) -> None:
    """The answer yes gives True."""
    expect_answer(ask, "yes", True)


@exercise.check
def no_stops(ask: Subject) -> None:
    """The answer no gives False."""
    expect_answer(ask, "no", False)


@exercise.mistake
def returns_the_word(ask: Subject) -> bool:
    """That is the player's own word, and any word counts as True in an if, even 'no'.
    Which comparison turns it into True or False?"""
    return answered(ask, "yes").returned("yes") and answered(ask, "no").returned("no")


@exercise.mistake
def or_without_comparison(ask: Subject) -> bool:
    """Every answer counts as yes. A piece of text on its own counts as True.
    Does every "or" have a whole comparison on each side?"""
    trial = answered(ask, "no")
    return has_bare_or(ask) and bool(trial) and bool(trial.run.asked) and trial.value != "False"


@exercise.mistake
def word_as_condition(ask: Subject) -> bool:
    """In a condition, every word counts as true, even 'no'. Only an empty answer is false.
    Which word should the answer be compared with?"""
    for_words = {answered(ask, word).value for word in ("yes", "no", "tea")}
    return for_words == {True} and answered(ask, "").value in (False, None)


@exercise.mistake
def is_for_equals(ask: Subject) -> bool:
    """The word "is" asks whether two values are the very same object, and a typed answer is
    always a new one. Which sign asks whether two texts are equal?"""
    yes = answered(ask, "yes")
    alike = type(yes.value) is bool and answered(ask, "no").returned(yes.value)
    return alike and any(map(_compares_text_with_is, nodes(ask.own_code)))


def _compares_text_with_is(node: ast.AST) -> bool:
    match node:
        case ast.Compare(_, [ast.Is() | ast.IsNot()], [ast.Constant(str())]):
            return True
    return False


@exercise.mistake
def refuses_every_answer(ask: Subject) -> bool:
    """It asks again after yes, and after no. Which answer would end its loop? Any word differs
    from yes or from no, so look hard at an "or" between two != tests."""
    runs = (ask(typed=[word] * times).run for word in ("yes", "no", "y") for times in (1, 4))
    return all(run.outcome == "wants_input" for run in runs) and uses(ask, ast.Or)


@exercise.mistake
def only_short_answers(ask: Subject) -> bool:
    """It understands y, but this function must also understand the whole words yes and no."""
    return not answered(ask, "yes").returned(True) and answered(ask, "y").returned(True)


@exercise.mistake
def function_not_called(ask: Subject) -> bool:
    """The answer never equals the word. If you use lower or strip, they need their
    parentheses: without them you have the method itself, not its result."""
    code = "".join(piece.source for piece in ask.own_code.pieces)
    uncalled = any(code.count(name) > code.count(f"{name}(") for name in (".lower", ".strip"))
    return uncalled and not answered(ask, "yes").returned(True)


@exercise.mistake
def capitals_differ(ask: Subject) -> bool:
    """To Python, a capital letter makes a different word. The player types yes and no in small
    letters. Is that how the word in your comparison is written, after any lower or upper?"""
    yes, no = answered(ask, "yes"), answered(ask, "no")
    strings = (node.value for node in nodes(ask.own_code) if isinstance(node, ast.Constant))
    has_capitals = any(word in ("Yes", "YES", "No", "NO") for word in strings)
    return has_capitals and type(yes.value) is bool and no.returned(yes.value)
