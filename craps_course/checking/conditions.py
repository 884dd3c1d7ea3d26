"""Finds a condition that does not mean what it reads as, and that misled a failing run."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from craps_course.checking.outline import nodes_in
from craps_course.checking.problem import Explanation
from craps_course.checking.subject import Subject
from craps_course.harness import Place, Request, Stepped

_TIDYING = ("lower", "upper", "casefold", "strip")
_SUSPECT_WORDS = re.compile(rf"(?<![A-Za-z_])(or|and|{'|'.join(_TIDYING)})\b")
_WRONG_BRANCH = ("ValueError", "KeyError", "IndexError", "UnboundLocalError")
"""The errors that a value meets in a branch that was not meant for it."""


class _Suspect(NamedTuple):
    condition: ast.expr
    tested: ast.expr
    misleads: Callable[[Any, list[Any]], bool]
    """Whether the condition goes the unintended way when `tested` and `options` hold these."""
    why: Explanation
    options: Sequence[ast.expr] = ()
    """What `tested` was meant to be compared with."""


def misleading_condition(subject: Subject, example: Request) -> tuple[Place, Explanation] | None:
    """The first such condition that the example meets, with a value that it gets wrong."""
    words = bool(example.function) and any(isinstance(value, str) for value in example.args)
    suspects = [
        (Place(piece.origin, piece.first_line + suspect.condition.lineno - 1), suspect)
        for piece in subject.own_code.pieces
        for suspect in _suspects_in(piece.source, words)
    ]
    if not suspects:
        return None
    run = subject.runner.run(replace(example, trace=True, skip=0))
    steps = [e for e in run.events if isinstance(e, Stepped) and e.returning is None]
    if run.crash:
        last = steps[-1].function if steps and run.crash.kind in _WRONG_BRANCH else None
        steps = [step for step in steps if step.function == last]
    for step in steps:
        for place, suspect in suspects:
            if place == step.place and _misled(suspect, step, example):
                return place, suspect.why
    return None


@lru_cache(maxsize=512)
def _suspects_in(source: str, takes_words: bool) -> tuple[_Suspect, ...]:
    may_ask = takes_words or "input" in source or "ask" in source
    if not may_ask and not _SUSPECT_WORDS.search(source):
        return ()
    suspects: list[_Suspect] = []
    for node in nodes_in(source):
        if isinstance(node, ast.Compare | ast.BoolOp):
            suspects += *_misplaced_or(node), *_uncalled(node)
        elif may_ask and isinstance(node, ast.FunctionDef):
            suspects += _bare_answers(node, parameters_too=takes_words)
    return tuple(suspects)


def _misled(suspect: _Suspect, step: Stepped, example: Request) -> bool:
    options = [value for option in suspect.options for value in _values(option, step, example)]
    if len(options) != len(suspect.options):
        return False
    if values := _values(suspect.tested, step, example):
        return any(suspect.misleads(value, options) for value in values)
    # The trace hides what a call or an attribute held, but these tests are wrong whatever it was.
    return all(isinstance(option, ast.Constant) and option.value for option in suspect.options)


def _misplaced_or(node: ast.AST) -> Iterator[_Suspect]:
    match node:
        case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [right]):
            inner = (
                right.elts[0] if isinstance(right, ast.List | ast.Tuple) and right.elts else right
            )
            if isinstance(inner, ast.BoolOp) and _are_plain(inner.values):
                at = 0 if isinstance(inner.op, ast.Or) else -1
                kept = ast.unparse(inner.values[at])
                advice = (
                    f"Python works out ({ast.unparse(inner)}) first, and that is just {kept}. "
                    f"So {ast.unparse(left)} is compared with {kept} alone. "
                    "Can you give each value a whole comparison of its own?"
                )
                yield _Suspect(
                    node,
                    left,
                    lambda value, options: (
                        all(options) and value != options[at] and value in options
                    ),
                    ("or_inside_comparison", advice),
                    inner.values,
                )
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [test], [first]), *rest]):
            sides = [
                side.comparators[0] if isinstance(side, ast.Compare) else side for side in rest
            ]
            bare = [side for side in rest if isinstance(side, ast.Constant | ast.Name)]
            if bare and _are_plain([first, *sides]) and isinstance(test, ast.Eq | ast.NotEq):
                at, equal = 1 + rest.index(bare[0]), isinstance(test, ast.Eq)
                advice = (
                    f"Python reads the {ast.unparse(bare[0])} after or as a condition by itself, "
                    "and it counts as True, so the whole test is always true. "
                    'Does every "or" have a whole comparison on each side?'
                )

                def misleads(value: Any, options: list[Any]) -> bool:
                    # A Boolean on its own is a whole condition already.
                    stray = bool(options[at]) and options[at] is not True
                    return stray and (value in options) != equal

                why = ("or_without_comparison", advice)
                yield _Suspect(node, left, misleads, why, [first, *sides])


def _uncalled(node: ast.AST) -> Iterator[_Suspect]:
    match node:
        case ast.Compare(ast.Attribute(_, method) as left) if method in _TIDYING:
            advice = (
                f"This line compares the method {method} itself, which never equals any word. "
                "What must follow a method's name to call it?"
            )
            yield _Suspect(node, left, lambda value, options: True, ("method_not_called", advice))


def _bare_answers(function: ast.FunctionDef, *, parameters_too: bool) -> Iterator[_Suspect]:
    """Answers that a function tests for truth, and never looks at in any other way."""
    nodes = list(ast.walk(function))
    tests = [_untidied(test) for node in nodes for test in _truth_tests(node)]
    asked = [n.targets[0] for n in nodes if isinstance(n, ast.Assign) and _asks(_untidied(n.value))]
    answers = {ast.unparse(target) for target in asked}
    answers |= {parameter.arg for parameter in function.args.args if parameters_too}
    read = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))
    answers -= {name.id for name in read if name not in tests}
    for test in tests:
        if _asks(test) or (isinstance(test, ast.Name) and test.id in answers):
            advice = (
                "This line tests the answer itself, and every word counts as True, even 'no'. "
                "Only empty text is False. Which word should the answer be compared with?"
            )
            yield _Suspect(test, test, _is_not_yes, ("word_as_condition", advice))


def _truth_tests(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            return test.values if isinstance(test, ast.BoolOp) else [test]
        case ast.UnaryOp(ast.Not(), test) | ast.Call(ast.Name("bool"), [test]):
            return [test]
    return []


def _is_not_yes(value: Any, options: list[Any]) -> bool:
    return isinstance(value, str) and value.isalpha() and not value.lower().startswith("y")


def _asks(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in ("input", "ask")


def _untidied(node: ast.expr) -> ast.expr:
    """`reply` for `reply.strip().lower()`."""
    match node:
        case ast.Call(ast.Attribute(value, method), []) if method in _TIDYING:
            return _untidied(value)
    return node


def _are_plain(nodes: list[ast.expr]) -> bool:
    return all(isinstance(node, ast.Constant | ast.Name) for node in nodes)


def _values(node: ast.expr, step: Stepped, example: Request) -> list[Any]:
    """What an expression held at this step, where the trace shows that."""
    match node:
        case ast.Constant(constant):
            return [constant]
        case ast.Name(name) if name in step.variables:
            try:
                return [ast.literal_eval(step.variables[name])]
            except (ValueError, SyntaxError):
                return []
        case ast.Call(ast.Attribute(inner, method), []) if method in _TIDYING:
            values = _values(inner, step, example)
            return [getattr(value, method)() for value in values if isinstance(value, str)]
        case ast.Subscript(whole, ast.Constant(key)):
            with suppress(LookupError, TypeError):
                return [value[key] for value in _values(whole, step, example)]
        case ast.Subscript(whole, ast.Slice(ast.Constant(int(start)), None, None)):
            return [text[start:] for text in _values(whole, step, example) if type(text) is str]
        case ast.BinOp(left, ast.Add(), right):
            pairs = zip(_values(left, step, example), _values(right, step, example), strict=False)
            return [one + other for one, other in pairs if type(one) is type(other) is int]
    return list(example.typed[-1:]) if _asks(node) else []
