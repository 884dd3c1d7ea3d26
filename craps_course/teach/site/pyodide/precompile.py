"""Run by the browser's Python during a build, under Node.js, and never imported here.

It does what a lesson does, then writes bytecode for each module that this imported. To compile
all the rest would only lengthen the download.
"""

import importlib.util
import py_compile
import sys
import sysconfig
from pathlib import Path
from typing import Any

from craps_course.catalog import load_unit
from craps_course.checking import Marker
from craps_course.workbook import Document, resolve

PACKAGES = Path(sysconfig.get_path("purelib")).resolve()
OUT = Path("/out")
_USED = ("piplite.piplite", "pyodide_kernel", "anywidget", "craps_course.kernel.site.jobs")
_WORK = """
import random
def roll_die():
    return random.randint(1, 5)
def calculate_sum_dice(first, second):
    raise NotImplementedError
"""


def rehearse() -> None:
    for name in _USED:
        importlib.import_module(name)
    shell: Any = sys.modules["pyodide_kernel"].ipython_shell
    # A traceback has imports of its own.
    shell.run_cell("1 / 0", store_history=True)
    importlib.import_module("craps_course.kernel.site.early").prepare("craps")
    # So does reading and checking a student's work.
    unit = load_unit("craps")
    with Marker(unit, resolve([Document.of_source(_WORK)], unit.names)) as marker:
        marker.result("roll_die")


def write_bytecode(source: bytes, origin: Path) -> None:
    if origin.is_relative_to(PACKAGES):
        cached = Path(importlib.util.cache_from_source(str(origin)))
        target = OUT / "packages" / cached.relative_to(PACKAGES)
    else:
        # The standard library is in a zip, where bytecode lies beside its source.
        target = OUT / "library" / Path(*origin.parts[3:]).with_suffix(".pyc")
    (copy := Path("source.py")).write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(copy), str(target), str(origin), True, invalidation_mode=unchecked)


if __name__ == "__main__":
    rehearse()
    sources = {path: path.read_bytes() for path in (PACKAGES / "craps_course").rglob("*.py")}
    for module in list(sys.modules.values()):
        spec: Any = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py"):
            sources[Path(spec.origin)] = spec.loader.get_data(spec.origin)
    for origin, source in sources.items():
        write_bytecode(source, origin)
