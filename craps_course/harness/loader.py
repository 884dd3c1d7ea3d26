"""Builds the namespaces of a program and of its modules, with any stand-ins in place."""

import builtins
import sys
from collections import defaultdict
from collections.abc import Callable
from types import ModuleType
from typing import Any

from craps_course.harness.program import Piece, Program

Names = dict[str, Any]
NAMESPACES = "__namespaces__"
_MAIN = "work"


def rebind(work: Names, name: str, value: object) -> None:
    """Replace a loaded program's function in every module of it, under every imported name."""
    namespaces, old = work["__builtins__"][NAMESPACES], work.get(name)
    for namespace in namespaces:
        for known_as, held in namespace.items() if old is not None else ():
            if held is old and (known_as == name or len(namespaces) > 1):
                namespace[known_as] = value
    work[name] = namespaces[0][name] = value


class Loader:
    """Each stand-in gets a namespace of its own, so that private helpers never collide.

    What it needs and does not bring, it takes from the student's namespace. That way our
    subclass extends their base class, and both sides raise and catch the same errors.
    """

    def __init__(
        self, program: Program, built_in: Names, run: Callable[[Piece, Names], None]
    ) -> None:
        self._program, self._built_in, self._run = program, built_in, run
        self._waiting = dict(program.stand_ins)
        self._borrowed: Names = {}
        self._homes: list[tuple[Names, set[str]]] = []
        self._names = self._namespace()
        self._namespaces = built_in[NAMESPACES] = [self._names]
        self._modules: dict[str, ModuleType] = {}
        self._pieces: dict[str, list[Piece]] = defaultdict(list)
        self._paths: dict[tuple[str, str], str] = {}
        for piece in program.pieces:
            self._pieces[piece.module].append(piece)
            for written, path in piece.imports:
                self._paths[piece.origin, written] = path
                self._pieces.setdefault(path, [])

    def load(self) -> Names:
        """The program's global names, with those that only one of its modules defines."""
        if self._paths:
            self._import_elsewhere = self._built_in["__import__"]
            self._built_in["__import__"] = self._import
        self._fill(self._names, self._pieces.pop("", []))
        for path, pieces in self._pieces.items():
            if pieces:
                self._module(path)
        self._borrow(*self._waiting)
        for home, shared in self._homes:
            self._share(home, shared)
        return self._visible()

    def _namespace(self) -> Names:
        return {"__name__": _MAIN, "__builtins__": self._built_in}

    def _fill(self, names: Names, pieces: list[Piece]) -> None:
        for piece in pieces:
            if self._waiting:
                unwritten = (name for name in piece.needs if not self._program.piece(name))
                self._borrow(*unwritten, *piece.names)
            is_lazy = piece.lazy_annotations and not piece.source.startswith("def ")
            if is_lazy or "dataclass" in piece.source:
                self._run_as_listed_module(piece, names)
            elif "__name__" in piece.needs and not piece.module:
                names["__name__"] = "__main__"
                self._run(piece, names)
                names["__name__"] = _MAIN
            else:
                self._run(piece, names)
            if self._borrowed:
                names.update(self._borrowed)

    def _run_as_listed_module(self, piece: Piece, names: Names) -> None:
        """A dataclass looks its module up in `sys.modules` to read a quoted annotation."""
        name = names["__name__"]
        listed = ModuleType(name)
        vars(listed).update(names)
        sys.modules.setdefault(name, listed)
        try:
            self._run(piece, names)
        finally:
            if sys.modules.get(name) is listed:
                del sys.modules[name]

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        origin, written = sys._getframe(1).f_code.co_filename, "." * level + name
        if (origin, written) not in self._paths:
            return self._import_elsewhere(name, globals, locals, fromlist, level)
        module = self._module(self._paths[origin, written])
        if not fromlist:
            return self._module(self._paths.get((origin, name.partition(".")[0]), ""))
        for item in getattr(module, "__all__", ()) if "*" in fromlist else fromlist:
            inner = self._paths.get((origin, f"{written}.{item}" if name else written + item))
            if inner and not hasattr(module, item):
                setattr(module, item, self._module(inner))
        return module

    def _module(self, path: str) -> ModuleType:
        folder, _, name = path.rpartition("/")
        if path not in self._modules:
            package = self._module(folder) if folder in self._pieces else None
            # The package's `__init__.py` may have imported it just now.
            if path not in self._modules:
                module = self._modules[path] = ModuleType(path.replace("/", "."))
                vars(module).update(self._borrowed, __builtins__=self._built_in)
                self._namespaces.append(vars(module))
                self._fill(vars(module), self._pieces[path])
                if package is not None:
                    setattr(package, name, module)
        return self._modules[path]

    def _visible(self) -> Names:
        if not self._modules:
            return self._names
        defined = {
            name: vars(module)[name]
            for path, module in self._modules.items()
            for piece in self._pieces[path]
            for name in piece.names
            if name in vars(module) and name not in piece.changes
        }
        return defined | self._names

    def _borrow(self, *names: str) -> None:
        for name in names:
            if (other := self._waiting.pop(name, None)) is None:
                continue
            shared = {need for piece in other.pieces for need in piece.needs}
            shared -= {*vars(builtins), *(own for piece in other.pieces for own in piece.names)}
            self._borrow(*sorted(shared))
            home = self._namespace()
            self._share(home, shared)
            for piece in other.pieces:
                self._run(piece, home)
            self._homes.append((home, shared))
            if name in home:
                self._borrowed[name] = home[name]
                for namespace in self._namespaces:
                    namespace[name] = home[name]

    def _share(self, home: Names, shared: set[str]) -> None:
        visible = self._visible()
        home.update({name: visible[name] for name in shared & visible.keys()})
