"""Other ways to write the same answer. None of them may cost a mark."""

import ast
import codecs
from collections.abc import Callable, Iterator, Sequence

from craps_course.checking import Unit
from craps_course.harness import Program
from craps_course.questions.changes import (
    Change,
    Site,
    Variant,
    is_docstring,
    local_names,
    sites,
    speaks,
    unparse,
)

Rewrite = Callable[[Site], ast.AST | None]
EVERYWHERE = "every answer"

_MIRRORED: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.Eq,
    ast.NotEq: ast.NotEq,
    ast.Lt: ast.Gt,
    ast.LtE: ast.GtE,
    ast.Gt: ast.Lt,
    ast.GtE: ast.LtE,
}
_OPPOSITE: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}


def rewrites(unit: Unit, program: Program, positions: Sequence[int]) -> Iterator[Variant]:
    """Each rewrite of each piece, then each rewrite of them all, then all of them at once."""
    before = {at: unparse(ast.parse(program.pieces[at].source)) for at in positions}
    piled = dict(before)
    for title, rewrite in _table(unit, program).items():
        after = {at: _rewritten(source, rewrite) for at, source in before.items()}
        changed = tuple((at, source) for at, source in after.items() if source != before[at])
        if title != "helpers renamed":  # A helper and its callers must change together.
            for at, source in changed:
                yield Variant(Change(program.pieces[at].names[0], "", title), ((at, source),))
        if changed:
            yield Variant(Change(EVERYWHERE, "", title), changed)
        piled = {at: _rewritten(source, rewrite) for at, source in piled.items()}
    yield Variant(Change(EVERYWHERE, "", "every rewrite at once"), tuple(piled.items()))


def _table(unit: Unit, program: Program) -> dict[str, Rewrite]:
    return {
        "variables renamed": _renaming_variables(unit, program),
        "helpers renamed": _renaming_helpers(unit, program),
        "wording in capitals": _rewording(str.upper),
        "wording in an unknown language": _rewording(lambda text: codecs.encode(text, "rot13")),
        "wording decorated": _rewording(lambda text: f"*** {text}\n> "),
        "f-strings for printing": _f_string,
        "docstrings removed": lambda site: ast.Pass() if is_docstring(site.node) else None,
        "comparisons mirrored": _mirrored,
        "comparisons negated twice": _negated_twice,
        "and exchanged with or, by De Morgan's laws": _de_morgan,
        "if and else exchanged": _branches_exchanged,
        "while True with a break": _while_true,
        "True and False returned from an if": _spelt_out_return,
        "results named before they are returned": _named_result,
        "-= for subtraction": _subtracting_in_place,
    }


def _rewritten(source: str, rewrite: Rewrite) -> str:
    tree = ast.parse(source)
    # Inner nodes go first, so that a rewritten outer one carries them along.
    for site in reversed(list(sites(tree))):
        if (new := rewrite(site)) is not None:
            site.put(new)
    return unparse(tree)


def _renaming_variables(unit: Unit, program: Program) -> Rewrite:
    positional = {
        exercise.names[0] for exercise in unit.exercises if exercise.parameters is not None
    }
    trees = [ast.parse(piece.source) for piece in program.pieces]
    kept = {node.arg for tree in trees for node in ast.walk(tree) if isinstance(node, ast.keyword)}

    def rename(site: Site) -> None:
        if not isinstance(site.node, ast.FunctionDef) or site.function:
            return
        names = set(local_names(site.node)) - kept
        if site.owner not in positional:
            # Its callers may pass arguments by name.
            names -= {node.arg for node in ast.walk(site.node.args) if isinstance(node, ast.arg)}
        _rename(site.node, {name: f"v{number}_" for number, name in enumerate(sorted(names))})

    return rename


def _renaming_helpers(unit: Unit, program: Program) -> Rewrite:
    functions = {piece.names[0] for piece in program.pieces if piece.source.startswith("def ")}
    helpers = sorted(functions.difference(*(exercise.names for exercise in unit.graded)))
    names = {name: f"step{number}_" for number, name in enumerate(helpers)}

    def rename(site: Site) -> None:
        if isinstance(site.around[-1], ast.Module):
            _rename(site.node, names)
            if isinstance(site.node, ast.FunctionDef):
                site.node.name = names.get(site.node.name, site.node.name)

    return rename


def _rename(tree: ast.AST, names: dict[str, str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)


def _rewording(reword: Callable[[str], str]) -> Rewrite:
    def rewrite(site: Site) -> ast.AST | None:
        # Only text handed straight over is wording: a key or a format inside it is not.
        holder = next(n for n in reversed(site.around) if not isinstance(n, ast.JoinedStr))
        match site.node:
            case ast.Constant(value=str(text)) if speaks(holder):
                return ast.Constant(reword(text))
        return None

    return rewrite


def _f_string(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Call(func=ast.Name(id="print") as func, args=[_, _, *_] as shown, keywords=[]):
            if all(isinstance(value, ast.Name | ast.Constant) for value in shown):
                spaced = [part for value in shown for part in (ast.Constant(" "), _field(value))]
                return ast.Call(func, [ast.JoinedStr(spaced[1:])], [])
    return None


def _field(shown: ast.expr) -> ast.expr:
    if isinstance(shown, ast.Constant):
        return ast.Constant(str(shown.value))
    return ast.FormattedValue(shown, -1, None)


def _mirrored(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _MIRRORED:
            # Two calls would happen in the other order.
            if not all(any(isinstance(n, ast.Call) for n in ast.walk(s)) for s in (left, right)):
                return ast.Compare(right, [_MIRRORED[type(op)]()], [left])
    return None


def _negated_twice(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Compare(left=left, ops=[op], comparators=right) if type(op) in _OPPOSITE:
            return _not(ast.Compare(left, [_OPPOSITE[type(op)]()], right))
    return None


def _de_morgan(site: Site) -> ast.AST | None:
    match site.node:
        case ast.BoolOp(op=op, values=values) if site.field == "test":
            other = ast.And() if isinstance(op, ast.Or) else ast.Or()
            return _not(ast.BoolOp(other, [_not(value) for value in values]))
    return None


def _branches_exchanged(site: Site) -> ast.AST | None:
    match site.node:
        case ast.If(test=test, body=body, orelse=orelse):
            return ast.If(_not(test), orelse or [ast.Pass()], body)
    return None


def _while_true(site: Site) -> ast.AST | None:
    match site.node:
        case ast.While(test=test, body=body, orelse=[]) if not isinstance(test, ast.Constant):
            return ast.While(ast.Constant(True), [ast.If(_not(test), [ast.Break()], []), *body], [])
    return None


def _spelt_out_return(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Return(value=ast.Compare() | ast.UnaryOp(op=ast.Not()) as test):
            return ast.If(test, [ast.Return(ast.Constant(True))], [ast.Return(ast.Constant(False))])
    return None


def _named_result(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Return(value=ast.expr() as value):
            # A module stands in for two statements, and prints as them.
            return ast.parse(f"result_ = {unparse(value)}\nreturn result_")
    return None


def _subtracting_in_place(site: Site) -> ast.AST | None:
    # Not addition, where += would change a list that somebody else holds.
    match site.node:
        case ast.Assign(targets=[ast.Name() as name], value=ast.BinOp(op=ast.Sub()) as value):
            if ast.unparse(value.left) == name.id:
                return ast.AugAssign(name, ast.Sub(), value.right)
    return None


def _not(test: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), test)
