"""The Python that a browser runs: Pyodide, with a lock file of only the wheels beside it."""

import hashlib
import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from craps_course.teach.site.downloads import Downloads

LOCK = "pyodide-lock.json"
FOR_LESSONS = ("anywidget", "chardet", "ipywidgets", "pygal", "pytest")
"""Taken at the versions installed here, which the widgets' browser halves have to match."""
COPIED = ("markupsafe",)
"""These publish no pure-Python wheel, but run without their compiled parts."""
_FOR_KERNEL = ("micropip", "ipython", "jedi")
"""Taken at the versions that Pyodide was tested with."""
_KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
_BROWSER_HALVES = {"jupyterlab-widgets", "widgetsnbextension"}
_LIBRARY = "python_stdlib.zip"
_INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", _LIBRARY)


def runtime_files(
    downloads: Downloads, pyodide: str, kernel: Path, course: Mapping[str, bytes]
) -> dict[str, bytes]:
    """Content by file name. `kernel` is the kernel's extension, and `course` our own modules."""
    files = _unpack(downloads.interpreter(pyodide), (*_INTERPRETER, LOCK))
    files[_LIBRARY] = _customised(files[_LIBRARY])
    lock = json.loads(files[LOCK])
    python = lock["info"]["python"]
    paths = [
        *downloads.wheels(versions_for(lock["packages"], python), python).values(),
        *(next(kernel.glob(f"static/pypi/{name}-*.whl")) for name in _KERNEL_WHEELS),
    ]
    wheels = {path.name: path.read_bytes() for path in paths} | _wheel("craps_course", course)
    for name in COPIED:
        wheels |= _wheel(name, pure_python_files(name))
    entries = [_lock_entry(name, data) for name, data in wheels.items()]
    lock["packages"] = {entry["name"]: entry for entry in entries}
    return files | wheels | {LOCK: json.dumps(lock).encode()}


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


def _customised(library: bytes) -> bytes:
    buffer, script = io.BytesIO(library), Path(__file__).with_name("sitecustomize.py")
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.writestr(zipfile.ZipInfo(script.name), script.read_bytes())
    return buffer.getvalue()


def pure_python_files(name: str) -> dict[str, bytes]:
    """An installed package's Python modules and its licence, by path."""
    return {
        path.as_posix(): path.read_binary()
        for path in metadata.files(name) or ()
        if path.suffix == ".py" or path.name.startswith("LICENSE")
    }


def _wheel(name: str, contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """A wheel of these files, named for its content so that no browser keeps an old one."""
    version = metadata.version(name)
    about = f"{name}-{version}.dist-info"
    files: dict[str, bytes | str] = {
        # The licence moves too, since a wheel may have only one folder of metadata.
        **{re.sub(r"^[^/]+\.dist-info", about, path): data for path, data in contents.items()},
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as wheel:
        for path, content in files.items():
            wheel.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    build = hashlib.sha256(buffer.getvalue()).hexdigest()[:12]
    return {f"{name}-{version}-0{build}-py3-none-any.whl": buffer.getvalue()}


def _lock_entry(file: str, data: bytes) -> dict[str, Any]:
    """The kernel loads every entry as it starts, so none lists its imports or dependencies."""
    name, version, *_ = parse_wheel_filename(file)
    return {
        "name": name,
        "version": str(version),
        "file_name": file,
        "sha256": hashlib.sha256(data).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
