"""Names the pieces of Python that some code uses.

Every kind of syntax, built-in function, method of a built-in type and import from the standard
library has a name, so a construct that nobody thought of is reported too.
"""

import ast
import builtins
import re
import sys
from fractions import Fraction
from random import Random

# These only hold other nodes together.
_GLUE = {
    "Module", "Expr", "Load", "Store", "Name", "Constant", "arguments", "alias", "BinOp", "UnaryOp",
    "BoolOp", "Compare", "comprehension", "FormattedValue", "ExceptHandler", "Attribute",
    "AugAssign", "Tuple",
}  # fmt: skip
_NAMES = {
    "FunctionDef": "def", "ClassDef": "class", "arg": "parameter", "keyword": "keyword argument",
    "Assign": "=", "ImportFrom": "from import", "IfExp": "conditional expression",
    "JoinedStr": "f-string", "Subscript": "index", "Starred": "* to spread", "Dict": "dictionary",
    "ListComp": "list comprehension", "DictComp": "dictionary comprehension",
    "GeneratorExp": "generator expression", "Add": "arithmetic", "Sub": "arithmetic",
    "Mult": "arithmetic", "Div": "arithmetic", "USub": "arithmetic", "FloorDiv": "//", "Mod": "%",
    "Eq": "comparison", "NotEq": "comparison", "Lt": "comparison", "LtE": "comparison",
    "Gt": "comparison", "GtE": "comparison", "NotIn": "not in", "IsNot": "is",
}  # fmt: skip
_METHODS = {
    name
    for kind in (str, list, dict, set, Fraction, Random)
    for name in dir(kind)
    if not name.startswith("_")
}


def constructs_in(source):
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    own = set(filter(None, map(_defined_by, nodes)))
    found = set()
    for node in nodes:
        kind = type(node).__name__
        if kind not in _GLUE:
            found.add(_NAMES.get(kind, kind.lower()))
        found.update(_names(node, own), _forms(node))
    return found


def _defined_by(node):
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
            return name


def _names(node, own):
    match node:
        case ast.Call(ast.Attribute(ast.Name("campus" | "seat"))):
            pass  # These are the course's own, whatever their methods are called.
        case ast.Name(name) if name not in own and hasattr(builtins, name):
            yield f"{name}()"
        case ast.Call(ast.Attribute(_, name)) if name in _METHODS - own:
            yield f".{name}()"
        case ast.Attribute(_, name) | ast.FunctionDef(name) if re.fullmatch(r"__\w+__", name):
            yield name
        case ast.ImportFrom(module, names) if module in sys.stdlib_module_names:
            yield from (f"{module}.{alias.name}" for alias in names)
        case ast.Constant(None):
            yield "None"


def _forms(node):
    """Uses of familiar syntax that a beginner would not recognise."""
    match node:
        case ast.Call(ast.Name("range"), [_, _]):
            yield "range with a start"
        case ast.Call(ast.Name("range"), [_, _, _]):
            yield "range with a step"
        case ast.Call(ast.Name("min" | "max" | "sorted"), _, [_, *_]):
            yield "key="
        case ast.Slice(_, _, step) if step:
            yield "slice with a step"
        case ast.Subscript(_, ast.UnaryOp(ast.USub())):
            yield "negative index"
        case ast.Compare(_, [_, _, *_]):
            yield "chained comparison"
        case ast.Assign([_, _, *_]):
            yield "chained ="
        case ast.Assign([ast.Tuple()], value):
            yield "several assignments at once" if isinstance(value, ast.Tuple) else "unpacking"
        case ast.For(ast.Tuple()) | ast.comprehension(ast.Tuple()):
            yield "unpacking in a for"
        case ast.Tuple(_, ast.Load()):
            yield "tuple"
        case ast.AugAssign(_, operator):
            yield "+=" if isinstance(operator, ast.Add | ast.Sub) else "*= and the like"
        case ast.BinOp(ast.List(), ast.Mult()):
            yield "list times a number"
        case ast.BinOp(ast.List(), ast.Add()) | ast.BinOp(_, ast.Add(), ast.List()):
            yield "list plus list"
        case ast.FormattedValue(_, conversion, spec) if conversion != -1 or spec:
            yield "format specification" if spec else "!r"
        case ast.FunctionDef(_, args, _, decorators):
            yield from (f"@{ast.unparse(decorator)}" for decorator in decorators)
            yield from ["default"] * bool(args.defaults)
            yield from ["*parameter"] * bool(args.vararg)
            yield from ["**parameter"] * bool(args.kwarg)
        case ast.ClassDef(_, [_, *_]):
            yield "inheritance"
        case ast.While(_, _, [_, *_]) | ast.For(_, _, _, [_, *_]):
            yield "else on a loop"
    match node:
        case ast.Return(value) | ast.Assign(_, value) if _is_fallback(value):
            yield "or for a fallback"
        case ast.Call(_, args) if any(map(_is_fallback, args)):
            yield "or for a fallback"


def _is_fallback(node):
    match node:
        case ast.BoolOp(ast.Or(), [*_, ast.Name() | ast.List() | ast.Constant(str())]):
            return True
    return False
