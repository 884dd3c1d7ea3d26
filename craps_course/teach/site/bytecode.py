"""Compiles the browser's modules ahead of time, since that was most of a student's wait.

Bytecode belongs to one version of Python, so Pyodide itself makes it, under Node.js.
"""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.teach.site.archives import fingerprint, packed, unzipped, write_files, zipped
from craps_course.teach.site.downloads import Downloads, run_tool

SCRIPTS = Path(__file__).with_name("pyodide")
# Pyodide imports this package as it starts under Node.js, but needs it only for sockets.
_NO_SOCKETS = {"node_modules/ws/index.js": b""}


def bytecode(
    downloads: Downloads, interpreter: Mapping[str, bytes], packages: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files to add to the standard library, and those to add to the packages."""
    files = {
        **interpreter,
        **_NO_SOCKETS,
        **{path.name: path.read_bytes() for path in SCRIPTS.glob("precompile.*")},
        **{f"packages/{name}": data for name, data in packages.items()},
    }
    kept = downloads.cache / f"bytecode-{fingerprint(packed(files))}.zip"
    if not kept.is_file():
        downloads.say("Compiling the course for the browser's Python.")
        _compile(files, kept)
    compiled = unzipped(kept.read_bytes())
    return _inside("library/", compiled), _inside("packages/", compiled)


def _compile(files: Mapping[str, bytes], kept: Path) -> None:
    node = shutil.which("node")
    if node is None:
        raise CourseError("This build needs Node.js. Install it, and run this again.")
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        write_files(folder := Path(scratch), files)
        (out := folder / "out").mkdir()
        run_tool(
            "The course could not be compiled for the browser", [node, "precompile.mjs"], folder
        )
        paths = sorted(out.rglob("*.pyc"))
        compiled = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
        (folder / kept.name).write_bytes(zipped(compiled))
        (folder / kept.name).replace(kept)


def _inside(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name[len(folder) :]: data for name, data in files.items() if name.startswith(folder)}
