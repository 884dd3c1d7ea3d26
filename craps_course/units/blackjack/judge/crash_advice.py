"""Advice for the slips with lists, dictionaries and classes that can turn up in any exercise."""

import ast
import re

from craps_course.checking import Subject, Trial
from craps_course.checking.explain import Explanation, explain_ending

# A pattern in the error as Python words it, the mistake's id, and the advice.
_IN_ANY_FUNCTION = (
    (
        r"^TypeError: string indices must be integers",
        "name_for_record",
        "This line looks up a key in a string. A loop over a dictionary gives only its keys, "
        "such as the players' names. Which method gives the records?",
    ),
    (
        r"^TypeError: tuple indices must be integers",
        "pair_for_record",
        "A loop over .items() gets a name and a record on each turn. "
        "Does your for line have a variable for each?",
    ),
)
_IN_A_CLASS = (
    (
        r"^TypeError: Duel\(\) takes no arguments",
        "init_misspelt",
        "Python found no method called __init__. Does yours have two underscores on each side, "
        "and is it indented inside the class?",
    ),
    (
        r"^TypeError: Duel\.\w+\(\) takes 0 positional",
        "method_without_self",
        "Python hands the object to each of its methods. "
        "Which parameter must come first in every method's def line?",
    ),
    (
        r"^NameError: name '(rng|player_hand|dealer_hand|phase|result)'"
        r"|^AttributeError: 'Duel' object has no attribute",
        "attribute_without_self",
        "One method cannot see another's variables. Is this name written with self. in front, "
        "and spelt the same, both where it is set and where it is read?",
    ),
)
_ITEMS_LEFT_OUT = (
    "items_left_out",
    "This for line has two variables, but is not being given pairs. "
    "Which method of a dictionary gives each key with its value?",
)
_OWN_REFUSAL = (
    "refuses_a_good_value",
    "Your own raise stopped the program, but this call should not end in an error. "
    "Is the condition above it right? If so, which line sent it a bad value?",
)


def explain_stop(trial: Trial) -> Explanation:
    """Why a run did not return, in this unit's terms where it has better ones."""
    crash, line = trial.run.crash, (trial.program.line(trial.run.place) or "").strip()
    if crash is None:
        return explain_ending(trial.run, trial.program)
    in_class = trial.shown.startswith("duel = ")
    for pattern, mistake, advice in _IN_ANY_FUNCTION + _IN_A_CLASS * in_class:
        if re.search(pattern, crash.text):
            return mistake, advice
    if line.startswith("for ") and "values to unpack" in crash.text:
        return _ITEMS_LEFT_OUT
    if line.startswith("raise ValueError"):
        return _OWN_REFUSAL
    return explain_ending(trial.run, trial.program)


def appends_drawn_list(subject: Subject) -> bool:
    """Whether its own code hands `append` the whole of what `draw_card` returned."""
    for piece in subject.own_code.pieces:
        nodes = list(ast.walk(ast.parse(piece.source)))
        for node in nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr="append"), args=[added]):
                    if _is_draw(added) or _only_holds_draws(added, nodes):
                        return True
    return False


def _is_draw(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "draw_card"


def _only_holds_draws(variable: ast.expr, nodes: list[ast.AST]) -> bool:
    name = ast.unparse(variable)
    values = [n.value for n in nodes if isinstance(n, ast.Assign) and _assigns(n, name)]
    return bool(values) and all(map(_is_draw, values))


def _assigns(statement: ast.Assign, name: str) -> bool:
    return name in map(ast.unparse, statement.targets)
