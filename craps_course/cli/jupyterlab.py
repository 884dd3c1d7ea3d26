"""Runs a quiet JupyterLab for one student."""

import os
import secrets
from pathlib import Path
from urllib.parse import quote

import zmq

from craps_course.errors import CourseError
from craps_course.launch import (
    LOOPBACK,
    jupyter_environment,
    start_server,
    stopping,
    wait_until_listening,
    write_json,
)

_INSTRUCTOR_TOOLS = ("assignment-list", "course-list", "formgrader", "create-assignment", "menu")
_PAGE = {
    "disabledExtensions": {
        **{f"@jupyter/nbgrader:{name}": True for name in _INSTRUCTOR_TOOLS},
        "@jupyterlab/apputils-extension:announcements": True,
        "@jupyterlab/extensionmanager-extension": True,
        # Its button would run a whole lesson again in a second kernel.
        "@voila-dashboards/jupyterlab-preview": True,
    }
}
_DEFAULTS = {
    # Our messages name lines.
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}},
    # Later lessons, and the grader, read what has been saved.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 10},
    # Kernel > Interrupt cannot reach a table that runs on a thread of its own.
    "@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "disabled"},
}
_SERVER = {
    "ip": LOOPBACK,
    "port_retries": 0,
    "allow_root": True,
    "log_level": "ERROR",
    "jpserver_extensions": {
        "jupyter_lsp": False,
        "voila.server_extension": False,
        **{
            f"nbgrader.server_extensions.{name}": False
            for name in ("formgrader", "assignment_list", "course_list")
        },
    },
}


def run_lab(folder: Path, opening: Path, port: int, *, open_browser: bool) -> None:
    """Serve the folder until the student stops it. `opening` is the notebook to show first."""
    page, token = f"/lab/tree/{quote(opening.as_posix())}", secrets.token_hex(24)
    with jupyter_environment() as environment:
        config = Path(environment["JUPYTER_CONFIG_DIR"])
        write_json(config / "labconfig/page_config.json", _PAGE)
        write_json(config / "labconfig/default_setting_overrides.json", _DEFAULTS)
        own = {"port": port, "root_dir": str(folder), "open_browser": open_browser}
        if os.name != "nt":
            # Left to itself, Jupyter may start a login shell, which sets PATH afresh without us.
            own["terminado_settings"] = {"shell_command": [os.environ.get("SHELL") or "sh"]}
        settings = {"ServerApp": _SERVER | own, "IdentityProvider": {"token": token}}
        if zmq.has("curve"):
            # Otherwise each kernel prints a warning about eavesdropping in the terminal.
            settings["MappingKernelManager"] = {"transport_encryption": "auto"}
        write_json(config / "jupyter_server_config.json", settings)
        # A theme chosen here is remembered with the course, apart from any other JupyterLab.
        environment["JUPYTERLAB_SETTINGS_DIR"] = str(folder / ".jupyterlab/settings")
        environment["JUPYTERLAB_WORKSPACES_DIR"] = str(folder / ".jupyterlab/workspaces")
        arguments = [
            "jupyterlab",
            f"--LabApp.default_url={page}",
            f"--LabApp.open_browser={open_browser}",
            "--LabApp.log_level=ERROR",
            "--LabApp.extension_manager=readonly",
        ]
        server = start_server(arguments, environment, folder)
        with stopping(server):
            wait_until_listening(server, port)
            print(f"The course is open at http://{LOOPBACK}:{port}{page}?token={token}")
            print("Leave this window open while you work. To stop, press Ctrl+C.", flush=True)
            if status := server.wait():
                raise CourseError(f"JupyterLab stopped with status {status}. Saved work is safe.")
