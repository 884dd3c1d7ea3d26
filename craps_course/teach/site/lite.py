"""Runs JupyterLite's own builder, with only the extensions that the lessons use."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

from craps_course.errors import CourseError
from craps_course.launch import jupyter_environment, write_json
from craps_course.teach.site.archives import write_files
from craps_course.teach.site.downloads import run_tool
from craps_course.updating.alignment import text_of
from craps_course.updating.merge import read_notebook

KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_INSTALLED = ("comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel")
_DISABLED = (
    # pages/lab.js does the job of these two.
    "@jupyterlite/application-extension:opener",
    "@jupyterlab/apputils-extension:splash",
    # It would erase every lesson, from a menu in the file list.
    "@jupyterlite/application-extension:clear-browser-data",
    # With one lesson open at a time, there is no layout to manage.
    "@jupyterlab/workspaces-extension",
    # No lesson needs these, and each adds to the wait.
    "@jupyterlab/celltags-extension",
    "@jupyterlab/inspector-extension",
    "@jupyterlab/lsp-extension",
    "@jupyterlab/metadataform-extension",
    "@jupyterlab/notebook-extension:active-cell-tool",
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlab/notebook-extension:metadata-editor",
    "@jupyterlab/notebook-extension:tools",
    "@jupyterlab/notebook-extension:update-raw-mimetype",
    "@jupyterlab/fileeditor-extension:language-server",
    "@jupyterlab/terminal-extension",
    "@jupyterlite/application-extension:lsp-connection-manager",
    "@jupyterlite/application-extension:plugin-manager",
)
_MATHJAX = "@jupyterlab/mathjax-extension"
"""It loads a megabyte of scripts for any Markdown at all."""
_TEX = re.compile(r"\$|\\[(\[]|\\begin")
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


def build_lite(scratch: Path, title: str, lessons: Mapping[str, bytes]) -> Path:
    """Returns the folder of the built site, which is inside `scratch`."""
    source, built = scratch / "source", scratch / "built"
    write_files(source / "files", lessons)
    write_json(source / "jupyter-lite.json", _page_settings(title, lessons))
    write_json(source / "jupyter_lite_config.json", _build_settings(built))
    with jupyter_environment() as environment:
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        run_tool("JupyterLite could not build the site", command, source, environment)
    return built


def _page_settings(title: str, lessons: Mapping[str, bytes]) -> dict[str, Any]:
    kernel = {
        "pyodideUrl": "./course/python.js",
        "disablePyPIFallback": True,
        # The kernel would install any of these that was not named here.
        "loadPyodideOptions": {"packages": _INSTALLED},
    }
    settings = {
        "appName": title,
        "disabledExtensions": [*_DISABLED, *([] if _has_mathematics(lessons) else [_MATHJAX])],
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
        "settingsOverrides": _SETTINGS,
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}


def _has_mathematics(lessons: Mapping[str, bytes]) -> bool:
    return any(
        cell.get("cell_type") == "markdown" and _TEX.search(text_of(cell))
        for name, data in lessons.items()
        if name.endswith(".ipynb")
        for cell in read_notebook(name, data)["cells"]
    )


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
