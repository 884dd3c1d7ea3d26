"""Advice for code that Python cannot read."""

import re

from craps_course.checking.problem import Fact, Problem, Rank
from craps_course.harness import Piece, Place
from craps_course.workbook import SyntaxFault

# A pattern in Python's message, the mistake's id, and the advice.
_SYNTAX = (
    (
        "expected ':'",
        "missing_colon",
        "A line that starts with def, if, elif, else or while ends with a colon. "
        "And else takes no condition: else if is spelt elif.",
    ),
    (
        "Maybe you meant '=='",
        "assignment_for_comparison",
        "One = stores a value. To ask whether two things are equal, use two: ==",
    ),
    (
        "indented block after class",
        "indentation",
        "A class needs at least one line under it, four spaces further in. If it has no methods, "
        "a docstring will do.",
    ),
    (
        "indent|tabs|outside function",
        "indentation",
        "Python reads the spaces at the start of a line. The lines inside a def, if or while "
        "start four spaces further in than it does, and line up with each other.",
    ),
    (
        "unterminated",
        "unclosed_quote",
        "A piece of text starts on this line and never ends. Does each quote have a partner?",
    ),
    (
        "never closed|unmatched|does not match",
        "unclosed_bracket",
        "Count the brackets on this line. Does each one that opens also close?",
    ),
    (
        "invalid (non-printable )?character",
        "odd_character",
        "This line holds a curly quote or another character from a word processor. "
        "Delete the line and type it again.",
    ),
    ("call to 'print'", "print_without_parentheses", "print needs parentheses: print(...)"),
)
_LONE_EQUALS = re.compile(r"\s*(if|elif|while|return)\b[^#\"'(]*[^=!<>]=(?!=)")
_BACKWARDS = re.compile(r"[^#\"']*?(?<![=!<>])=([<>!])(?![=<>])")


def syntax_problem(name: str, piece: Piece, fault: SyntaxFault) -> Problem:
    mistake, advice = "syntax_error", "Compare this line, and the one above it, with an example."
    message = "Maybe you meant '=='" if _LONE_EQUALS.match(fault.text) else fault.message
    for pattern, known, words in _SYNTAX:
        if re.search(pattern, message):
            mistake, advice = known, words
            break
    if backwards := _BACKWARDS.match(re.sub(r"\".*?\"|'.*?'", "", fault.text)):
        advice = f"Python spells this comparison {backwards[1]}=, with the equals sign second."
    return Problem(
        f"Python cannot read {name} yet.",
        (Fact("Python said", fault.message),),
        advice,
        mistake,
        Rank.SHAPE,
        Place(piece.origin, fault.line),
        fault.text,
    )
