"""Writes a student's definitions as one module that needs nothing but Python."""

import ast
import builtins
import hashlib
import itertools
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from craps_course.checking import Unit
from craps_course.checking.constructs import nodes
from craps_course.exporting.inlining import FUTURE, PACKAGE, Inliner
from craps_course.exporting.modules import answers_in_modules, own_modules
from craps_course.harness import Piece, Program
from craps_course.workbook import Document, Work, resolve
from craps_course.workbook.modules import EXPORTED
from craps_course.workbook.statements import all_statements

_STAMP = EXPORTED + " (format 1, fingerprint {}).\n"
_LESSON_MARK = re.compile(r"\s*#+ ((BEGIN|END) SOLUTION|YOUR CODE HERE)\s*$")
_MAIN_BLOCK = re.compile(r"""^if __name__ == ["']__main__["']:\n([ \t]+)""", re.MULTILINE)
_SYMBOLS = "from craps_course.play.symbols import allow_plain_symbols\nallow_plain_symbols()"
_RANDINT = Piece("from random import randint", "export", names=("randint",))
# What a notebook provides and a terminal does not.
_STAND_INS = {
    "display": "display = print",
    "clear_output": 'def clear_output(wait=False):\n    """A terminal keeps its output."""',
}


@dataclass(frozen=True)
class Export:
    text: str
    """Empty if nothing has been written yet."""
    missing: tuple[str, ...]
    """A sentence for each thing that the game still lacks."""
    notes: tuple[str, ...]


def export(unit: Unit, documents: Sequence[Document]) -> Export:
    """The module, with the student's ungraded improvements. None of their code is run."""
    work = resolve(documents, unit.names, extras=True)
    written = [name for name in unit.names if work.has(name)]
    program = _with_real_dice(work.program).needed_by(*written)
    supplied = [name for name in _STAND_INS if _needs_stand_in(name, program)]
    script = [piece for piece in program.pieces if not piece.module]
    imports = {piece: _plain_import(piece) for piece in program.pieces if _is_import(piece)}
    lines = list(dict.fromkeys(filter(None, map(imports.get, script))))
    if any(piece.lazy_annotations for piece in script):
        lines.append(FUTURE)
    own = {name for piece in program.pieces if not _is_supplied(piece) for name in piece.names}
    inliner = Inliner(own, lines)
    lines = [line for line in lines if not inliner.replaces(line)]
    ending = inliner.ending(_ending(unit, work))
    if any(map(_has_symbols, (*(piece.source for piece in program.pieces), *inliner.blocks()))):
        ending = _MAIN_BLOCK.sub(lambda m: m[0] + f"{inliner.ending(_SYMBOLS)}\n{m[1]}", ending, 1)
    lines = sorted(dict.fromkeys([*lines, *inliner.imports]), key=lambda n: "__future__" not in n)
    inlined = inliner.blocks()
    cells = {cell.origin: cell.source for document in documents for cell in document.cells}
    blocks = [
        "\n".join([f'"""{unit.title}: my own code, gathered from the lessons."""', "", *lines]),
        *(_STAND_INS[name] for name in supplied),
        *(["# Supplied by the course.", *inlined, "# My own code."] if inlined else []),
        *own_modules(program, lambda piece: imports.get(piece, piece.source)),
        *(_with_comments(piece, cells) for piece in script if piece not in imports),
        *answers_in_modules(program, written),
        ending,
    ]
    body = "\n\n\n".join(block.strip() for block in blocks if block) + "\n"
    missing = (*_unwritten(unit, work), *_undefined(unit, work, program))
    notes = (*work.notes, *_foreign_imports([*lines, *(imports[p] for p in imports if p.module)]))
    return Export(f"{body}\n\n{stamp(body)}" if written else "", missing, notes)


def stamp(body: str) -> str:
    """The last line of an export, by which we know that nobody has edited it."""
    return _STAMP.format(hashlib.sha256(body.strip().encode()).hexdigest()[:12])


def _ending(unit: Unit, work: Work) -> str:
    if "main" in unit.names and not work.has("main"):
        return 'if __name__ == "__main__":\n    raise SystemExit("main is not written yet.")'
    if unit.ending:
        return unit.ending
    return 'if __name__ == "__main__":\n    main()' if "main" in unit.names else ""


def _has_symbols(source: str) -> bool:
    """Whether this code could print more than ASCII, such as the suit of a card."""
    return not source.isascii() or bool(re.search(r"\\[uUNx]|\bchr\(", source))


def _with_real_dice(program: Program) -> Program:
    """A pasted stand-in for `randint` rolls the same dice every time. Checks replace it too."""
    pasted = [piece for piece in program.pieces if piece.source.startswith("def randint(")]
    return Program(
        tuple(
            replace(_RANDINT, module=piece.module) if piece in pasted else piece
            for piece in program.pieces
        )
    )


def _is_import(piece: Piece) -> bool:
    """Whether it imports a library, and so can go at the top."""
    is_plain = not piece.imports and all(hasattr(builtins, name) for name in piece.needs)
    return is_plain and all_statements(piece.source)[0].kind == "import"


def _is_supplied(piece: Piece) -> bool:
    return piece.source.startswith((f"from {PACKAGE}", f"import {PACKAGE}"))


def _is_notebook_import(node: ast.AST) -> bool:
    if not isinstance(node, ast.ImportFrom):
        return False
    names = {alias.asname or alias.name for alias in node.names}
    if node.module == "IPython.display":
        return names <= _STAND_INS.keys()
    return node.module == "craps_course" and names == {"*"}


def _needs_stand_in(name: str, program: Program) -> bool:
    piece = program.piece(name)
    if piece is None:
        return any(name in piece.needs for piece in program.pieces)
    return _is_notebook_import(ast.parse(piece.source).body[0])


def _plain_import(piece: Piece) -> str:
    """The import, with `random` in place of a course's stand-in such as `cse231_random`."""
    tree = ast.parse(piece.source)
    if _is_notebook_import(tree.body[0]):
        return ""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and _is_dice_module(node.module or ""):
            node.module = "random"
        for alias in node.names if isinstance(node, ast.Import) else ():
            if _is_dice_module(alias.name):
                known_as = alias.asname or alias.name
                alias.name, alias.asname = "random", None if known_as == "random" else known_as
    return ast.unparse(tree)


def _is_dice_module(name: str) -> bool:
    return "random" in name and "." not in name


def _with_comments(piece: Piece, cells: dict[str, str]) -> str:
    """The piece, with the comments just above it and those that close its body."""
    own, cell = piece.source.split("\n"), cells.get(piece.origin, "").split("\n")
    start = piece.first_line - 1
    above = list(itertools.takewhile(lambda line: line.startswith("#"), reversed(cell[:start])))
    below = itertools.takewhile(re.compile(r"\s+#|\s*$").match, cell[start + len(own) :])
    lines = (*reversed(above), *own, *below)
    return "\n".join(line for line in lines if not _LESSON_MARK.match(line))


def _unwritten(unit: Unit, work: Work) -> Iterator[str]:
    used = {name for piece in work.program.pieces for name in piece.needs}
    lessons = {name: other.lesson for other in reversed(unit.exercises) for name in other.names}
    wanted = used.union(*(exercise.names for exercise in unit.graded))
    for name, (piece, fault) in work.broken.items():
        yield f"Python cannot read {name}: {fault.message} (line {fault.line} of {piece.origin})."
    for name in unit.names:
        if name in wanted and name not in work.broken and not work.has(name):
            yield f"{name} is not written yet. It is in lesson {lessons[name]}."


def _undefined(unit: Unit, work: Work, program: Program) -> Iterator[str]:
    known = {*unit.names, *work.broken, *_STAND_INS, *vars(builtins), "__file__"}
    known.update(name for piece in program.pieces for name in piece.names)
    known.update(name for n in nodes(program) if isinstance(n, ast.Global) for name in n.names)
    for piece in program.pieces if "*" not in known else ():
        for name in sorted(set(piece.needs) - known):
            yield f"{piece.names[0]} uses {name}, which we could not find in your work."


def _foreign_imports(lines: Sequence[str]) -> Iterator[str]:
    modules = re.findall(r"^(?:from|import) (\w+)", "\n".join(lines), re.MULTILINE)
    for module in sorted(set(modules) - sys.stdlib_module_names):
        yield f"Your code imports {module}, so the file runs only where that is installed."
