"""Runs JupyterLite's own builder, with only the extensions that the lessons use."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

from craps_course.errors import CourseError
from craps_course.launch import jupyter_environment, write_json
from craps_course.teach.site.downloads import run_tool
from craps_course.teach.site.runtime import LOCK

KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_LONG_AGO = 1_577_836_800
"""The blank lessons' date. Later work wins, so a rebuild must not make them look new."""
_SETTINGS = {
    # Saving is all that carries work across a reload, and here it costs no network.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
    # Our messages name lines.
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}},
}


def extension(name: str) -> Path:
    for folder in (*ENV_JUPYTER_PATH, *jupyter_path()):
        if (path := Path(folder, "labextensions", name)).is_dir():
            return path
    raise CourseError(f"The JupyterLab extension {name} is missing. Install the course again.")


def build_lite(scratch: Path, lessons: Mapping[str, bytes], runtime: Mapping[str, bytes]) -> Path:
    """Returns the folder of the built site, which is inside `scratch`."""
    source, built = scratch / "source", scratch / "built"
    _write(source / "files", lessons)
    packages = list(json.loads(runtime[LOCK])["packages"])
    write_json(source / "jupyter-lite.json", _page_settings(packages))
    write_json(source / "jupyter_lite_config.json", _build_settings(built))
    with jupyter_environment() as environment:
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        run_tool("JupyterLite could not build the site", command, source, environment)
    _write(built / "python", runtime)
    return built


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        os.utime(folder / name, (_LONG_AGO, _LONG_AGO))


def _page_settings(packages: list[str]) -> dict[str, Any]:
    kernel = {
        "pyodideUrl": "./python/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    settings = {
        "appName": "Craps course",
        # pages/links.js does this plugin's job, and needs the application for it.
        "disabledExtensions": ["@jupyterlite/application-extension:opener"],
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
        "settingsOverrides": _SETTINGS,
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}


def _build_settings(built: Path) -> dict[str, Any]:
    return {
        "LiteBuildConfig": {
            "output_dir": str(built),
            "apps": ["lab", "repl"],
            "no_sourcemaps": True,
            "ignore_sys_prefix": True,
            "federated_extensions": [str(extension(name)) for name in _EXTENSIONS],
        }
    }
