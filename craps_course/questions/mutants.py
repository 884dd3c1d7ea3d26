"""Small faulty changes to an answer: the slips that a student might make."""

import ast
import copy
import warnings
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from craps_course.harness import Piece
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

Node = TypeVar("Node", bound=ast.AST)

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Lt: (ast.LtE, ast.Gt, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Eq),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.FloorDiv),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult, ast.Div),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.Break: (ast.Continue,),
    ast.Continue: (ast.Break,),
}
_FUNCTIONS = {"int": "float", "min": "max", "max": "min", "any": "all", "all": "any"}
_CONVERSIONS = {"int", "str", "list", "dict", "abs", "round", "sorted", "reversed"}
_BLOCK = ast.If | ast.While | ast.For
_SIMPLE = ast.Expr | ast.Assign | ast.AugAssign | ast.Return | ast.Raise | ast.Delete


def mutants(piece: Piece, position: int) -> Iterator[Variant]:
    """Each distinct program that one slip in this piece gives, if Python can compile it."""
    tree = ast.parse(piece.source)
    seen = {unparse(tree)}
    places = [site for site in sites(tree) if not _is_wording(site)]
    for site in places:
        owner, line = site.owner or piece.names[0], _head(site.statement)
        for becomes, source in (*_replaced(tree, site), *_reindented(tree, site)):
            if source not in seen and _compiles(source):
                seen.add(source)
                change = Change(owner, line, becomes, _occurrence(site, places))
                yield Variant(change, ((position, source),), _is_print(site.statement))


def slips(site: Site) -> list[ast.AST]:
    """What a student might have written in place of this node."""
    return [] if _is_wording(site) else [new for make in _SLIPS for new in make(site)]


def _replaced(tree: ast.AST, site: Site) -> Iterator[tuple[str, str]]:
    for slip in slips(site):
        site.put(slip)
        made = _head(slip if isinstance(slip, ast.stmt) else site.statement), unparse(tree)
        site.put(site.node)
        yield made


def _reindented(tree: ast.AST, site: Site) -> Iterator[tuple[str, str]]:
    """The statement moved into the block above it, or out of the block that it ends."""
    if not (site.function and isinstance(site.node, ast.stmt) and site.index):
        return
    holder = site.around[-1]
    block = getattr(holder, site.field)
    if isinstance(above := block[site.index - 1], _BLOCK):
        inner = above.orelse or above.body
        yield "(indented further)", _moved(tree, block, site.index, inner, len(inner))
    if isinstance(holder, _BLOCK) and site.node is (holder.orelse or holder.body)[-1]:
        outer = next(child for child in vars(site.around[-2]).values() if _holds(child, holder))
        yield "(indented less)", _moved(tree, block, site.index, outer, outer.index(holder) + 1)


def _holds(field: object, node: ast.AST) -> bool:
    return isinstance(field, list) and node in field


def _moved(tree: ast.AST, old: list[ast.stmt], at: int, new: list[ast.stmt], to: int) -> str:
    new.insert(to, old.pop(at))
    source = unparse(tree)
    old.insert(at, new.pop(to))
    return source


def _is_wording(site: Site) -> bool:
    """Docstrings, error messages and what the player reads are free."""
    if any(map(is_docstring, (*site.around, site.node))) or any(map(speaks, site.around)):
        return True
    is_text = isinstance(site.node, ast.Constant) and isinstance(site.node.value, str)
    is_text = is_text or any(isinstance(parent, ast.JoinedStr) for parent in site.around)
    return is_text and isinstance(site.statement, ast.Raise)


def _is_print(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Expr) and unparse(statement).startswith("print(")


def _operator(site: Site) -> Iterator[ast.AST]:
    for other in _OPERATORS.get(type(site.node), ()):
        yield other()


def _constant(site: Site) -> Iterator[ast.AST]:
    match site.node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(value=str(text)) if not isinstance(site.around[-1], ast.JoinedStr):
            yield ast.Constant(text.swapcase() if text.swapcase() != text else f"{text}x")
            yield from map(ast.Constant, _next_after(text, _texts(site.function)))


def _forgotten_part(site: Site) -> Iterator[ast.AST]:
    match site.node:
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                yield _but(site.node, values=values[:at] + values[at + 1 :])
        case ast.BinOp(left=left, right=right):
            yield from (left, right)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Call(func=ast.Name(id=name), args=[inner]) if name in _CONVERSIONS:
            yield inner
        case ast.Call(func=ast.Attribute(value=owner, attr="copy" | "lower" | "upper" | "strip")):
            yield owner
        case ast.AugAssign(target=target, value=value):
            yield ast.Assign([target], value)


def _wrong_name(site: Site) -> Iterator[ast.AST]:
    match site.node:
        case ast.Name(id=name, ctx=ast.Load()) if name in _FUNCTIONS and site.field == "func":
            yield ast.Name(_FUNCTIONS[name], ast.Load())
        case ast.Name(id=name, ctx=ast.Load()) if site.function:
            for other in _next_after(name, local_names(site.function)):
                yield ast.Name(other, ast.Load())
        case ast.Call(args=[first, second, *rest]) if not speaks(site.node):
            yield _but(site.node, args=[second, first, *rest])


def _control(site: Site) -> Iterator[ast.AST]:
    match site.node:
        case ast.If() | ast.IfExp():
            yield from (_but(site.node, test=ast.Constant(value)) for value in (True, False))
        case ast.While(test=test, body=body, orelse=orelse):
            yield ast.If(test, body, orelse)
            yield _but(site.node, test=ast.Constant(True))
        case ast.For(iter=items):
            for part in ("[1:]", "[:-1]"):
                fewer = ast.parse(f"list({ast.unparse(items)}){part}", mode="eval").body
                yield _but(site.node, iter=fewer)


def _lost_statement(site: Site) -> Iterator[ast.AST]:
    if site.function and isinstance(site.node, _SIMPLE | ast.Break | ast.Continue):
        yield ast.Pass()
    match site.node:
        case ast.Assign(value=ast.Call() as call) if site.function:
            yield ast.Expr(call)
        case ast.Return(value=ast.expr() as value):
            yield ast.Expr(ast.Call(ast.Name("print", ast.Load()), [value], []))


def _beginners_slip(site: Site) -> Iterator[ast.AST]:
    match site.node:
        case ast.Call(func=func, args=[], keywords=[]):
            yield func
        case ast.Constant(value=int(value)) if value is not True:  # "True" is true as well.
            yield ast.Constant(str(value))
        case ast.BoolOp(op=ast.Or(), values=[*rest, ast.Compare(ops=[ast.Eq()]) as last]):
            yield _but(site.node, values=[*rest, last.comparators[0]])


_SLIPS: tuple[Callable[[Site], Iterator[ast.AST]], ...] = (
    _operator,
    _constant,
    _forgotten_part,
    _wrong_name,
    _control,
    _lost_statement,
    _beginners_slip,
)


def _but(node: Node, **fields: Any) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _texts(function: ast.FunctionDef | None) -> list[str]:
    found = [
        site.node.value
        for site in (sites(function) if function else ())
        if isinstance(site.node, ast.Constant) and isinstance(site.node.value, str)
        if any(isinstance(parent, ast.stmt) for parent in site.around[1:]) and not _is_wording(site)
    ]
    return list(dict.fromkeys(found))


def _next_after(item: str, items: list[str]) -> list[str]:
    """One neighbour stands for them all, which keeps long functions from swamping the count."""
    if item not in items or len(items) == 1:
        return []
    return [items[(items.index(item) + 1) % len(items)]]


def _head(statement: ast.AST) -> str:
    return unparse(statement).partition("\n")[0]


def _occurrence(site: Site, places: list[Site]) -> int:
    kind, owner, head = type(site.statement), site.owner, _head(site.statement)
    alike = [
        place.node
        for place in places
        if type(place.node) is kind and place.owner == owner and _head(place.node) == head
    ]
    return alike.index(site.statement) + 1


def _compiles(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<mutant>", "exec", dont_inherit=True)
    except SyntaxError:
        return False
    return True
