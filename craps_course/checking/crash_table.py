"""The errors that beginners meet in any unit, each with its mistake id and advice."""

from typing import NamedTuple


class Slip(NamedTuple):
    """One row of a crash table."""

    error: str
    """A pattern in the last line of the traceback."""
    mistake: str
    advice: str = ""
    """Left empty, a unit's row gives the common advice under the unit's own id."""
    line: str = ""
    """A pattern in the student's line."""


COMMON_SLIPS = (
    Slip(
        r"^NotImplementedError\b",
        "stub_left_in",
        "Python reached the placeholder raise NotImplementedError(). If it is under your "
        "answer, delete that line. If it is in another function, write that one first.",
    ),
    Slip(
        r"^UnboundLocalError\b",
        "used_before_assigned",
        "This line reads a variable before the function has given it a value. "
        "Is it assigned on every path that leads here?",
    ),
    Slip(
        r"^TypeError: .*'method'",
        "function_not_called",
        "A method's name on its own does not run it. Is a pair of parentheses missing?",
    ),
    Slip(
        r"^TypeError: .*'(builtin_function_or_method|function)'",
        "function_not_called",
        "A function's name on its own does not run it. Is a pair of parentheses missing?",
    ),
    Slip(
        r"^(TypeError|AttributeError): .*NoneType",
        "none_used",
        "One of the values on this line is None, which is what a function gives back when it "
        "reaches no return. Does the function that made it print where it should return?",
    ),
    Slip(
        r"^TypeError: .*('int' and 'str'|'str' and 'int'|concatenate str \(not \"int\"\))",
        "text_and_number",
        "This line mixes text with a number. input always gives text, even when the player "
        "types digits: int turns that into a number. To print both, put a comma between them.",
    ),
    Slip(
        r"^TypeError: .*positional argument",
        "wrong_arguments",
        "This call does not match the function's def line. "
        "How many values are between the parentheses in each?",
    ),
    Slip(
        r"^ValueError: .*(invalid literal for int|could not convert string)",
        "not_a_number",
        "This line tries to make a number from text that is not one. "
        "What is between int's parentheses when this happens?",
    ),
    Slip(
        r"^TypeError: .*'int' object is not iterable",
        "number_for_list",
        "This line needs something with items in it, and has a number. "
        "To repeat a loop that many times, which function goes round the number?",
    ),
    Slip(
        r"^KeyError\b",
        "no_such_key",
        "The dictionary on this line has no such key. Was it ever stored there, and is it spelt "
        "in the same way both times?",
    ),
    Slip(
        r"^RecursionError\b",
        "endless_recursion",
        "A function keeps calling itself and never gets to a return.",
    ),
    Slip(
        r"^(ModuleNotFoundError|ImportError)\b",
        "bad_import",
        "Python could not import this. Check its spelling, capital letters included.",
    ),
    Slip(
        r"^TypeError: string indices must be integers",
        "name_for_record",
        "This line looks up a key in a string. A loop over a dictionary gives only its keys, "
        "such as the players' names. Which method gives the records?",
    ),
    Slip(
        r"^TypeError: tuple indices must be integers",
        "pair_for_record",
        "This line looks up a key in a tuple. A loop over .items() gets a key and its value on "
        "each turn. Does your for line have a variable for each?",
    ),
    Slip(
        r"values to unpack",
        "items_left_out",
        "This for line has two variables, but is not being given pairs. "
        "Which method of a dictionary gives each key with its value?",
        line=r"^\s*for ",
    ),
    Slip(
        r"\w+\(\) takes no arguments$",
        "init_misspelt",
        "Python found no __init__ in the class. It has two underscores on each side, "
        "and is indented under the class line.",
    ),
    Slip(
        r"__init__\(\) got multiple values for argument",
        "parameter_given_twice",
        "That parameter was given once by position and once by name. super() passes self for "
        "you: is there a self between these parentheses?",
    ),
)
