"""Carries a student's own modules inside their export, so that one file is the whole game."""

from collections.abc import Callable, Iterator, Sequence

from craps_course.exporting.inlining import FUTURE
from craps_course.harness import Piece, Program
from craps_course.workbook.modules import EMBED

_UNPACKER = f'''
def {EMBED}(name, text):
    """Put one of my other files where `import` will find it."""
    import pathlib, sys, tempfile

    if not hasattr({EMBED}, "folder"):
        {EMBED}.folder = tempfile.TemporaryDirectory()
        sys.path.insert(0, {EMBED}.folder.name)
    path = pathlib.Path({EMBED}.folder.name, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
'''


def own_modules(program: Program, source: Callable[[Piece], str]) -> Iterator[str]:
    """The blocks that make each module importable. A grader reads them back as modules."""
    modules: dict[str, list[str]] = {}
    for piece in program.pieces:
        modules |= {path: [] for _, path in piece.imports if path not in modules}
        if piece.module:
            first = [FUTURE] if piece.lazy_annotations else []
            modules[piece.module] = [*(modules.get(piece.module) or first), source(piece)]
    if modules:
        yield _UNPACKER
    for path, blocks in modules.items():
        is_package = any(other.startswith(f"{path}/") for other in modules)
        name = _as_imported(path, program) + ("/__init__.py" if is_package else ".py")
        text = "\n\n\n".join(blocks).replace("\\", "\\\\").replace("'''", "\\'\\'\\'")
        yield f"{EMBED}({name!r}, '''\n{text}\n''')"


def answers_in_modules(program: Program, names: Sequence[str]) -> Iterator[str]:
    """Imports that give the export every answer under its own name."""
    bound = {name for piece in program.pieces if not piece.module for name in piece.names}
    lines = [
        f"from {_as_imported(piece.module, program).replace('/', '.')} import {name}"
        for name in names
        if name not in bound and (piece := program.piece(name))
    ]
    yield "\n".join(lines)


def _as_imported(path: str, program: Program) -> str:
    """The path without the folders above it that no import names, such as `src/`."""
    roots = {
        target.removesuffix(written.replace(".", "/"))
        for piece in program.pieces
        for written, target in piece.imports
        if not written.startswith(".")
    }
    return path.removeprefix(max(filter(path.startswith, roots), key=len, default=""))
