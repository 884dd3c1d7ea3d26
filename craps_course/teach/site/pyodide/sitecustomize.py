"""Run by the browser's Python as it starts, and never imported here.

Each look at the student's folder is a round trip to the page, and Python would make one for
every module that it imports. So installed modules are tried first.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder


class InstalledFirst:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        installed = [folder for folder in sys.path if folder.startswith("/lib/")]
        return PathFinder.find_spec(name, installed) if path is None else None


if sys.platform == "emscripten":
    sys.meta_path.insert(sys.meta_path.index(PathFinder), InstalledFirst)
