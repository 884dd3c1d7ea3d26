"""Finds the slip in a student's class that lies behind a crash."""

import ast
import difflib
import re
from collections.abc import Iterator

from craps_course.checking.outline import classes, enclosing
from craps_course.checking.problem import Explanation
from craps_course.harness import Crash, Place, Program

_NO_SELF = (
    "Python hands every method the object itself, before any other value. "
    "Does each def in the class have self as its first parameter?"
)
_MISSING_ATTRIBUTE = (
    "The object has nothing of that name. Check its spelling. An attribute must be stored "
    "with self. in __init__, and a method must be indented under the class line."
)


def explain_class(crash: Crash, place: Place | None, program: Program) -> Explanation | None:
    known = classes(program)
    if slip := _explain_super(crash, place, program):
        return slip
    if found := re.match(r"(\w+)(?:\(\) takes no arguments|\.__init__\(\) )", crash.message):
        heirs = (cls for cls in known.values() if found[1] in _ancestry(cls, known))
        if misspelt := next(filter(None, map(misspelt_init, heirs)), None):
            return misspelt
    if found := re.match(r"(\w+)\.(\w+)\(\) (takes|got multiple)", crash.message):
        methods = _methods(known[found[1]]) if found[1] in known else {}
        if found[2] in methods and _lacks_self(methods[found[2]]):
            return "missing_self", _NO_SELF
    if found := re.match(r"'(\w+)' object has no attribute '(\w+)'", crash.message):
        return _explain_attribute(known[found[1]], found[2], known) if found[1] in known else None
    if crash.kind in ("NameError", "UnboundLocalError"):
        name = re.search(r"'(\w+)'", crash.message)
        match enclosing(program, place):
            case [*_, ast.ClassDef() as cls, ast.FunctionDef() as method] if name:
                return _explain_bare_name(name[1], method, cls, known)
    return None


def _explain_super(crash: Crash, place: Place | None, program: Program) -> Explanation | None:
    line = program.line(place) or ""
    if "'super'" in crash.message and re.search(r"\bsuper\.", line):
        return "super_not_called", "super needs parentheses of its own, before the dot: super()."
    miscounted = re.search(r"positional arguments? but|got multiple values", crash.message)
    if miscounted and re.search(r"\bsuper\(\)\.\w+\(\s*self\s*[,)]", line):
        return "self_passed_to_super", (
            "super() hands self to the parent's method for you. Leave it out of the call."
        )
    return None


def misspelt_init(cls: ast.ClassDef) -> Explanation | None:
    """Advice for a class whose set-up method has nearly the name `__init__`."""
    methods = _methods(cls)
    used = {node.attr for node in ast.walk(cls) if isinstance(node, ast.Attribute)} - {"__init__"}
    for name in () if "__init__" in methods else sorted(methods.keys() - used):
        nearly = difflib.get_close_matches(name.strip("_").lower(), ["init"], cutoff=0.75)
        # A real __int__ or hint returns something.
        returns = any(isinstance(n, ast.Return) and n.value for n in ast.walk(methods[name]))
        if nearly and (name.startswith("_") or name == "init") and not returns:
            return "init_misspelt", (
                f"{cls.name} has a method called {name}, which Python does not run when it makes "
                "an object. It looks for __init__: i-n-i-t, with two underscores on each side."
            )
    return None


def _explain_attribute(cls: ast.ClassDef, name: str, known: dict[str, ast.ClassDef]) -> Explanation:
    family = [known[ancestor] for ancestor in _ancestry(cls, known)]
    if misspelt := next(filter(None, map(misspelt_init, family)), None):
        return misspelt
    own, *inherited = [_methods(member).get("__init__") for member in family]
    in_parent = any(name in _attributes(init) for init in inherited if init)
    if own and in_parent and ".__init__(" not in ast.unparse(own):
        return "parent_not_started", (
            f"{name} is set in the parent's __init__, and the one in {cls.name} replaces that. "
            "Does yours call super().__init__?"
        )
    return "missing_attribute", _MISSING_ATTRIBUTE


def _explain_bare_name(
    name: str, method: ast.FunctionDef, cls: ast.ClassDef, known: dict[str, ast.ClassDef]
) -> Explanation | None:
    if name == "self":
        return "missing_self", _NO_SELF
    family = [known.get(ancestor, cls) for ancestor in _ancestry(cls, known)]
    if any(name in _attributes(member) or name in _methods(member) for member in family):
        return "missing_self_dot", (
            f"On its own, {name} is a variable of this one method. "
            f"The one that belongs to the object is self.{name}."
        )
    if any(name in _variables(other) for other in _methods(cls).values() if other is not method):
        return "missing_self_dot", (
            f"{name} is a variable of another method, and is gone when that one ends. "
            f"To keep it in the object, write self.{name} where it is set and where it is read."
        )
    return None


def _ancestry(cls: ast.ClassDef, known: dict[str, ast.ClassDef]) -> Iterator[str]:
    """The class's name, then those of the student's classes that it descends from."""
    yield cls.name
    others = {name: other for name, other in known.items() if name != cls.name}
    for base in map(ast.unparse, cls.bases):
        if base in others:
            yield from _ancestry(others[base], others)


def _methods(cls: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}


def _lacks_self(method: ast.FunctionDef) -> bool:
    """A first parameter with a dot after it may be `self` under another name."""
    if method.decorator_list or not method.args.args:
        return not method.decorator_list
    first = method.args.args[0].arg
    body = ast.unparse(method)
    return first != "self" and ("self." in body or f"{first}." not in body)


def _attributes(scope: ast.AST) -> set[str]:
    dotted = (node for node in ast.walk(scope) if isinstance(node, ast.Attribute))
    return {
        n.attr for n in dotted if isinstance(n.ctx, ast.Store) and ast.unparse(n.value) == "self"
    }


def _variables(method: ast.FunctionDef) -> set[str]:
    names = (node for node in ast.walk(method) if isinstance(node, ast.Name))
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return assigned | {parameter.arg for parameter in method.args.args}
