"""Tells whether a helper's results may be remembered, so that a long sweep need not rerun it."""

import ast
import re

from craps_course.checking.outline import nodes_in
from craps_course.harness import Piece, Program

_COLLECTORS = {"dict", "list", "set", "tuple"}
_ITERATORS = {"enumerate", "map", "zip"}
_BUILT_INS = {
    *(*_COLLECTORS, *_ITERATORS, "all", "any", "int", "isinstance", "len", "max", "min", "range"),
    *("str", "Exception", "IndexError", "KeyError", "TypeError", "ValueError"),
}
_READING_METHODS = {
    *("endswith", "get", "index", "isdigit", "items", "keys", "lower", "replace", "split"),
    *("startswith", "strip", "upper", "fullmatch", "match", "group"),
}
_REFLECTIVE = {"getattr", "sys"}
_HARMLESS = re.compile(r"import re|from craps_course\.\w+ import \*|class \w+\(\w+\):\s+pass")
_MAY_KEEP_STATE = (
    *(ast.Global, ast.Nonlocal, ast.AugAssign, ast.Yield, ast.YieldFrom),
    *(ast.ClassDef, ast.Import, ast.ImportFrom),
)


def is_pure(program: Program, helper: str, caller: str) -> bool:
    """Whether `helper` only works a value out, from its arguments and from tables that nothing
    else touches while `caller` runs. In any doubt, it is not."""
    if list(stand_ins := dict(program.stand_ins)) == [helper]:
        theirs = (piece for piece in program.pieces if helper not in piece.names)
        program = Program((*theirs, *stand_ins[helper].pieces))
    own = program.needed_by(helper).pieces
    others = set(program.needed_by(caller).pieces).difference(own)
    names = {name for piece in own for name in piece.names}
    needs = {name for piece in others for name in piece.needs}
    return (
        helper in names & needs
        and program.names_all_it_needs
        and needs.isdisjoint(_REFLECTIVE | names - {helper})
        and not program.stand_ins
        and not any(piece.module or piece.imports for piece in (*own, *others))
        and all((names | _BUILT_INS).issuperset(piece.needs) for piece in own)
        and all(_HARMLESS.fullmatch(piece.source) or _only_reads(piece) for piece in own)
    )


def _only_reads(piece: Piece) -> bool:
    nodes = nodes_in(piece.source)
    # A table that is an iterator is used up by reading it.
    lazy = [node for node in nodes if type(node) is ast.GeneratorExp or _calls(node, _ITERATORS)]
    collected = [arg for n in nodes if _calls(n, _COLLECTORS) for arg in getattr(n, "args", ())]
    return (piece.source.startswith("def ") or all(node in collected for node in lazy)) and not any(
        isinstance(node, _MAY_KEEP_STATE)
        or (isinstance(node, ast.Attribute | ast.Subscript) and type(node.ctx) is not ast.Load)
        or (isinstance(node, ast.Attribute) and node.attr not in _READING_METHODS)
        or (isinstance(node, ast.arguments) and bool(node.defaults or node.kw_defaults))
        for node in nodes
    )


def _calls(node: ast.AST, names: set[str]) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in names
