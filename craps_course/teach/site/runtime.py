"""The Python that a browser runs: Pyodide, and one file that holds all of its packages."""

import gzip
import json
import tarfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from craps_course.teach.site.archives import packed, unzipped, zipped
from craps_course.teach.site.bytecode import SCRIPTS, bytecode
from craps_course.teach.site.downloads import Downloads

LIBRARY = "python_stdlib.zip"
PACKAGES = "packages.bin"
FOR_LESSONS = ("anywidget", "chardet", "ipywidgets", "pygal", "pytest")
"""Taken at the versions installed here, which the widgets' browser halves have to match."""
COPIED = ("markupsafe",)
"""These publish no pure-Python wheel, but run without their compiled parts."""
_FOR_KERNEL = ("micropip", "ipython", "jedi")
"""Taken at the versions that Pyodide was tested with."""
_KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
_BROWSER_HALVES = {"jupyterlab-widgets", "widgetsnbextension"}
_LOCK = "pyodide-lock.json"
_INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LIBRARY)


def runtime_files(
    downloads: Downloads, pyodide: str, kernel: Path, course: Mapping[str, bytes]
) -> dict[str, bytes]:
    """Content by file name. `kernel` is the kernel's extension, and `course` our own modules."""
    files = _unpack(downloads.interpreter(pyodide), (*_INTERPRETER, _LOCK))
    lock = json.loads(files[_LOCK])
    python = lock["info"]["python"]
    wheels = [
        *downloads.wheels(versions_for(lock["packages"], python), python).values(),
        *(next(kernel.glob(f"static/pypi/{name}-*.whl")) for name in _KERNEL_WHEELS),
    ]
    packages = dict(course)
    for wheel in wheels:
        packages |= _installed(wheel)
    for name in COPIED:
        packages |= pure_python_files(name)
    # Pyodide would look for any package that this listed, as soon as a cell imported it.
    files[_LOCK] = json.dumps(lock | {"packages": {}}).encode()
    for_library, for_packages = bytecode(downloads, files, packages)
    for_library["sitecustomize.py"] = (SCRIPTS / "sitecustomize.py").read_bytes()
    files[LIBRARY] = zipped(for_library, files[LIBRARY])
    return files | {PACKAGES: gzip.compress(packed(packages | for_packages), 6, mtime=0)}


def _installed(wheel: Path) -> dict[str, bytes]:
    """Its data folder is left out, since that holds only a widget's browser half."""
    files = unzipped(wheel.read_bytes())
    return {name: data for name, data in files.items() if not name.split("/")[0].endswith(".data")}


def versions_for(locked: Mapping[str, Any], python: str) -> dict[str, str]:
    """The version of each package that the kernel or a lesson needs, directly or not."""
    versions: dict[str, str] = {}
    wanted = list(_FOR_KERNEL)
    while wanted:
        if (name := canonicalize_name(wanted.pop())) not in versions:
            versions[name] = locked[name]["version"]
            wanted += locked[name]["depends"]
    wanted = list(FOR_LESSONS)
    while wanted:
        if (name := canonicalize_name(wanted.pop())) not in {*versions, *_BROWSER_HALVES, *COPIED}:
            versions[name] = metadata.version(name)
            wanted += _needs_in_browser(name, python)
    return versions


def _needs_in_browser(name: str, python: str) -> list[str]:
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "os_name": "posix",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
        "extra": "",
    }
    needs = map(Requirement, metadata.requires(name) or ())
    return [each.name for each in needs if each.marker is None or each.marker.evaluate(browser)]


def _unpack(archive: Path, names: Iterable[str]) -> dict[str, bytes]:
    with tarfile.open(archive) as opened:
        members = {name: opened.extractfile(f"package/{name}") for name in names}
        return {name: member.read() for name, member in members.items() if member}


def pure_python_files(name: str) -> dict[str, bytes]:
    """An installed package's Python modules, metadata and licence, by path."""
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or ()
        if path.suffix == ".py" or path.name.startswith(("LICENSE", "METADATA"))
    }
