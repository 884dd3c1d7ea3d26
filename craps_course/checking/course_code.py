"""Finds an answer that leans on the course's own code, such as the code behind its checks."""

import ast
import builtins
import re
from collections.abc import Iterator

import craps_course
from craps_course.checking.constructs import nodes
from craps_course.checking.problem import Fact, Problem
from craps_course.forwarding import SUPPLIED
from craps_course.harness import Piece, Place, Program

_PACKAGE = craps_course.__name__
_OFFERED = (*SUPPLIED, *SUPPLIED.values(), *craps_course.__all__, "*")
_ALLOWED = re.compile(rf"{_PACKAGE}(\.({'|'.join(map(re.escape, _OFFERED))})(\..+)?)?")
_IN_TEXT = re.compile(rf"(?:from |import )?({_PACKAGE}[\w.]*)(?:$| )")
"""As handed to `importlib`, to `sys.modules` or to `exec`."""


def course_code(name: str, code: Program) -> Problem | None:
    """Why a person must look at this answer, if it uses more of ours than the lessons offer."""
    for piece in code.pieces:
        for used, line in _used(piece, code) if _PACKAGE in piece.source else ():
            if used.partition(".")[0] == _PACKAGE and not _ALLOWED.fullmatch(used):
                place = Place(piece.origin, piece.first_line + line - 1)
                return Problem(
                    f"{name} imports the course's own code, so we cannot tell how much is yours.",
                    (Fact("It uses", used),),
                    "That code is there to check answers. Write this step yourself, "
                    "or your instructor will decide what it earns.",
                    "imports_course_code",
                    place=place,
                    code=code.line(place),
                )
    return None


def _used(piece: Piece, code: Program) -> Iterator[tuple[str, int]]:
    """Each dotted name that the piece imports, or spells out, with its line."""
    for node in nodes(Program((piece,))):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name, node.lineno
                if alias.name == _PACKAGE:
                    yield from ((used, node.lineno) for used in _reached(alias, code))
        elif isinstance(node, ast.ImportFrom):
            if node.names[0].name != "*" or _lacks_a_name(code):
                yield from ((f"{node.module}.{alias.name}", node.lineno) for alias in node.names)
        elif isinstance(node, ast.Constant) and (found := _IN_TEXT.match(str(node.value))):
            yield found[1], node.lineno


def _reached(alias: ast.alias, code: Program) -> Iterator[str]:
    """What the code reaches through the package itself, as in `craps_course.units.craps`."""
    for piece in code.pieces:
        for path in re.findall(rf"\b{alias.asname or alias.name}(\.[\w.]+)", piece.source):
            yield _PACKAGE + path


def _lacks_a_name(code: Program) -> bool:
    """Whether anything could be coming from an `import *`."""
    needs = {name for piece in code.pieces for name in piece.needs}
    return any(not code.piece(name) and not hasattr(builtins, name) for name in needs)
