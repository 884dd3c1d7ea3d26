"""The code that a question shows: the student's own lines, as far as one call needs them."""

import ast
import io
import tokenize
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from craps_course.harness import Piece, Place, Program
from craps_course.harness.program import ALWAYS
from craps_course.questions.changes import is_docstring
from craps_course.workbook.statements import parse

MAX_CONSTANT = 120
# An import of anything else is left out, so a call that needs one is never asked about.
_MODULES = {"random", "math", "fractions", "functools", "dataclasses", "enum", "typing", "time"}
_MODULES |= {"collections", "itertools", "operator", "abc", "types"}
_SET_UP_IMPORTS = {
    "random": "import random",
    "Fraction": "from fractions import Fraction",
    "Object": "from types import SimpleNamespace as Object",
}


class Reach(NamedTuple):
    """What can be told of a function without running it."""

    mentioned: frozenset[str]
    """The names, attributes and strings in it, and in whatever it might call."""
    lines: int
    """A guess at its listing, which may leave helpers out, and must make a method's object."""
    can_be_shown: bool


class Source:
    """A program's functions and methods, and what each of them mentions."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._by_word: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        for piece in program.pieces:
            for function in functions(piece).values():
                self._by_word[function.name].append(function)

    def reach(self, name: str, function: ast.FunctionDef, inputs: frozenset[str]) -> Reach:
        words, waiting = set[str](), [function]
        for node in waiting:
            words |= words_in(node)
            for name_used in words_in(node, strings=False) - inputs - {"__init__"}:
                waiting += [f for f in self._by_word.get(name_used, ()) if f not in waiting]
        helpers = sum(map(_length, set(waiting) - {function}))
        making = sum(map(_length, set(self._initialisers(name.partition(".")[0])) - {function}))
        # A constant can be shown by its value, but a function or a module cannot.
        can_be_shown = all(map(str.isupper, self.imported_names(words)))
        lines = _length(function) + helpers * 2 // 3 + making * 3 // 2
        return Reach(frozenset(words), lines, can_be_shown)

    def _initialisers(self, name: str) -> Iterator[ast.FunctionDef]:
        """The `__init__` of a class and of each of its ancestors."""
        names = [name]
        for piece in filter(None, map(self.program.piece, names)):
            if isinstance(node := parse(piece.source), ast.ClassDef):
                names += [base for base in map(ast.unparse, node.bases) if base not in names]
                yield from (f for f in functions(piece).values() if f.name == "__init__")

    def listing(self, case: str, ran: set[Place], constants: Mapping[str, str]) -> list[str]:
        """The blocks that the case needs. A function none of whose lines ran is left out.

        `constants` has the values of imported names, to show in place of an import.
        """
        waiting, shown = [ALWAYS, *_names_in(case)], dict[Piece, str]()
        lent = {}
        for name in waiting:
            for piece in self.program.pieces:
                if name not in piece.names or piece in shown:
                    continue
                # Set-up that might change anything seldom does. If it did, the case is dropped.
                if name == ALWAYS and not piece.source.startswith("from "):
                    continue
                if text := _shown(piece, ran):
                    shown[piece] = text
                    waiting += [need for need in _names_in(text) if need not in waiting]
                elif 0 < len(constants.get(name, "")) <= MAX_CONSTANT:
                    lent[name] = f"{name} = {constants[name]}"
        blocks = [shown[piece] for piece in self.program.pieces if piece in shown]
        defined = {name for piece in shown for name in piece.names}
        imports = imports_for(set(_names_in(case)) - defined)
        return list(dict.fromkeys([*imports, *lent.values(), *blocks]))

    def imported_names(self, words: Iterable[str]) -> list[str]:
        """Those of these words that come from an import which cannot be shown."""
        pieces = ((word, self.program.piece(word)) for word in sorted(words))
        imports = ((w, p) for w, p in pieces if p and p.source.startswith(("from ", "import ")))
        return [word for word, piece in imports if _plain_lines(piece.source) is None]


@lru_cache(maxsize=512)
def _length(function: ast.FunctionDef) -> int:
    """In lines, about as it will be shown."""
    return len({getattr(node, "lineno", function.lineno) for node in ast.walk(function)})


def imports_for(names: Iterable[str]) -> list[str]:
    """The imports that a case's own lines need."""
    return [line for name, line in _SET_UP_IMPORTS.items() if name in names]


def functions(piece: Piece) -> dict[str, ast.FunctionDef]:
    """The function that the piece is, or its methods, by names such as `Player.teleport`."""
    node = parse(piece.source)
    if isinstance(node, ast.ClassDef):
        methods = (child for child in node.body if isinstance(child, ast.FunctionDef))
        return {f"{node.name}.{method.name}": method for method in methods}
    return {node.name: node} if isinstance(node, ast.FunctionDef) else {}


@lru_cache(maxsize=512)
def words_in(tree: ast.AST, strings: bool = True) -> frozenset[str]:
    words = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=word) | ast.Attribute(attr=word):
                words.add(word)
            case ast.Constant(value=str(word)) if strings:
                words.add(word)
    return frozenset(words)


@lru_cache(maxsize=1024)
def _names_in(source: str) -> tuple[str, ...]:
    """The names that it reads, apart from those of the errors that it raises."""
    nodes = list(ast.walk(ast.parse(source)))
    raised = {getattr(node.exc, "func", node.exc) for node in nodes if isinstance(node, ast.Raise)}
    return tuple(node.id for node in nodes if isinstance(node, ast.Name) and node not in raised)


def _shown(piece: Piece, ran: set[Place]) -> str:
    node, lines = parse(piece.source), _plain_lines(piece.source)
    if lines is None:
        return ""
    offset = piece.first_line - 1
    for function in functions(piece).values():
        span = _span(function)
        if not any((piece.origin, offset + number) in ran for number in span):
            lines = {number: line for number, line in lines.items() if number not in span}
    text = "\n".join(lines.values())
    is_empty = isinstance(node, ast.ClassDef) and max(lines, default=0) < node.body[0].lineno
    text += " ..." * is_empty
    try:
        _names_in(text)
    except SyntaxError:  # Taking a line out can spoil a class that is laid out oddly.
        return ""
    return text


def _span(node: ast.stmt) -> range:
    first = min([node, *getattr(node, "decorator_list", ())], key=lambda part: part.lineno)
    return range(first.lineno, (node.end_lineno or 0) + 1)


@lru_cache(maxsize=512)
def _plain_lines(source: str) -> dict[int, str] | None:
    """Its lines by number, without comments, docstrings or blanks. None if it cannot be shown."""
    tree = parse(source)
    if not _MODULES.issuperset(_modules(tree)):
        return None
    lines = dict(enumerate(source.split("\n"), start=1))
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        row, column = token.start
        if token.type == tokenize.COMMENT:
            lines[row] = lines[row][:column].rstrip()
        elif token.type == tokenize.NL and not lines[row].strip():
            del lines[row]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and is_docstring(first := node.body[0]):
            alone = node.lineno < first.lineno and (node.body[1:] or isinstance(node, ast.ClassDef))
            for number in _span(first) if alone else ():
                lines.pop(number, None)
    return lines


def _modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
